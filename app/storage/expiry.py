"""Deleting everything that has expired, even from a database that is too full to write to."""

from sqlalchemy import Table, delete, select, tuple_

from app.storage.database import Database
from app.storage.players import PRUNE_BATCH, now


def delete_expired(database: Database, table: Table) -> int:
    """Delete a table's expired rows, with every row that belongs to them, and return how many.

    Small transactions need little disk space, and let moves in between. Rows are not selected
    FOR UPDATE, since Heroku takes that right away from an over-full database.
    """
    is_expired = table.c.expires < now()
    batch = select(*table.primary_key).where(is_expired).limit(PRUNE_BATCH)
    # The second condition spares a row that is renewed while this waits for its lock.
    statement = delete(table).where(tuple_(*table.primary_key).in_(batch), is_expired)
    total = 0
    while True:
        with database.writing() as connection:
            deleted = connection.execute(statement).rowcount
        if not deleted:
            return total
        total += deleted
