"""The ``tavern`` command, which is ``flask --app wsgi`` for an installed copy."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click
from flask import Flask, current_app
from flask.cli import FlaskGroup, with_appcontext

from app import create_app, dungeonsanddragons
from app.simulate import simulate
from app.storage import tables
from app.storage.database import Database, DatabaseUnavailable
from app.storage.expiry import delete_expired


@click.command("play")
def play() -> None:
    """Play the classic game in the terminal."""
    dungeonsanddragons.main()


@click.command("init-db")
@with_appcontext
def init_db() -> None:
    """Make or upgrade the tables."""
    with _open_database() as database:
        database.migrate()
    click.echo("The tables are ready.")


@click.command("prune")
@with_appcontext
def prune() -> None:
    """Remove what has expired."""
    with _open_database() as database:
        database.release_space()
        click.echo(f"Removed {delete_expired(database, tables.players)} expired players.")
        click.echo(f"Removed {delete_expired(database, tables.lists)} expired word lists.")
        delete_expired(database, tables.drafts)
    # Closing has removed SQLite's log, unless a server is running, so there may be room again.
    database.reserve_space()


@contextmanager
def _open_database() -> Iterator[Database]:
    """Yield the app's database, without the short deadline that pages have."""
    try:
        with closing(Database(current_app.config["DATABASE_URL"])) as database:
            yield database
    except DatabaseUnavailable as error:
        raise click.ClickException(f"The database does not answer: {error}") from error


COMMANDS = (play, simulate, init_db, prune)


def init_app(app: Flask) -> None:
    """Register the commands with ``flask``."""
    for command in COMMANDS:
        app.cli.add_command(command)


def main() -> None:
    """Run ``tavern``."""
    os.environ.setdefault("FLASK_RUN_PORT", os.environ.get("PORT", "8000"))
    FlaskGroup(name="tavern", create_app=create_app, help="Olde Tyme Tavern.").main()
