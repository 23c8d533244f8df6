"""A whole roster as one file: ``{"format": 1, "heroes": [character, …]}``."""

import json
from collections.abc import Iterable

from app.formats.hero_file import character_from
from app.formats.hero_file.writer import FORMAT, file_fields
from app.formats.text import Unreadable, decode
from app.rules.core.character import Character
from app.rules.schema.compendium import Compendium

MAX_BYTES = 3 * 1024 * 1024
_NO_BACKUP = "This is not a backup from the tavern. For one hero’s file, use Import on the roster."


def write_backup(characters: Iterable[Character]) -> bytes:
    """Write the file, with a hero on each line."""
    lines = ",\n".join(
        json.dumps(file_fields(character), ensure_ascii=False) for character in characters
    )
    return f'{{"format": {FORMAT}, "heroes": [\n{lines}\n]}}\n'.encode()


def read_backup(compendium: Compendium, data: bytes, max_heroes: int) -> list[Character]:
    """Read every hero as an import would, or raise Unreadable naming the one at fault."""
    if len(data) > MAX_BYTES:
        raise Unreadable("This is bigger than 3 MB, which is the limit for a backup.")
    version, heroes = _parse(decode(data))
    if not 0 < len(heroes) <= max_heroes:
        raise Unreadable(f"A backup holds 1 to {max_heroes} heroes, and this has {len(heroes):,}.")
    return [
        _read_character(compendium, number, version, hero) for number, hero in enumerate(heroes, 1)
    ]


def _parse(text: str) -> tuple[object, list[object]]:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise Unreadable("This file is damaged or cut short, or is not a backup.") from None
    match document:
        case {"format": version, "heroes": list(heroes)}:
            return version, heroes
    raise Unreadable(_NO_BACKUP)


def _read_character(
    compendium: Compendium, number: int, version: object, hero: object
) -> Character:
    try:
        return character_from(compendium, {"format": version, "character": hero})
    except Unreadable as error:
        raise Unreadable(f"Hero {number} of the backup cannot be read. {error}") from None
