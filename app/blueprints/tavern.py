"""The home page and the health check."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.storage.database import DatabaseUnavailable, current_database

blueprint = Blueprint("tavern", __name__)


@blueprint.get("/")
def home() -> str:
    """Show the home page."""
    return render_template("home.html")


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    """Report whether the database answers."""
    try:
        current_database().check()
    except DatabaseUnavailable:
        return {"status": "down", "reason": "the database does not answer"}, 503
    return {"status": "ok"}
