"""Quick-built characters who have outgrown their starting kit."""

from app.rules.builder.creation import assign_scores, give_kit, new_character, quick_character
from app.rules.core.character import Character
from app.rules.schema.compendium import Compendium
from app.rules.sheet.gear import compatible

VETERAN_LEVEL = 6
# By now many monsters are immune to plain weapons, and few real heroes still carry one.
MAGIC_WEAPON_LEVEL = 11


def veteran_character(
    compendium: Compendium, name: str, race: str, class_name: str, level: int
) -> Character:
    """Return a quick build. From level 6 it has what a player would have bought and chosen by then.

    Its only magic item is a +1 form of its first weapon, from level 11.
    """
    character = quick_character(compendium, name, race, class_name, level)
    veteran = compendium.classes[class_name].veteran
    if level < VETERAN_LEVEL or not veteran:
        return character
    if veteran.picks:
        scores = assign_scores(compendium, race, (class_name,))
        levels = {class_name: level}
        character = new_character(compendium, name, race, levels, scores, veteran.picks, "quick")
        give_kit(compendium, character)
    gear = [item for item in veteran.gear if item in compendium.items]
    if level >= MAGIC_WEAPON_LEVEL and gear and f"{gear[0]} +1" in compendium.items:
        gear[0] += " +1"
    character["Inventory"], character["Equipped"] = gear, compatible(compendium, gear, gear)
    return character
