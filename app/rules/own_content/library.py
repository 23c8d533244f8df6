"""Changes to a player's set of own rows. Each returns a new compendium, or raises Refusal."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from app.rules.core.refusal import Refusal
from app.rules.own_content.checks import (
    bounded,
    check_number,
    check_row,
    check_totals,
    reference_problem,
)
from app.rules.own_content.references import RowKey, needed_by
from app.rules.own_content.renaming import Renames, rename_in, renamed
from app.rules.own_content.rows import OwnRow, find_row, is_own, key_of, own_rows, with_subraces
from app.rules.schema.characters import Race, Subrace
from app.rules.schema.compendium import Compendium, rows_to_json
from app.rules.schema.items import Item
from app.rules.schema.row import MAX_NAME_LENGTH

__all__ = ["Renames", "rename_in", "renames_for", "with_new_rows", "with_row", "without_row"]

# How often the rows of one file are given new names before they are refused.
MAX_RENAMINGS = 30


def renames_for(compendium: Compendium, row: OwnRow, old_name: str) -> Renames:
    """Return what is renamed when a row takes the place of the one called ``old_name``."""
    kind, name = key_of(row)
    if old_name in ("", name):
        return Renames(compendium, {})
    _require_own(compendium, kind, old_name)
    if is_own(compendium, kind, name):
        raise Refusal(f"You already have the {kind} {name}. Choose another name.", "name")
    return Renames(compendium, {(kind, old_name): name})


def with_row(compendium: Compendium, row: OwnRow, old_name: str = "") -> Compendium:
    """Add a row, or put it in the place of the one called ``old_name`` or by its own name."""
    row = _as_stored(row)
    renames = renames_for(compendium, row, old_name)
    if renames:
        row = renamed(replace(row, name=old_name), renames)
    rows = {key_of(own): own for own in own_rows(renames.after)} | {key_of(row): row}
    if isinstance(row, Subrace) and isinstance(race := rows.get(("race", row.of)), Race):
        rows[key_of(race)] = with_subraces(race)
    changed = _laid_over(compendium, list(rows.values()))
    check_row(changed, row)
    for other in rows.values():
        if key_of(row) in needed_by(other) and (problem := reference_problem(changed, other)):
            raise Refusal(f"That would break the {' '.join(key_of(other))}: {problem}.")
    return changed


def without_row(compendium: Compendium, kind: str, name: str) -> Compendium:
    """Remove a row, unless another needs it."""
    _require_own(compendium, kind, name)
    rows = [row for row in own_rows(compendium) if key_of(row) != (kind, name)]
    if needing := [" ".join(key_of(row)) for row in rows if (kind, name) in needed_by(row)]:
        raise Refusal(
            f"The {kind} {name} is needed by the {', the '.join(needing[:5])}. "
            f"Change or delete {'that' if len(needing) == 1 else 'those'} first."
        )
    return _laid_over(compendium, rows)


def with_new_rows(compendium: Compendium, rows: Iterable[OwnRow]) -> tuple[Compendium, Renames]:
    """Add rows without replacing any. An identical one is reused, and a different one renamed."""
    given = list(rows)
    check_number(given)
    incoming = {key_of(row): row for row in map(_as_stored, given)}
    if len(incoming) < len(given):
        raise Refusal("Two entries of one kind have the same name. Keep one.")
    check_totals(list(incoming.values()))
    names = _free_names(compendium, incoming)
    arriving = [renamed(row, names) for row in incoming.values()]
    added = [row for row in arriving if not find_row(compendium, *key_of(row))]
    changed = _laid_over(compendium, [*own_rows(compendium), *added]) if added else compendium
    for row in added:
        check_row(changed, row)
    return changed, Renames(compendium.with_rows(incoming.values()) if names else changed, names)


def _free_names(compendium: Compendium, incoming: Mapping[RowKey, OwnRow]) -> dict[RowKey, str]:
    """Return a new name for each row that differs from the one that has its name.

    Renaming a row changes those that name it, which may then need renaming too.
    """
    numbers: dict[RowKey, int] = {}
    for _ in range(MAX_RENAMINGS):
        names = {key: _numbered(key[1], number) for key, number in numbers.items()}
        taken = [key for key in incoming if _is_taken(compendium, incoming, key, names)]
        if not taken:
            return names
        # Rows with their first names go first, so that the same file gets the same names again.
        for key in [key for key in taken if key not in numbers] or taken:
            numbers[key] = numbers.get(key, 1) + 1
    raise Refusal(f"You have too many versions of the {' '.join(taken[0])}. Delete some first.")


def _is_taken(
    compendium: Compendium, incoming: Mapping[RowKey, OwnRow], key: RowKey, names: dict[RowKey, str]
) -> bool:
    kind, name = key[0], names.get(key, key[1])
    if key in names:
        # Long names are cut to make room for the number, so two can come out the same.
        first = next(other for other in names if (other[0], names[other]) == (kind, name))
        if (kind, name) in incoming or first != key:
            return True
    present = find_row(compendium, kind, name)
    if present is None:
        return False
    return rows_to_json([_as_stored(present)]) != rows_to_json([renamed(incoming[key], names)])


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})"
    return name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix


def _as_stored(row: OwnRow) -> OwnRow:
    row = bounded(row)
    # It joins neither the merchant's list nor a family of the SRD's magic items.
    return replace(row, number=0, general=False, kind_of="") if isinstance(row, Item) else row


def _require_own(compendium: Compendium, kind: str, name: str) -> None:
    if not is_own(compendium, kind, name):
        raise Refusal("That entry is no longer one of your own.")


def _laid_over(compendium: Compendium, rows: Sequence[OwnRow]) -> Compendium:
    check_totals(rows)
    return compendium.base.with_rows(rows) if rows else compendium.base
