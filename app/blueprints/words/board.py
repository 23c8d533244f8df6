"""What a page may know of a round. While a word is in play, nothing here holds it."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from flask import g, request, url_for

from app.blueprints.words import messages
from app.blueprints.words.forms import GuessForm
from app.blueprints.words.saved import word_games
from app.rules.words.alphabets import ENGLISH, Direction
from app.rules.words.games import Game
from app.rules.words.letters import direction_of, is_joined_up
from app.rules.words.puzzle import DEFAULT_LIVES, Outcome, Tile, Verdict
from app.rules.words.rounds import Round, hint_of, puzzle_of, word_to_speak


class Drawing(NamedTuple):
    """The visible parts, each with the miss that added it, and which miss to animate."""

    parts: Mapping[str, int]
    newest: int = 0
    won: bool = False


class Key(NamedTuple):
    """A key on the screen. It has no verdict until it has been tried."""

    letter: str
    label: str
    verdict: Verdict | None


class Run(list[Tile]):
    """The tiles between two spaces."""

    @property
    def is_number(self) -> bool:
        """Return whether it is all digits, which read from left to right in every script."""
        return all(tile.text.isdecimal() for tile in self)


class Board(NamedTuple):
    """A round as its page shows it, with the unguessed letters hidden."""

    masked: str
    words: list[Run]
    spelt_out: str
    outcome: Outcome
    lives: int
    lives_left: int
    lives_text: str
    drawing: Drawing
    drawing_text: str
    misses: int
    wrong: list[str]
    keys: list[Key]
    last_guess: str
    message: messages.Message
    meaning: str
    has_hint: bool
    language: str
    direction: Direction
    keys_direction: Direction
    joined_up: str
    spoken: str


def board_of(round_: Round, game: Game, player: str = "") -> Board:
    """Return the board for a round."""
    puzzle = puzzle_of(round_)
    keys, tried = puzzle.alphabet.keys, puzzle.tried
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
        wrong=list(map(puzzle.label, puzzle.wrong)),
        keys=[Key(letter, puzzle.label(letter), tried.get(letter)) for letter in keys],
        last_guess=puzzle.guesses[-1:],
        message=messages.status_message(puzzle, game.key, player),
        meaning=round_["meaning"] if puzzle.outcome else hint_of(round_),
        has_hint=bool(round_["meaning"]) and not round_["hinted"],
        language=puzzle.language or ENGLISH.key,
        direction=direction_of(puzzle.word),
        keys_direction=direction_of(keys),
        joined_up=puzzle.word if puzzle.outcome and is_joined_up(puzzle.word) else "",
        spoken=word_to_speak(round_),
    )


def game_context(game: Game, turn_key: str) -> dict[str, object]:
    """Return the template variables that every page of a game needs."""
    save = word_games()
    return turn_context(game, save["turns"].get(turn_key, 0), typing=save["typing"])


def turn_context(game: Game, turn: int, *, typing: bool) -> dict[str, object]:
    """Return the same variables, for a game that keeps its own count of turns."""
    refused = g.get("refused_form")
    return {
        "game": game,
        "portrait": Drawing(game.visible_parts(game.portrait_stage, DEFAULT_LIVES)),
        "phrases": messages.PHRASES[game.key],
        "game_url": partial(url_for, **(request.view_args or {})),
        "turn": turn,
        "typing": typing,
        "typing_refused": isinstance(refused, GuessForm) and refused.typed.data,
    }


def _split_words(tiles: tuple[Tile, ...]) -> list[Run]:
    """Split a phrase's tiles at its spaces, which is where a line may break."""
    words = [Run()]
    for tile in tiles:
        if tile.text == " ":
            words.append(Run())
        else:
            words[-1].append(tile)
    return words
