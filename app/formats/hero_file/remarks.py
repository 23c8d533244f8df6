"""Sentences that tell a player what an import changed, chose or left out."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any

from app.formats.hero_file.schema import STATED_FIELDS
from app.rules.builder.stated import Stated
from app.rules.core.character import Character
from app.rules.core.levels import level_of
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import ExpertiseChoice, ScoreChoice
from app.rules.sheet.additions import ADDITION_KEYS, LEFT_OPEN
from app.rules.sheet.build import Build, as_picks, stored_picks
from app.rules.sheet.item_names import items_fitting

MAX_NAMES_IN_REMARK = 6
# Every invention is named, and a hero has only so many choices.
_MAX_DEFAULTS_IN_REMARK = 100


def remarks_on(compendium: Compendium, given: Mapping[str, Any], character: Character) -> list[str]:
    """Return remarks on the gear and answers that were given but not taken as they stood."""
    unequipped = Counter(given.get("Equipped", ())) - Counter(character["Equipped"])
    dropped = [
        f"{pick} ({key})"
        for key, answer in given.get("Choices", {}).items()
        for pick in as_picks(answer)
        if pick not in stored_picks(character, key) and key not in ADDITION_KEYS
    ]
    keepsakes = [name for name in character["Inventory"] if name not in compendium.items]
    return [
        *listing("Kept as keepsakes", keepsakes),
        *_unclear_items(compendium, keepsakes),
        *listing("Could not be equipped", unequipped),
        *listing("Choices that this hero cannot make here, left out", dropped),
    ]


def _unclear_items(compendium: Compendium, keepsakes: list[str]) -> Iterator[str]:
    for name in list(dict.fromkeys(keepsakes))[:MAX_NAMES_IN_REMARK]:
        if len(fitting := items_fitting(compendium.items.values(), name)) > 1:
            yield from listing(f"For “{name}”, you can add one of these to the pack", fitting)


def remarks_on_stated(
    compendium: Compendium, written: Mapping[str, Any], stated: Stated, character: Character
) -> list[str]:
    """Return remarks on what a file with any of the stated keys left to us."""
    if not any(key in written for key in STATED_FIELDS):
        return []
    defaults = _defaults(compendium, character, stated, written.get("Choices", {}))
    remarks = []
    if written.get("XP", character["XP"]) != character["XP"]:
        remarks.append(
            f"The classes add up to level {level_of(character)}, "
            f"so XP went from {written['XP']:,} to {character['XP']:,}."
        )
    return [
        *remarks,
        *listing("Not in the file, so chosen for you", defaults, _MAX_DEFAULTS_IN_REMARK),
        *listing("Left open", stored_picks(character, LEFT_OPEN), _MAX_DEFAULTS_IN_REMARK),
    ]


def _defaults(
    compendium: Compendium, character: Character, stated: Stated, answered: Container[str]
) -> Iterator[str]:
    named = {name for names in stated for name in names or ()}
    build = Build(compendium, character)
    for choice in build.open_choices():
        picks = stored_picks(character, choice.key)
        build.take(choice, picks)
        # A stated skill is no reason for expertise in it, and scores stay as they were given.
        chosen = [
            pick for pick in picks if pick not in named or isinstance(choice, ExpertiseChoice)
        ]
        if chosen and choice.key not in answered and not isinstance(choice, ScoreChoice):
            yield f"{', '.join(chosen)} ({choice.key})"


def listing(what: str, names: Iterable[str], limit: int = MAX_NAMES_IN_REMARK) -> list[str]:
    """Return one remark that lists the names, or none if there are none.

    >>> listing("Lost", "abca", limit=2)
    ['Lost: a; b; and 1 more.']
    """
    unique = list(dict.fromkeys(names))
    more = [f"and {len(unique) - limit} more"] if len(unique) > limit else []
    return [f"{what}: {'; '.join((*unique[:limit], *more))}."] if unique else []
