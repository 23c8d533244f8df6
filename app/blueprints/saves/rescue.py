"""The way forward when a save cannot be read."""

from flask import Blueprint, abort, current_app, render_template
from flask.typing import ResponseReturnValue

from app.blueprints.saves.backups import attachment
from app.blueprints.saves.parts import SHAPES
from app.formats.saves import DamagedSave, SaveTooNew
from app.storage.database import DatabaseUnavailable
from app.storage.rescue import damaged_saves, rescue
from app.storage.sessions import player_session
from app.web.errors import children_page_url, saves_unavailable

blueprint = Blueprint("rescue", __name__)


@blueprint.app_errorhandler(Exception)
def look_for_damage(error: Exception) -> ResponseReturnValue:
    """When any page fails, see whether the save was at fault. If it was not, it is a plain 500."""
    try:
        damaged = rescue(player_session(), SHAPES) or isinstance(error, DamagedSave)
    except (DatabaseUnavailable, SaveTooNew) as cause:
        return saves_unavailable(cause)
    if not damaged:
        raise error
    current_app.logger.error("A save was kept aside.", exc_info=error)
    return render_template("saves/rescued.html", back_url=children_page_url()), 409


@blueprint.get("/kept-aside.txt")
def download() -> ResponseReturnValue:
    """Hand over the saves that could not be read, for mending by hand."""
    saves = damaged_saves(player_session()) or abort(404)
    return attachment("\n\n".join(saves).encode(), "tavern-kept-aside.txt", "text/plain")
