"""The ``tavern`` command, which is ``flask --app wsgi`` for an installed copy."""

import os

import click
from flask import Flask
from flask.cli import FlaskGroup, with_appcontext

from app import create_app, dungeonsanddragons
from app.simulate import simulate
from app.storage import class_lists, players
from app.storage.database import DatabaseUnavailable, current_database


@click.command("play")
def play() -> None:
    """Play the classic game in the terminal."""
    dungeonsanddragons.main()


@click.command("init-db")
@with_appcontext
def init_db() -> None:
    """Make or upgrade the tables."""
    try:
        current_database().migrate()
    except DatabaseUnavailable as error:
        raise click.ClickException(f"The database does not answer: {error}") from error
    click.echo("The tables are ready.")


@click.command("prune")
@with_appcontext
def prune() -> None:
    """Remove what has expired."""
    with current_database().writing() as connection:
        click.echo(f"Removed {players.prune(connection)} expired players.")
        click.echo(f"Removed {class_lists.prune(connection)} expired word lists.")


COMMANDS = (play, simulate, init_db, prune)


def init_app(app: Flask) -> None:
    """Register the commands with ``flask``."""
    for command in COMMANDS:
        app.cli.add_command(command)


def main() -> None:
    """Run ``tavern``."""
    os.environ.setdefault("FLASK_RUN_PORT", os.environ.get("PORT", "8000"))
    FlaskGroup(name="tavern", create_app=create_app, help="Olde Tyme Tavern.").main()
