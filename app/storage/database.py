"""Connections to SQLite or PostgreSQL, and the one error that the rest of the app sees."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from typing import Any, cast

from flask import current_app
from sqlalchemy import ClauseElement, Connection, Engine, create_engine, event, exc, func, select
from sqlalchemy.sql.compiler import SQLCompiler

from app.storage.migrations import migrate
from app.storage.tables import players

# One for each of a worker's threads; a request never holds two. See gunicorn.conf.py.
POOL_SIZE = 4
PATIENCE_SECONDS = 10
# These mean a fault in the tavern. Any other, such as a full disk, means the database is at fault.
_BUGS = (exc.IntegrityError, exc.DataError, exc.ProgrammingError)
# On both databases a statement commits by itself, unless it is inside ``writing()``.
_SQLITE_OPTIONS: dict[str, Any] = {
    "connect_args": {"timeout": PATIENCE_SECONDS, "isolation_level": None}
}
_POSTGRES_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
    "connect_args": {
        "connect_timeout": PATIENCE_SECONDS,
        # Or a server that vanished without hanging up would hold a thread for minutes.
        "tcp_user_timeout": PATIENCE_SECONDS * 1000,
    },
}
_TURNSTILE = 0x7A7E54
_ANY_PLAYER = select(select(players.c.id).exists())


class DatabaseUnavailable(Exception):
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
        self._compiled = cache(self._compile)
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
            if self.is_sqlite:
                take_turnstile(connection)
            yield connection
            connection.commit()

    def first(self, query: ClauseElement, values: Mapping[str, Any]) -> tuple[Any, ...] | None:
        """Read one row, asking twice: a pooled connection may have died in an outage now over."""
        try:
            rows, _ = self._run_alone(query, values)
        except DatabaseUnavailable:
            rows, _ = self._run_alone(query, values)
        return rows[0] if rows else None

    def change(self, statement: ClauseElement, values: Mapping[str, Any]) -> int:
        """Run and commit one statement, and count the rows that it changed."""
        return self._run_alone(statement, values)[1]

    def check(self) -> None:
        """Raise Outage unless saved games can be read."""
        self.first(_ANY_PLAYER, {})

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

    def _compile(self, statement: ClauseElement) -> SQLCompiler:
        whole = {"render_postcompile": True}
        return cast(SQLCompiler, statement.compile(self._reader, compile_kwargs=whole))

    def _run_alone(
        self, statement: ClauseElement, values: Mapping[str, Any]
    ) -> tuple[list[tuple[Any, ...]], int]:
        """Hand a statement straight to the driver, and give its rows and its count.

        This is for the few constant statements of the busiest pages. They bind only text and whole
        numbers, and SQLAlchemy's work around them would cost more than they do.
        """
        self._require_tables()
        compiled = self._compiled(statement)
        order = compiled.positiontup
        bound = values if order is None else [values[name] for name in order]
        try:
            with closing(self._reader.raw_connection()) as pooled:
                cursor = pooled.cursor()
                cursor.execute(compiled.string, bound)
                return list(cursor.fetchall()) if cursor.description else [], cursor.rowcount
        except exc.TimeoutError as failure:
            raise DatabaseUnavailable(str(failure)) from failure
        except self._reader.dialect.loaded_dbapi.Error as failure:
            # If the server went away, the other pooled connections are dead too.
            self.close()
            raise DatabaseUnavailable(str(failure)) from failure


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
        raise DatabaseUnavailable(str(failure)) from failure


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # With a write-ahead log readers never wait, and a commit survives the server being killed.
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
