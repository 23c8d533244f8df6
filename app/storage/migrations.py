"""Making the tables, and bringing those of an earlier version up to date."""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection, delete, insert, inspect, select

from app.storage.tables import metadata, players, schema_version

# Each change to a table that already exists, oldest first. A new table needs no step.
STEPS: Sequence[Callable[[Connection], object]] = ()


def migrate(connection: Connection) -> None:
    """Take the steps that are due, and make what is missing. Later tables are left alone."""
    schema_version.create(connection, checkfirst=True)
    recorded = connection.scalar(select(schema_version.c.steps))
    if inspect(connection).has_table(players.name):
        for step in STEPS[recorded or 0 :]:
            step(connection)
    metadata.create_all(connection)
    if recorded is None or recorded < len(STEPS):
        connection.execute(delete(schema_version))
        connection.execute(insert(schema_version), {"steps": len(STEPS)})
