"""Olde Tyme Tavern."""
