"""Each player's own rows, stored as one save. Change it only while its owner's row is locked.

A request reads only the save's digest, along with the session. The compendium is cached under it.
"""

import hashlib

from sqlalchemy import Connection, delete, insert, select

from app.formats.saves import read_own_save, write_own_save
from app.rules.core.caching import BUDGET, cached
from app.rules.schema.compendium import Compendium
from app.storage.tables import own_content

_COMPENDIUM_BYTES = 60_000  # the tables that it copies from its base
_BYTES_PER_CHARACTER = 3  # of its save


def compendium_of(connection: Connection, base: Compendium, player: str) -> Compendium:
    """Return the base with the player's rows laid over it."""
    save = find(connection, player)
    return base if save is None else compendium_from(base, save)


def cached_compendium(base: Compendium, digest: str | None) -> Compendium | None:
    """Return the compendium that a digest stands for, if that needs no query."""
    return base if digest is None else next(iter(_slot(base, digest)), None)


def find(connection: Connection, player: str) -> str | None:
    """Return the save of the player's rows, if they have any."""
    query = select(own_content.c.save).where(own_content.c.player == player)
    save: str | None = connection.scalar(query)
    return save


def write(connection: Connection, player: str, compendium: Compendium) -> str | None:
    """Store a compendium's own rows in place of the player's, and return their digest."""
    connection.execute(delete(own_content).where(own_content.c.player == player))
    if not compendium.own:
        return None
    save = write_own_save(compendium)
    row = {"player": player, "digest": _digest(save), "save": save}
    connection.execute(insert(own_content), row)
    return row["digest"]


def compendium_from(base: Compendium, save: str) -> Compendium:
    """Return the base with a save's rows laid over it, and cache that."""
    digest = _digest(save)
    if compendium := cached_compendium(base, digest):
        return compendium
    compendium = read_own_save(base, save)
    BUDGET.spend(_COMPENDIUM_BYTES + _BYTES_PER_CHARACTER * len(save))
    _slot(base, digest)[:] = [compendium]
    return compendium


@cached(max_entries=256)
def _slot(base: Compendium, digest: str) -> list[Compendium]:
    """Return the cache's place for a compendium, which is empty until one is put there."""
    return []


def _digest(save: str) -> str:
    return hashlib.sha256(save.encode()).hexdigest()
