"""A blueprint for each part of the site. A view validates, calls a rule and redirects. Internal."""

from flask import Flask

from app.blueprints import (
    adjustments,
    bestiary,
    builder,
    choices,
    combat,
    companions,
    daily,
    dungeon,
    files,
    guided,
    items,
    lab,
    lists,
    odds,
    own_content,
    parties,
    practice,
    roster,
    saves,
    sharing,
    sheet,
    shop,
    spells,
    tavern,
    town,
    words,
)

MODULES = (
    dungeon,
    combat,
    daily,
    lab,
    bestiary,
    practice,
    odds,
    builder,
    guided,
    choices,
    roster,
    sheet,
    adjustments,
    companions,
    items,
    files,
    sharing,
    parties,
    own_content,
    spells,
    shop,
    town,
    tavern,
    words,
    lists,
    saves,
)


def init_app(app: Flask) -> None:
    """Register every blueprint."""
    for module in MODULES:
        app.register_blueprint(module.blueprint)
    daily.add_addresses(app)
