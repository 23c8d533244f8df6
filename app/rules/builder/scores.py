"""Changes to ability scores, and the maximum hit points that follow from them."""

from collections.abc import Mapping

from app.rules.core.character import (
    CURRENT,
    MAX_HIT_POINTS,
    MAX_SCORE,
    MAXIMUM,
    Ability,
    Character,
    modifier,
)
from app.rules.core.levels import class_by_level, level_of
from app.rules.schema.compendium import Compendium
from app.rules.sheet.build import build_of, stored_picks, variables_of

# Under this key, ``Choices`` lists the levels whose hit die is rolled instead of fixed.
ROLLED_LEVELS = "rolled hit points"


def shift_scores(character: Character, changes: Mapping[Ability, int]) -> None:
    """Move scores, and hit points by the change in Constitution's modifier for every level."""
    before = modifier(character["Constitution"])
    for ability, change in changes.items():
        character[ability] = max(1, min(MAX_SCORE, character[ability] + change))
    gained = modifier(character["Constitution"]) - before
    shift_hit_points(character, gained * level_of(character))


def shift_hit_points(character: Character, change: int) -> None:
    """Move maximum and current hit points together, neither felling nor waking the hero."""
    if not change:
        return
    hp = character["HP"]
    maximum = max(1, min(MAX_HIT_POINTS, hp[MAXIMUM] + change))
    if hp[CURRENT] > 0:
        hp[CURRENT] = max(1, hp[CURRENT] + maximum - hp[MAXIMUM])
    hp[MAXIMUM] = maximum


def hit_die_sides(compendium: Compendium, character: Character, level: int) -> int:
    """Return the hit die of the class that was taken at a character level."""
    return compendium.classes[class_by_level(character)[level - 1]].hit_die


def fixed_face(compendium: Compendium, character: Character, level: int) -> int:
    """Give what the hero's hit die is worth unrolled: its average, rounded up."""
    return hit_die_sides(compendium, character, level) // 2 + 1


def rolled_face(character: Character, level: int) -> int | None:
    """Give the face that a level's hit die showed, if it was ever rolled."""
    return next(iter(character["Rolls"].get(f"HP {level}", ())), None)


def takes_roll(character: Character, level: int) -> bool:
    """Say whether a level's hit points are the rolled ones."""
    return str(level) in stored_picks(character, ROLLED_LEVELS)


def level_hit_points(compendium: Compendium, character: Character, level: int) -> int:
    """Give what one level adds: its hit die and the Constitution modifier, and at least 1."""
    if level == 1:
        face = hit_die_sides(compendium, character, level)
    else:
        rolled = rolled_face(character, level) if takes_roll(character, level) else None
        face = rolled or fixed_face(compendium, character, level)
    return max(1, face + modifier(character["Constitution"]))


def feature_hit_points(compendium: Compendium, character: Character) -> int:
    """Give the hit points that features add to the maximum."""
    variables = variables_of(compendium, character)
    return sum(
        variables.evaluate(change.value)
        for feature in build_of(compendium, character).features
        for change in feature.modifiers
        if change.stat == "hit points"
    )


def full_hit_points(compendium: Compendium, character: Character) -> int:
    """Give the maximum hit points of a hero made by the fifth-edition rules from the start."""
    levels = range(1, level_of(character) + 1)
    total = sum(level_hit_points(compendium, character, level) for level in levels)
    return min(MAX_HIT_POINTS, total + feature_hit_points(compendium, character))
