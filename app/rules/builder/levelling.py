"""Gaining levels, and revising what they gave."""

from typing import NamedTuple

from app.rules.builder.choices import fill_in
from app.rules.builder.options import class_bonuses
from app.rules.builder.scores import (
    ROLLED_LEVELS,
    feature_hit_points,
    fixed_face,
    hit_die_sides,
    level_hit_points,
    rolled_face,
    shift_hit_points,
    shift_scores,
    takes_roll,
)
from app.rules.core.character import MAX_SCORE, MAX_XP, Ability, Character
from app.rules.core.dice import Roller
from app.rules.core.levels import (
    class_by_level,
    class_levels,
    level_of,
    next_level_xp,
)
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.sheet.build import stored_picks


class HitDie(NamedTuple):
    """A level's hit die: what it is worth fixed, what it showed if rolled, and which counts."""

    sides: int
    fixed: int
    rolled: int | None
    takes_roll: bool


def gain_xp(compendium: Compendium, character: Character, xp: int) -> list[int]:
    """Add XP and list the levels reached, each with fixed hit points and the usual choices."""
    if xp < 0:
        raise Refusal("XP can be gained, but not lost.", "xp")
    before = character.copy()
    character["XP"] = min(MAX_XP, character["XP"] + xp)
    levels = range(level_of(before) + 1, level_of(character) + 1)
    if levels:
        character["ClassByLevel"] = class_by_level(character)
        from_features = feature_hit_points(compendium, before)
        shift_hit_points(
            character, sum(level_hit_points(compendium, character, level) for level in levels)
        )
        _add_class_bonuses(compendium, before, character)
        fill_in(compendium, character)
        shift_hit_points(character, feature_hit_points(compendium, character) - from_features)
    return list(levels)


def _add_class_bonuses(compendium: Compendium, before: Character, character: Character) -> None:
    """Raise the scores by what the new class levels give without a choice."""
    for name, level in class_levels(character).items():
        had = class_bonuses(compendium.classes[name], class_levels(before)[name])
        has = class_bonuses(compendium.classes[name], level)
        shift_scores(character, {ability: has[ability] - had[ability] for ability in has})


def reach_milestone(compendium: Compendium, character: Character) -> int:
    """Raise the hero to the next level, whatever their XP, and give that level."""
    needed = next_level_xp(character)
    if needed is None:
        raise Refusal("There is no level above 20.")
    return gain_xp(compendium, character, needed - character["XP"])[0]


def hit_die_at(compendium: Compendium, character: Character, level: int) -> HitDie:
    """Describe the hit die of one level."""
    sides, rolled = hit_die_sides(compendium, character, level), rolled_face(character, level)
    return HitDie(
        sides, fixed_face(compendium, character, level), rolled, takes_roll(character, level)
    )


def roll_hit_points(
    compendium: Compendium, character: Character, level: int, roller: Roller
) -> int:
    """Take a level's rolled hit die, and give its face. It is only ever rolled once."""
    _check_level(character, level)
    face = rolled_face(character, level) or roller.die(hit_die_sides(compendium, character, level))
    _revise(compendium, character, level, face)
    return face


def fix_hit_points(compendium: Compendium, character: Character, level: int) -> None:
    """Take a level's fixed hit points. Any roll is kept, so that asking again gives the same."""
    _check_level(character, level)
    _revise(compendium, character, level, None)


def _check_level(character: Character, level: int) -> None:
    if not 2 <= level <= level_of(character):
        raise Refusal("Hit points are chosen for the levels reached after the first.", "level")


def _revise(compendium: Compendium, character: Character, level: int, face: int | None) -> None:
    """Count a face for a level, or with none the fixed value, and move hit points to match."""
    before = level_hit_points(compendium, character, level)
    rolled = [other for other in stored_picks(character, ROLLED_LEVELS) if other != str(level)]
    if face:
        character["Rolls"][f"HP {level}"] = [face]
        rolled.append(str(level))
    character["Choices"][ROLLED_LEVELS] = rolled
    shift_hit_points(character, level_hit_points(compendium, character, level) - before)


def set_score(compendium: Compendium, character: Character, ability: Ability, score: int) -> None:
    """Write a score by hand. Hit points and the number of prepared spells follow it."""
    if not 1 <= score <= MAX_SCORE:
        raise Refusal(f"{ability} must be from 1 to {MAX_SCORE}.", ability)
    shift_scores(character, {ability: score - character[ability]})
    fill_in(compendium, character)
