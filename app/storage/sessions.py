"""``flask.session``, kept in the database behind a random cookie.

Flask's own cookie session would show the secret word, let an old cookie undo a death, and lose
one of two purchases made at once. Here a request reads without a lock; a POST then changes the
game inside ``locked()``, after its body has been read, and has committed before
it answers.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from flask import Flask, Request, Response, request, session
from flask.sessions import SessionInterface, SessionMixin
from sqlalchemy import Connection
from werkzeug.local import LocalProxy

from app.formats.saves import DamagedSave, read_save, write_save
from app.storage import players
from app.storage.database import Database, DatabaseUnavailable, take_turnstile

TOKEN = "csrf_token"
_EMPTY = write_save({})


class PlayerSession(dict[str, Any], SessionMixin):
    """One player's save, and where it came from."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._transaction: Connection | None = None
        self._has_moved = False
        self._revision = 0
        self._due_renewal = False
        self.stored = _EMPTY
        self.player = self.cookie = ""
        # None leaves the browser's cookie alone, and "" removes it.
        self.cookie_to_send: str | None = None
        # Why the save could not be opened. Such a session is never stored.
        self.load_error: Exception | None = None

    def open(self, cookie: str) -> None:
        """Load the save that the cookie points to. An unknown cookie is never adopted."""
        if row := players.find(self.database, cookie):
            self.player, self.cookie = row.player, cookie
            self._due_renewal = row.renewed < players.now() - players.DAY
            self._load(row.save, row.revision)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Let the block change the save alone. All that it did is stored, or none of it."""
        known = self.player, self.cookie, self.cookie_to_send
        read = self.stored, self._revision
        try:
            with self.database.writing() as self._transaction:
                self._catch_up(self._transaction)
                if self.player == known[0]:
                    read = self.stored, self._revision
                yield
                save = write_save(self)
                players.write(self._transaction, self.player, save, seen=self._revision)
        except BaseException:
            self.player, self.cookie, self.cookie_to_send = known
            self._load(*read)
            raise
        finally:
            self._transaction = None
        self._moved_to(save)

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """Lend the locked transaction if there is one, so other rows are saved with the session."""
        if self._transaction:
            yield self._transaction
        else:
            with self.database.reading() as connection:
                yield connection

    def lock_afresh_to_merge(self) -> None:
        """Start the locked block again, behind any other merge.

        Only a merge holds two players' rows, so merges that take turns cannot deadlock.
        """
        with self.connection() as connection:
            connection.rollback()
            take_turnstile(connection)
            self._catch_up(connection)

    def become(self, player: str, save: str, revision: int) -> None:
        """Carry on as another player, whose row is locked."""
        self._load(save, revision)
        self.player = player

    def end(self) -> None:
        """Carry on as nobody, and take the cookie back."""
        self.become("", _EMPTY, 0)
        self.cookie = self.cookie_to_send = ""

    def drop_changes(self) -> None:
        """Go back to what is stored, but for a new CSRF token, which a page may already hold."""
        token = self.get(TOKEN)
        self._load(self.stored, self._revision)
        if token:
            self.setdefault(TOKEN, token)

    def keep_small_changes(self) -> None:
        """Store what changed outside the lock, such as a shown flash. A real move overrules it."""
        # A move is the last thing that its request does, and has stored everything.
        save = self.stored if self._has_moved else write_save(self)
        changed, renewing = save != self.stored, self._due_renewal and bool(self.player)
        if not (changed or renewing):
            return
        with self.database.writing() as connection:
            if not self.player:
                cookie = players.add_cookie(connection, players.add_player(connection, save))
            elif changed:
                players.write(connection, self.player, save, seen=self._revision)
            if renewing:
                players.renew(connection, self.player, cookie := self.cookie)
        if renewing or not self.player:
            self.cookie_to_send = cookie

    def _moved_to(self, save: str) -> None:
        self.stored, self._revision, self._has_moved = save, self._revision + 1, True

    def _load(self, text: str, revision: int) -> None:
        save = read_save(text)
        if ("character" in save) != ("adventure" in save):
            raise DamagedSave("The save holds half a hero.")
        self.stored, self._revision = text, revision
        self.clear()
        self.update(save)

    def _catch_up(self, connection: Connection) -> None:
        latest = players.lock(connection, self.player) if self.player else None
        if latest and latest[1] == self._revision:
            return
        # While this request waited, its cookie may have been signed out or joined to another save.
        owner = players.owner_of(connection, self.cookie) if self.cookie else ""
        while owner and not (latest and owner == self.player):
            self.player, latest = owner, players.lock(connection, owner)
            owner = players.owner_of(connection, self.cookie)
        if owner and latest:
            self._load(*latest)
        else:
            self.become(players.add_player(connection, _EMPTY), _EMPTY, 0)
            self.cookie = self.cookie_to_send = players.add_cookie(connection, self.player)


class SessionStore(SessionInterface):
    """Opens and saves PlayerSessions for Flask."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        """Open the session. This may not raise, so any trouble is noted for a hook to answer."""
        opened = PlayerSession(self._database)
        cookie = request.cookies.get(self.get_cookie_name(app))
        if cookie and not _is_impersonal(request.path):
            try:
                opened.open(cookie)
            except Exception as load_error:
                opened.load_error = load_error
        return opened

    def save_session(self, app: Flask, session: SessionMixin, response: Any) -> None:
        """Keep any small changes, and send the cookie when it is new or a day old."""
        saved = cast(PlayerSession, session)
        if saved.load_error or response.status_code >= 500:
            return
        if not saved.player and _may_hide_a_cookie():
            return
        if response.status_code >= 400:
            saved.drop_changes()
        # Asked twice, since a pooled connection may have died in an outage now over.
        for _ in range(2):
            with suppress(DatabaseUnavailable):
                saved.keep_small_changes()
                break
        if saved.cookie_to_send is not None:
            self._send_cookie(app, response, saved.cookie_to_send)

    def _send_cookie(self, app: Flask, response: Response, cookie: str) -> None:
        response.set_cookie(
            self.get_cookie_name(app),
            cookie,
            max_age=players.PLAYER_DAYS * players.DAY if cookie else 0,
            httponly=True,
            secure=request.is_secure or self.get_cookie_secure(app),
            samesite=self.get_cookie_samesite(app),
        )


def player_session() -> PlayerSession:
    """Give the object behind ``flask.session``, under its real type."""
    return cast("LocalProxy[PlayerSession]", session)._get_current_object()


def _is_impersonal(path: str) -> bool:
    # A session is opened before the route is known, so these go by their paths.
    return path.startswith("/static/") or path == "/healthz"


def _may_hide_a_cookie() -> bool:
    """Say whether the browser may hold a cookie that was not read, which a new one would replace.

    A browser keeps the cookie out of a form that another site posts here.
    """
    posted_from_afar = request.headers.get("Sec-Fetch-Site") == "cross-site"
    return _is_impersonal(request.path) or (request.method == "POST" and posted_from_afar)
