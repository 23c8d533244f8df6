"""The one way in which a POST changes a game: validate, lock, apply a rule, redirect."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, g, make_response, request, url_for
from flask.typing import ResponseReturnValue

from app.rules.adventure.hero import HeroBusy
from app.rules.core.refusal import Refusal
from app.rules.core.translation import N_
from app.storage.roster import Roster
from app.storage.sessions import player_session
from app.web.forms import Form
from app.web.languages import gettext

View = Callable[..., ResponseReturnValue]

# Each move's form and page, by its undecorated view.
_MOVES: dict[View, tuple[type[Form], View]] = {}
_ROOM_LINKS = {
    "fight": ("combat.show", "Back to the fight"),
    "dungeon": ("dungeon.show", "Back to the dungeon"),
    "temple": ("town.temple", "Go to the temple"),
}


class StaleForm(Refusal):
    """A form from an out-of-date page: a double click, Back or another tab."""


@dataclass(frozen=True)
class Problem:
    """One line of a page's error summary, with an optional link."""

    message: str
    link: str = ""
    link_text: str = ""


def move(form_class: type[Form], page: View) -> Callable[[View], View]:
    """Make a view a move, which is passed its validated form and runs with the session locked.

    If the form is wrong or a rule refuses, nothing is saved, and ``page`` is shown again with
    the reasons and what was typed. Slow work, such as reading an upload, belongs in the form's
    validators, which run before the lock is taken.
    """

    def decorate(view: View) -> View:
        _MOVES[view] = form_class, page

        @wraps(view)
        def make_move(**path: Any) -> ResponseReturnValue:
            form = form_class()
            _switch_back_if_asked()
            if not form.validate():
                return _show_again(page, form, _field_problems(form), 422)
            try:
                with player_session().locked():
                    form.before_move()
                    return view(form, **path)
            except Refusal as refusal:
                status = 409 if isinstance(refusal, StaleForm | HeroBusy) else 422
                return _show_again(page, form, _problems(form, refusal), status)

        return make_move

    return decorate


def _switch_back_if_asked() -> None:
    """Put the form's hero back in play, when other_hero.html sends the form again.

    This is stored on its own, so that if the move is then refused, its page is that hero's.
    """
    if "switch_back" in request.form:
        # A hero who has retired since is reported by the move itself.
        with suppress(Refusal), player_session().locked():
            Roster(player_session()).switch_to(request.form.get("hero", ""))


def refuse_move(reason: str, status: int) -> Response | None:
    """Show the requested move's page again, for an error raised before its view could run.

    Return None if the request is not for a move.
    """
    view = current_app.view_functions.get(request.endpoint or "")
    if view is None or inspect.unwrap(view) not in _MOVES:
        return None
    form_class, page = _MOVES[inspect.unwrap(view)]
    # The body of a request that is too large cannot be read again.
    form = form_class(formdata=None) if status == 413 else form_class()
    return _show_again(page, form, [Problem(reason)], status)


def _show_again(page: View, form: Form, problems: list[Problem], status: int) -> Response:
    g.refused_form, g.problems = form, problems
    # Unwrapped, so that a page with a rate limit does not count this request again.
    response = make_response(inspect.unwrap(page)(**(request.view_args or {})))
    if response.location:
        # The form's page is gone, and a redirect would make the refusal look like a success.
        abort(status)
    if response.status_code == 200:
        response.status_code = status
    return response


def init_app(app: Flask) -> None:
    """Let the page's script follow a redirect that leaves the page."""
    app.after_request(_hand_redirect_to_script)


def _hand_redirect_to_script(response: Response) -> Response:
    # If fetch() followed the redirect itself, that request would use up the flashed messages.
    current_path = request.headers.get("X-In-Place")
    if (
        current_path
        and response.status_code == 303
        and urlsplit(response.location).path != current_path
    ):
        response.status_code = 204
    return response


def take_turn(turns: dict[str, int], game: str) -> None:
    """Count a move in a game. Raise StaleForm if the form was made for another turn."""
    expected = turns.get(game, 0)
    if request.form.get("turn", str(expected)) != str(expected):
        raise StaleForm(
            N_("That page was out of date, so nothing was done twice. This is how things stand.")
        )
    turns[game] = expected + 1


def problem_of(refusal: Refusal) -> Problem:
    """Return a refusal as a problem, with a link to where the hero must go, if anywhere."""
    if isinstance(refusal, HeroBusy):
        endpoint, link_text = _ROOM_LINKS[refusal.room]
        return Problem(str(refusal), url_for(endpoint), link_text)
    return Problem(_reason(refusal))


def _reason(refusal: Refusal) -> str:
    return gettext(refusal.reason, **refusal.values)


def _problems(form: Form, refusal: Refusal) -> list[Problem]:
    field = next((field for field in form if refusal.field in (field.name, field.short_name)), None)
    if field is None:
        return [problem_of(refusal)]
    field.errors, field.suggestions = [_reason(refusal)], refusal.suggestions
    return _field_problems(form)


def _field_problems(form: Form) -> list[Problem]:
    problems = [Problem(field.errors[0], f"#{field.id}") for field in form if field.errors]
    return problems + [Problem(error) for error in form.form_errors]
