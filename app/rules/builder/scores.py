"""Ability scores, and the hit points that depend on them. A bare ``level`` is a character level."""

from collections import Counter
from collections.abc import Mapping, Sequence

from app.rules.core.caching import cached
from app.rules.core.character import (
    ABILITIES,
    MAX_HIT_POINTS,
    MAX_SCORE,
    Ability,
    Character,
    modifier,
    shift_hit_points,
)
from app.rules.core.levels import class_by_level, level_of
from app.rules.schema.characters import CharacterClass
from app.rules.schema.compendium import Compendium, feature_options
from app.rules.schema.features import FeatureChoice
from app.rules.sheet.adjustments import HIT_POINTS, adjusted_total
from app.rules.sheet.build import Build, build_of, stored_picks, variables_of
from app.rules.sheet.item_bonuses import hit_points_by_item

# Under this key, ``Choices`` lists the levels whose hit die is rolled instead of fixed.
ROLLED_LEVELS = "rolled hit points"
HIT_DIE_SIDES = (4, 6, 8, 10, 12)


@cached(max_entries=512)
def class_bonuses(character_class: CharacterClass, class_level: int) -> Mapping[Ability, int]:
    """Return the automatic bonus to each score that a class has given by a class level."""
    features = [feature for feature in character_class.features if feature.level <= class_level]
    return {
        ability: sum(feature.bonuses.get(ability, 0) for feature in features)
        for ability in ABILITIES
    }


def score_without(choice: FeatureChoice, build: Build, ability: Ability) -> int:
    """Return a score without the bonus from this choice's stored answer."""
    held = stored_picks(build.character, choice.key)
    return build.character[ability] - bonus_from(build.compendium, choice, held, ability)


def bonus_from(
    compendium: Compendium, choice: FeatureChoice, picks: Sequence[str], ability: Ability
) -> int:
    """Return the total bonus that some picks give to one score."""
    options = feature_options(compendium, choice)
    return sum(options[pick].bonuses.get(ability, 0) for pick in picks if pick in options)


def shift_scores(character: Character, changes: Mapping[Ability, int]) -> None:
    """Adjust scores, and adjust hit points by any change in Constitution modifier per level."""
    before = modifier(character["Constitution"])
    for ability, change in changes.items():
        character[ability] = max(1, min(MAX_SCORE, character[ability] + change))
    gained = modifier(character["Constitution"]) - before
    shift_hit_points(character, gained * level_of(character))


def hit_die_sides(compendium: Compendium, character: Character, level: int) -> int:
    """Return the hit die of the class that was taken at a character level."""
    return compendium.classes[class_by_level(character)[level - 1]].hit_die


def fixed_face(compendium: Compendium, character: Character, level: int) -> int:
    """Return the fixed value of a level's hit die: its average, rounded up."""
    return hit_die_sides(compendium, character, level) // 2 + 1


def roll_key(level: int, sides: int, first_sides: int) -> str:
    """Return the key in ``Rolls`` of a level's hit die. It names any die but the first class's.

    Each size of die has its own roll, so trying another class for a level never rolls one again.

    >>> roll_key(3, 10, first_sides=10), roll_key(3, 6, first_sides=10)
    ('HP 3', 'HP 3 d6')
    """
    return f"HP {level}" if sides == first_sides else f"HP {level} d{sides}"


def level_roll_key(compendium: Compendium, character: Character, level: int) -> str:
    """Return the key in ``Rolls`` of the hit die that a level has now."""
    first_sides = compendium.classes[character["Class"]].hit_die
    return roll_key(level, hit_die_sides(compendium, character, level), first_sides)


def rolled_face(compendium: Compendium, character: Character, level: int) -> int | None:
    """Return the face that a level's hit die showed, if it was ever rolled."""
    faces = character["Rolls"].get(level_roll_key(compendium, character, level))
    # A player's own class can be given a smaller die after the roll.
    return min(faces[0], hit_die_sides(compendium, character, level)) if faces else None


def takes_roll(compendium: Compendium, character: Character, level: int) -> bool:
    """Return whether a level uses its rolled hit points."""
    chosen = str(level) in stored_picks(character, ROLLED_LEVELS)
    return chosen and rolled_face(compendium, character, level) is not None


def level_face(compendium: Compendium, character: Character, level: int) -> int:
    """Return what a level's hit die counts for: all of it at level 1, then rolled or fixed."""
    if level == 1:
        return hit_die_sides(compendium, character, level)
    rolled = takes_roll(compendium, character, level) and rolled_face(compendium, character, level)
    return rolled or fixed_face(compendium, character, level)


def level_hit_points(compendium: Compendium, character: Character, level: int) -> int:
    """Return the hit points of one level: its hit die plus Constitution modifier, at least 1."""
    return max(1, level_face(compendium, character, level) + modifier(character["Constitution"]))


def hit_points_by_feature(compendium: Compendium, character: Character) -> Counter[str]:
    """Return the hit points that each feature and equipped item adds to the maximum."""
    variables = variables_of(compendium, character)
    added = hit_points_by_item(compendium, character)
    for feature in build_of(compendium, character).features:
        for bonus in feature.modifiers:
            if bonus.stat == "hit points":
                added[feature.name] += variables.evaluate(bonus.value)
    return added


def feature_hit_points(compendium: Compendium, character: Character) -> int:
    """Return the hit points that features and equipped items add to the maximum."""
    return hit_points_by_feature(compendium, character).total()


def full_hit_points(compendium: Compendium, character: Character) -> int:
    """Return the maximum hit points that the fifth-edition rules give the character."""
    levels = range(1, level_of(character) + 1)
    total = sum(level_hit_points(compendium, character, level) for level in levels)
    added = feature_hit_points(compendium, character) + adjusted_total(character, HIT_POINTS)
    return min(MAX_HIT_POINTS, max(1, total + added))
