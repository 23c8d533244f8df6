"""A class's starting kit, chosen to suit the character."""

from app.rules.core.character import Character
from app.rules.schema.characters import Bundle
from app.rules.schema.compendium import Compendium
from app.rules.sheet.armor import dexterity_in, is_body_armor
from app.rules.sheet.gear import cautions
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.weapons import abilities_for


def kit_for(compendium: Compendium, character: Character) -> list[str]:
    """Return the kit's items, taking the most suitable bundle from each line."""
    sheet = sheet_of(compendium, character)
    return [
        name
        for line in sheet.character_class.kit
        for name in max(line, key=lambda bundle: _suitability(bundle, character, sheet))
    ]


def _suitability(bundle: Bundle, character: Character, sheet: Sheet) -> tuple[bool, int]:
    """Rate a bundle by its first item: first no cautions, then armour class or attack modifier."""
    item, modifiers = sheet.compendium.items[bundle[0]], sheet.variables.modifiers
    rating = 0
    if item.weapon:
        rating = max(modifiers[ability] for ability in abilities_for(item.weapon))
    elif item.armor and is_body_armor(item):
        rating = item.armor.armor_class + dexterity_in(item.armor, modifiers["Dexterity"])
    return not cautions(sheet.compendium, character, item, sheet), rating
