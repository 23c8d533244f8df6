"""Queries on players' rows, and on the cookies that point to them."""

import hashlib
import secrets
import time
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Connection,
    bindparam,
    case,
    delete,
    insert,
    literal,
    select,
    update,
)

from app.storage.tables import cookies, heroes, own_content, players

DAY = 24 * 60 * 60
# Browsers keep a cookie for 400 days at most.
PLAYER_DAYS = 400
# A visitor is a player at revision 0, who has only been shown a form.
VISITOR_DAYS = 3
# Each new row deletes up to this many expired ones, so no scheduler is needed.
PRUNE_BATCH = 20

# Nearly every request runs these, so they are built once.
_FIND = (
    select(
        players.c.id,
        players.c.revision,
        players.c.session,
        heroes.c.id,
        heroes.c.save,
        cookies.c.renewed,
        own_content.c.digest,
    )
    .join_from(cookies, players)
    .outerjoin(heroes, heroes.c.id == players.c.current_hero)
    .outerjoin(own_content, own_content.c.player == players.c.id)
    .where(cookies.c.hash == bindparam("hash"))
)
_IS_PLAYER = players.c.id == bindparam("player")
_LOCK = select(players.c.id).where(_IS_PLAYER).with_for_update()
_WRITE = update(players).where(_IS_PLAYER).values(revision=players.c.revision + 1)


class StoredSession(NamedTuple):
    """A player's row, their current hero's, and when the cookie that led here was last sent."""

    player: str
    revision: int
    session: str
    hero_id: str | None
    hero: str | None
    renewed: int
    own_digest: str | None = None  # of their own rows, if they have any


def now() -> int:
    """Return the time as the tables store it."""
    return int(time.time())


def hashed(secret: str) -> str:
    """Hash a random secret, so that a copy of the database opens nobody's game."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def find(connection: Connection, cookie: str) -> StoredSession | None:
    """Return the session that a cookie points to, in one query."""
    row = connection.execute(_FIND, {"hash": hashed(cookie)}).first()
    return StoredSession(*row) if row else None


def lock(connection: Connection, player: str) -> bool:
    """Lock a player's row until the transaction ends, and return whether it exists.

    The lock stands for all the player's rows. SQLite ignores FOR UPDATE, but there a transaction
    has already locked the whole file.
    """
    return connection.scalar(_LOCK, {"player": player}) is not None


def add_player(connection: Connection, session: str) -> str:
    """Insert a visitor and return their id."""
    prune(connection, limit=PRUNE_BATCH)
    player, expires = secrets.token_hex(16), now() + VISITOR_DAYS * DAY
    row = {"id": player, "session": session, "revision": 0, "expires": expires}
    connection.execute(insert(players), row)
    return player


def add_cookie(connection: Connection, player: str) -> str:
    """Return a new cookie that points to the player."""
    cookie = secrets.token_urlsafe(32)
    row = {"hash": hashed(cookie), "player": player, "renewed": now()}
    connection.execute(insert(cookies), row)
    return cookie


def write(connection: Connection, player: str, session: str, hero_id: str | None) -> None:
    """Store the next revision of a locked player's row."""
    values = {"session": session, "current_hero": hero_id, "expires": now() + PLAYER_DAYS * DAY}
    connection.execute(_WRITE, {"player": player, **values})


def renew(connection: Connection, player: str, cookie: str) -> None:
    """Put off the expiry of a player and this cookie, and delete their expired cookies."""
    days = case((players.c.revision == 0, VISITOR_DAYS), else_=PLAYER_DAYS)
    expires = literal(now(), BigInteger) + days * DAY
    connection.execute(update(players).where(players.c.id == player).values(expires=expires))
    connection.execute(update(cookies).where(cookies.c.hash == hashed(cookie)), {"renewed": now()})
    expired = cookies.c.renewed < now() - PLAYER_DAYS * DAY
    connection.execute(delete(cookies).where(cookies.c.player == player, expired))


def remove(connection: Connection, player: str) -> None:
    """Delete a player, with every row that belongs to them."""
    connection.execute(delete(players).where(players.c.id == player))


def prune(connection: Connection, limit: int) -> int:
    """Delete some expired players, with every row that belongs to them, and return how many."""
    expired = select(players.c.id).where(players.c.expires < now()).limit(limit)
    unlocked = expired.with_for_update(skip_locked=True)
    return connection.execute(delete(players).where(players.c.id.in_(unlocked))).rowcount
