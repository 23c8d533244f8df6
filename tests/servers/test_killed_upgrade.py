"""An upgrade of the first release's database, in a process that is killed part-way."""

import signal
import subprocess
import sys

import pytest

from app.storage.tables import heroes
from tests.servers.running import CHECKOUT, TIMEOUT_SECONDS
from tests.storage.old_databases import add_players, dump, load_case, read_case
from tests.storage.rows import rows

UPGRADE_AND_DIE = """
import os, signal, sys
from sqlalchemy import Engine, event
from app.storage.database import Database

@event.listens_for(Engine, "after_cursor_execute")
def die(_connection, _cursor, statement, *_):
    if statement.strip().startswith(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)

Database(sys.argv[1]).migrate()
"""


@pytest.mark.parametrize(
    "last_statement", ["UPDATE players", "DROP TABLE resting_heroes", "UPDATE alembic_version"]
)
def test_a_killed_upgrade_changes_nothing_and_can_be_run_again(app, last_statement):
    database = app.extensions["database"]
    with database.writing() as connection:
        # Enough that SQLite has spilt uncommitted pages to its log.
        load_case(connection, add_players(read_case(1), 500))
        before = dump(connection)
    command = [sys.executable, "-c", UPGRADE_AND_DIE, app.config["DATABASE_URL"], last_statement]
    killed = subprocess.run(command, cwd=CHECKOUT, timeout=TIMEOUT_SECONDS)
    with database.reading() as connection:
        after = dump(connection)
    database.migrate()
    assert (killed.returncode, after == before) == (-signal.SIGKILL, True)
    assert len(rows(app, heroes)) == 8 + 2 * 500
