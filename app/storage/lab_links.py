"""The lab's stored links. Each holds copies, so it says the same whatever becomes of the heroes."""

import secrets
from typing import NamedTuple

import msgspec
from sqlalchemy import delete, insert, select

from app.formats.saves import DamagedSave, read_hero_save, write_hero_save, write_own_save
from app.rules.adventure.hero import Hero
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.storage.own_content import compendium_from
from app.storage.players import now
from app.storage.sessions import PlayerSession
from app.storage.shares import TOKEN_PATTERN
from app.storage.tables import lab_links

MAX_LINKS = 30
MAX_LINK_BYTES = 200_000


class Link(NamedTuple):
    """What a link opens."""

    query: str  # the set-up, as in the lab's address
    heroes: list[Hero]  # with no ids
    compendium: Compendium  # that the monsters are from


class LinkSummary(NamedTuple):
    """A link as its maker's list shows it."""

    token: str
    title: str


class _Save(msgspec.Struct):
    """A link as stored. Heroes and rows are whole saves, so they are upgraded as any others are."""

    query: str
    heroes: list[tuple[str, str]]  # each one's own rows, and their save
    rows: str


class LabLinks:
    """The links as one session sees them. Change them only while the session is locked."""

    def __init__(self, session: PlayerSession) -> None:
        self._session = session
        self._is_own = lab_links.c.player == session.player

    def own(self) -> list[LinkSummary]:
        """Return the links that this player made, the newest first."""
        query = select(lab_links.c.token, lab_links.c.title).where(self._is_own)
        with self._session.connection() as connection:
            rows = connection.execute(query.order_by(lab_links.c.made.desc())).all()
        return [LinkSummary(*row) for row in rows]

    def find(self, token: str) -> Link | None:
        """Return what anyone's link opens, unless it is unknown or cannot be read."""
        if not TOKEN_PATTERN.fullmatch(token):
            return None
        with self._session.connection() as connection:
            save = connection.scalar(select(lab_links.c.save).where(lab_links.c.token == token))
        try:
            return _read(self._session.compendium.base, save) if save else None
        except (DamagedSave, msgspec.DecodeError):
            return None

    def add(self, link: Link, title: str) -> str:
        """Store a link and return its token. The same contents again give the same token."""
        save = _write(link)
        if len(save.encode()) > MAX_LINK_BYTES:
            raise Refusal("This set-up has too much content of its own to fit in a link.")
        same = select(lab_links.c.token).where(self._is_own, lab_links.c.save == save)
        with self._session.connection() as connection:
            token: str | None = connection.scalar(same)
            if token:
                return token
            if len(self.own()) >= MAX_LINKS:
                raise Refusal(f"You can keep {MAX_LINKS} links. Withdraw one to make room.")
            token = secrets.token_hex(16)
            row = {"token": token, "player": self._session.player, "made": now(), "title": title}
            connection.execute(insert(lab_links), {**row, "save": save})
        return token

    def withdraw(self, token: str) -> None:
        """Delete one of this player's links."""
        if TOKEN_PATTERN.fullmatch(token):
            with self._session.connection() as connection:
                statement = delete(lab_links).where(self._is_own, lab_links.c.token == token)
                connection.execute(statement)


def _write(link: Link) -> str:
    heroes = [(_write_rows(hero.compendium), write_hero_save(hero)) for hero in link.heroes]
    return msgspec.json.encode(_Save(link.query, heroes, _write_rows(link.compendium))).decode()


def _read(base: Compendium, text: str) -> Link:
    save = msgspec.json.decode(text, type=_Save)
    heroes = [read_hero_save(_read_rows(base, rows), hero, "") for rows, hero in save.heroes]
    return Link(save.query, heroes, _read_rows(base, save.rows))


def _write_rows(compendium: Compendium) -> str:
    return write_own_save(compendium) if compendium.own else ""


def _read_rows(base: Compendium, save: str) -> Compendium:
    return compendium_from(base, save) if save else base
