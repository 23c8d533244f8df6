"""Queries on heroes' rows. Change one only while its owner's row is locked."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from app.formats.saves import write_hero_save
from app.rules.adventure.arena import can_spar
from app.rules.adventure.hero import Hero
from app.storage.tables import heroes


class HeroSummary(NamedTuple):
    """What can be known of a hero without parsing their save."""

    id: str
    name: str
    class_name: str
    can_spar: bool


_IS_OWNED = heroes.c.player == bindparam("owner")
_IS_HERO = _IS_OWNED & (heroes.c.id == bindparam("hero_id"))
_SUMMARIES = select(*heroes.c[HeroSummary._fields]).where(_IS_OWNED).order_by(heroes.c.joined)
_UPDATE_IF_CHANGED = (
    update(heroes)
    .where(_IS_HERO, heroes.c.save != bindparam("new_save"))
    .values(save=bindparam("new_save"), revision=heroes.c.revision + 1)
)


def find(connection: Connection, player: str, hero_id: str) -> str | None:
    """Return the save of one of the player's heroes."""
    query = select(heroes.c.save).where(_IS_HERO)
    save: str | None = connection.scalar(query, {"owner": player, "hero_id": hero_id})
    return save


def saves(connection: Connection, player: str) -> dict[str, str]:
    """Return the saves of the player's heroes by id, oldest first."""
    query = select(heroes.c.id, heroes.c.save).where(_IS_OWNED).order_by(heroes.c.joined)
    return {row.id: row.save for row in connection.execute(query, {"owner": player}).all()}


def summaries(connection: Connection, player: str) -> list[HeroSummary]:
    """Return a summary of each of the player's heroes, oldest first."""
    return [HeroSummary(*row) for row in connection.execute(_SUMMARIES, {"owner": player}).all()]


def count(connection: Connection, player: str) -> int:
    """Return how many heroes the player has."""
    query = select(func.count()).select_from(heroes).where(_IS_OWNED)
    return connection.execute(query, {"owner": player}).scalar_one()


def write(connection: Connection, player: str, hero: Hero) -> None:
    """Insert a new hero, or store the next revision of one who has changed."""
    hero_id, save = hero.adventure["id"], write_hero_save(hero)
    derived = {
        "joined": hero.adventure["joined"],
        "name": hero.name,
        "class_name": hero.character["Class"],
        "can_spar": can_spar(hero),
    }
    values = {"owner": player, "hero_id": hero_id, "new_save": save, **derived}
    updated = connection.execute(_UPDATE_IF_CHANGED, values).rowcount
    if not updated and find(connection, player, hero_id) is None:
        row = {"id": hero_id, "player": player, "revision": 1, "save": save, **derived}
        connection.execute(insert(heroes), row)


def remove(connection: Connection, player: str, hero_id: str) -> None:
    """Delete one of the player's heroes."""
    connection.execute(delete(heroes).where(_IS_HERO), {"owner": player, "hero_id": hero_id})
