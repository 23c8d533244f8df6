"""``flask.session``, kept in the database behind a random cookie.

Flask's own cookie session would show the secret word, let an old cookie undo a death, and lose
one of two purchases made at once. Here a request reads without a lock; a POST then changes the
game inside ``locked()``, after its body has been read, and has committed before it answers.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from flask import Flask, Request, Response, request, session
from flask.sessions import SessionInterface, SessionMixin
from sqlalchemy import Connection

from app.formats.saves import read_save, write_save
from app.storage import players
from app.storage.database import Database, Outage

_EMPTY = write_save({})
_PASSING_KEYS = frozenset({"csrf_token", "_flashes"})


class PlayerSession(dict[str, Any], SessionMixin):
    """One player's save, and where it came from."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._transaction: Connection | None = None
        self._stored, self._revision = _EMPTY, 0
        self._cookie = ""
        self._due_renewal = False
        self.player = ""
        self.cookie_to_send = ""
        self.outage: Outage | None = None

    def open(self, cookie: str) -> None:
        """Load the save that the cookie points to. An unknown cookie is never adopted."""
        row = self._database.first(players.FIND, {"hash": players.hashed(cookie)})
        if row:
            self.player, self._cookie = row.id, cookie
            self._due_renewal = row.renewed < players.now() - players.DAY
            self._load(row.save, row.revision)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Let the block change the save alone. All that it did is stored, or none of it."""
        known = self.player, self.cookie_to_send
        try:
            with self._database.writing() as self._transaction:
                self._catch_up(self._transaction)
                yield
                save = self._write(self._transaction, write_save(self))
        except BaseException:
            self.player, self.cookie_to_send = known
            self._load(self._stored, self._revision)
            raise
        finally:
            self._transaction = None
        self._stored, self._revision = save, self._revision + 1

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """Lend the locked transaction if there is one, so other rows are saved with the session."""
        if self._transaction:
            yield self._transaction
        else:
            with self._database.reading() as connection:
                yield connection

    def keep_small_changes(self) -> None:
        """Store what changed outside the lock, such as a shown flash. A real move overrules it."""
        save = write_save(self)
        if save == self._stored and not self._due_renewal:
            return
        with self._database.writing() as connection:
            if not self.player:
                self._enrol(connection)
            self._write(connection, save)
            if self._due_renewal:
                players.renew_cookie(connection, self._cookie)
                self.cookie_to_send = self._cookie

    def _load(self, save: str, revision: int) -> None:
        self._stored, self._revision = save, revision
        self.clear()
        self.update(read_save(save))

    def _catch_up(self, connection: Connection) -> None:
        latest = players.lock(connection, self.player) if self.player else None
        if latest is None:
            self._load(_EMPTY, 0)
            self._enrol(connection)
        elif latest[1] != self._revision:
            self._load(*latest)

    def _enrol(self, connection: Connection) -> None:
        self.player = players.add_player(connection, _EMPTY)
        self.cookie_to_send = players.add_cookie(connection, self.player)

    def _write(self, connection: Connection, save: str) -> str:
        days = players.VISITOR_DAYS if self.keys() <= _PASSING_KEYS else players.PLAYER_DAYS
        players.write(connection, self.player, save, seen=self._revision, days=days)
        return save


class SessionStore(SessionInterface):
    """Opens and saves PlayerSessions for Flask."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        """Open the session. This may not raise, so an outage is noted for a hook to answer."""
        opened = PlayerSession(self._database)
        cookie = request.cookies.get(self.get_cookie_name(app))
        if cookie and not request.path.startswith("/static/"):
            try:
                opened.open(cookie)
            except Outage as outage:
                opened.outage = outage
        return opened

    def save_session(self, app: Flask, session: SessionMixin, response: Any) -> None:
        """Send the cookie when it is new or a day old, and keep any small changes."""
        saved = cast(PlayerSession, session)
        # A refusal saves nothing, except a newcomer's CSRF token for the form that comes back.
        refused = response.status_code >= 400 and saved.player
        if saved.outage or refused or response.status_code >= 500:
            return
        with suppress(Outage):
            saved.keep_small_changes()
        if saved.cookie_to_send:
            self._send_cookie(app, response, saved.cookie_to_send)

    def _send_cookie(self, app: Flask, response: Response, cookie: str) -> None:
        response.set_cookie(
            self.get_cookie_name(app),
            cookie,
            max_age=players.PLAYER_DAYS * players.DAY,
            httponly=True,
            secure=request.is_secure or self.get_cookie_secure(app),
            samesite=self.get_cookie_samesite(app),
        )


def player_session() -> PlayerSession:
    """Give ``flask.session`` under its real type."""
    return cast(PlayerSession, session)
