"""The home page and the health check."""

from flask import Blueprint, current_app, render_template
from flask.typing import ResponseReturnValue

from app.storage.database import DatabaseUnavailable, current_database

blueprint = Blueprint("tavern", __name__)


@blueprint.get("/")
def home() -> str:
    """Show the home page."""
    return render_template("home.html")


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    """Report whether games can be read and stored."""
    try:
        current_database().check()
    except DatabaseUnavailable as error:
        current_app.logger.error("The health check failed: %s", error)
        return {"status": "down", "reason": "the database cannot store a game"}, 503
    return {"status": "ok"}
