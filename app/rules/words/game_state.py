"""A player's place at Snowman or Hangman: their choices, their word and their record."""

from collections.abc import Sequence
from datetime import date
from typing import Protocol, TypedDict

from app.rules.core.dice import Roller
from app.rules.core.refusal import Refusal
from app.rules.words import daily
from app.rules.words.decks import Deck, deal
from app.rules.words.games import Game
from app.rules.words.puzzle import Puzzle
from app.rules.words.rounds import Round, new_round, puzzle_of, require_finished


class Word(Protocol):
    """What the engine needs to know of a built-in word."""

    @property
    def text(self) -> str: ...
    @property
    def meaning(self) -> str: ...
    @property
    def category(self) -> str: ...
    @property
    def level(self) -> str: ...


class Record(TypedDict):
    """How a player has fared at one game."""

    played: int
    wins: int
    streak: int
    best: int


class GameState(TypedDict):
    """One game's save. An empty category means any; ``daily`` is the last daily word finished."""

    player: str
    level: str
    category: str
    round: Round | None
    daily: Round | None
    record: Record


def new_state() -> GameState:
    """Seat a newcomer."""
    record = Record(played=0, wins=0, streak=0, best=0)
    return GameState(player="", level="easy", category="", round=None, daily=None, record=record)


def start(
    seat: GameState, game: Game, words: Sequence[Word], decks: dict[str, Deck], roller: Roller
) -> None:
    """Deal one of the words. Each level and category has a deck, which both games share."""
    require_finished(seat["round"])
    if not words:
        raise Refusal("That category has no words at that level. Choose another.", "category")
    piles: dict[str, list[str]] = {}
    for word in words:
        piles.setdefault(f"{word.level} {word.category}", []).append(word.text)
    dealt = deal(decks, piles, roller)
    seat["round"] = _round(game, next(word for word in words if word.text == dealt))


def start_daily(
    seat: GameState, game: Game, words: Sequence[Word], day: date, secret: bytes
) -> None:
    """Set the day's word, which can be played once."""
    require_finished(seat["round"])
    if daily_result(seat, day):
        raise Refusal("You have played today's word. There is a new one tomorrow.")
    fit = {word.text: word for word in words if word.level in daily.LEVELS}
    word = fit[daily.daily_word(fit, day, secret, game.key)]
    seat["round"] = _round(game, word, day.isoformat())


def daily_result(seat: GameState, day: date) -> Round | None:
    """Give the day's word if it has been played."""
    played = seat["daily"]
    return played if played and played["day"] == day.isoformat() else None


def record_result(seat: GameState, round_: Round) -> None:
    """Put a round on the record, if the move just made has ended it."""
    outcome, record = puzzle_of(round_).outcome, seat["record"]
    if not outcome:
        return
    record["played"] += 1
    record["wins"] += outcome == "won"
    record["streak"] = record["streak"] + 1 if outcome == "won" else 0
    record["best"] = max(record["best"], record["streak"])
    if round_["day"]:
        seat["daily"] = round_


def _round(game: Game, word: Word, day: str = "") -> Round:
    puzzle = Puzzle(word.text, repeats_cost=game.repeats_cost)
    return new_round(puzzle, word.meaning, word.category, day)
