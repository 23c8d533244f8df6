"""Connections to SQLite, and the disk space that is held back for pruning it."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, create_engine, event

# Room to copy a full write-ahead log, which is 4 MB, into the database, and to log a deletion.
RESERVE_BYTES = 8 * 1024 * 1024


def open_engine(url: str, timeout: float, **options: Any) -> Engine:
    """Return an engine that waits ``timeout`` seconds for the file's lock."""
    connect_args = {"timeout": timeout, "isolation_level": None}
    engine = create_engine(url, connect_args=connect_args, **options)
    event.listen(engine, "connect", _configure)
    return engine


def reserve_space(engine: Engine) -> None:
    """Keep a spare file beside the database, if it fits. Even deleting rows takes disk space."""
    reserve = _reserve_path(engine)
    try:
        if not reserve.exists():
            reserve.write_bytes(bytes(RESERVE_BYTES))
    except OSError:
        release_space(engine)


def release_space(engine: Engine) -> None:
    """Delete the spare file, if that is allowed."""
    with suppress(OSError):
        _reserve_path(engine).unlink()


def _reserve_path(engine: Engine) -> Path:
    return Path(f"{engine.url.database}-reserve")


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # With a write-ahead log readers never wait, and a commit survives the server being killed.
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
