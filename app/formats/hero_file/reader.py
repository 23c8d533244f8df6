"""Read an exported hero or a bare character dictionary.

The bytes are parsed (`notation`). Each field is normalised (`normalize`) and validated (`schema`).
Then names are matched to the content (`names`, `spelling`), and the whole is checked
(`consistency`).
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from app.formats.hero_file.consistency import check_consistency
from app.formats.hero_file.names import Resolver
from app.formats.hero_file.normalize import normalize_field, normalize_keys, whole_number
from app.formats.hero_file.notation import parse
from app.formats.hero_file.remarks import listing, remarks_on, remarks_on_stated
from app.formats.hero_file.schema import FIELDS, STATED_FIELDS, Version, describe, must_be, validate
from app.formats.hero_file.spelling import with_canonical_names
from app.formats.hero_file.writer import FORMAT
from app.formats.own_file import compendium_with
from app.formats.text import Unreadable
from app.rules.builder.stated import Stated, complete_as_stated
from app.rules.core.character import Character, ClassicCharacter
from app.rules.core.refusal import Refusal
from app.rules.own_content.checks import check_row, check_totals
from app.rules.own_content.limits import MAX_OWN_ROWS
from app.rules.own_content.rows import OwnRow, key_of, own_rows
from app.rules.schema.compendium import Compendium

_FILE_KEYS = ("format", "character", "rows", "sheet")


class ImportedHero(NamedTuple):
    """A character, and remarks on whatever the import changed or left out.

    ``rows`` are the own rows that came with them, or were made for names that nobody knew.
    ``compendium`` has those rows in it. ``stated`` has the keys that the file used, of those
    that only import takes.
    """

    character: Character
    remarks: list[str]
    rows: Sequence[OwnRow]
    compendium: Compendium
    stated: Sequence[str] = ()


class Converted(NamedTuple):
    """Another tool's character, as a bare dictionary with the own rows that it names.

    A name with no row here gets a blank one. Each remark is a sentence or more of plain text.
    """

    fields: Mapping[str, Any]
    rows: Sequence[OwnRow] = ()
    remarks: Sequence[str] = ()


def read_hero(compendium: Compendium, data: bytes) -> Character:
    """Read a file as ``character_from`` does."""
    return character_from(compendium, parse(data))


def character_from(compendium: Compendium, document: object) -> Character:
    """Return a character who needs no blank row, or raise Unreadable naming the field at fault."""
    written, rows = _contents(compendium, document)
    imported = _import(compendium, written, rows)
    for kind, name in map(key_of, imported.rows[len(rows) :]):
        raise Unreadable(f"{kind.capitalize()} {describe(name)} is unknown.")
    return imported.character


def import_hero(compendium: Compendium, data: bytes) -> ImportedHero:
    """Read a file, making a blank row for each unknown name, or raise Unreadable."""
    return _import(compendium, *_contents(compendium, parse(data)))


def import_converted(compendium: Compendium, converted: Converted) -> ImportedHero:
    """Import another tool's character as if it were a hero file, or raise Unreadable."""
    written, _ = _contents(compendium, dict(converted.fields))
    imported = _import(compendium, written, converted.rows)
    return imported._replace(remarks=[*converted.remarks, *imported.remarks])


def _import(
    compendium: Compendium, written: Mapping[str, Any], rows: Sequence[OwnRow]
) -> ImportedHero:
    compendium = _with_checked_rows(compendium, rows)
    valid = _valid_fields(compendium, written)
    resolver = Resolver(compendium)
    resolved, stated = resolver.resolve({"XP": 0} | valid)
    blanks = list(resolver.blanks.values())
    compendium = _with_checked_rows(compendium, blanks)
    given = with_canonical_names(compendium, resolved)
    check_consistency(compendium, given)
    character = _complete(compendium, given, stated)
    unknown = [key for key in written if key not in FIELDS and key not in _FILE_KEYS]
    remarks = [
        *remarks_on(compendium, given, character),
        *remarks_on_stated(compendium, valid, stated, character),
        *listing("Names that have no place on this sheet, left out", resolver.left_out),
        *listing("Fields that the tavern does not know, left out", unknown),
    ]
    stated_keys = [key for key in STATED_FIELDS if key in valid]
    return ImportedHero(character, remarks, [*rows, *blanks], compendium, stated_keys)


def _contents(compendium: Compendium, document: object) -> tuple[dict[str, Any], list[OwnRow]]:
    """Return the character and rows of a file or a bare dictionary, unless it is too new."""
    fields = normalize_keys(document, (*_FILE_KEYS, *FIELDS), "the file")
    version = validate(whole_number(fields.get("format", FORMAT)), Version, "format")
    if version > FORMAT:
        raise Unreadable(
            f"This file is in format {version}, from a newer tavern. We read up to format {FORMAT}."
        )
    if "rows" in fields and fields.keys().isdisjoint(("character", "Name")):
        raise Unreadable("This file holds no hero, only entries for your own content’s page.")
    rows = _read_rows(compendium, fields["rows"]) if fields.get("rows") else []
    if "character" in fields:
        return normalize_keys(fields["character"], FIELDS, "character"), rows
    return fields, rows


def _read_rows(compendium: Compendium, value: object) -> list[OwnRow]:
    if not isinstance(value, list) or len(value) > MAX_OWN_ROWS:
        raise must_be("rows", f"a list of at most {MAX_OWN_ROWS} entries", value)
    # Python's notation has values that JSON lacks. As null, they fail the rows' own checks.
    entries = [json.dumps(entry, skipkeys=True, default=lambda _: None) for entry in value]
    return list(own_rows(compendium_with(compendium.base, list(map(msgspec.Raw, entries)))))


def _with_checked_rows(compendium: Compendium, rows: Sequence[OwnRow]) -> Compendium:
    if not rows:
        return compendium
    try:
        check_totals(rows)
        extended = compendium.with_rows(rows)
        for row in rows:
            check_row(extended, row)
    except Refusal as refusal:
        raise Unreadable(str(refusal)) from None
    return extended


def _valid_fields(compendium: Compendium, written: Mapping[str, Any]) -> dict[str, Any]:
    """Return the fields that fit the schema. ``Classes`` stands in for ``Class`` and ``XP``."""
    implied = ("Class", "XP") if written.get("Classes") else ()
    required = [key for key in ClassicCharacter.__annotations__ if key not in implied]
    if missing := [key for key in required if key not in written]:
        raise Unreadable(f"This is not a whole hero: it has no {', '.join(missing)}.")
    valid = {
        key: validate(normalize_field(compendium, key, written[key]), schema, key)
        for key, schema in FIELDS.items()
        if key in required or written.get(key) is not None
    }
    if valid.get("Active") == []:
        del valid["Active"]  # A character has the key only while something is active.
    return {"Class": next(iter(valid["Classes"]))} | valid if implied else valid


def _complete(compendium: Compendium, given: Mapping[str, Any], stated: Stated) -> Character:
    character = complete_as_stated(compendium, given, stated)
    character["Conditions"] = list(dict.fromkeys(character["Conditions"]))
    if character["Choices"] == given.get("Choices"):
        # Keep the file's order, so that exporting again gives the same bytes.
        character["Choices"] = given["Choices"]
    return character
