"""Gaining levels, and revising what they gave."""

from typing import NamedTuple

from app.rules.builder.choices import fill_in
from app.rules.builder.options import class_bonuses
from app.rules.builder.scores import (
    ROLLED_LEVELS,
    feature_hit_points,
    fixed_face,
    level_hit_points,
    rolled_face,
    shift_hit_points,
    shift_scores,
    takes_roll,
)
from app.rules.content.srd51.class_tables import XP_FOR_LEVEL
from app.rules.content.srd51.classes import CLASSES
from app.rules.core.character import MAX_SCORE, MAX_XP, Ability, Character
from app.rules.core.dice import Roller
from app.rules.core.refusal import Refusal
from app.rules.sheet.build import level_of as level_of
from app.rules.sheet.build import stored_picks


class HitDie(NamedTuple):
    """A level's hit die: what it is worth fixed, what it showed if rolled, and which counts."""

    sides: int
    fixed: int
    rolled: int | None
    takes_roll: bool


def next_level_xp(character: Character) -> int | None:
    """Give the XP at which the next level comes, if there is one."""
    return XP_FOR_LEVEL.get(level_of(character) + 1)


def gain_xp(character: Character, xp: int) -> list[int]:
    """Add XP and list the levels reached, each with fixed hit points and the usual choices."""
    if xp < 0:
        raise Refusal("XP can be gained, but not lost.", "xp")
    before = character.copy()
    character["XP"] = min(MAX_XP, character["XP"] + xp)
    levels = range(level_of(before) + 1, level_of(character) + 1)
    if levels:
        from_features = feature_hit_points(before)
        shift_hit_points(character, sum(level_hit_points(character, level) for level in levels))
        shift_scores(character, class_bonuses(CLASSES[character["Class"]], levels))
        fill_in(character)
        shift_hit_points(character, feature_hit_points(character) - from_features)
    return list(levels)


def reach_milestone(character: Character) -> int:
    """Raise the hero to the next level, whatever their XP, and give that level."""
    needed = next_level_xp(character)
    if needed is None:
        raise Refusal("There is no level above 20.")
    return gain_xp(character, needed - character["XP"])[0]


def hit_die_at(character: Character, level: int) -> HitDie:
    """Describe the hit die of one level."""
    sides, rolled = CLASSES[character["Class"]].hit_die, rolled_face(character, level)
    return HitDie(sides, fixed_face(character), rolled, takes_roll(character, level))


def roll_hit_points(character: Character, level: int, roller: Roller) -> int:
    """Take a level's rolled hit die, and give its face. It is only ever rolled once."""
    _check_level(character, level)
    face = rolled_face(character, level) or roller.die(CLASSES[character["Class"]].hit_die)
    _revise(character, level, face)
    return face


def fix_hit_points(character: Character, level: int) -> None:
    """Take a level's fixed hit points. Any roll is kept, so that asking again gives the same."""
    _check_level(character, level)
    _revise(character, level, None)


def _check_level(character: Character, level: int) -> None:
    if not 2 <= level <= level_of(character):
        raise Refusal("Hit points are chosen for the levels reached after the first.", "level")


def _revise(character: Character, level: int, face: int | None) -> None:
    """Count a face for a level, or with none the fixed value, and move hit points to match."""
    before = level_hit_points(character, level)
    rolled = [other for other in stored_picks(character, ROLLED_LEVELS) if other != str(level)]
    if face:
        character["Rolls"][f"HP {level}"] = [face]
        rolled.append(str(level))
    character["Choices"][ROLLED_LEVELS] = rolled
    shift_hit_points(character, level_hit_points(character, level) - before)


def set_score(character: Character, ability: Ability, score: int) -> None:
    """Write a score by hand. Hit points and the number of prepared spells follow it."""
    if not 1 <= score <= MAX_SCORE:
        raise Refusal(f"{ability} must be from 1 to {MAX_SCORE}.", ability)
    shift_scores(character, {ability: score - character[ability]})
    fill_in(character)
