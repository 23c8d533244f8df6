"""The script through which Alembic runs revisions, on the connection given to ``upgrade``."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
