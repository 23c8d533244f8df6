"""Error pages, each with a link that leads on."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from flask import (
    Flask,
    Response,
    current_app,
    g,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import ClientDisconnected, HTTPException
from werkzeug.wsgi import LimitedStream

from app.formats.saves import SaveTooNew
from app.rules.core.translation import N_
from app.storage.database import DatabaseUnavailable, current_database
from app.storage.sessions import player_session
from app.web.heroes import NoDelve, NoHero, OtherHero
from app.web.languages import gettext
from app.web.limits import retry_after_header, retry_with_cookie
from app.web.moves import refuse_move

STALE_TOKEN = N_(
    "That form had gone stale, so nothing was done. Please send it again. "
    "If this keeps happening, let this site keep its cookie."
)
NO_REFERRER = N_(
    "Your browser did not say that the form came from this site, so nothing was done. "
    "If a privacy setting or an extension hides the Referer header, allow it for this site."
)
# Enough for a photograph or a slide show that was chosen by mistake.
MAX_DISCARDED_BYTES = 64 * 1024 * 1024
# Children's pages link to nothing else on the site, even when they fail.
_CHILDREN_PAGE = re.compile(r"/(?:snowman|hangman|words|class(?:/\w+)?)\b", re.ASCII)
# A pupil sees no heading, and words/error.html has its own advice for a fault of ours.
MESSAGES = {
    400: (
        "The barkeep did not catch that",
        N_("The request made no sense here. Nothing was changed."),
    ),
    404: ("No such room", N_("You open the door and find a broom cupboard. Check the address.")),
    405: ("That door opens the other way", N_("This address does not take such a request.")),
    408: ("The messenger never arrived", N_("That stopped on its way here. Please send it again.")),
    413: (
        "That is too much to carry in",
        N_("That was too large. A word list may be 1 MB, a hero 5 MB and a backup 8 MB."),
    ),
    429: ("One at a time, please", N_("That was asked too often. Wait a minute, then try again.")),
    500: ("Something fell over in the cellar", "The fault is ours. Your heroes are as they were."),
    503: ("The cellar is locked", "Saved games are out of reach. Nothing is lost: try again soon."),
}


def init_app(app: Flask) -> None:
    """Register the error handlers."""
    app.before_request(_raise_load_error)
    app.register_error_handler(DatabaseUnavailable, saves_unavailable)
    app.register_error_handler(SaveTooNew, saves_unavailable)
    app.register_error_handler(NoHero, _no_hero)
    app.register_error_handler(OtherHero, _other_hero)
    app.register_error_handler(405, _wrong_method)
    app.register_error_handler(HTTPException, _http_error)


def saves_unavailable(cause: Exception) -> ResponseReturnValue:
    """Answer 503, when the player's save is intact but cannot be used just now."""
    current_app.logger.error("Saved games are out of reach: %s", cause)
    return _error_page(503), 503, {"Retry-After": "10"}


def children_page_url() -> str:
    """Return the URL of the children's page that this request belongs to, or an empty string."""
    if request.path.split("/")[1] == "lists":
        return url_for("words.menu")
    match = _CHILDREN_PAGE.match(request.path)
    return match[0] if match else ""


def _raise_load_error() -> None:
    if load_error := player_session().load_error:
        raise load_error


def _no_hero(_error: NoHero) -> ResponseReturnValue:
    return render_template("no_hero.html"), 409 if request.method == "POST" else 200


def _other_hero(error: OtherHero) -> Response:
    """Offer to switch back to the hero that the page showed, and to send its form again."""
    form = g.get("refused_form")
    page = render_template(
        "other_hero.html",
        reason=str(error),
        shown=error.shown,
        typed=form.typed_fields() if form else [],
        problems=(),
    )
    return make_response(page, 409 if error.shown or request.method == "POST" else 404)


def _wrong_method(error: HTTPException) -> ResponseReturnValue:
    """Lead a GET of a form's address to its room, which is the nearest page above it."""
    if request.method in ("GET", "HEAD"):
        urls = current_app.url_map.bind(request.host)
        for parent in PurePosixPath(request.path).parents:
            with suppress(HTTPException):
                endpoint, values = urls.match(str(parent), "GET")
                return redirect(url_for(endpoint, **values), 303)
    return _http_error(error)


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    if status not in (413, 429) and not isinstance(error, CSRFError):
        return _error_page(status), status, headers
    if status == 429:
        if retry := retry_with_cookie():
            return retry
        headers += retry_after_header().items()
    if status == 413:
        _discard_body()
    try:
        return _show_on_form(status), headers
    except (DatabaseUnavailable, SaveTooNew) as cause:
        return saves_unavailable(cause)


def _discard_body() -> None:
    """Read an oversized upload to its end, or the browser may show a network error and no page."""
    length = request.content_length or 0
    if current_app.config["MAX_CONTENT_LENGTH"] < length <= MAX_DISCARDED_BYTES:
        body = LimitedStream(request.input_stream, length)
        with suppress(ClientDisconnected):
            while body.read(64 * 1024):
                pass
    # The error page must not try to read it again.
    request.form = request.files = ImmutableMultiDict()  # type: ignore[assignment]


def _show_on_form(status: int) -> Response:
    """Show an error that was raised before the view on the form's own page, if it has one."""
    reason = gettext(_csrf_reason() if status == 400 else MESSAGES[status][1])
    if not player_session().player:
        # In an outage a new visitor gets no cookie, and must not be told that they blocked it.
        current_database().check()
    try:
        # A delve that is over has no page, and the lack of a hero is not the reason.
        with suppress(HTTPException, NoDelve):
            if response := refuse_move(reason, status):
                return response
    except NoHero:
        return make_response(render_template("no_hero.html"), status)
    except OtherHero as error:
        return make_response(_other_hero(error), status)
    return make_response(_error_page(status, reason), status)


def _csrf_reason() -> str:
    # Over HTTPS, Flask-WTF also requires a Referer from this site.
    if request.is_secure and not (request.referrer or "").startswith(request.host_url):
        return NO_REFERRER
    return STALE_TOKEN


def _error_page(status: int, reason: str = "") -> str:
    heading, advice = MESSAGES.get(status, MESSAGES[400])
    page = {"status": status, "heading": heading, "advice": reason or gettext(advice)}
    if back_url := children_page_url():
        return render_template("words/error.html", **page, back_url=back_url)
    return render_template("error.html", **page)
