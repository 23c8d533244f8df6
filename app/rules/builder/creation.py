"""Making a complete character, from a classic one or from scratch."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import permutations
from typing import Any, Literal, cast

from app.rules.builder.choices import Answers, fill_in, fill_in_as_given
from app.rules.builder.class_levels import (
    ClassLevels,
    all_levels,
    check_class_levels,
    with_class_levels,
)
from app.rules.builder.prerequisites import check_prerequisites
from app.rules.builder.scores import class_bonuses, full_hit_points, shift_scores
from app.rules.builder.starting_kit import kit_for
from app.rules.core.caching import cached
from app.rules.core.character import (
    ABILITIES,
    MAX_NAME_LENGTH,
    STARTING_PURSE,
    Ability,
    Character,
)
from app.rules.core.levels import class_by_level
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
    character = with_defaults(partial)
    check_race_and_class(compendium, character["Race"], character["Class"])
    fill_in_as_given(compendium, character)
    character["Equipped"] = compatible(compendium, character["Inventory"], character["Equipped"])
    if "Equipped" not in partial:
        equip_best(compendium, character)
        character["HP"] = list(partial["HP"])  # as given, even with an amulet of health
    return character


def with_defaults(partial: Mapping[str, Any]) -> Character:
    """Return a new character with every key, but with no choice filled in."""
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
    keys = (key for key in Character.__annotations__ if key in given)
    character = cast(Character, {key: deepcopy(given[key]) for key in keys})
    character["ClassByLevel"] = class_by_level(character)
    return character


def check_race_and_class(
    compendium: Compendium, race: str, class_name: str, level: int = 1
) -> None:
    """Raise Refusal if the race, class or character level does not exist."""
    if race not in compendium.races:
        raise Refusal(f"Choose a race from: {', '.join(compendium.races)}.", "race")
    check_class_levels(compendium, {class_name: level})


def check_name(name: str) -> None:
    """Raise Refusal if a name is too long."""
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(f"A name has at most {MAX_NAME_LENGTH} characters.", "name")


@cached(max_entries=256)
def assign_scores(
    compendium: Compendium,
    race: str,
    classes: tuple[str, ...],
    scores: tuple[int, ...] = STANDARD_ARRAY,
) -> Mapping[Ability, int]:
    """Assign six scores, the highest to the abilities that the first class needs most.

    With further classes, that order gives way only as far as their prerequisites need.
    """
    rows = [compendium.classes[name] for name in classes]
    bonuses = _usual_bonuses(compendium, race)

    def assigned(order: Sequence[Ability]) -> dict[Ability, int]:
        return dict(zip(order, sorted(scores, reverse=True), strict=True))

    def shortfall(order: Sequence[Ability]) -> int:
        totals = {ability: score + bonuses[ability] for ability, score in assigned(order).items()}
        return sum(row.shortfall(totals) for row in rows)

    order = tuple(dict.fromkeys((*rows[0].priorities, *ABILITIES)))
    # Permutations come in order of how little they disturb the first priorities.
    best = assigned(min(permutations(order), key=shortfall) if len(rows) > 1 else order)
    return {ability: best[ability] for ability in ABILITIES}


def _usual_bonuses(compendium: Compendium, race: str) -> Counter[Ability]:
    """Return the fixed bonuses of a race with its first subrace, which is the default."""
    bonuses = Counter(compendium.races[race].bonuses)
    bonuses.update(
        next((row.bonuses for row in compendium.subraces.values() if row.of == race), {})
    )
    return bonuses


def quick_character(
    compendium: Compendium,
    name: str,
    race: str,
    class_name: str,
    level: int = 1,
    further: ClassLevels | None = None,
    table_allows: bool = False,
) -> Character:
    """Return a character with the standard array, the default answers and the first class's kit.

    ``level`` is the level in the first class, and the ``further`` classes' levels come after it.
    """
    check_name(name)
    check_race_and_class(compendium, race, class_name, level)
    levels = all_levels(class_name, level, further or {})
    check_class_levels(compendium, levels)
    scores = assign_scores(compendium, race, tuple(levels))
    character = new_character(compendium, name, race, levels, scores, preferred={}, made="quick")
    if not table_allows:
        check_prerequisites(compendium, character)
    give_kit(compendium, character)
    return character


def new_character(
    compendium: Compendium,
    name: str,
    race: str,
    levels: ClassLevels,
    scores: Mapping[Ability, int],
    preferred: Answers,
    made: Literal["quick", "guided"],
) -> Character:
    """Return a character with 100 gp and no gear, with every bonus added to ``scores``."""
    blank = {"Name": name, "Race": race, "HP": [1, 1], "Inventory": [], "Made": made}
    scored = blank | {ability: scores[ability] for ability in ABILITIES}
    character = with_defaults(with_class_levels(compendium, scored, levels))
    shift_scores(character, compendium.races[race].bonuses)
    for class_name, level in levels.items():
        shift_scores(character, class_bonuses(compendium.classes[class_name], level))
    fill_in(compendium, character, preferred)
    character["HP"] = [full_hit_points(compendium, character)] * 2
    return character


def give_kit(compendium: Compendium, character: Character) -> None:
    """Swap a new character's gold for the first class's kit, equipped, if the class has one."""
    if kit := kit_for(compendium, character):
        character["Inventory"], character["Equipped"] = kit, compatible(compendium, kit, kit)
        character["Purse"] = KIT_PURSE
