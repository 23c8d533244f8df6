"""Saved games as text: a player's session, or one resting hero."""

import json
from collections.abc import Mapping
from typing import Any

from app.formats.text import Unreadable

FORMAT = 1


def write_save(save: Mapping[str, Any]) -> str:
    """Write a save in today's format, keeping the order of its keys."""
    return json.dumps({"format": FORMAT, **save}, separators=(",", ":"), check_circular=False)


def read_save(text: str) -> dict[str, Any]:
    """Read a save."""
    try:
        save = json.loads(text)
    except ValueError as error:
        raise Unreadable("The save is not JSON.") from error
    if not isinstance(save, dict) or save.pop("format", None) != FORMAT:
        raise Unreadable("The save is in no format that the tavern knows.")
    return save
