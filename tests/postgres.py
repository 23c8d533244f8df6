"""Throwaway PostgreSQL databases, for the tests and the benchmarks."""

import secrets
from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine, make_url


@contextmanager
def temporary_database(server_url):
    """Create a database on the server, yield its URL, and drop it."""
    server = make_url(server_url).set(drivername="postgresql+psycopg")
    name = f"tavern_{secrets.token_hex(4)}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT", poolclass=NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
