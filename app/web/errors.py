"""Error pages, in the tavern's style and with a way forward."""

import re
from contextlib import suppress
from typing import cast

from flask import Flask, Response, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from app.storage.database import Outage
from app.storage.sessions import player_session
from app.web.heroes import NoHero

STALE_TOKEN = (
    "That form had gone stale, so nothing was done. Please send it again. "
    "If this keeps happening, let this site keep its cookie."
)
# Children's pages lead to no other room, even when they go wrong.
_SHELTERED = re.compile(r"/(?:snowman|class(?:/\w+)?)\b", re.ASCII)
APOLOGIES = {
    400: ("The barkeep did not catch that", "The request made no sense here. Nothing was changed."),
    404: ("No such room", "You open the door and find a broom cupboard. Check the address."),
    405: ("That door opens the other way", "This address is for a form, not for a visit."),
    413: ("That is too much to carry in", "That was too large to take. A file may be up to 1 MB."),
    429: ("One at a time, please", "That was asked too often. Wait a minute, then try again."),
    500: ("Something fell over in the cellar", "The fault is ours. Your heroes are as they were."),
    503: ("The cellar is locked", "Saved games are out of reach. Nothing is lost: try again soon."),
}


def init_app(app: Flask) -> None:
    """Answer every error with a page."""
    app.before_request(_stop_in_an_outage)
    app.register_error_handler(Outage, _outage)
    app.register_error_handler(NoHero, _no_hero)
    app.register_error_handler(HTTPException, _http_error)


def _stop_in_an_outage() -> None:
    if (outage := player_session().outage) and request.endpoint != "tavern.health":
        raise outage


def _outage(outage: Outage) -> ResponseReturnValue:
    current_app.logger.error("The database does not answer: %s", outage)
    return _apology(503), 503, {"Retry-After": "10"}


def _no_hero(_error: NoHero) -> ResponseReturnValue:
    return render_template("no_hero.html"), 409 if request.method == "POST" else 200


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    turn_away = getattr(current_app.view_functions.get(request.endpoint or ""), "turn_away", None)
    if turn_away and (status in (413, 429) or isinstance(error, CSRFError)):
        reason = STALE_TOKEN if isinstance(error, CSRFError) else APOLOGIES[status][1]
        with suppress(NoHero, HTTPException):
            return cast(Response, turn_away(reason, status))
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    return _apology(status), status, headers


def _apology(status: int) -> str:
    heading, advice = APOLOGIES.get(status, APOLOGIES[400])
    if room := _SHELTERED.match(request.path):
        return render_template("words/error.html", status=status, advice=advice, way_back=room[0])
    return render_template("error.html", status=status, heading=heading, advice=advice)
