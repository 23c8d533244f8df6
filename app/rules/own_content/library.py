"""Changes to a player's set of own rows. Each returns a new compendium."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from app.rules.core.character import Character
from app.rules.core.refusal import Refusal
from app.rules.own_content.checks import MAX_OWN_ROWS, check_row
from app.rules.own_content.rows import OwnRow, RowKey, find_row, is_own, key_of, own_rows
from app.rules.schema.compendium import Compendium, rows_to_json

# The new name of each row that was renamed.
Renames = Mapping[RowKey, str]


def with_row(compendium: Compendium, row: OwnRow, old_name: str = "") -> Compendium:
    """Add a row, or put it in the place of the one called ``old_name`` or by its own name."""
    kind, name = key_of(row)
    if old_name not in ("", name) and is_own(compendium, kind, name):
        raise Refusal(f"You already have the {kind} {name}. Choose another name.", "name")
    rows = {key_of(own): own for own in own_rows(compendium)} | {(kind, old_name or name): row}
    return _checked(compendium, list(rows.values()), [row])


def without_row(compendium: Compendium, kind: str, name: str) -> Compendium:
    """Remove a row."""
    rows = [row for row in own_rows(compendium) if key_of(row) != (kind, name)]
    return _checked(compendium, rows, [])


def with_new_rows(compendium: Compendium, rows: Iterable[OwnRow]) -> tuple[Compendium, Renames]:
    """Add rows without replacing any. An identical one is reused, and a different one renamed."""
    added, renames = [], {}
    for row in rows:
        kind, name = key_of(row)
        for number in count(2):
            present = find_row(compendium, kind, row.name)
            if present is None:
                added.append(row)
            if present is None or rows_to_json([present]) == rows_to_json([row]):
                break
            renames[kind, name] = f"{name} ({number})"
            row = replace(row, name=renames[kind, name])
    return _checked(compendium, [*own_rows(compendium), *added], added), renames


def rename_in(character: Character, renames: Renames) -> None:
    """Make a character call renamed rows by their new names."""
    character["Race"] = renames.get(("race", character["Race"]), character["Race"])


def _checked(compendium: Compendium, rows: Sequence[OwnRow], new: Iterable[OwnRow]) -> Compendium:
    if len(rows) > MAX_OWN_ROWS:
        raise Refusal(f"You can keep {MAX_OWN_ROWS} entries of your own. Delete some first.")
    changed = compendium.base.with_rows(rows) if rows else compendium.base
    for row in new:
        check_row(changed, row)
    return changed
