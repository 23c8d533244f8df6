"""The dungeon: five floors, with three doors at every step."""

from app.blueprints.dungeon.views import blueprint

__all__ = ["blueprint"]
