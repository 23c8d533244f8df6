"""Making a complete character, from a classic one or from scratch."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Literal, cast

from app.rules.builder.choices import Answers, fill_in, fill_in_as_given
from app.rules.builder.scores import class_bonuses, full_hit_points, shift_scores
from app.rules.builder.starting_kit import kit_for
from app.rules.core.character import (
    ABILITIES,
    MAX_NAME_LENGTH,
    STARTING_PURSE,
    Ability,
    Character,
)
from app.rules.core.levels import MAX_LEVEL, XP_FOR_LEVEL, class_by_level
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.sheet.auto_equip import equip_best
from app.rules.sheet.gear import compatible

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
KIT_PURSE = 15 * GP


def complete(compendium: Compendium, partial: Mapping[str, Any]) -> Character:
    """Return a new, complete character from the twelve classic keys and any of the others.

    Scores, hit points and inventory stay as given. A missing or illegal answer is replaced by the
    default, and items that cannot be equipped together are unequipped.
    """
    character = _with_defaults(partial)
    check_race_and_class(compendium, character["Race"], character["Class"])
    fill_in_as_given(compendium, character)
    character["Equipped"] = compatible(compendium, character["Inventory"], character["Equipped"])
    if "Equipped" not in partial:
        equip_best(compendium, character)
    return character


def _with_defaults(partial: Mapping[str, Any]) -> Character:
    defaults = {
        "Purse": STARTING_PURSE,
        "Equipped": [],
        "Choices": {},
        "Made": "classic",
        "Rolls": {},
        "Spent": {},
        "TemporaryHP": 0,
        "DeathSaves": [0, 0],
        "Conditions": [],
        "Concentration": "",
        "Dead": False,
        "Extras": [],
        "Notes": "",
        "ClassByLevel": [],
        "Adjustments": [],
        "Companions": [],
    }
    given = {**defaults, **partial}
    character = cast(Character, {key: deepcopy(given[key]) for key in Character.__annotations__})
    character["ClassByLevel"] = class_by_level(character)
    return character


def check_race_and_class(
    compendium: Compendium, race: str, class_name: str, level: int = 1
) -> None:
    """Raise Refusal if the race, class or character level does not exist."""
    if race not in compendium.races:
        raise Refusal(f"Choose a race from: {', '.join(compendium.races)}.", "race")
    if class_name not in compendium.classes:
        raise Refusal(f"Choose a class from: {', '.join(compendium.classes)}.", "class")
    if level not in XP_FOR_LEVEL:
        raise Refusal(f"A level is a whole number from 1 to {MAX_LEVEL}.", "level")


def check_name(name: str) -> None:
    """Raise Refusal if a name is too long."""
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(f"A name has at most {MAX_NAME_LENGTH} characters.", "name")


def assign_scores(
    compendium: Compendium, class_name: str, scores: tuple[int, ...] = STANDARD_ARRAY
) -> dict[Ability, int]:
    """Assign six scores, the highest to the abilities that the class needs most."""
    priorities = compendium.classes[class_name].priorities
    assigned = dict(zip(priorities, sorted(scores, reverse=True), strict=True))
    return {ability: assigned[ability] for ability in ABILITIES}


def quick_character(
    compendium: Compendium, name: str, race: str, class_name: str, level: int = 1
) -> Character:
    """Return a character with the standard array, the default answers and the class's kit."""
    check_name(name)
    check_race_and_class(compendium, race, class_name, level)
    scores = assign_scores(compendium, class_name)
    character = new_character(
        compendium, name, race, class_name, level, scores, preferred={}, made="quick"
    )
    give_kit(compendium, character)
    return character


def new_character(
    compendium: Compendium,
    name: str,
    race: str,
    class_name: str,
    level: int,
    scores: Mapping[Ability, int],
    preferred: Answers,
    made: Literal["quick", "guided"],
) -> Character:
    """Return a character with 100 gp and no gear, with every bonus added to ``scores``.

    ``level`` is both the character level and the class level, since there is only one class.
    """
    classic = {"Name": name, "Race": race, "Class": class_name, "XP": XP_FOR_LEVEL[level]}
    blank = {**classic, "HP": [1, 1], "Inventory": [], "Made": made}
    character = _with_defaults(blank | {ability: scores[ability] for ability in ABILITIES})
    shift_scores(character, compendium.races[race].bonuses)
    shift_scores(character, class_bonuses(compendium.classes[class_name], level))
    fill_in(compendium, character, preferred)
    character["HP"] = [full_hit_points(compendium, character)] * 2
    return character


def give_kit(compendium: Compendium, character: Character) -> None:
    """Give a new character the class's kit, already equipped, and the purse that goes with it."""
    kit = kit_for(compendium, character)
    character["Inventory"], character["Equipped"] = kit, compatible(compendium, kit, kit)
    character["Purse"] = KIT_PURSE
