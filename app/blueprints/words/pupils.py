"""The pupils' routes, for playing a teacher's list. They link to nothing else on the site."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.blueprints.words.board import board_of, game_context
from app.blueprints.words.forms import GuessForm
from app.blueprints.words.saved import word_games, word_games_for_move
from app.rules.core.refusal import Refusal
from app.rules.core.translation import N_
from app.rules.words import lessons, rounds
from app.rules.words.codes import parse_code
from app.rules.words.games import GAMES, SNOWMAN
from app.rules.words.lessons import Lesson
from app.rules.words.rounds import Round
from app.storage.class_lists import ClassList, ClassLists
from app.storage.sessions import player_session
from app.web.forms import Form
from app.web.heroes import new_roller
from app.web.limits import CLASS_CODES, rate_limit
from app.web.moves import move

blueprint = Blueprint("pupils", __name__, url_prefix="/class")
_TURN_KEY = "class"


@blueprint.url_value_preprocessor
def _normalise_code(_endpoint: str | None, path: dict[str, str] | None) -> None:
    # A malformed code becomes one that no list has, so it never reaches the database as typed.
    if path:
        path["code"] = parse_code(path["code"]) or "-"


def _has_joined() -> bool:
    """Return whether the pupil is playing this list. Others' guesses must not stop them."""
    return (request.view_args or {}).get("code") in word_games()["lessons"]


@blueprint.get("")
@rate_limit(CLASS_CODES, exempt_when=_has_joined)
def join() -> ResponseReturnValue:
    """Ask for a class code, or follow the one that was typed."""
    if "code" not in request.args:
        return render_template("words/join.html", typed="", unknown=False)
    found = _lists().find(parse_code(request.args["code"]))
    return redirect(url_for(".show", code=found.code), 303) if found else _no_such_list()


@blueprint.get("/<code>")
@rate_limit(CLASS_CODES, exempt_when=_has_joined)
def show(code: str) -> ResponseReturnValue:
    """Show the pupil's word, or the button that starts the list."""
    lesson = word_games()["lessons"].get(code)
    if lesson and lesson["round"]:
        return _render_lesson(code, lesson, lesson["round"])
    if found := _lists().find(code):
        context = game_context(GAMES[found.setup.game], _TURN_KEY)
        return render_template("words/start.html", **context, code=code, setup=found.setup)
    return _no_such_list()


def _show_again(code: str) -> str:
    """Draw a refused move's page. It looks no code up, since not every refusal is rate-limited."""
    lesson = word_games()["lessons"].get(code)
    if lesson and lesson["round"]:
        return _render_lesson(code, lesson, lesson["round"])
    context = game_context(SNOWMAN, _TURN_KEY)
    return render_template("words/try_again.html", **context, code=code)


@blueprint.post("/<code>/new")
@rate_limit(CLASS_CODES, exempt_when=_has_joined)
@move(Form, _show_again)
def new(_form: Form, code: str) -> Response:
    """Start the next word."""
    lesson = lessons.open_lesson(word_games_for_move(_TURN_KEY)["lessons"], code)
    found = _locked_list(code)
    lessons.next_word(lesson, found.setup, _lists().word_stats(code), new_roller())
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/guess")
@move(GuessForm, _show_again)
def guess(form: GuessForm, code: str) -> Response:
    """Guess a letter."""
    lesson, round_ = _round_for_move(code, typing=form.typed.data)
    rounds.guess(round_, form.letter.data or "")
    return _record_and_redirect(code, lesson, round_)


@blueprint.post("/<code>/hint")
@move(Form, _show_again)
def hint(_form: Form, code: str) -> Response:
    """Show the teacher's clue."""
    _, round_ = _round_for_move(code)
    rounds.ask_hint(round_)
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/give-up")
@move(Form, _show_again)
def give_up(_form: Form, code: str) -> Response:
    """Lose the word, and see it."""
    lesson, round_ = _round_for_move(code)
    rounds.give_up(round_)
    return _record_and_redirect(code, lesson, round_)


@blueprint.post("/<code>/next-pupil")
@move(Form, _show_again)
def next_pupil(_form: Form, code: str) -> Response:
    """Start afresh on a shared tablet."""
    word_games_for_move(_TURN_KEY)["lessons"].pop(code, None)
    return redirect(url_for(".show", code=code), 303)


def _lists() -> ClassLists:
    return ClassLists(player_session())


def _render_lesson(code: str, lesson: Lesson, round_: Round) -> str:
    game = GAMES[lesson["game"]]
    board = board_of(round_, game)
    return render_template(
        "words/lesson.html",
        **game_context(game, _TURN_KEY),
        code=code,
        board=board,
        title=lesson["title"],
        found=lesson["found"],
        missed=lesson["missed"],
        progress=lessons.progress(lesson),
        closed=bool(board.outcome) and not _lists().find(code),
    )


def _locked_list(code: str) -> ClassList:
    if _lists().lock(code) and (found := _lists().find(code)):
        return found
    raise Refusal(N_("This list has been taken down, so there are no more words."))


def _round_for_move(code: str, *, typing: bool = False) -> tuple[Lesson, Round]:
    lesson = lessons.open_lesson(word_games_for_move(_TURN_KEY, typing=typing)["lessons"], code)
    return lesson, rounds.require_in_play(lesson["round"])


def _record_and_redirect(code: str, lesson: Lesson, round_: Round) -> Response:
    if outcome := lessons.record_result(lesson, round_):
        _lists().record_result(code, rounds.puzzle_of(round_).word, missed=outcome == "lost")
    return redirect(url_for(".show", code=code), 303)


def _no_such_list() -> ResponseReturnValue:
    return render_template("words/join.html", typed=request.args.get("code", ""), unknown=True), 404
