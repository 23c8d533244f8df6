"""The word games' menu, and Snowman and Hangman with the built-in words."""

from typing import Any

from flask import Blueprint, current_app, redirect, render_template, url_for
from itsdangerous import want_bytes
from werkzeug import Response

from app.blueprints.words import daily as daily_word
from app.blueprints.words import pupils
from app.blueprints.words.board import board_of, game_context
from app.blueprints.words.forms import GuessForm, MenuForm
from app.blueprints.words.saved import word_games, word_games_for_move
from app.formats.builtin_words import load_words, words_for
from app.rules.words import game_state, rounds
from app.rules.words.game_state import GameState
from app.rules.words.games import GAMES
from app.storage.class_lists import class_lists
from app.web.forms import Form, form_for
from app.web.heroes import new_roller
from app.web.moves import move

blueprint = Blueprint("words", __name__)
blueprint.register_blueprint(pupils.blueprint)
GAME = f"/<any({','.join(GAMES)}):game>"


@blueprint.get("/words")
def menu() -> str:
    """Show both games, the box for a class code, and the teacher's own lists."""
    return render_template("words/menu.html", class_lists=class_lists().editable())


@blueprint.get(GAME)
def show(game: str) -> str:
    """Show the word in play, or else the menu, under the last word if there was one."""
    state = _state(game)
    context = game_context(GAMES[game], game) | _choices(state) | {"board": None, "is_daily": False}
    board = None
    if round_ := state["round"]:
        board = board_of(round_, GAMES[game], state["player"])
        context |= {"board": board, "topic": round_["topic"], "is_daily": bool(round_["day"])}
        context["level"] = round_.get("level", state["level"])
    if board is None or board.outcome:
        context |= _menu_context(game, state)
    return render_template("words/game.html", **context)


@blueprint.get(f"{GAME}/rules")
def rules(game: str) -> str:
    """Show the rules, and ask whether to start."""
    state = _state(game)
    context = game_context(GAMES[game], game) | _choices(state)
    return render_template("words/rules.html", **context, playing=rounds.in_play(state["round"]))


@blueprint.post(f"{GAME}/rules")
@move(MenuForm, show)
def read_rules(form: MenuForm, game: str) -> Response:
    """Save the menu's choices, and go to the rules."""
    _save_choices(form, _state_for_move(game), game)
    return redirect(url_for(".rules", game=game), 303)


@blueprint.post(f"{GAME}/new")
@move(MenuForm, show)
def new(form: MenuForm, game: str) -> Response:
    """Start a word."""
    state = _state_for_move(game)
    _save_choices(form, state, game)
    words = words_for(state["level"], state["category"] or None)
    game_state.start(state, GAMES[game], words, word_games()["decks"], new_roller())
    return redirect(url_for(".show", game=game), 303)


@blueprint.post(f"{GAME}/daily")
@move(MenuForm, show)
def daily(form: MenuForm, game: str) -> Response:
    """Start today's word."""
    state = _state_for_move(game)
    _save_choices(form, state, game)
    secret = want_bytes(current_app.config["SECRET_KEY"])
    game_state.start_daily(state, GAMES[game], load_words(), daily_word.today(state), secret)
    return redirect(url_for(".show", game=game), 303)


@blueprint.post(f"{GAME}/guess")
@move(GuessForm, show)
def guess(form: GuessForm, game: str) -> Response:
    """Guess a letter."""
    state = _state_for_move(game, typing=form.typed.data)
    round_ = rounds.require_in_play(state["round"])
    rounds.guess(round_, form.letter.data or "")
    game_state.record_result(state, round_)
    return redirect(url_for(".show", game=game), 303)


@blueprint.post(f"{GAME}/hint")
@move(Form, show)
def hint(_form: Form, game: str) -> Response:
    """Show the word's meaning."""
    rounds.ask_hint(rounds.require_in_play(_state_for_move(game)["round"]))
    return redirect(url_for(".show", game=game), 303)


@blueprint.post(f"{GAME}/give-up")
@move(Form, show)
def give_up(_form: Form, game: str) -> Response:
    """Lose the word, and see it."""
    state = _state_for_move(game)
    round_ = rounds.require_in_play(state["round"])
    rounds.give_up(round_)
    game_state.record_result(state, round_)
    return redirect(url_for(".show", game=game), 303)


def _state(game: str) -> GameState:
    return word_games()["seats"].get(game) or game_state.new_state()


def _state_for_move(game: str, *, typing: bool = False) -> GameState:
    return word_games_for_move(game, typing=typing)["seats"].setdefault(
        game, game_state.new_state()
    )


def _save_choices(form: MenuForm, state: GameState, game: str) -> None:
    if form.player.raw_data and GAMES[game].asks_name:
        state["player"] = form.player.data or ""
    if form.level.raw_data:
        game_state.choose_level(state, form.level.data)
    if form.category.raw_data:
        state["category"] = form.category.data


def _choices(state: GameState) -> dict[str, Any]:
    return {"player": state["player"], "level": state["level"], "category": state["category"]}


def _menu_context(game: str, state: GameState) -> dict[str, Any]:
    return {
        "form": form_for(MenuForm, **_choices(state)),
        "record": state["record"],
        "daily": daily_word.status(state, GAMES[game]),
    }
