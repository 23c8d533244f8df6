"""The pupils' routes, for playing a teacher's list. They link to nothing else on the site."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.blueprints.words import homework
from app.blueprints.words.board import board_of, game_context
from app.blueprints.words.forms import GuessForm, NextWordForm
from app.blueprints.words.saved import word_games, word_games_for_move
from app.rules.core.refusal import Refusal
from app.rules.core.translation import N_
from app.rules.words import lessons, rounds
from app.rules.words.codes import parse_code
from app.rules.words.game_state import drop_idle_turns
from app.rules.words.games import GAMES, SNOWMAN
from app.rules.words.homework import follow_clearings
from app.rules.words.lessons import Lesson
from app.rules.words.rounds import Round
from app.storage.class_lists import ClassList, WordStats, class_lists
from app.web.forms import Form, refused_form
from app.web.heroes import new_roller
from app.web.languages import use_language
from app.web.limits import CLASS_CODES, rate_limit
from app.web.moves import move

blueprint = Blueprint("pupils", __name__, url_prefix="/class")
_NO_CODE = "-"


@blueprint.url_value_preprocessor
def _normalise_code(_endpoint: str | None, path: dict[str, str] | None) -> None:
    # A malformed code becomes one that no list has, so it never reaches the database as typed.
    if path:
        path["code"] = parse_code(path["code"]) or _NO_CODE


@blueprint.url_value_preprocessor
def _use_lessons_language(_endpoint: str | None, path: dict[str, str] | None) -> None:
    # This runs before anything can fail, so a pupil's error pages are in their language too.
    lesson = word_games()["lessons"].get(path["code"]) if path else None
    if lesson and lesson["round"]:
        use_language(lesson.get("page_language", "en"))


def _has_joined() -> bool:
    """Return whether the pupil is playing this list. Others' guesses must not stop them."""
    return (request.view_args or {}).get("code") in word_games()["lessons"]


@blueprint.get("")
@rate_limit(CLASS_CODES, exempt_when=_has_joined)
def join() -> ResponseReturnValue:
    """Ask for a class code, or follow the one that was typed."""
    if "code" not in request.args:
        return render_template("words/join.html", typed="", unknown=False)
    code = parse_code(request.args["code"])
    if code in word_games()["lessons"] or class_lists().find(code):
        return redirect(url_for(".show", code=code), 303)
    return render_template("words/join.html", typed=request.args["code"], unknown=True), 404


@blueprint.get("/<code>")
@rate_limit(CLASS_CODES, exempt_when=_has_joined)
def show(code: str) -> ResponseReturnValue:
    """Show the pupil's word, or the button that starts the list."""
    lesson = word_games()["lessons"].get(code)
    if lesson and lesson["round"]:
        return _render_lesson(code, lesson, lesson["round"])
    if found := class_lists().find(code):
        return _render_start(found)
    if code == _NO_CODE:
        return render_template("words/join.html", typed="", unknown=True), 404
    return render_template("words/gone.html", code=code, was_played=lesson is not None), 404


def _show_again(code: str) -> str:
    """Draw a refused move's page. It looks no code up, since not every refusal is rate-limited."""
    lesson = word_games()["lessons"].get(code)
    context = game_context(SNOWMAN, _turn_key(code))
    round_, form = lesson and lesson["round"], refused_form(NextWordForm)
    if form and (form.nickname.errors or (form.nickname.data and not round_)):
        return render_template("words/name.html", **context, code=code, form=form)
    if lesson and round_:
        return _render_lesson(code, lesson, round_)
    return render_template("words/try_again.html", **context, code=code)


@blueprint.post("/<code>/new")
@rate_limit(CLASS_CODES, exempt_when=_has_joined)
@move(NextWordForm, _show_again)
def new(form: NextWordForm, code: str) -> Response:
    """Start the next word, or the whole list again."""
    lesson, found, list_words = _between_words(code)
    if homework.needs_name(lesson, found):
        name = form.returning.data or form.nickname.data or ""
        homework.give_name(lesson, code, name, returning=bool(form.returning.data))
    elif form.again.data:
        lessons.restart(lesson)
    lessons.next_word(lesson, found.setup, list_words, new_roller())
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/retry")
@rate_limit(CLASS_CODES, exempt_when=_has_joined)
@move(Form, _show_again)
def retry(_form: Form, code: str) -> Response:
    """Play only the words that were missed."""
    lesson, found, list_words = _between_words(code)
    lessons.retry_missed(lesson, list_words)
    lessons.next_word(lesson, found.setup, list_words, new_roller())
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
    # Only a list that was joined, since a place in one lifts the limit on wrong codes.
    if _has_joined():
        _lesson_for_move(code)
        word_games()["lessons"][code] = lessons.new_lesson()
    return redirect(url_for(".show", code=code), 303)


def _turn_key(code: str) -> str:
    lesson = word_games()["lessons"].get(code)
    # A format 1 lesson's page may still be open, with the turn that all lists shared.
    return "class" if lesson and "dealt" not in lesson else code


def _render_start(found: ClassList) -> str:
    use_language(found.setup.page_language)
    return render_template(
        "words/start.html",
        **game_context(GAMES[found.setup.game], _turn_key(found.code)),
        code=found.code,
        setup=found.setup,
        is_trial=homework.is_trial(found.code),
    )


def _render_lesson(code: str, lesson: Lesson, round_: Round) -> str:
    game = GAMES[lesson["game"]]
    board = board_of(round_, game)
    number, total = lessons.progress(lesson)
    outlook = homework.outlook_of(lesson, code) if board.outcome else None
    return render_template(
        "words/lesson.html",
        **game_context(game, _turn_key(code)),
        code=code,
        board=board,
        title=lesson["title"],
        found=lesson["found"],
        missed=lesson["missed"],
        progress=(number, number + outlook.to_come if outlook else total),
        outlook=outlook,
    )


def _lesson_for_move(code: str, *, typing: bool = False) -> Lesson:
    games = word_games_for_move(_turn_key(code), typing=typing)
    lesson = lessons.open_lesson(games["lessons"], code)
    drop_idle_turns(games)
    return lesson


def _between_words(code: str) -> tuple[Lesson, ClassList, list[WordStats]]:
    """Return a lesson whose word is over, brought up to date with its locked list."""
    lesson = _lesson_for_move(code)
    if not (found := class_lists().find_and_lock(code)):
        raise Refusal(N_("This list has been taken down, so there are no more words."))
    rounds.require_finished(lesson["round"])
    list_words = class_lists().word_stats(code)
    lessons.follow_list(lesson, list_words)
    follow_clearings(lesson, found.clearings)
    return lesson, found, list_words


def _round_for_move(code: str, *, typing: bool = False) -> tuple[Lesson, Round]:
    lesson = _lesson_for_move(code, typing=typing)
    return lesson, rounds.require_in_play(lesson["round"])


def _record_and_redirect(code: str, lesson: Lesson, round_: Round) -> Response:
    if outcome := lessons.record_result(lesson, round_):
        homework.report(lesson, code, rounds.puzzle_of(round_).word, found=outcome == "won")
    return redirect(url_for(".show", code=code), 303)
