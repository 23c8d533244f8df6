"""Game masters' parties, and the heroes in them.

A member is the game master's own hero, or else a shared one. Whatever adds a member first locks
the party's row, so players who join at once cannot overfill it.
"""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from app.rules.adventure.hero import Hero
from app.rules.adventure.sharing import MAX_MEMBERS, MAX_PARTIES, MAX_PARTIES_PER_HERO, Departure
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.words.codes import new_code
from app.storage.sessions import PlayerSession
from app.storage.shares import read_public_hero
from app.storage.tables import heroes, members, own_content, parties, shares

MAX_DEPARTURES = 8
NO_SUCH_PARTY = "No party has that code. Check it with your game master."
NOT_YOURS = "That party has been deleted, or is not yours."

_IS_MEMBER = heroes.c.id == members.c.hero
_HAS_HERO = members.c.hero.is_not(None) & members.c.hero.in_(select(heroes.c.id))


class Party(NamedTuple):
    """A party, without its members. ``is_own`` says whether this player is its game master."""

    code: str
    name: str
    is_own: bool


class Member(NamedTuple):
    """A hero who is in a party, or who has left it. It changes whenever their sheet may have."""

    id: str
    name: str
    departure: Departure
    hero_id: str | None  # None once they have left
    is_own: bool
    token: str | None
    revision: int | None
    own_digest: str | None


class Membership(NamedTuple):
    """One of this player's heroes, and a party that they are in."""

    hero_id: str
    hero_name: str
    party: Party


class Parties:
    """The parties as one session sees them. Change them only while the session is locked.

    Callers check that the player may do what they ask.
    """

    def __init__(self, session: PlayerSession) -> None:
        self._session = session
        self._columns = parties.c.code, parties.c.name, parties.c.player == session.player

    def find(self, code: str) -> Party | None:
        """Return the party with this code."""
        return next(iter(self._select(parties.c.code == code)), None)

    def find_own(self, code: str) -> Party | None:
        """Return the party with this code, if this player runs it."""
        return next((party for party in self.own() if party.code == code), None)

    def own(self) -> list[Party]:
        """Return the parties that this player runs, by name."""
        return self._select(parties.c.player == self._session.player)

    def memberships(self) -> list[Membership]:
        """Return each place that this player's heroes have in a party."""
        query = (
            select(heroes.c.id, heroes.c.name, *self._columns)
            .select_from(
                members.join(heroes, _IS_MEMBER).join(parties, parties.c.code == members.c.code)
            )
            .where(heroes.c.player == self._session.player)
            .order_by(heroes.c.joined, members.c.code)
        )
        with self._session.connection() as connection:
            rows = connection.execute(query).all()
        return [Membership(row[0], row[1], Party._make(row[2:])) for row in rows]

    def members(self, code: str) -> list[Member]:
        """Return a party's members and departures, oldest first, without reading any save."""
        query = (
            select(
                members.c.id,
                func.coalesce(heroes.c.name, members.c.name),
                members.c.departure,
                heroes.c.id,
                func.coalesce(heroes.c.player, "") == self._session.player,
                shares.c.token,
                heroes.c.revision,
                own_content.c.digest,
            )
            .select_from(members.outerjoin(heroes, _IS_MEMBER))
            .outerjoin(shares, shares.c.hero == heroes.c.id)
            .outerjoin(own_content, own_content.c.player == heroes.c.player)
            .where(members.c.code == code)
            .order_by(members.c.id)
        )
        with self._session.connection() as connection:
            return [Member(*row) for row in connection.execute(query).all()]

    def hero_of(self, member: Member) -> Hero | None:
        """Return a member as other players may see them, unless they left or cannot be read."""
        if not member.hero_id:
            return None
        with self._session.connection() as connection:
            return read_public_hero(connection, self._session.compendium.base, member.hero_id)

    def add(self, name: str, roller: Roller, code: str = "", maximum: int = MAX_PARTIES) -> str:
        """Insert an empty party that this player runs. Return its code: ``code``, if free."""
        if len(self.own()) >= maximum:
            raise Refusal(f"You can run {maximum} parties. Delete one to make room.")
        while not code or self.find(code):
            code = new_code(roller)
        row = {"code": code, "player": self._session.player, "name": name}
        with self._session.connection() as connection:
            connection.execute(insert(parties), row)
        return code

    def rename(self, code: str, name: str) -> None:
        """Change a party's name."""
        with self._session.connection() as connection:
            connection.execute(update(parties).where(parties.c.code == code).values(name=name))

    def remove(self, code: str) -> None:
        """Delete a party. Its heroes are untouched."""
        with self._session.connection() as connection:
            connection.execute(delete(parties).where(parties.c.code == code))

    def add_member(self, code: str, hero_id: str) -> str:
        """Put a hero in a party, unless they are in it, and return their name."""
        with self._session.connection() as connection:
            party = select(parties.c.code).where(parties.c.code == code)
            if not connection.scalar(party.with_for_update()):
                raise Refusal(NO_SUCH_PARTY)
            query = select(heroes.c.name).where(heroes.c.id == hero_id)
            name: str = connection.execute(query).scalar_one()
            if not _count(connection, members.c.code == code, members.c.hero == hero_id):
                _require_room(connection, code, hero_id, name)
                _forget_departures(connection, code, name)
                row = {"id": f"{time.time_ns():016x}", "name": name, "departure": "gone"}
                connection.execute(insert(members), {"code": code, "hero": hero_id, **row})
        return name

    def remove_member(self, code: str, member_id: str) -> None:
        """Delete a member, or the word that they have left."""
        is_member = (members.c.code == code) & (members.c.id == member_id)
        with self._session.connection() as connection:
            connection.execute(delete(members).where(is_member))

    def leave(self, code: str, hero_id: str) -> None:
        """Take a hero out of a party, and leave word for its game master."""
        is_member = (members.c.code == code) & (members.c.hero == hero_id)
        with self._session.connection() as connection:
            connection.execute(update(members).where(is_member).values(hero=None, departure="left"))

    def record_name(self, hero: Hero) -> None:
        """Store a hero's new name, for their parties to use once they have left."""
        is_hero = members.c.hero == hero.adventure["id"]
        with self._session.connection() as connection:
            connection.execute(update(members).where(is_hero).values(name=hero.name))

    def _select(self, condition: ColumnElement[bool]) -> list[Party]:
        query = select(*self._columns).where(condition).order_by(parties.c.name, parties.c.code)
        with self._session.connection() as connection:
            return [Party(*row) for row in connection.execute(query).all()]


def _count(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    query = select(func.count()).select_from(members).where(*conditions)
    return connection.execute(query).scalar_one()


def _require_room(connection: Connection, code: str, hero_id: str, name: str) -> None:
    if _count(connection, members.c.code == code, _HAS_HERO) >= MAX_MEMBERS:
        raise Refusal(f"A party holds {MAX_MEMBERS} heroes, so there is no room for {name}.")
    if _count(connection, members.c.hero == hero_id) >= MAX_PARTIES_PER_HERO:
        raise Refusal(f"{name} is in {MAX_PARTIES_PER_HERO} parties, and must leave one first.")


def _forget_departures(connection: Connection, code: str, returning: str) -> None:
    """Delete the word that a returning hero had left, and all but the latest of the others."""
    has_left = (members.c.code == code) & ~_HAS_HERO
    latest = select(members.c.id).where(has_left).order_by(members.c.id.desc())
    is_old = members.c.id.not_in(latest.limit(MAX_DEPARTURES))
    connection.execute(delete(members).where(has_left, is_old | (members.c.name == returning)))
