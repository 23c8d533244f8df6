"""Read an actor that was exported from Foundry's dnd5e system."""

from app.formats.other_tools.foundry.actor import TOOL, read

__all__ = ["TOOL", "read"]
