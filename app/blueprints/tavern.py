"""The front door."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.storage.database import DatabaseUnavailable, current_database

blueprint = Blueprint("tavern", __name__)


@blueprint.get("/")
def home() -> str:
    """Say what this is, and show the way in."""
    return render_template("home.html")


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    """Say whether saved games can be reached."""
    try:
        current_database().check()
    except DatabaseUnavailable:
        return {"status": "down", "reason": "the database does not answer"}, 503
    return {"status": "ok"}
