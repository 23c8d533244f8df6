"""Alembic's revisions of the tables. docs/saves.md says how to add one."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Run the revisions that are due, inside the caller's transaction.

    Tables that a later release has upgraded are left alone, so that it can be rolled back.
    """
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "app.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None or current in known:
        command.upgrade(config, revision)
