"""Read-only links to heroes, and the one way in which a hero is read for another player."""

import re
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from app.formats.saves import DamagedSave, read_hero_save
from app.rules.adventure.hero import Hero
from app.rules.adventure.sharing import public_hero
from app.rules.schema.compendium import Compendium
from app.storage import own_content, tables
from app.storage.recovery import is_well_formed
from app.storage.sessions import PlayerSession
from app.storage.tables import heroes, members, parties, shares

TOKEN_PATTERN = re.compile(r"[0-9a-f]{32}")


class Share(NamedTuple):
    """Whom a link shows, and whose they are. Neither id may reach a page."""

    hero_id: str
    player: str


class Shares:
    """The links as one session sees them. Change them only while the session is locked.

    Methods that take a hero's id trust that the hero is this player's.
    """

    def __init__(self, session: PlayerSession) -> None:
        self._session = session

    def token_of(self, hero_id: str) -> str | None:
        """Return the token of a hero's link, if they are shared."""
        with self._session.connection() as connection:
            token: str | None = connection.scalar(
                select(shares.c.token).where(shares.c.hero == hero_id)
            )
        return token

    def share(self, hero_id: str, token: str = "") -> None:
        """Give a hero a link, with this token or a new one, unless they have a link already."""
        if not self.token_of(hero_id):
            row = {"token": token or secrets.token_hex(16), "hero": hero_id}
            with self._session.connection() as connection:
                connection.execute(insert(shares), row)

    def withdraw(self, hero_id: str) -> None:
        """End a hero's link, and take them out of other players' parties."""
        own_parties = select(parties.c.code).where(parties.c.player == self._session.player)
        elsewhere = update(members).where(
            members.c.hero == hero_id, members.c.code.not_in(own_parties)
        )
        with self._session.connection() as connection:
            connection.execute(delete(shares).where(shares.c.hero == hero_id))
            connection.execute(elsewhere.values(hero=None, departure="withdrawn"))

    def find(self, token: str, *, lock: bool = False) -> Share | None:
        """Return whom a link shows. With ``lock``, they stay shared until the move ends."""
        if not TOKEN_PATTERN.fullmatch(token):
            return None
        query = select(heroes.c.id, heroes.c.player).join_from(heroes, shares)
        if lock:
            query = query.with_for_update(read=True, key_share=True)
        with self._session.connection() as connection:
            row = connection.execute(query.where(shares.c.token == token)).first()
        return Share(*row) if row else None

    def hero(self, token: str) -> Hero | None:
        """Return the hero that a link shows, as other players may see them."""
        if not (share := self.find(token)):
            return None
        with self._session.connection() as connection:
            return read_public_hero(connection, self._session.compendium.base, share.hero_id)


def read_public_hero(connection: Connection, base: Compendium, hero_id: str) -> Hero | None:
    """Return anyone's hero as other players may see them, with their owner's own rows.

    Return None if they have gone or their save is damaged. Only their owner's visit repairs that.
    """
    own = tables.own_content
    query = select(heroes.c.player, heroes.c.save, own.c.digest).outerjoin(
        own, own.c.player == heroes.c.player
    )
    if not (row := connection.execute(query.where(heroes.c.id == hero_id)).first()):
        return None
    try:
        compendium = own_content.cached_compendium(base, row.digest)
        if compendium is None:
            compendium = own_content.compendium_of(connection, base, row.player)
        hero = read_hero_save(compendium, row.save, hero_id)
    except DamagedSave:
        return None
    return public_hero(hero) if is_well_formed(hero) else None
