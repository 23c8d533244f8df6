"""The pages of own rows."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

blueprint = Blueprint("own_content", __name__, url_prefix="/content")


@blueprint.get("/row")
def show() -> ResponseReturnValue:
    """Show the sheet, on which the row is."""
    return redirect(url_for("sheet.show"), 303)
