"""A file of own rows, to send to a friend. A hero file and a backup hold theirs in the same way."""

from collections.abc import Iterable

import msgspec

from app.formats.text import Unreadable, decode
from app.formats.user_text import clean_line
from app.rules.core.refusal import Refusal
from app.rules.own_content.checks import bounded, check_number
from app.rules.own_content.library import with_new_rows
from app.rules.own_content.renaming import renamed
from app.rules.own_content.rows import OwnRow, key_of, own_rows, row_name, with_dependencies
from app.rules.schema.compendium import Compendium

# Hero files have had rows since their format 2, so one of those can be read as one of these.
FORMAT = 2
MAX_MEGABYTES = 3
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
FILE_NAME = "tavern-own-content.json"

_NO_ROWS = "This file holds no races, classes, feats, spells or items from the tavern."


class _Document(msgspec.Struct):
    """The file, with its rows left unparsed until they have been counted."""

    format: int = FORMAT
    rows: list[msgspec.Raw] = []


def write_own_file(compendium: Compendium, rows: Iterable[OwnRow]) -> bytes:
    """Return a file with these own rows and any others that they need, one on each line."""
    lines = (msgspec.json.encode(row) for row in with_dependencies(compendium, rows))
    return b'{"format": %d,\n"rows": [\n%b\n]}\n' % (FORMAT, b",\n".join(lines))


def read_own_file(compendium: Compendium, data: bytes) -> list[OwnRow]:
    """Return a file's rows, which have passed every check, or raise Unreadable."""
    if len(data) > MAX_BYTES:
        raise Unreadable(f"This is bigger than {MAX_MEGABYTES} MB, the limit for such a file.")
    try:
        document = msgspec.json.decode(decode(data), type=_Document, strict=False)
    except msgspec.ValidationError:
        raise Unreadable(_NO_ROWS) from None
    except (ValueError, RecursionError):
        raise Unreadable("This file is damaged or cut short, or is not from the tavern.") from None
    if document.format > FORMAT:
        raise Unreadable(f"This file is from a newer tavern. We read up to format {FORMAT}.")
    if not document.rows:
        raise Unreadable(_NO_ROWS)
    return list(own_rows(compendium_with(compendium.base, document.rows)))


def compendium_with(base: Compendium, entries: list[msgspec.Raw]) -> Compendium:
    """Return the base with a file's rows laid over it, or raise Unreadable."""
    try:
        check_number(entries)
        rows = [_row(number, entry) for number, entry in enumerate(entries, start=1)]
        tidy = {key_of(row): row_name(clean_line(row.name)) for row in rows}
        names = {key: name for key, name in tidy.items() if name != key[1]}
        compendium, renames = with_new_rows(base, (renamed(bounded(row), names) for row in rows))
    except Refusal as refusal:
        raise Unreadable(str(refusal)) from None
    for kind, name in renames:
        raise Unreadable(f"The rules already have the {kind} {name}. Rename it in the file.")
    return compendium


def _row(number: int, entry: msgspec.Raw) -> OwnRow:
    try:
        row: OwnRow = msgspec.json.decode(entry, type=OwnRow, strict=False)
    except (ValueError, RecursionError) as error:
        reason = clean_line(str(error)[:200])
        raise Unreadable(f"Entry {number} of the file cannot be read: {reason}.") from None
    return row
