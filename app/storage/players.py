"""Players' rows, and the cookies that point to them."""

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

from app.storage.database import Database
from app.storage.tables import cookies, players

DAY = 24 * 60 * 60
# Browsers keep a cookie for 400 days at most.
PLAYER_DAYS = 400
VISITOR_DAYS = 3
# Each newcomer clears away more expired rows than they add, so no scheduler is needed.
SWEEP = 20

_FIND = (
    select(players.c.id, players.c.save, players.c.revision, cookies.c.renewed)
    .join_from(cookies, players)
    .where(cookies.c.hash == bindparam("hash"))
)
_THIS_PLAYER = players.c.id == bindparam("player")
# An update that changes nothing takes the row's lock on both databases.
_LOCK = (
    update(players)
    .where(_THIS_PLAYER)
    .values(revision=players.c.revision)
    .returning(players.c.save, players.c.revision)
)
_SWAP = (
    update(players)
    .where(_THIS_PLAYER, players.c.revision == bindparam("seen"))
    .values(save=bindparam("save"), revision=bindparam("revision"))
)
_WRITE = _SWAP.values(expires=bindparam("expires"))


class Found(NamedTuple):
    """A player's row, and when the cookie that led to it was last sent."""

    player: str
    save: str
    revision: int
    renewed: int


def now() -> int:
    """Give the time as the tables store it."""
    return int(time.time())


def hashed(secret: str) -> str:
    """Hash a random secret, so that a copy of the database opens nobody's game."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def find(database: Database, cookie: str) -> Found | None:
    """Read the row that a cookie points to, without a lock."""
    row = database.first(_FIND, {"hash": hashed(cookie)})
    return Found(*row) if row else None


def add_player(connection: Connection, save: str) -> str:
    """Store a newcomer at revision 0, and give their id."""
    prune(connection, most=SWEEP)
    player, expires = secrets.token_hex(16), now() + VISITOR_DAYS * DAY
    row = {"id": player, "save": save, "revision": 0, "expires": expires}
    connection.execute(insert(players), row)
    return player


def add_cookie(connection: Connection, player: str) -> str:
    """Give a new cookie that points to the player."""
    cookie = secrets.token_urlsafe(32)
    row = {"hash": hashed(cookie), "player": player, "renewed": now()}
    connection.execute(insert(cookies), row)
    return cookie


def owner_of(connection: Connection, cookie: str) -> str:
    """Give the player whom the cookie points to, if there still is one."""
    return connection.scalar(select(cookies.c.player).where(cookies.c.hash == hashed(cookie))) or ""


def renew(connection: Connection, player: str, cookie: str) -> None:
    """Note a visit: the player's time starts again, and cookies that browsers have dropped go."""
    # Revision 0 is someone who has only been shown a form.
    days = case((players.c.revision == 0, VISITOR_DAYS), else_=PLAYER_DAYS)
    expires = literal(now(), BigInteger) + days * DAY
    connection.execute(update(players).where(players.c.id == player).values(expires=expires))
    connection.execute(update(cookies).where(cookies.c.hash == hashed(cookie)), {"renewed": now()})
    dropped = cookies.c.renewed < now() - PLAYER_DAYS * DAY
    connection.execute(delete(cookies).where(cookies.c.player == player, dropped))


def lock(connection: Connection, player: str) -> tuple[str, int] | None:
    """Hold the player's row until the transaction ends, and give its save and revision."""
    row = connection.execute(_LOCK, {"player": player}).first()
    return (row.save, row.revision) if row else None


def write(connection: Connection, player: str, save: str, *, seen: int) -> None:
    """Store the save as the next revision, unless another was stored since ``seen``."""
    expires = now() + PLAYER_DAYS * DAY
    connection.execute(_WRITE, _next_revision(player, save, seen) | {"expires": expires})


def _next_revision(player: str, save: str, seen: int) -> dict[str, str | int]:
    return {"player": player, "seen": seen, "save": save, "revision": seen + 1}


def remove(connection: Connection, player: str) -> None:
    """Delete a player, with every row that belongs to them."""
    connection.execute(delete(players).where(players.c.id == player))


def prune(connection: Connection, most: int | None = None) -> int:
    """Remove expired players, with their cookies and heroes, and count them."""
    expired = select(players.c.id).where(players.c.expires < now()).limit(most)
    unheld = expired.with_for_update(skip_locked=True)
    return connection.execute(delete(players).where(players.c.id.in_(unheld))).rowcount
