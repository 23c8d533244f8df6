"""Read the JSON of a D&D Beyond character."""

from app.formats.other_tools.beyond.character import TOOL, read

__all__ = ["TOOL", "read"]
