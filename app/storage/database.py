"""Connections to SQLite or PostgreSQL, and the one error that the rest of the app sees."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from flask import current_app
from sqlalchemy import Connection, Engine, Executable, Row, create_engine, event, exc, func, select

from app.storage.migrations import migrate
from app.storage.tables import players

# One for each of a worker's threads; a request never holds two. See gunicorn.conf.py.
POOL_SIZE = 4
PATIENCE_SECONDS = 10
# These mean a fault in the tavern. Any other, such as a full disk, means the database is at fault.
_BUGS = (exc.IntegrityError, exc.DataError, exc.ProgrammingError)
# SQLite's driver begins a transaction only at the first write, so one mode serves for both.
_SQLITE_OPTIONS: dict[str, Any] = {"connect_args": {"timeout": PATIENCE_SECONDS}}
_POSTGRES_OPTIONS: dict[str, Any] = {
    # Reads are most of the work, and outside a transaction each is a single round trip.
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
    "connect_args": {
        "connect_timeout": PATIENCE_SECONDS,
        # Or a server that vanished without hanging up would hold a thread for minutes.
        "tcp_user_timeout": PATIENCE_SECONDS * 1000,
    },
}
_TURNSTILE = 0x7A7E54


class Outage(Exception):
    """The database cannot be used just now."""


class Database:
    """One database, with a small pool of connections."""

    def __init__(self, url: str) -> None:
        self.is_sqlite = url.startswith("sqlite")
        self._has_tables = False
        self._reader = self._writer = create_engine(
            url,
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            hide_parameters=True,
            **(_SQLITE_OPTIONS if self.is_sqlite else _POSTGRES_OPTIONS),
        )
        if self.is_sqlite:
            event.listen(self._reader, "connect", _tune_sqlite)
        else:
            self._writer = self._reader.execution_options(isolation_level="READ COMMITTED")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Lend a connection for reading, outside any transaction."""
        self._require_tables()
        with _connect(self._reader) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Lend a transaction, which commits unless the block raises."""
        self._require_tables()
        with _connect(self._writer) as connection:
            yield connection
            connection.commit()

    def first(self, query: Executable, values: Mapping[str, Any]) -> Row[*tuple[Any, ...]] | None:
        """Read one row, asking twice: a pooled connection may have died in an outage now over."""
        try:
            return self._first(query, values)
        except Outage:
            return self._first(query, values)

    def check(self) -> None:
        """Raise Outage unless saved games can be read."""
        self.first(select(players.c.id).limit(1), {})

    def make_tables(self) -> None:
        """Make or upgrade the tables. Servers that start together take turns."""
        with _connect(self._writer) as connection:
            take_turnstile(connection)
            migrate(connection)
            connection.commit()
        self._has_tables = True

    def close(self) -> None:
        """Close the pooled connections. The next use opens new ones."""
        self._reader.dispose()

    def _require_tables(self) -> None:
        # The database may have been down when the server started.
        if not self._has_tables:
            self.make_tables()

    def _first(self, query: Executable, values: Mapping[str, Any]) -> Row[*tuple[Any, ...]] | None:
        with self.reading() as connection:
            return connection.execute(query, values).first()


def current_database() -> Database:
    """Give the running app's database."""
    database: Database = current_app.extensions["database"]
    return database


def take_turnstile(connection: Connection) -> None:
    """Begin a transaction that waits for every other one begun in this way."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_TURNSTILE)))


@contextmanager
def _connect(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    except _BUGS:
        raise
    except (exc.DBAPIError, exc.TimeoutError) as failure:
        raise Outage(str(failure)) from failure


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # With a write-ahead log readers never wait, and a commit survives the server being killed.
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
