"""Connections to SQLite or PostgreSQL, and the one error that the rest of the app sees."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import current_app
from sqlalchemy import Connection, Engine, create_engine, event, exc, func, select

from app.storage import migrations
from app.storage.tables import players

# One for each of a worker's threads; a request never holds two. See gunicorn.conf.py.
POOL_SIZE = 4
TIMEOUT_SECONDS = 10
# These mean a bug in the app. Any other, such as a full disk or a column that a later release has
# renamed, means that the database cannot be used.
_BUGS = (exc.IntegrityError, exc.DataError)
# On both databases a statement commits by itself, unless it is inside ``writing()``.
_SQLITE_OPTIONS: dict[str, Any] = {
    "connect_args": {"timeout": TIMEOUT_SECONDS, "isolation_level": None}
}
_POSTGRES_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
    # A pooled connection may have died in an outage that is now over.
    "pool_pre_ping": True,
    "connect_args": {
        "connect_timeout": TIMEOUT_SECONDS,
        # Otherwise a server that vanished without hanging up would hold a thread for minutes.
        "tcp_user_timeout": TIMEOUT_SECONDS * 1000,
    },
}
# Any number would do, but every release must use the same one.
_ADVISORY_LOCK_ID = 0x7A7E54


class DatabaseUnavailable(Exception):
    """The database cannot be used just now."""


class Database:
    """One database, with a small pool of connections."""

    def __init__(self, url: str) -> None:
        self.is_sqlite = url.startswith("sqlite")
        self._is_migrated = False
        self._reader = self._writer = create_engine(
            url,
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=TIMEOUT_SECONDS,
            hide_parameters=True,
            **(_SQLITE_OPTIONS if self.is_sqlite else _POSTGRES_OPTIONS),
        )
        if self.is_sqlite:
            event.listen(self._reader, "connect", _configure_sqlite)
        else:
            self._writer = self._reader.execution_options(isolation_level="READ COMMITTED")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Yield a connection for reading, outside any transaction."""
        self._ensure_migrated()
        with _connect(self._reader) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Yield a connection in a transaction, which commits unless the block raises."""
        self._ensure_migrated()
        with _connect(self._writer) as connection:
            if self.is_sqlite:
                acquire_global_lock(connection)
            yield connection
            connection.commit()

    def check(self) -> None:
        """Raise DatabaseUnavailable unless saved games can be read."""
        with self.reading() as connection:
            connection.scalar(select(players.c.id).limit(1))

    def migrate(self) -> None:
        """Create or upgrade the tables, all or nothing. Servers that start together take turns."""
        with _connect(self._writer) as connection:
            acquire_global_lock(connection)
            migrations.upgrade(connection)
            connection.commit()
        self._is_migrated = True

    def close(self) -> None:
        """Close the pooled connections. The next use opens new ones."""
        self._reader.dispose()

    def _ensure_migrated(self) -> None:
        # The database may have been down when the server started.
        if not self._is_migrated:
            self.migrate()


def current_database() -> Database:
    """Return the running app's database."""
    database: Database = current_app.extensions["database"]
    return database


def acquire_global_lock(connection: Connection) -> None:
    """Begin a transaction that holds the database's one global lock until it ends."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK_ID)))


@contextmanager
def _connect(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    except _BUGS:
        raise
    except (exc.DBAPIError, exc.TimeoutError) as error:
        raise DatabaseUnavailable(str(error)) from error


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # With a write-ahead log readers never wait, and a commit survives the server being killed.
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
