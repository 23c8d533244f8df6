"""Ways to take a database from a running server, and give it back."""

import socket
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress

from sqlalchemy import NullPool, create_engine, make_url

from tests.servers.running import free_port


class PostgresBehindARelay:
    """To the tavern, cutting the relay is the server stopping: it hangs up, then refuses."""

    def __init__(self, url):
        real, self._port = make_url(url), free_port()
        self._upstream = (real.host, real.port or 5432)
        self.url = real.set(host="127.0.0.1", port=self._port).render_as_string(False)
        self._sockets = []
        self._flowing = threading.Event()
        self._flowing.set()

    def start(self):
        self._sockets.append(listener := socket.create_server(("127.0.0.1", self._port)))
        _in_background(self._accept, listener)

    def stop(self):
        while self._sockets:
            with closing(self._sockets.pop(0)) as end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def frozen(self):
        """Accept connections and answer nothing, as a server does after SIGSTOP."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    def _forward(self, source, sink):
        while data := source.recv(65536):
            self._flowing.wait()
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)

    def _accept(self, listener):
        while True:
            ends = listener.accept()[0], socket.create_connection(self._upstream)
            self._sockets.extend(ends)
            _in_background(self._forward, *ends)
            _in_background(self._forward, *reversed(ends))


class SqliteThatLosesItsTable:
    """SQLite has no server to stop, so the players' table is renamed and every query fails."""

    def __init__(self, url):
        self.url = url

    def start(self):
        self._rename("away", "players")

    def stop(self):
        self._rename("players", "away")

    def _rename(self, old, new):
        with closing(sqlite3.connect(make_url(self.url).database)) as connection:
            if connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [old]).fetchone():
                connection.execute(f"ALTER TABLE {old} RENAME TO {new}")


@contextmanager
def stoppable(url):
    """Yield a database with ``stop``, ``start``, and the ``url`` for a server to use."""
    is_sqlite = url.startswith("sqlite")
    database = (SqliteThatLosesItsTable if is_sqlite else PostgresBehindARelay)(url)
    database.start()
    try:
        yield database
    finally:
        # The tests that follow need the table back, and have no use for the relay.
        database.start() if is_sqlite else database.stop()


@contextmanager
def connected(url):
    """Yield a connection of the test's own, which has no deadline."""
    url = url.replace("postgresql://", "postgresql+psycopg://")
    with create_engine(url, poolclass=NullPool).connect() as connection:
        yield connection


@contextmanager
def locked(url):
    """Hold a lock that stops every move. On PostgreSQL it stops reads too."""
    with connected(url) as connection:
        is_sqlite = url.startswith("sqlite")
        connection.exec_driver_sql("BEGIN EXCLUSIVE" if is_sqlite else "LOCK TABLE players")
        yield


def _in_background(work, *arguments):
    def until_cut():
        with suppress(OSError):
            work(*arguments)

    threading.Thread(target=until_cut, daemon=True).start()
