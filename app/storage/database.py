"""Connections to SQLite or PostgreSQL, and the one error that the rest of the app sees."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from flask import current_app
from sqlalchemy import Connection, Engine, Executable, Row, create_engine, event, exc, func, select

from app.storage.tables import metadata, players

# One for each of a worker's threads; a request never holds two. See gunicorn.conf.py.
POOL_SIZE = 4
PATIENCE_SECONDS = 10
_FAILURES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
_TABLE_MAKING_LOCK = 0x7A7E54


class Outage(Exception):
    """The database cannot be used just now."""


class Database:
    """One database, with a small pool of connections."""

    def __init__(self, url: str) -> None:
        self.is_sqlite = url.startswith("sqlite")
        # Reads are most of the work, and outside a transaction each is a single round trip.
        self._reader = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            skip_autocommit_rollback=True,
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            hide_parameters=True,
            connect_args={"timeout" if self.is_sqlite else "connect_timeout": PATIENCE_SECONDS},
        )
        isolation = "SERIALIZABLE" if self.is_sqlite else "READ COMMITTED"
        self._writer = self._reader.execution_options(isolation_level=isolation)
        if self.is_sqlite:
            event.listen(self._reader, "connect", _tune_sqlite)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Lend a connection on which each statement stands alone."""
        with _connect(self._reader) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Lend a transaction, which commits unless the block raises."""
        with _connect(self._writer) as connection, connection.begin():
            yield connection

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
        """Make the tables that are missing. Servers that start together take turns."""
        with self.writing() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(select(func.pg_advisory_xact_lock(_TABLE_MAKING_LOCK)))
            metadata.create_all(connection)
        # gunicorn forks after loading the app, and its workers must not share a connection.
        self.close()

    def close(self) -> None:
        """Close the pooled connections. The next use opens new ones."""
        self._reader.dispose()

    def _first(self, query: Executable, values: Mapping[str, Any]) -> Row[*tuple[Any, ...]] | None:
        with self.reading() as connection:
            return connection.execute(query, values).first()


def current_database() -> Database:
    """Give the running app's database."""
    database: Database = current_app.extensions["database"]
    return database


@contextmanager
def _connect(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    except _FAILURES as failure:
        raise Outage(str(failure)) from failure


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # With a write-ahead log readers never wait, and a commit survives the server being killed.
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
