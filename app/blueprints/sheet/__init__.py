"""The character sheet, and the tools that mark it up at the table."""

from app.blueprints.sheet import growth, health, notes, pack, uses
from app.blueprints.sheet.page import blueprint

__all__ = ["blueprint", "growth", "health", "notes", "pack", "uses"]
