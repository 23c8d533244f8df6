"""Changing a character who has been played. No change may heal damage or restore a use."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import deepcopy

from app.rules.builder.choices import Answers, answer, fill_in, fill_in_as_given
from app.rules.builder.class_changes import retake_levels, set_classes
from app.rules.builder.class_levels import check_class
from app.rules.builder.creation import check_race_and_class
from app.rules.builder.levelling import fix_hit_points, hit_die_at, roll_hit_points
from app.rules.builder.options import AS_GIVEN, NATURAL_LIMIT
from app.rules.builder.prerequisites import check_prerequisites
from app.rules.builder.scores import (
    ROLLED_LEVELS,
    feature_hit_points,
    full_hit_points,
    shift_scores,
)
from app.rules.core.character import (
    ABILITIES,
    CURRENT,
    Character,
    missing_hit_points,
    shift_hit_points,
)
from app.rules.core.levels import class_by_level, level_of
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium
from app.rules.sheet.additions import LEFT_OPEN, store_names
from app.rules.sheet.build import Origin, build_of, stored_picks
from app.rules.sheet.rests import needs_rest
from app.rules.sheet.sheet import sheet_of


def change_answers(compendium: Compendium, character: Character, answers: Answers) -> None:
    """Apply new answers, and repair the others to fit them."""
    with _trial_change(compendium, character) as trial:
        answer(compendium, trial, answers)


def take_fixed_hit_points(compendium: Compendium, character: Character, level: int) -> None:
    """Use the fixed hit points for a character level."""
    with _trial_change(compendium, character) as trial:
        fix_hit_points(compendium, trial, level)


def take_rolled_hit_points(
    compendium: Compendium, character: Character, level: int, roller: Roller
) -> None:
    """Use the rolled hit points for a character level."""
    die = hit_die_at(compendium, character, level)
    # Refusing a low face after the roll would leave it unrecorded, and so give a second roll.
    if die.rolled is None and 0 < character["HP"][CURRENT] < die.fixed:
        raise _too_hurt(character)
    with _trial_change(compendium, character) as trial:
        roll_hit_points(compendium, trial, level, roller)


def change_race(compendium: Compendium, character: Character, race: str) -> None:
    """Change the race. Scores change too, but only if they include the old race's bonuses."""
    check_race_and_class(compendium, race, character["Class"])
    if race == character["Race"]:
        return
    with _trial_change(compendium, character) as trial:
        if character["Made"] in ("quick", "guided"):
            _swap_race_with_bonuses(compendium, trial, race)
            _check_max_scores(character, trial)
        else:
            _drop_answers(trial, _choice_keys(compendium, trial, "race"))
            trial["Race"] = race
            fill_in_as_given(compendium, trial)


def take_class(
    compendium: Compendium,
    character: Character,
    levels: Collection[int],
    class_name: str,
    table_allows: bool = False,
) -> None:
    """Give some character levels to a class. Unless ``table_allows``, check the prerequisites."""
    check_class(compendium, class_name)
    if not all(1 <= level <= level_of(character) for level in levels):
        raise Refusal("A class is chosen for the levels that have been reached.", "level")
    taken = [
        class_name if level in levels else name
        for level, name in enumerate(class_by_level(character), start=1)
    ]
    with _trial_change(compendium, character) as trial:
        retake_levels(compendium, trial, taken)
        if not table_allows:
            check_prerequisites(compendium, trial, before=character)


def change_class(
    compendium: Compendium, character: Character, class_name: str, table_allows: bool = False
) -> None:
    """Give all the first class's levels to another class, keeping the gear.

    Scores and hit points are recalculated only for a character from the quick or guided builder.
    """
    check_class(compendium, class_name)
    if class_name == character["Class"]:
        return
    if needs_rest(compendium, character):
        raise Refusal(f"{character['Name']} must be rested and whole to take up another calling.")
    trial = deepcopy(character)
    taken = [class_name if name == trial["Class"] else name for name in class_by_level(trial)]
    _forget_first_class_rolls(trial)
    if trial["Made"] in ("quick", "guided"):
        retake_levels(compendium, trial, taken)
        trial["HP"] = [full_hit_points(compendium, trial)] * 2
    else:
        _drop_answers(trial, _choice_keys(compendium, trial, "class", trial["Class"]))
        set_classes(compendium, trial, taken)
        fill_in_as_given(compendium, trial)
    if not table_allows:
        check_prerequisites(compendium, trial, before=character)
    character.update(trial)


def _forget_first_class_rolls(character: Character) -> None:
    """Forget the hit dice that were rolled at every level but those of the later classes."""
    classes = enumerate(class_by_level(character), start=1)
    later = {str(level) for level, name in classes if name != character["Class"]}
    if rolled := [level for level in stored_picks(character, ROLLED_LEVELS) if level in later]:
        character["Choices"][ROLLED_LEVELS] = rolled
    else:
        character["Choices"].pop(ROLLED_LEVELS, None)
    character["Rolls"] = {
        key: faces
        for key, faces in character["Rolls"].items()
        if key in ABILITIES or later.intersection(key.split())
    }


def _swap_race_with_bonuses(compendium: Compendium, character: Character, race: str) -> None:
    from_features = feature_hit_points(compendium, character)
    build = build_of(compendium, character)
    old_bonuses = [build.race.bonuses]
    if _bonuses_were_applied(compendium, character, "race"):
        old_bonuses += [
            feature.bonuses for feature, provenance in build.gains if provenance.origin == "race"
        ]
    new_bonuses = compendium.races[race].bonuses
    changes = {
        ability: new_bonuses.get(ability, 0) - sum(old.get(ability, 0) for old in old_bonuses)
        for ability in ABILITIES
    }
    _drop_answers(character, _choice_keys(compendium, character, "race"))
    character["Race"] = race
    shift_scores(character, changes)
    fill_in(compendium, character)
    shift_hit_points(character, feature_hit_points(compendium, character) - from_features)


def _bonuses_were_applied(compendium: Compendium, character: Character, origin: Origin) -> bool:
    """Return whether the scores include the bonuses of every choice from one origin."""
    as_given = set(stored_picks(character, AS_GIVEN))
    return as_given.isdisjoint(_choice_keys(compendium, character, origin))


def _choice_keys(
    compendium: Compendium, character: Character, origin: Origin, class_name: str = ""
) -> list[str]:
    """Return the keys of the choices that come from the race, one class or the background."""
    return [
        key
        for key, provenance in build_of(compendium, character).provenances.items()
        if (provenance.origin, provenance.class_name) == (origin, class_name)
    ]


def _drop_answers(character: Character, keys: Collection[str]) -> None:
    choices = character["Choices"]
    for key in keys:
        choices.pop(key, None)
    still_open = (key for key in stored_picks(character, LEFT_OPEN) if key not in keys)
    store_names(character, LEFT_OPEN, still_open)
    if AS_GIVEN in choices:
        choices[AS_GIVEN] = [key for key in stored_picks(character, AS_GIVEN) if key not in keys]


def _check_max_scores(before: Character, after: Character) -> None:
    for ability in ABILITIES:
        if after[ability] > max(NATURAL_LIMIT, before[ability]):
            advice = "Move an ability score improvement to another score first."
            raise Refusal(f"That race would take {ability} to {after[ability]}. {advice}", "race")


@contextmanager
def _trial_change(compendium: Compendium, character: Character) -> Iterator[Character]:
    """Yield a copy to change, then apply it. Raise Refusal if the change would heal damage."""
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
    """Move the spent uses of a lost pool, such as a once-a-day spell, to a newly gained one."""
    old_pools = sheet_of(compendium, before).pools
    new_pools = sheet_of(compendium, after).pools
    spent = after["Spent"]
    lost = [name for name in spent if name not in new_pools and name not in compendium.items]
    gained = [name for name in new_pools if name not in old_pools and name not in spent]
    for old, new in zip(lost, gained, strict=False):
        spent[new] = spent.pop(old)
