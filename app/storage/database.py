"""Connections to SQLite or PostgreSQL, and the one error that the rest of the app sees."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from flask import current_app
from sqlalchemy import Connection, Engine, exc, func, insert, select

from app.storage import players, sqlite, tables
from app.storage.breaker import CircuitBreaker
from app.storage.breaker import DatabaseUnavailable as DatabaseUnavailable

# One for each of a worker's threads; a request never holds two. See gunicorn.conf.py.
POOL_SIZE = 4
# For work that no visitor waits for, such as an upgrade of the tables.
COMMAND_TIMEOUT = 600
# More than fits in a database page that is already in use.
_PROBE_BYTES = 8 * 1024
# These mean a bug in the app. Any other, such as a full disk or a column that a later release has
# renamed, means that the database cannot be used.
_BUGS = (exc.IntegrityError, exc.DataError)
# Any number would do, but every release must use the same one.
_ADVISORY_LOCK_ID = 0x7A7E54


class Database:
    """One database, with a small pool of connections.

    A statement commits by itself, unless it is inside ``writing()``. No wait for a connection, a
    lock or an answer lasts more than ``timeout`` seconds.
    """

    def __init__(self, url: str, timeout: float = COMMAND_TIMEOUT) -> None:
        self.is_sqlite = url.startswith("sqlite")
        self._is_migrated = False
        # A lock may stall writes while reads go on, so each has its own.
        self._read_breaker, self._write_breaker = CircuitBreaker(timeout), CircuitBreaker(timeout)
        options = {
            "pool_size": POOL_SIZE,
            "max_overflow": 0,
            "pool_timeout": timeout,
            "hide_parameters": True,
        }
        if self.is_sqlite:
            self._reader = self._writer = sqlite.open_engine(url, timeout, **options)
        else:
            # Imported here, because its driver is optional.
            from app.storage import postgres

            self._reader = postgres.open_engine(url, timeout, **options)
            self._writer = self._reader.execution_options(isolation_level="READ COMMITTED")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Yield a connection for reading, outside any transaction."""
        with self._read_breaker.guard():
            self._ensure_migrated()
            with _connect(self._reader) as connection:
                yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Yield a connection in a transaction, which commits unless the block raises."""
        with self._write_breaker.guard():
            self._ensure_migrated()
            with _connect(self._writer) as connection:
                if self.is_sqlite:
                    acquire_global_lock(connection)
                yield connection
                connection.commit()

    def check(self) -> None:
        """Raise DatabaseUnavailable unless a game can be read and stored. Nothing is left over."""
        with self.reading() as connection:
            players.find(connection, cookie="")
        player, filler = secrets.token_hex(16), secrets.token_hex(_PROBE_BYTES // 2)
        with self.writing() as connection:
            row = {"id": player, "session": filler, "revision": 0, "expires": 0}
            connection.execute(insert(tables.players), row)
            players.write(connection, player, "", hero_id=None)
            players.remove(connection, player)

    def reserve_space(self) -> None:
        """Hold back enough of SQLite's disk to delete rows when the rest is full."""
        if self.is_sqlite:
            sqlite.reserve_space(self._reader)

    def release_space(self) -> None:
        """Free what ``reserve_space`` held back."""
        if self.is_sqlite:
            sqlite.release_space(self._reader)

    def migrate(self) -> None:
        """Create or upgrade the tables, all or nothing. Servers that start together take turns."""
        with _connect(self._writer) as connection:
            acquire_global_lock(connection)
            if not tables.are_current(connection):
                # Alembic is seldom needed, and would take several MB in every worker.
                from app.storage import migrations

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
