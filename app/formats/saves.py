"""Saved games as text: a player's session, or one hero. docs/saves.md has the history.

Every request reads a save and writes it, so these use msgspec, at a fraction of ``json``'s cost.
"""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from app.rules.adventure.hero import Hero
from app.rules.core.levels import level_of
from app.rules.schema.compendium import Compendium, CompendiumRow

Save = dict[str, Any]

FORMAT = 2
HERO_KEYS = ("character", "adventure")
DRAFT = "draft"  # the key of a half-built hero in a session


def _upgrade_from_1(save: Save) -> None:
    if character := save.get("character"):
        character["ClassByLevel"] = [character["Class"]] * level_of(character)
        character.update(Adjustments=[], Companions=[])
    if adventure := save.get("adventure"):
        fight = adventure["fight"] = adventure.pop("bout")
        if fight:
            fight["practice_state"] = fight.pop("stand_in")
    for entry in save.get("hall", ()):
        entry["character_class"] = entry.pop("calling")


# For each older format, the step to the next. It is given sessions and heroes' saves alike.
UPGRADES: Mapping[int, Callable[[Save], None]] = {1: _upgrade_from_1}


class DamagedSave(Exception):
    """A save that no version of the tavern could read."""


class SaveTooNew(Exception):
    """A save from a later version of the tavern, as during a deploy or after a rollback."""


def write_save(save: Mapping[str, Any]) -> str:
    """Return a save as JSON in the current format, keeping the order of its keys."""
    return msgspec.json.encode({"format": FORMAT, **save}).decode()


def read_save(text: str) -> Save:
    """Parse a save, and upgrade it to the current format."""
    try:
        save = msgspec.json.decode(text)
    except (ValueError, RecursionError) as error:
        raise DamagedSave("The save is not JSON.") from error
    version = save.pop("format", None) if isinstance(save, dict) else None
    if type(version) is not int:
        raise DamagedSave("The save names no format.")
    if version > FORMAT:
        raise SaveTooNew(f"A save is in format {version}, and this version reads up to {FORMAT}.")
    return upgraded(save, version)


def write_hero_save(hero: Hero) -> str:
    """Return a hero's save as JSON."""
    return write_save({"character": hero.character, "adventure": hero.adventure})


def read_hero_save(compendium: Compendium, text: str, hero_id: str | None) -> Hero:
    """Parse a hero's save. Raise DamagedSave unless it holds the hero with this id."""
    save = read_save(text)
    match save:
        case {"character": dict(), "adventure": {"id": saved_id}} if saved_id == hero_id:
            return Hero(compendium, save["character"], save["adventure"])
    raise DamagedSave("The save does not hold its hero.")


def write_own_save(compendium: Compendium) -> str:
    """Return the save of a compendium's own rows as JSON."""
    return write_save({"own": compendium.own})


def read_own_save(base: Compendium, text: str) -> Compendium:
    """Parse the save of a player's own rows, and lay them over the base."""
    try:
        rows = msgspec.convert(read_save(text).get("own"), list[CompendiumRow], str_keys=True)
    except msgspec.ValidationError as error:
        raise DamagedSave("The save does not hold rows.") from error
    return base.with_rows(rows)


def matches_type(value: object, annotation: Any) -> bool:
    """Return whether parsed JSON matches a type. A TypedDict may have extra keys.

    >>> matches_type({"rope": 2}, dict[str, int]), matches_type({"rope": "2"}, dict[str, int])
    (True, False)
    """
    try:
        msgspec.convert(value, annotation)
    except msgspec.ValidationError:
        return False
    return True


def upgraded(save: Save, version: int) -> Save:
    """Bring a save up to the current format, in place, and return it."""
    try:
        for older in range(version, FORMAT):
            UPGRADES[older](save)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise DamagedSave(f"The save does not fit format {version}.") from error
    return save
