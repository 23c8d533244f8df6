"""``flask.session``, stored in the database behind a random cookie.

Flask's own cookie session would show the secret word, let an old cookie undo a death, and lose
one of two purchases made at once. Here every request reads without a lock. A move then changes
the game inside ``locked()``, and has committed before it answers.

Views see one dictionary. Its "character" and "adventure" are stored in the current hero's row,
and the rest in the player's.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from flask import Flask, Request, Response, request, session
from flask.sessions import SessionInterface, SessionMixin
from sqlalchemy import Connection

from app.formats.saves import (
    HERO_KEYS,
    DamagedSave,
    read_hero_save,
    read_save,
    write_hero_save,
    write_save,
)
from app.rules.adventure.hero import Hero
from app.rules.schema.compendium import Compendium
from app.storage import heroes, own_content, players
from app.storage.database import Database, DatabaseUnavailable, acquire_global_lock
from app.storage.players import StoredSession

TOKEN = "csrf_token"
_NOBODY = StoredSession(
    player="", revision=0, session=write_save({}), hero_id=None, hero=None, renewed=0
)


class PlayerSession(dict[str, Any], SessionMixin):
    """One player's session, with their current hero."""

    def __init__(self, database: Database, compendium: Compendium) -> None:
        self.database = database
        # Set this while the session is locked, to change the player's own rows.
        self.compendium = self._stored_compendium = compendium
        # What was last read or written. Changes are found by comparing JSON with this, because
        # Flask's ``modified`` misses nested ones.
        self.stored = _NOBODY
        self.cookie = ""
        # None leaves the browser's cookie alone, and "" deletes it.
        self.cookie_to_send: str | None = None
        # Why the session could not be loaded. Such a session is never stored.
        self.load_error: Exception | None = None
        self._transaction: Connection | None = None

    @property
    def player(self) -> str:
        """The player's id, or "" if they have no row yet."""
        return self.stored.player

    @property
    def hero(self) -> Hero | None:
        """The current hero. Setting this does not store the previous hero's changes."""
        if "character" in self and "adventure" in self:
            return Hero(self.compendium, self["character"], self["adventure"])
        return None

    @hero.setter
    def hero(self, hero: Hero | None) -> None:
        if hero:
            self.update(character=hero.character, adventure=hero.adventure)
        else:
            del self["character"], self["adventure"]

    def open(self, cookie: str) -> None:
        """Load the session that a cookie points to. An unknown cookie is never adopted."""
        with self.connection() as connection:
            stored = players.find(connection, cookie)
            self.cookie = cookie if stored else ""
            self._load_from(connection, stored or _NOBODY)

    def sign_out(self) -> None:
        """Empty the session without storing it, and delete the browser's cookie."""
        self._load(_NOBODY, self.compendium.base)
        self.cookie = self.cookie_to_send = ""

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """Yield the transaction of ``locked()``, or outside that a connection for reading."""
        if self._transaction:
            yield self._transaction
        else:
            with self.database.reading() as connection:
                yield connection

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Lock the player and load their latest session. Store all the block's changes, or none."""
        before, cookies = (self.stored, self.compendium), (self.cookie, self.cookie_to_send)
        player = self.player
        try:
            with self.database.writing() as self._transaction:
                self._lock_and_refresh(self._transaction)
                if self.player == player:
                    # A refusal's page should show the game as the move found it.
                    before = self.stored, self.compendium
                yield
                if self.player:
                    self._write(self._transaction)
        except BaseException:
            self.cookie, self.cookie_to_send = cookies
            self._load(*before)
            raise
        finally:
            self._transaction = None

    def relock_for_merge(self) -> None:
        """Restart the transaction of ``locked()``, taking the global lock before the player's.

        Only a merge locks two players, so merges that take turns cannot deadlock.
        """
        with self.connection() as connection:
            connection.rollback()
            acquire_global_lock(connection)
            self._lock_and_refresh(connection)

    def discard_changes(self) -> None:
        """Go back to what is stored, except for a new CSRF token, which a page may already hold."""
        token = self.get(TOKEN)
        self._load(self.stored, self._stored_compendium)
        if token:
            self.setdefault(TOKEN, token)

    def save_unlocked_changes(self) -> None:
        """Store what changed outside ``locked()``, such as a flash that was shown.

        The changes are dropped if another request has stored its own since this one read.
        """
        if self._serialise() == self.stored:
            return
        if not self.player:
            with self.database.writing() as connection:
                cookie = self._add_player(connection, self._serialise().session)
                if self.hero:
                    self._write(connection)
            self.cookie = self.cookie_to_send = cookie
            return
        with self.database.writing() as connection:
            if self._lock(connection) == self.stored:
                self._write(connection)

    def renew_if_due(self) -> None:
        """Once a day, put off the expiry of the player and their cookie."""
        if self.player and self.stored.renewed < players.now() - players.DAY:
            with self.database.writing() as connection:
                players.renew(connection, self.player, self.cookie)
            self.cookie_to_send = self.cookie

    def _load_from(self, connection: Connection, stored: StoredSession) -> None:
        """Load a session that was just read, and read its own rows unless they are cached."""
        base = self.compendium.base
        # Set first, so that recovery knows whose rows are damaged.
        self.stored = stored
        compendium = own_content.cached_compendium(base, stored.own_digest)
        if compendium is None:
            compendium = own_content.compendium_of(connection, base, stored.player)
            # Without a lock, another request may have changed the rows and the hero meanwhile.
            latest = players.find(connection, self.cookie) or _NOBODY
            if latest.own_digest != stored.own_digest:
                return self._load_from(connection, latest)
        return self._load(stored, compendium)

    def _load(self, stored: StoredSession, compendium: Compendium) -> None:
        self.stored = stored
        self.compendium = self._stored_compendium = compendium
        self.clear()
        save = read_save(stored.session)
        if not save.keys().isdisjoint(HERO_KEYS):
            raise DamagedSave("The player's row holds part of a hero.")
        if stored.hero is not None:
            self.hero = read_hero_save(self.compendium, stored.hero, stored.hero_id)
        self.update(save)

    def _serialise(self) -> StoredSession:
        """Return ``stored`` with the session's present contents."""
        hero = self.hero
        rest = {key: value for key, value in self.items() if not (hero and key in HERO_KEYS)}
        return self.stored._replace(
            session=write_save(rest),
            hero_id=hero.adventure["id"] if hero else None,
            hero=write_hero_save(hero) if hero else None,
        )

    def _write(self, connection: Connection) -> None:
        """Write whichever of the rows changed. A visitor's is written to make them a player."""
        old, new = self.stored, self._serialise()
        if self.compendium != self._stored_compendium:
            digest = own_content.write(connection, self.player, self.compendium)
            new, self._stored_compendium = new._replace(own_digest=digest), self.compendium
        if new.hero != old.hero and (hero := self.hero):
            heroes.write(connection, self.player, hero)
        if (new.session, new.hero_id) != (old.session, old.hero_id) or old.revision == 0:
            players.write(connection, self.player, new.session, new.hero_id)
            new = new._replace(revision=old.revision + 1)
        self.stored = new

    def _lock(self, connection: Connection) -> StoredSession | None:
        """Lock the cookie's player, and return their latest session."""
        player = self.player
        while player:
            players.lock(connection, player)
            # While this request waited, its cookie may have been deleted or moved by a merge.
            latest = players.find(connection, self.cookie)
            if latest is None or latest.player == player:
                return latest
            player = latest.player
        return None

    def _lock_and_refresh(self, connection: Connection) -> None:
        latest = self._lock(connection)
        if latest is None:
            self._load(_NOBODY, self.compendium.base)
            self.cookie = self.cookie_to_send = self._add_player(connection, _NOBODY.session)
        elif latest != self.stored:
            self._load_from(connection, latest)

    def _add_player(self, connection: Connection, save: str) -> str:
        """Give the session a row of its own, and return its new cookie."""
        player = players.add_player(connection, save)
        self.stored = _NOBODY._replace(player=player, session=save, renewed=players.now())
        return players.add_cookie(connection, player)


class DatabaseSessionInterface(SessionInterface):
    """Opens and saves PlayerSessions for Flask."""

    def __init__(self, database: Database, compendium: Compendium) -> None:
        self._database = database
        self._compendium = compendium

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        """Open the session. This must not raise, so any error is left for a hook to raise."""
        opened = PlayerSession(self._database, self._compendium)
        cookie = request.cookies.get(self.get_cookie_name(app))
        if cookie and not _has_no_session(request.path):
            try:
                opened.open(cookie)
            except Exception as error:
                opened.load_error = error
        return opened

    def save_session(self, app: Flask, session: SessionMixin, response: Any) -> None:
        """Store changes made outside a move, and send the cookie when it is new or a day old."""
        opened = cast(PlayerSession, session)
        if opened.load_error or response.status_code >= 500:
            return
        if not opened.player and _may_have_unread_cookie():
            return
        if response.status_code >= 400:
            opened.discard_changes()
        # No move is at stake here, so the page is still worth sending.
        with suppress(DatabaseUnavailable):
            opened.save_unlocked_changes()
            opened.renew_if_due()
        if opened.cookie_to_send is not None:
            self._set_cookie(app, response, opened.cookie_to_send)

    def _set_cookie(self, app: Flask, response: Response, cookie: str) -> None:
        response.set_cookie(
            self.get_cookie_name(app),
            cookie,
            max_age=players.PLAYER_DAYS * players.DAY if cookie else 0,
            httponly=True,
            secure=request.is_secure or self.get_cookie_secure(app),
            samesite=self.get_cookie_samesite(app),
        )


def player_session() -> PlayerSession:
    """Return ``flask.session``, typed as what it stands for."""
    return cast(PlayerSession, session)


def _has_no_session(path: str) -> bool:
    # A session is opened before the route is known, so these go by their paths.
    return path.startswith("/static/") or path == "/healthz"


def _may_have_unread_cookie() -> bool:
    """Return whether the browser may hold a cookie that a new one would replace.

    A browser leaves the cookie out of a form that another site posts here.
    """
    return _has_no_session(request.path) or (request.method == "POST" and _is_cross_site())


def _is_cross_site() -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "cross-site"
    # That header is not sent over plain http, nor by Safari before 16.4.
    return request.origin is not None and request.origin.partition("://")[2] != request.host
