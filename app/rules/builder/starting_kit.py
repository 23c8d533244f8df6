"""A class's starting kit, fitted to the hero who gets it."""

from app.rules.core.character import Character
from app.rules.schema.characters import Bundle
from app.rules.schema.compendium import Compendium
from app.rules.sheet.armor import dexterity_in, is_body_armor
from app.rules.sheet.gear import cautions
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.weapons import abilities_for


def kit_for(compendium: Compendium, character: Character) -> list[str]:
    """Take from each line of the class's kit the bundle that suits the hero best."""
    sheet = sheet_of(compendium, character)
    return [
        name
        for line in sheet.character_class.kit
        for name in max(line, key=lambda bundle: _fit(bundle, character, sheet))
    ]


def _fit(bundle: Bundle, character: Character, sheet: Sheet) -> tuple[bool, int]:
    """Rate a bundle by its first item: no caution, then its armour class or its ability."""
    item, modifiers = sheet.compendium.items[bundle[0]], sheet.variables.modifiers
    worth = 0
    if item.weapon:
        worth = max(modifiers[ability] for ability in abilities_for(item.weapon))
    elif item.armor and is_body_armor(item):
        worth = item.armor.armor_class + dexterity_in(item.armor, modifiers["Dexterity"])
    return not cautions(sheet.compendium, character, item, sheet), worth
