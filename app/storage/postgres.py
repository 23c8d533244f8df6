"""Connections to PostgreSQL that never wait for long, and that work behind PgBouncer."""

import math
import selectors
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.abc import RV, PQGen
from psycopg.pq import TransactionStatus
from sqlalchemy import Engine, create_engine, event, exc

_CANCEL_SECONDS = 0.5
_KEEPALIVE_SECONDS = 5


class _DeadlineConnection(psycopg.Connection[Any]):
    """A connection that closes when an answer is late.

    The server's own ``statement_timeout`` would not do: a frozen server cannot enforce it, and
    PgBouncer refuses it as a start-up option.
    """

    timeout: float

    def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:
        try:
            return super().wait(gen, interval, self.timeout if timeout is None else timeout)
        except psycopg.OperationalError:
            if self.info.transaction_status == TransactionStatus.ACTIVE:
                # Or a query that waits for a lock would go on using one of the few connections.
                with suppress(psycopg.Error):
                    self.cancel_safe(timeout=_CANCEL_SECONDS)
                self.close()
            raise


def open_engine(url: str, timeout: float, **options: Any) -> Engine:
    """Return an engine that waits ``timeout`` seconds for a connection, and for each answer."""
    engine = create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        skip_autocommit_rollback=True,
        connect_args={
            "connect_timeout": math.ceil(timeout),
            # These notice a server that vanished, without hanging up, from an idle connection.
            "keepalives_idle": _KEEPALIVE_SECONDS,
            "keepalives_interval": _KEEPALIVE_SECONDS,
            "keepalives_count": 2,
            # PgBouncer may run each transaction on a connection that has prepared nothing.
            "prepare_threshold": None,
        },
        **options,
    )

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, kwargs: Any) -> _DeadlineConnection:
        connection = _DeadlineConnection.connect(*args, **kwargs)
        connection.timeout = timeout
        return connection

    event.listen(engine, "checkout", _replace_if_dropped)
    return engine


def _replace_if_dropped(connection: _DeadlineConnection, _record: object, _proxy: object) -> None:
    """Do what ``pool_pre_ping`` does, without its round trip on every request.

    An idle connection has something to read only if the server has hung up.
    """
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        if selector.select(timeout=0):
            raise exc.DisconnectionError
