"""What a page may know of a round. While a word is in play, nothing here holds it."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from flask import g, request, url_for

from app.blueprints.words import messages
from app.blueprints.words.forms import GuessForm
from app.blueprints.words.saved import word_games
from app.rules.words.games import Game
from app.rules.words.puzzle import DEFAULT_LIVES, Outcome, Tile, Verdict
from app.rules.words.rounds import Round, hint_of, puzzle_of


class Drawing(NamedTuple):
    """The visible parts, each with the miss that added it, and which miss to animate."""

    parts: Mapping[str, int]
    newest: int = 0
    won: bool = False


class Board(NamedTuple):
    """A round as its page shows it, with the unguessed letters hidden."""

    masked: str
    words: list[list[Tile]]
    spelt_out: str
    outcome: Outcome
    lives: int
    lives_left: int
    lives_text: str
    drawing: Drawing
    drawing_text: str
    misses: int
    wrong: str
    tried: Mapping[str, Verdict]
    last_guess: str
    message: messages.Message
    meaning: str
    has_hint: bool


def board_of(round_: Round, game: Game, player: str = "") -> Board:
    """Return the board for a round."""
    puzzle = puzzle_of(round_)
    return Board(
        masked=puzzle.masked,
        words=_split_words(puzzle.tiles),
        spelt_out=puzzle.word if puzzle.outcome else messages.spell_out(puzzle),
        outcome=puzzle.outcome,
        lives=puzzle.lives,
        lives_left=puzzle.lives_left,
        lives_text=messages.describe_lives(puzzle),
        drawing=Drawing(
            game.visible_parts(puzzle.misses, puzzle.lives),
            newest=puzzle.misses if puzzle.just_missed else 0,
            won=puzzle.outcome == "won",
        ),
        drawing_text=messages.describe_drawing(puzzle, game.key),
        misses=puzzle.misses,
        wrong=puzzle.wrong,
        tried=puzzle.tried,
        last_guess=puzzle.guesses[-1:],
        message=messages.status_message(puzzle, game.key, player),
        meaning=round_["meaning"] if puzzle.outcome else hint_of(round_),
        has_hint=bool(round_["meaning"]) and not round_["hinted"],
    )


def game_context(game: Game, turn_key: str) -> dict[str, object]:
    """Return the template variables that every page of a game needs."""
    save = word_games()
    turn = save["turns"].get(turn_key, 0)
    return {
        "game": game,
        "portrait": Drawing(game.visible_parts(game.portrait_stage, DEFAULT_LIVES)),
        "phrases": messages.PHRASES[game.key],
        "game_url": partial(url_for, **(request.view_args or {})),
        "turn": turn,
        "typing": save["typing"],
        "refused_letter": _refused_letter(g.get("refused_form"), turn),
    }


def _refused_letter(form: object, expected: int) -> str:
    # The letter of a stale form is not put back in the box, since Enter would then guess it twice.
    if isinstance(form, GuessForm) and request.form.get("turn", str(expected)) == str(expected):
        return form.letter.data or ""
    return ""


def _split_words(tiles: tuple[Tile, ...]) -> list[list[Tile]]:
    """Split a phrase's tiles at its spaces, which is where a line may break."""
    words: list[list[Tile]] = [[]]
    for tile in tiles:
        if tile.text == " ":
            words.append([])
        else:
            words[-1].append(tile)
    return words
