"""Saved games as text: a player's session, or one resting hero. docs/saves.md has the history.

Every request reads a save and writes it, so these use msgspec, at a fraction of ``json``'s cost.
"""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

Save = dict[str, Any]

FORMAT = 2


def _upgrade_from_1(save: Save) -> None:
    if adventure := save.get("adventure"):
        fight = adventure["fight"] = adventure.pop("bout")
        if fight:
            fight["practice_state"] = fight.pop("stand_in")
    for entry in save.get("hall", ()):
        entry["character_class"] = entry.pop("calling")


# Under each older format, the step that changes a save into the next one.
UPGRADES: Mapping[int, Callable[[Save], None]] = {1: _upgrade_from_1}


class DamagedSave(Exception):
    """A save that no version of the tavern could read."""


class SaveTooNew(Exception):
    """A save from a later version of the tavern, as during a deploy or after a rollback."""


def write_save(save: Mapping[str, Any]) -> str:
    """Write a save in today's format, keeping the order of its keys."""
    return msgspec.json.encode({"format": FORMAT, **save}).decode()


def read_save(text: str) -> Save:
    """Read a save of any format up to today's."""
    try:
        save = msgspec.json.decode(text)
    except (ValueError, RecursionError) as error:
        raise DamagedSave("The save is not JSON.") from error
    version = save.pop("format", None) if isinstance(save, dict) else None
    if type(version) is not int:
        raise DamagedSave("The save names no format.")
    if version > FORMAT:
        raise SaveTooNew(f"A save is in format {version}, and this version reads up to {FORMAT}.")
    return _upgraded(save, version)


def _upgraded(save: Save, version: int) -> Save:
    try:
        for older in range(version, FORMAT):
            UPGRADES[older](save)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise DamagedSave(f"The save does not fit format {version}.") from error
    return save
