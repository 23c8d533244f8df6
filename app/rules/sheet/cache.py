"""Sheets kept between requests. Most pages show a hero whose build has not changed."""

import json
from functools import lru_cache
from typing import Any, cast

from app.rules.content.srd51.class_tables import XP_FOR_LEVEL
from app.rules.core.character import ABILITIES, Character
from app.rules.sheet.build import level_of
from app.rules.sheet.sheet import Sheet, sheet_of

_BUILD = ("Race", "Class", *ABILITIES, "Inventory", "Equipped", "Choices")
_write = json.JSONEncoder(check_circular=False).encode


def build_key(character: Character) -> str:
    """Write down all that a sheet follows from, and nothing else, as a key for a cache."""
    build = {key: cast(dict[str, Any], character)[key] for key in _BUILD}
    return _write(build | {"XP": XP_FOR_LEVEL[level_of(character)]})


def character_from_key(key: str) -> Character:
    """Give as much of a character as the key holds."""
    return cast(Character, json.loads(key))


@lru_cache(maxsize=128)
def cached_sheet(key: str) -> Sheet:
    """Work out the sheet of a build."""
    return sheet_of(character_from_key(key))
