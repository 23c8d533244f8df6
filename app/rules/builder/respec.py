"""Changing a hero who has been played. No change of mind heals a wound or gives back a use."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from app.rules.builder.choices import Answers, answer, fill_in, fill_in_as_given
from app.rules.builder.creation import check_race_and_class
from app.rules.builder.levelling import fix_hit_points, hit_die_at, roll_hit_points
from app.rules.builder.options import AS_GIVEN, NATURAL_LIMIT, class_bonuses
from app.rules.builder.scores import (
    ROLLED_LEVELS,
    feature_hit_points,
    full_hit_points,
    shift_hit_points,
    shift_scores,
)
from app.rules.core.character import ABILITIES, CURRENT, Character, missing_hit_points
from app.rules.core.dice import Roller
from app.rules.core.levels import level_of
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.sheet.build import Origin, build_of, stored_picks
from app.rules.sheet.rests import needs_rest
from app.rules.sheet.sheet import sheet_of


def change_answers(compendium: Compendium, character: Character, answers: Answers) -> None:
    """Take new answers, and mend the others to fit them."""
    with _trial_change(compendium, character) as trial:
        answer(compendium, trial, answers)


def take_fixed_hit_points(compendium: Compendium, character: Character, level: int) -> None:
    """Count a level's hit die at its fixed value."""
    with _trial_change(compendium, character) as trial:
        fix_hit_points(compendium, trial, level)


def take_rolled_hit_points(
    compendium: Compendium, character: Character, level: int, roller: Roller
) -> None:
    """Count a level's hit die as it is rolled."""
    die = hit_die_at(compendium, character, level)
    # Refusing a low face after the roll would leave it unrecorded, and so give a second roll.
    if die.rolled is None and 0 < character["HP"][CURRENT] < die.fixed:
        raise _too_hurt(character)
    with _trial_change(compendium, character) as trial:
        roll_hit_points(compendium, trial, level, roller)


def change_race(compendium: Compendium, character: Character, race: str) -> None:
    """Change the race. Scores follow it only if the old race's bonuses were added to them."""
    check_race_and_class(compendium, race, character["Class"])
    if race == character["Race"]:
        return
    with _trial_change(compendium, character) as trial:
        if character["Made"] in ("quick", "guided"):
            _trade_bonuses(compendium, trial, race)
            _check_limit(character, trial)
        else:
            _forget(compendium, trial, "race")
            trial["Race"] = race
            fill_in_as_given(compendium, trial)


def change_class(compendium: Compendium, character: Character, class_name: str) -> None:
    """Change the class, keeping the level and the gear. Only a built hero's figures follow it."""
    check_race_and_class(compendium, character["Race"], class_name)
    if class_name == character["Class"]:
        return
    if needs_rest(compendium, character):
        raise Refusal(f"{character['Name']} must be rested and whole to take up another calling.")
    built = character["Made"] in ("quick", "guided")
    if built:
        _take_back_class_bonuses(compendium, character)
    _forget(compendium, character, "class")
    character["Class"], character["ClassByLevel"] = class_name, [class_name] * level_of(character)
    # The old class's hit dice were of another size.
    character["Choices"].pop(ROLLED_LEVELS, None)
    character["Rolls"] = {
        key: faces for key, faces in character["Rolls"].items() if key in ABILITIES
    }
    if built:
        shift_scores(character, class_bonuses(compendium.classes[class_name], level_of(character)))
        fill_in(compendium, character)
        character["HP"] = [full_hit_points(compendium, character)] * 2
    else:
        fill_in_as_given(compendium, character)


def _take_back_class_bonuses(compendium: Compendium, character: Character) -> None:
    if set(_keys_from(compendium, character, "class")).isdisjoint(
        stored_picks(character, AS_GIVEN)
    ):
        for feature, provenance in build_of(compendium, character).gains:
            if provenance.origin == "class":
                shift_scores(character, {name: -bonus for name, bonus in feature.bonuses.items()})


def _trade_bonuses(compendium: Compendium, character: Character, race: str) -> None:
    from_features, build = (
        feature_hit_points(compendium, character),
        build_of(compendium, character),
    )
    given = [build.race.bonuses]
    if not set(_keys_from(compendium, character, "race")) & set(stored_picks(character, AS_GIVEN)):
        given += [
            feature.bonuses for feature, provenance in build.gains if provenance.origin == "race"
        ]
    changes = {
        ability: compendium.races[race].bonuses.get(ability, 0)
        - sum(old.get(ability, 0) for old in given)
        for ability in ABILITIES
    }
    _forget(compendium, character, "race")
    character["Race"] = race
    shift_scores(character, changes)
    fill_in(compendium, character)
    shift_hit_points(character, feature_hit_points(compendium, character) - from_features)


def _keys_from(compendium: Compendium, character: Character, origin: Origin) -> list[str]:
    return [
        key
        for key, provenance in build_of(compendium, character).provenances.items()
        if provenance.origin == origin
    ]


def _forget(compendium: Compendium, character: Character, origin: Origin) -> None:
    keys, choices = _keys_from(compendium, character, origin), character["Choices"]
    for key in keys:
        choices.pop(key, None)
    if AS_GIVEN in choices:
        choices[AS_GIVEN] = [key for key in stored_picks(character, AS_GIVEN) if key not in keys]


def _check_limit(before: Character, after: Character) -> None:
    for ability in ABILITIES:
        if after[ability] > max(NATURAL_LIMIT, before[ability]):
            advice = "Move an ability score improvement to another score first."
            raise Refusal(f"That race would take {ability} to {after[ability]}. {advice}", "race")


@contextmanager
def _trial_change(compendium: Compendium, character: Character) -> Iterator[Character]:
    """Lend a copy to change, and keep the change if it leaves the hero as hurt as they were."""
    trial = deepcopy(character)
    yield trial
    # Hit points stop at 1 on the way down, so going down and up again would heal.
    if character["HP"][CURRENT] and missing_hit_points(trial) < missing_hit_points(character):
        raise _too_hurt(character)
    _carry_spent_uses(compendium, character, trial)
    character.update(trial)


def _too_hurt(character: Character) -> Refusal:
    return Refusal(
        f"That could cost more hit points than {character['Name']} has left. Heal first."
    )


def _carry_spent_uses(compendium: Compendium, before: Character, after: Character) -> None:
    """Pass what was spent of a lost pool, such as a once-a-day spell, to one that is gained."""
    had, has, spent = (
        sheet_of(compendium, before).pools,
        sheet_of(compendium, after).pools,
        after["Spent"],
    )
    lost = [name for name in spent if name not in has and name not in compendium.items]
    gained = [name for name in has if name not in had and name not in spent]
    for old, new in zip(lost, gained, strict=False):
        spent[new] = spent.pop(old)
