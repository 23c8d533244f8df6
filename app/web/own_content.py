"""Changes to the player's own rows, which reach every hero who uses them. Make them in a move.

They change the current character in place, but a Hero from before the call has the old compendium.
"""

from collections.abc import Iterable

from app.formats.saves import DRAFT
from app.rules.adventure.hero import Hero
from app.rules.adventure.own_rows import carry_change, carry_into_draft, uses_any
from app.rules.own_content import extras, library
from app.rules.own_content.references import RowKey
from app.rules.own_content.renaming import Renames, rename_in
from app.rules.own_content.rows import (
    OwnRow,
    find_row,
    is_own,
    key_of,
    own_rows,
    parents_of,
    rows_of_kind,
)
from app.rules.schema.compendium import Compendium
from app.storage.sessions import player_session
from app.web.compendium import current_compendium
from app.web.heroes import roster
from app.web.undo import UNDO

__all__ = [
    "add_rows",
    "adopt_extra",
    "delete_row",
    "heroes_using",
    "refit_heroes",
    "rename_in",
    "save_row",
]


def save_row(row: OwnRow, old_name: str = "") -> list[str]:
    """Add a row, or replace the one called ``old_name`` or by its own name.

    Return a sentence for each hero whose scores, hit points, answers or gear changed.
    """
    before, (kind, name) = current_compendium(), key_of(row)
    after = library.with_row(before, row, old_name)
    old = find_row(before, kind, old_name or name)
    changed = _keys_reached(before, [row, old] if old else [row])
    return _change_to(after, library.renames_for(before, row, old_name), changed)


def delete_row(kind: str, name: str) -> list[str]:
    """Delete a row, and return a sentence for each hero who lost something with it."""
    before = current_compendium()
    return _change_to(library.without_row(before, kind, name), Renames(before, {}), {(kind, name)})


def add_rows(rows: Iterable[OwnRow]) -> Renames:
    """Add rows without replacing any, and return the new name of each that needed one."""
    before = current_compendium()
    after, renames = library.with_new_rows(before, rows)
    if added := own_rows(after)[len(own_rows(before)) :]:
        _change_to(after, Renames(before, {}), _keys_reached(before, added))
    return renames


def adopt_extra(hero: Hero, index: int) -> OwnRow:
    """Turn one of the current hero's ``Extras`` into an own feat or spell, and return the row."""
    row = extras.row_from_extra(hero.compendium, hero.character, index)
    kind, name = key_of(row)
    name = add_rows([row]).name(kind, name)
    row = rows_of_kind(current_compendium(), kind)[name]
    extras.replace_extra(hero.character, index, row)
    return row


def refit_heroes() -> None:
    """Answer the choices that another player's rows have opened, after a merge."""
    if rows := own_rows(compendium := current_compendium()):
        _change_to(compendium, Renames(compendium, {}), set(map(key_of, rows)))


def heroes_using(kind: str, name: str) -> list[Hero]:
    """Return the heroes whom a change to this row would change, oldest first."""
    return [hero for hero in roster() if uses_any(hero, {(kind, name)})]


def _keys_reached(before: Compendium, rows: Iterable[OwnRow]) -> set[RowKey]:
    """Return the keys of these rows, and of the own races and classes that offer them."""
    keys = set()
    for row in rows:
        keys |= {key_of(row), *(key for key in parents_of(row) if is_own(before, *key))}
    return keys


def _change_to(after: Compendium, renames: Renames, changed: set[RowKey]) -> list[str]:
    session, heroes, sentences = player_session(), roster(), []
    for hero in heroes:
        if notes := carry_change(hero, renames, after, changed):
            sentences.append(f"{hero.name}: {'; '.join(notes)}.")
        heroes.save(hero)
    if DRAFT in session:
        carry_into_draft(session[DRAFT], renames, after)
    if any(is_own(renames.before, *key) for key in changed):
        # It would put back names and bonuses that no longer hold.
        session.pop(UNDO, None)
    session.compendium = after
    return sentences
