"""Olde Tyme Tavern. ``create_app`` is public; docs/interface.md lists what else is."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    """Make the site. ``config`` overrides the settings from the environment."""
    # Imported here, so that importing the rules or the terminal game loads no Flask.
    from app import blueprints, cli, storage
    from app.config import load_settings
    from app.web import assets, errors, estimating, limits, moves, security, templating
    from app.web.site import Site

    app = Site(
        __name__, template_folder=assets.folder("templates"), static_folder=assets.folder("static")
    )
    app.config.update(load_settings(config or {}))
    for part in (
        storage,
        assets,
        errors,
        security,
        templating,
        moves,
        estimating,
        blueprints,
        limits,
        cli,
    ):
        part.init_app(app)
    return app
