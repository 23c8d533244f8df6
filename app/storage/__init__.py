"""The session store, the roster and class lists: the only code that knows SQL. Internal."""

from flask import Flask

from app.storage import class_lists as class_lists  # for its tables
from app.storage.database import Database, DatabaseUnavailable
from app.storage.sessions import SessionStore


def init_app(app: Flask) -> None:
    """Put the app's sessions in its database, making the tables if they are missing."""
    database = app.extensions["database"] = Database(app.config["DATABASE_URL"])
    app.session_interface = SessionStore(database)
    try:
        database.make_tables()
    except DatabaseUnavailable as outage:
        app.logger.warning("The database does not answer, so pages will say 503: %s", outage)
    # gunicorn forks after loading the app, and its workers must not share a connection.
    database.close()
