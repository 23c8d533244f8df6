"""Giving the levels that a character already has to other classes."""

from collections.abc import Sequence
from copy import deepcopy

from app.rules.builder.choices import bonuses_after, fill_in
from app.rules.builder.levelling import shift_class_bonuses
from app.rules.builder.options import AS_GIVEN
from app.rules.builder.scores import (
    HIT_DIE_SIDES,
    feature_hit_points,
    level_hit_points,
    roll_key,
    shift_scores,
)
from app.rules.builder.spent_pools import rename_spent
from app.rules.core.character import ABILITIES, Character, shift_hit_points
from app.rules.core.levels import MAX_LEVEL, level_of
from app.rules.schema.compendium import Compendium
from app.rules.sheet.additions import LEFT_OPEN
from app.rules.sheet.build import build_of, choice_key, stored_picks
from app.rules.sheet.sheet import sheet_of


def retake_levels(compendium: Compendium, character: Character, taken: Sequence[str]) -> None:
    """Set the class of every level. Hit points, scores and answers change to match."""
    before = deepcopy(character)
    set_classes(compendium, character, taken)
    bonuses = bonuses_after(compendium, character, 0)
    bonuses.subtract(bonuses_after(compendium, before, 0))
    from_dice = _from_hit_dice(compendium, character) - _from_hit_dice(compendium, before)
    shift_hit_points(character, from_dice)
    shift_scores(character, bonuses)
    shift_class_bonuses(compendium, before, character)
    fill_in(compendium, character)
    gained = feature_hit_points(compendium, character) - feature_hit_points(compendium, before)
    shift_hit_points(character, gained)
    rename_spent(character, sheet_of(compendium, before), sheet_of(compendium, character))


def set_classes(compendium: Compendium, character: Character, taken: Sequence[str]) -> None:
    """Set the class of every level, and only respell the keys that depend on the first class."""
    before = character.copy()
    character["Class"], character["ClassByLevel"] = taken[0], list(taken)
    if character["Class"] != before["Class"]:
        _rename_answers(compendium, before, character)
        _rename_rolls(compendium, before, character)


def _from_hit_dice(compendium: Compendium, character: Character) -> int:
    # A classic character's first hit points were rolled or given, and owe nothing to the rules.
    first = 2 if character["Made"] == "classic" else 1
    levels = range(first, level_of(character) + 1)
    return sum(level_hit_points(compendium, character, level) for level in levels)


def _rename_answers(compendium: Compendium, before: Character, character: Character) -> None:
    renamed = {
        key: choice_key(character, name, key.removeprefix(choice_key(before, name, "")))
        for key, provenance in build_of(compendium, before).provenances.items()
        for name in (provenance.class_name,)
    }
    choices = {renamed.get(key, key): picks for key, picks in before["Choices"].items()}
    for marks in choices.keys() & {AS_GIVEN, LEFT_OPEN}:
        choices[marks] = [renamed[key] for key in stored_picks(before, marks) if key in renamed]
    character["Choices"] = choices


def _rename_rolls(compendium: Compendium, before: Character, character: Character) -> None:
    """Respell the keys of the levels' rolls, and drop the classic roll of the first hit die."""
    old, new = (compendium.classes[each["Class"]].hit_die for each in (before, character))
    renamed = {
        roll_key(level, sides, old): roll_key(level, sides, new)
        for level in range(2, MAX_LEVEL + 1)
        for sides in HIT_DIE_SIDES
    }
    character["Rolls"] = {
        renamed.get(key, key): faces
        for key, faces in before["Rolls"].items()
        if key in renamed or key in ABILITIES
    }
