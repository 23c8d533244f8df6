"""Quick-built heroes, who stand in for those that the game master has no sheet for."""

from copy import deepcopy

from app.rules.builder.veterans import veteran_character
from app.rules.core.caching import cached
from app.rules.core.character import MAX_NAME_LENGTH, Character
from app.rules.schema.compendium import Compendium

RACE = "human"
# A party of any size takes its classes from the start of this list.
USUAL_CLASSES = ("fighter", "cleric", "rogue", "wizard", "paladin", "ranger", "bard", "barbarian")


def stand_in(compendium: Compendium, class_name: str, level: int) -> Character:
    """Return a human of a class and level, named after the class. Refuse an unknown one."""
    return deepcopy(_build(compendium, class_name, level))


@cached(max_entries=64)
def _build(compendium: Compendium, class_name: str, level: int) -> Character:
    name = class_name.capitalize()[:MAX_NAME_LENGTH]
    return veteran_character(compendium, name, RACE, class_name, level)
