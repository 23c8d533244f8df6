"""Players' rows, and the cookies that point to them."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from app.storage.tables import cookies, players

DAY = 24 * 60 * 60
# Browsers keep a cookie for 400 days at most.
PLAYER_DAYS = 400
VISITOR_DAYS = 3
# Each newcomer clears away more expired rows than they add, so no scheduler is needed.
SWEEP = 20

FIND = (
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
_WRITE = update(players).where(_THIS_PLAYER, players.c.revision == bindparam("seen"))


def now() -> int:
    """Give the time as the tables store it."""
    return int(time.time())


def hashed(secret: str) -> str:
    """Hash a random secret, so that a copy of the database opens nobody's game."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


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


def renew_cookie(connection: Connection, cookie: str) -> None:
    """Note that the cookie was sent to its browser afresh."""
    connection.execute(update(cookies).where(cookies.c.hash == hashed(cookie)), {"renewed": now()})


def lock(connection: Connection, player: str) -> tuple[str, int] | None:
    """Hold the player's row until the transaction ends, and give its save and revision."""
    row = connection.execute(_LOCK, {"player": player}).first()
    return (row.save, row.revision) if row else None


def write(connection: Connection, player: str, save: str, *, seen: int, days: int) -> None:
    """Store the save as the next revision, unless another was stored since ``seen``."""
    row = {"save": save, "revision": seen + 1, "expires": now() + days * DAY}
    connection.execute(_WRITE, {"player": player, "seen": seen, **row})


def prune(connection: Connection, most: int | None = None) -> int:
    """Remove expired players, with their cookies and heroes, and count them."""
    expired = select(players.c.id).where(players.c.expires < now()).limit(most)
    unheld = expired.with_for_update(skip_locked=True)
    return connection.execute(delete(players).where(players.c.id.in_(unheld))).rowcount
