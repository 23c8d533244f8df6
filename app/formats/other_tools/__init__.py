"""Import a character from D&D Beyond or Foundry.

A tool's reader makes an `outline` of the file. `conversion` turns that into the hero file's keys
and own rows, and the hero file's reader does the rest.
"""

from app.formats.hero_file import ImportedHero, import_converted, import_hero
from app.formats.other_tools.adjustments import add_adjustments, add_companions, differences
from app.formats.other_tools.conversion import convert
from app.formats.other_tools.recognize import read_outline
from app.formats.other_tools.tracking import spent_pools
from app.rules.schema.compendium import Compendium
from app.rules.sheet.sheet import sheet_of

__all__ = ["import_from_any_tool"]


def import_from_any_tool(compendium: Compendium, data: bytes) -> ImportedHero:
    """Return the character in another tool's file or in a hero file, or raise Unreadable."""
    outline = read_outline(data)
    if not outline:
        return import_hero(compendium, data)
    imported = import_converted(compendium, convert(compendium.base, outline))
    character, sheet = imported.character, sheet_of(imported.compendium, imported.character)
    character["Spent"] |= spent_pools(sheet, outline)
    for step in (add_adjustments, add_companions, differences):
        imported.remarks.extend(step(sheet, character, outline))
    return imported
