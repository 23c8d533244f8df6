"""Olde Tyme Tavern. ``create_app`` is public; docs/interface.md lists what else is."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    """Create the app. ``config`` overrides the settings from the environment."""
    # Imported here, so that importing the rules or the terminal game loads no Flask.
    from flask import Flask

    from app import blueprints, cli, storage
    from app.config import load_settings
    from app.web import (
        assets,
        errors,
        estimating,
        languages,
        limits,
        moves,
        security,
        templating,
        uploads,
    )

    app = Flask(
        __name__, template_folder=assets.folder("templates"), static_folder=assets.folder("static")
    )
    app.config.update(load_settings(config or {}))
    for module in (
        storage,
        assets,
        uploads,
        errors,
        security,
        templating,
        languages,
        moves,
        estimating,
        blueprints,
        limits,
        cli,
    ):
        module.init_app(app)
    return app
