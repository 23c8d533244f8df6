"""What an own row must be like. Rows come from files too, so nothing about one is trusted."""

import msgspec

from app.rules.core.refusal import Refusal
from app.rules.own_content.rows import OwnRow, find_row, key_of, needed_by, row_name
from app.rules.schema.compendium import Compendium, rows_from_json, rows_to_json

MAX_OWN_ROWS = 500


def check_row(compendium: Compendium, row: OwnRow) -> None:
    """Raise Refusal unless the row can be laid over the compendium."""
    kind, name = key_of(row)
    if not name or name != row_name(name) or not name.isprintable():
        raise Refusal(f"Give the {kind} a name, in lower case and on one line.", "name")
    if find_row(compendium.base, kind, name):
        raise Refusal(f"The rules already have the {kind} {name}. Choose another name.", "name")
    try:
        rows_from_json(rows_to_json([row]))
    except msgspec.DecodeError as error:
        raise Refusal(f"The {kind} {name[:80]} is out of bounds: {error}.") from error
    for needed_kind, needed in needed_by(row):
        if not find_row(compendium, needed_kind, needed):
            raise Refusal(f"The {kind} {name} needs the {needed_kind} {needed}, which is unknown.")
