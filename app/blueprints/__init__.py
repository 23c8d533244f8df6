"""One blueprint for each room. A view loads, validates, calls a rule and redirects. Internal."""

from flask import Flask

from app.blueprints import (
    builder,
    choices,
    combat,
    dungeon,
    files,
    guided,
    lab,
    lists,
    odds,
    roster,
    saves,
    sheet,
    shop,
    tavern,
    town,
    words,
)

ROOMS = (
    dungeon,
    combat,
    lab,
    odds,
    builder,
    guided,
    choices,
    roster,
    sheet,
    files,
    shop,
    town,
    tavern,
    words,
    lists,
    saves,
)


def init_app(app: Flask) -> None:
    """Open every room."""
    for room in ROOMS:
        app.register_blueprint(room.blueprint)
