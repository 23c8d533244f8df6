"""Read a hero: one of our files, or a bare character dictionary."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from app.formats.hero_file.fields import READERS, check_agreement
from app.formats.hero_file.notation import parse
from app.formats.hero_file.values import Value
from app.formats.hero_file.writer import FORMAT
from app.formats.text import Unreadable
from app.rules.builder.creation import complete
from app.rules.content.srd51.items import ITEMS
from app.rules.core.character import Character, ClassicCharacter
from app.rules.sheet.build import as_picks, stored_picks

MAX_NAMED = 6
_ENVELOPE = ("format", "character", "sheet")


class ImportedHero(NamedTuple):
    """A hero, and a sentence on each thing in their file that was not taken as it stood."""

    character: Character
    remarks: list[str]


def read_hero(data: bytes) -> Character:
    """Read a file, or raise Unreadable with a message that names the field at fault."""
    return character_from(parse(data))


def character_from(value: object) -> Character:
    """Make a whole hero from a parsed file or a bare dictionary, or raise Unreadable."""
    return _arrival(value).character


def import_hero(data: bytes) -> ImportedHero:
    """Read a file as ``read_hero`` does, and say what was left out or put right."""
    return _arrival(parse(data))


def _arrival(value: object) -> ImportedHero:
    fields = _unwrap(value)
    if missing := [key for key in ClassicCharacter.__annotations__ if key not in fields]:
        raise Unreadable(f"This is not a whole hero: it has no {', '.join(missing)}.")
    given = {key: read(fields[key]) for key, read in READERS.items() if _is_given(key, fields)}
    check_agreement(given)
    character = _completed(given)
    unknown = [key for key in fields if key not in READERS and key not in _ENVELOPE]
    return ImportedHero(character, _remarks(given, character, unknown))


def _unwrap(value: object) -> Mapping[str, Value]:
    """Find the character's fields, once the format is known to be one that we can read."""
    fields = Value(value, "The file").fields((*_ENVELOPE, *READERS), prefix=False)
    if "format" in fields and (version := fields["format"].number(1, 1_000_000)) > FORMAT:
        raise Unreadable(
            f"This file is in format {version}, from a newer tavern. We read format {FORMAT}."
        )
    return fields["character"].fields(READERS, prefix=False) if "character" in fields else fields


def _is_given(key: str, fields: Mapping[str, Value]) -> bool:
    """Count a null as left out, unless the field is one that every hero must have."""
    return key in ClassicCharacter.__annotations__ or (
        key in fields and fields[key].raw is not None
    )


def _completed(given: Mapping[str, Any]) -> Character:
    character = complete(given)
    if character["Choices"] == given.get("Choices"):
        # In the file's own order, so that exporting it again gives the same bytes.
        character["Choices"] = given["Choices"]
    return character


def _remarks(given: Mapping[str, Any], character: Character, unknown: list[str]) -> list[str]:
    put_away = Counter(given.get("Equipped", ())) - Counter(character["Equipped"])
    dropped = [
        f"{pick} ({key})"
        for key, answer in given.get("Choices", {}).items()
        for pick in as_picks(answer)
        if pick not in stored_picks(character, key)
    ]
    remarks = {
        "Kept as keepsakes": [name for name in character["Inventory"] if name not in ITEMS],
        "Could not be equipped": list(put_away),
        "Choices that this hero cannot make here, left out": dropped,
        "Fields that the tavern does not know, left out": unknown,
    }
    return [f"{what}: {_some(names)}." for what, names in remarks.items() if names]


def _some(names: Iterable[str]) -> str:
    each = list(dict.fromkeys(names))
    more = [f"and {len(each) - MAX_NAMED} more"] if len(each) > MAX_NAMED else []
    return "; ".join((*each[:MAX_NAMED], *more))
