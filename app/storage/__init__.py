"""Sessions, heroes, parties and class lists: the only code that knows SQL. Internal."""

from flask import Flask

from app.storage.database import Database, DatabaseUnavailable
from app.storage.sessions import DatabaseSessionInterface


def init_app(app: Flask) -> None:
    """Store the app's sessions in its database, and bring the tables up to date."""
    database = Database(app.config["DATABASE_URL"], app.config["DATABASE_TIMEOUT"])
    app.extensions["database"] = database
    app.session_interface = DatabaseSessionInterface(database, app.config["COMPENDIUM"])
    try:
        database.migrate()
        database.reserve_space()
    except DatabaseUnavailable as error:
        app.logger.warning("The database does not answer, so pages will say 503: %s", error)
    # gunicorn forks after loading the app, and its workers must not share a connection.
    database.close()
