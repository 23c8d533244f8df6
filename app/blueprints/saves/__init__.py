"""A player's saves: what is stored, the key link, backups, damaged saves and deletion."""

from app.blueprints.saves.views import blueprint

__all__ = ["blueprint"]
