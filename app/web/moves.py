"""The one way in which a POST changes a game: validate, lock, apply a rule, redirect."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, make_response, request, url_for
from flask.typing import ResponseReturnValue

from app.rules.adventure.hero import HeroBusy
from app.rules.core.refusal import Refusal
from app.storage.sessions import player_session
from app.web.forms import Form

View = Callable[..., ResponseReturnValue]

_WAY_TO = {
    "fight": ("combat.show", "Back to the fight"),
    "dungeon": ("dungeon.show", "Back to the dungeon"),
    "temple": ("town.temple", "Go to the temple"),
}


class StaleForm(Refusal):
    """A form from a page that the game has moved on from: a double click, Back or another tab."""


@dataclass(frozen=True)
class Problem:
    """A line of a page's error summary, and where it leads."""

    message: str
    link: str = ""
    link_text: str = ""


def move(form_class: type[Form], page: View) -> Callable[[View], View]:
    """Make a view into a move. It gets its valid form, and runs with the session locked.

    If the form is wrong or a rule refuses, nothing is saved, and ``page`` is shown again with
    the reasons and what was typed. Slow work, such as reading an upload, belongs in the form's
    validators, which run before the lock is taken.
    """

    def refuse(form: Form, problems: list[Problem], status: int) -> Response:
        g.refused_form, g.problems = form, problems
        shown = make_response(page(**(request.view_args or {})))
        if shown.location:
            # The form's page is gone, and a redirect would pass the refusal off as a success.
            abort(status)
        if shown.status_code == 200:
            shown.status_code = status
        return shown

    def turn_away(reason: str, status: int) -> Response:
        # The body of a request that is too large cannot be read again.
        form = form_class(formdata=None) if status == 413 else form_class()
        return refuse(form, [Problem(reason)], status)

    def decorate(view: View) -> View:
        @wraps(view)
        def make_move(**path: Any) -> ResponseReturnValue:
            form = form_class()
            if not form.validate():
                return refuse(form, _field_problems(form), 422)
            try:
                with player_session().locked():
                    return view(form, **path)
            except Refusal as refusal:
                status = 409 if isinstance(refusal, StaleForm | HeroBusy) else 422
                return refuse(form, _problems(form, refusal), status)

        # For refusals that come before the view: a stale CSRF token, a huge upload, a rate limit.
        make_move.turn_away = turn_away  # type: ignore[attr-defined]
        return make_move

    return decorate


def init_app(app: Flask) -> None:
    """Let the page's script follow a redirect that leaves the page."""
    app.after_request(_hand_redirect_to_script)


def _hand_redirect_to_script(response: Response) -> Response:
    # If fetch() followed the redirect itself, that hidden visit would use up the flashed messages.
    staying_at = request.headers.get("X-In-Place")
    if (
        staying_at
        and response.status_code == 303
        and urlsplit(response.location).path != staying_at
    ):
        response.status_code = 204
    return response


def take_turn(turns: dict[str, int], game: str) -> None:
    """Count a move in a game, unless its form was made for an earlier turn."""
    due = turns.get(game, 0)
    if request.form.get("turn", str(due)) != str(due):
        raise StaleForm(
            "That page was out of date, so nothing was done twice. This is how things stand."
        )
    turns[game] = due + 1


def problem_of(refusal: Refusal) -> Problem:
    """Word a refusal, with a link to the room where the hero is wanted."""
    if isinstance(refusal, HeroBusy):
        endpoint, link_text = _WAY_TO[refusal.room]
        return Problem(str(refusal), url_for(endpoint), link_text)
    return Problem(str(refusal))


def _problems(form: Form, refusal: Refusal) -> list[Problem]:
    field = next((field for field in form if refusal.field in (field.name, field.short_name)), None)
    if field is None:
        return [problem_of(refusal)]
    field.errors = [str(refusal)]
    return _field_problems(form)


def _field_problems(form: Form) -> list[Problem]:
    return [Problem(field.errors[0], f"#{field.id}") for field in form if field.errors]
