"""Gaining and losing levels, and revising them. A bare ``level`` is a character level."""

from copy import deepcopy
from typing import NamedTuple

from app.rules.builder.choices import bonuses_after, fill_in
from app.rules.builder.scores import (
    ROLLED_LEVELS,
    class_bonuses,
    feature_hit_points,
    fixed_face,
    hit_die_sides,
    level_hit_points,
    level_roll_key,
    rolled_face,
    shift_scores,
    takes_roll,
)
from app.rules.builder.spent_pools import rename_spent
from app.rules.core.character import MAX_SCORE, MAX_XP, Ability, Character, shift_hit_points
from app.rules.core.levels import class_by_level, class_levels, level_of, next_level_xp
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium
from app.rules.sheet.build import stored_picks
from app.rules.sheet.item_bonuses import adjusting_hit_points
from app.rules.sheet.sheet import sheet_of


class HitDie(NamedTuple):
    """A level's hit die: its fixed value, its roll if there was one, and which of them counts."""

    sides: int
    fixed: int
    rolled: int | None
    takes_roll: bool


def gain_xp(compendium: Compendium, character: Character, xp: int) -> list[int]:
    """Add XP and return the levels reached. Each takes fixed hit points and default answers."""
    if xp < 0:
        raise Refusal("XP can be gained, but not lost.", "xp")
    before = character.copy()
    character["XP"] = min(MAX_XP, character["XP"] + xp)
    levels = range(level_of(before) + 1, level_of(character) + 1)
    if levels:
        character["ClassByLevel"] = class_by_level(character)
        from_features = feature_hit_points(compendium, before)
        from_levels = sum(level_hit_points(compendium, character, level) for level in levels)
        shift_hit_points(character, from_levels)
        shift_class_bonuses(compendium, before, character)
        fill_in(compendium, character)
        shift_hit_points(character, feature_hit_points(compendium, character) - from_features)
        _keep_spent(compendium, before, character)
    return list(levels)


def set_xp(compendium: Compendium, character: Character, xp: int) -> None:
    """Set the XP, gaining or losing levels to match. A lost level's hit die keeps its roll."""
    if not 0 <= xp <= MAX_XP:
        raise Refusal(f"XP is a whole number from 0 to {MAX_XP:,}.", "xp")
    if xp >= character["XP"]:
        gain_xp(compendium, character, xp - character["XP"])
        return
    before = character.copy()
    character["XP"] = xp
    if level_of(character) < level_of(before):
        _take_back_levels(compendium, before, character)
        _keep_spent(compendium, before, character)


def with_xp(compendium: Compendium, character: Character, xp: int) -> Character:
    """Return a copy of the character with another total of XP."""
    copy = deepcopy(character)
    set_xp(compendium, copy, xp)
    return copy


def _keep_spent(compendium: Compendium, before: Character, character: Character) -> None:
    if len(set(class_by_level(before))) > 1:
        rename_spent(character, sheet_of(compendium, before), sheet_of(compendium, character))


def _take_back_levels(compendium: Compendium, before: Character, character: Character) -> None:
    level = level_of(character)
    lost = range(level + 1, level_of(before) + 1)
    from_levels = sum(level_hit_points(compendium, before, each) for each in lost)
    from_features = feature_hit_points(compendium, before)
    bonuses = bonuses_after(compendium, before, level)
    character["ClassByLevel"] = class_by_level(character)
    shift_hit_points(character, -from_levels)
    shift_scores(character, {ability: -bonus for ability, bonus in bonuses.items()})
    shift_class_bonuses(compendium, before, character)
    fill_in(compendium, character)
    shift_hit_points(character, feature_hit_points(compendium, character) - from_features)


def shift_class_bonuses(compendium: Compendium, before: Character, character: Character) -> None:
    """Adjust the scores by what the class levels gained or lost give without a choice."""
    for name in class_levels(before) | class_levels(character):
        had = class_bonuses(compendium.classes[name], class_levels(before)[name])
        has = class_bonuses(compendium.classes[name], class_levels(character)[name])
        shift_scores(character, {ability: has[ability] - had[ability] for ability in has})


def reach_milestone(compendium: Compendium, character: Character) -> int:
    """Add exactly the XP needed for the next level, and return that level."""
    needed = next_level_xp(character)
    if needed is None:
        raise Refusal("There is no level above 20.")
    return gain_xp(compendium, character, needed - character["XP"])[0]


def hit_die_at(compendium: Compendium, character: Character, level: int) -> HitDie:
    """Return the hit die of one level."""
    return HitDie(
        sides=hit_die_sides(compendium, character, level),
        fixed=fixed_face(compendium, character, level),
        rolled=rolled_face(compendium, character, level),
        takes_roll=takes_roll(compendium, character, level),
    )


def roll_hit_points(
    compendium: Compendium, character: Character, level: int, roller: Roller
) -> int:
    """Use the roll of a level's hit die, and return its face. It is only ever rolled once."""
    _check_level(character, level)
    die = hit_die_at(compendium, character, level)
    face = die.rolled or roller.die(die.sides)
    _set_hit_die(compendium, character, level, face)
    return face


def fix_hit_points(compendium: Compendium, character: Character, level: int) -> None:
    """Use a level's fixed hit points. Any roll stays stored, so it cannot be rerolled."""
    _check_level(character, level)
    _set_hit_die(compendium, character, level, face=None)


def _check_level(character: Character, level: int) -> None:
    if not 2 <= level <= level_of(character):
        raise Refusal("Hit points are chosen for the levels reached after the first.", "level")


def _set_hit_die(
    compendium: Compendium, character: Character, level: int, face: int | None
) -> None:
    """Use ``face`` for a level, or the fixed value if it is None, and adjust hit points."""
    before = level_hit_points(compendium, character, level)
    rolled = [other for other in stored_picks(character, ROLLED_LEVELS) if other != str(level)]
    if face:
        character["Rolls"][level_roll_key(compendium, character, level)] = [face]
        rolled.append(str(level))
    character["Choices"][ROLLED_LEVELS] = rolled
    shift_hit_points(character, level_hit_points(compendium, character, level) - before)


def set_score(compendium: Compendium, character: Character, ability: Ability, score: int) -> None:
    """Set a score directly. Hit points and the number of prepared spells change to match."""
    if not 1 <= score <= MAX_SCORE:
        raise Refusal(f"{ability} must be from 1 to {MAX_SCORE}.", ability)
    with adjusting_hit_points(compendium, character):
        shift_scores(character, {ability: score - character[ability]})
    fill_in(compendium, character)
