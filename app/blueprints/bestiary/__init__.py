"""The bestiary: every monster's stat block, and ways to add your own."""

from app.blueprints.bestiary.views import blueprint

__all__ = ["blueprint"]
