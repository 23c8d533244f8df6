"""Read an exported hero or a bare character dictionary.

The bytes are parsed (`notation`). Each field is normalised (`normalize`) and validated (`schema`).
Then names are matched to the content (`spelling`), and the whole is checked (`consistency`).
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from app.formats.hero_file.consistency import check_consistency
from app.formats.hero_file.normalize import normalize_field, normalize_keys, whole_number
from app.formats.hero_file.notation import parse
from app.formats.hero_file.schema import FIELDS, Version, validate
from app.formats.hero_file.spelling import with_canonical_names
from app.formats.hero_file.writer import FORMAT
from app.formats.text import Unreadable
from app.rules.builder.creation import complete
from app.rules.core.character import Character, ClassicCharacter
from app.rules.schema.compendium import Compendium, CompendiumRow
from app.rules.sheet.build import as_picks, stored_picks

MAX_NAMES_IN_REMARK = 6
_FILE_KEYS = ("format", "character", "sheet")


class ImportedHero(NamedTuple):
    """A character, and remarks on whatever the import changed or left out.

    ``rows`` are the own rows that came with them, or were made for names that nobody knew.
    ``compendium`` has those rows in it.
    """

    character: Character
    remarks: list[str]
    rows: Sequence[CompendiumRow]
    compendium: Compendium


class Converted(NamedTuple):
    """Another tool's character, as a bare dictionary with the own rows that it names.

    A name with no row here gets a blank one. Each remark is a sentence or more of plain text.
    """

    fields: Mapping[str, Any]
    rows: Sequence[CompendiumRow] = ()
    remarks: Sequence[str] = ()


def read_hero(compendium: Compendium, data: bytes) -> Character:
    """Read a file, or raise Unreadable with a message that names the field at fault."""
    return character_from(compendium, parse(data))


def character_from(compendium: Compendium, document: object) -> Character:
    """Return a complete character from a parsed file or a bare dictionary, or raise Unreadable."""
    return _import(compendium, document).character


def import_hero(compendium: Compendium, data: bytes) -> ImportedHero:
    """Read a file as ``read_hero`` does, with remarks on what was changed or left out."""
    return _import(compendium, parse(data))


def import_converted(compendium: Compendium, converted: Converted) -> ImportedHero:
    """Import another tool's character as if it were a hero file, or raise Unreadable."""
    imported = _import(compendium.with_rows(converted.rows), dict(converted.fields))
    return imported._replace(
        remarks=[*converted.remarks, *imported.remarks], rows=[*converted.rows, *imported.rows]
    )


def _import(compendium: Compendium, document: object) -> ImportedHero:
    written = _character_fields(document)
    required = ClassicCharacter.__annotations__
    if missing := [key for key in required if key not in written]:
        raise Unreadable(f"This is not a whole hero: it has no {', '.join(missing)}.")
    valid = {
        key: validate(normalize_field(compendium, key, written[key]), schema, key)
        for key, schema in FIELDS.items()
        if key in required or written.get(key) is not None
    }
    given = with_canonical_names(compendium, valid)
    check_consistency(compendium, given)
    character = _complete(compendium, given)
    unknown = [key for key in written if key not in FIELDS and key not in _FILE_KEYS]
    return ImportedHero(character, _remarks(compendium, given, character, unknown), (), compendium)


def _character_fields(document: object) -> dict[str, Any]:
    """Return the character from a file or a bare dictionary, unless its format is too new."""
    fields = normalize_keys(document, (*_FILE_KEYS, *FIELDS), "the file")
    version = validate(whole_number(fields.get("format", FORMAT)), Version, "format")
    if version > FORMAT:
        raise Unreadable(
            f"This file is in format {version}, from a newer tavern. We read format {FORMAT}."
        )
    if "character" in fields:
        return normalize_keys(fields["character"], FIELDS, "character")
    return fields


def _complete(compendium: Compendium, given: Mapping[str, Any]) -> Character:
    character = complete(compendium, given)
    character["Conditions"] = list(dict.fromkeys(character["Conditions"]))
    if character["Choices"] == given.get("Choices"):
        # Keep the file's order, so that exporting again gives the same bytes.
        character["Choices"] = given["Choices"]
    return character


def _remarks(
    compendium: Compendium, given: Mapping[str, Any], character: Character, unknown: list[str]
) -> list[str]:
    unequipped = Counter(given.get("Equipped", ())) - Counter(character["Equipped"])
    dropped = [
        f"{pick} ({key})"
        for key, answer in given.get("Choices", {}).items()
        for pick in as_picks(answer)
        if pick not in stored_picks(character, key)
    ]
    remarks = {
        "Kept as keepsakes": [
            name for name in character["Inventory"] if name not in compendium.items
        ],
        "Could not be equipped": list(unequipped),
        "Choices that this hero cannot make here, left out": dropped,
        "Fields that the tavern does not know, left out": unknown,
    }
    return [f"{what}: {_abridge(names)}." for what, names in remarks.items() if names]


def _abridge(names: Iterable[str]) -> str:
    unique = list(dict.fromkeys(names))
    more = (
        [f"and {len(unique) - MAX_NAMES_IN_REMARK} more"]
        if len(unique) > MAX_NAMES_IN_REMARK
        else []
    )
    return "; ".join((*unique[:MAX_NAMES_IN_REMARK], *more))
