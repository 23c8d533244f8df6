"""Parties: a game master's page of heroes at a glance, and how players join and leave one."""

from app.blueprints.parties.views import blueprint

__all__ = ["blueprint"]
