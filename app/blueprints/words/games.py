"""Snowman and Hangman with the built-in words."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from flask import Blueprint, current_app, redirect, render_template, url_for
from itsdangerous import want_bytes
from werkzeug import Response

from app.blueprints.words.board import board_of, table
from app.blueprints.words.forms import GuessForm, MenuForm
from app.blueprints.words.saved import word_games, word_games_to_move
from app.formats.builtin_words import load_words, words_for
from app.narration.words import daily_summary
from app.rules.words import game_state, rounds
from app.rules.words.game_state import GameState
from app.rules.words.games import GAMES
from app.web.forms import Form, form_for
from app.web.heroes import new_roller
from app.web.moves import move

blueprint = Blueprint("games", __name__, url_prefix=f"/<any({','.join(GAMES)}):game>")


def today() -> date:
    """Give the date that the whole world's daily word goes by."""
    return datetime.now(UTC).date()


@blueprint.get("")
def show(game: str) -> str:
    """Show the word in play, or else the menu, under the last word if there was one."""
    seat = _seat(game)
    page = table(GAMES[game], game) | _choices(seat) | {"board": None, "is_daily": False}
    board = None
    if round_ := seat["round"]:
        board = board_of(round_, GAMES[game], seat["player"])
        page |= {"board": board, "topic": round_["topic"], "is_daily": bool(round_["day"])}
    if board is None or board.outcome:
        page |= _menu(game, seat)
    return render_template("words/game.html", **page)


@blueprint.get("/rules")
def rules(game: str) -> str:
    """Give the rules, and ask whether to start."""
    seat = _seat(game)
    page = table(GAMES[game], game) | _choices(seat)
    return render_template("words/rules.html", **page, playing=rounds.in_play(seat["round"]))


@blueprint.post("/rules")
@move(MenuForm, show)
def read_rules(form: MenuForm, game: str) -> Response:
    """Keep what was chosen on the menu, and turn to the rules."""
    _choose(form, _seat_to_move(game), game)
    return redirect(url_for(".rules", game=game), 303)


@blueprint.post("/new")
@move(MenuForm, show)
def new(form: MenuForm, game: str) -> Response:
    """Start a word."""
    seat = _seat_to_move(game)
    _choose(form, seat, game)
    words = words_for(seat["level"], seat["category"] or None)
    game_state.start(seat, GAMES[game], words, word_games()["decks"], new_roller())
    return redirect(url_for(".show", game=game), 303)


@blueprint.post("/daily")
@move(MenuForm, show)
def daily(form: MenuForm, game: str) -> Response:
    """Start today's word."""
    seat = _seat_to_move(game)
    _choose(form, seat, game)
    secret = want_bytes(current_app.config["SECRET_KEY"])
    game_state.start_daily(seat, GAMES[game], load_words(), today(), secret)
    return redirect(url_for(".show", game=game), 303)


@blueprint.post("/guess")
@move(GuessForm, show)
def guess(form: GuessForm, game: str) -> Response:
    """Try a letter."""
    seat = _seat_to_move(game, typing=form.typed.data)
    round_ = rounds.require_in_play(seat["round"])
    rounds.guess(round_, form.letter.data or "")
    game_state.record_result(seat, round_)
    return redirect(url_for(".show", game=game), 303)


@blueprint.post("/hint")
@move(Form, show)
def hint(_form: Form, game: str) -> Response:
    """Show the word's meaning."""
    rounds.ask_hint(rounds.require_in_play(_seat_to_move(game)["round"]))
    return redirect(url_for(".show", game=game), 303)


@blueprint.post("/give-up")
@move(Form, show)
def give_up(_form: Form, game: str) -> Response:
    """Lose the word, and see it."""
    seat = _seat_to_move(game)
    round_ = rounds.require_in_play(seat["round"])
    rounds.give_up(round_)
    game_state.record_result(seat, round_)
    return redirect(url_for(".show", game=game), 303)


def _seat(game: str) -> GameState:
    return word_games()["seats"].get(game) or game_state.new_state()


def _seat_to_move(game: str, *, typing: bool = False) -> GameState:
    return word_games_to_move(game, typing=typing)["seats"].setdefault(game, game_state.new_state())


def _choose(form: MenuForm, seat: GameState, game: str) -> None:
    if form.player.raw_data and GAMES[game].asks_name:
        seat["player"] = form.player.data or ""
    if form.level.raw_data:
        seat["level"] = form.level.data
    if form.category.raw_data:
        seat["category"] = form.category.data


def _choices(seat: GameState) -> dict[str, Any]:
    return {"player": seat["player"], "level": seat["level"], "category": seat["category"]}


def _menu(game: str, seat: GameState) -> dict[str, Any]:
    day = today()
    played = game_state.daily_result(seat, day)
    return {
        "form": form_for(MenuForm, **_choices(seat)),
        "record": seat["record"],
        "daily_result": played and daily_summary(played, GAMES[game].name),
        "daily_changes": datetime.combine(day + timedelta(days=1), time(), UTC),
    }
