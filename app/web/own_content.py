"""Changes to the player's own rows, which reach every hero who uses them. Make them in a move."""

from collections.abc import Iterable

from app.rules.adventure.hero import Hero
from app.rules.own_content import library
from app.rules.own_content.library import Renames, rename_in
from app.rules.own_content.rows import OwnRow, key_of, rows_used_by
from app.storage.sessions import player_session
from app.web.compendium import current_compendium
from app.web.heroes import roster

__all__ = ["add_rows", "delete_row", "heroes_using", "rename_in", "save_row"]


def save_row(row: OwnRow, old_name: str = "") -> list[str]:
    """Add a row, or replace the one called ``old_name`` or by its own name.

    Return a sentence for each hero who changed. A Hero from before the call is out of date.
    """
    player_session().compendium = library.with_row(current_compendium(), row, old_name)
    return []


def delete_row(kind: str, name: str) -> list[str]:
    """Delete a row, and return a sentence for each hero who changed."""
    player_session().compendium = library.without_row(current_compendium(), kind, name)
    return []


def add_rows(rows: Iterable[OwnRow]) -> Renames:
    """Add rows without replacing any, and return the new name of each that needed one."""
    player_session().compendium, renames = library.with_new_rows(current_compendium(), rows)
    return renames


def heroes_using(kind: str, name: str) -> list[Hero]:
    """Return the heroes whom a change to this row would change, oldest first."""
    return [
        hero
        for hero in roster()
        if (kind, name) in map(key_of, rows_used_by(hero.compendium, hero.character))
    ]
