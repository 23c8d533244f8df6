"""A player's state in Snowman or Hangman: their choices, their word and their record."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NotRequired, Protocol, TypedDict

from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.core.streaks import History, joined_streak
from app.rules.words import daily
from app.rules.words.decks import Deck, deal
from app.rules.words.games import GAMES, Game
from app.rules.words.lessons import Lesson
from app.rules.words.puzzle import Puzzle
from app.rules.words.rounds import Round, new_round, puzzle_of, require_finished

MAX_REMEMBERED_DAYS = 366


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
    # By day, whether its word was won, so that a merge can count it once.
    daily_wins: NotRequired[dict[str, bool]]
    daily_streak: NotRequired[int]  # days in a row, up to that of ``daily``


class WordGames(TypedDict):
    """The word games' part of a session."""

    turns: dict[str, int]  # by game or class code; in format 1, all lists shared "class"
    decks: dict[str, Deck]
    seats: dict[str, GameState]  # by game
    lessons: dict[str, Lesson]  # by class code
    typing: bool  # whether the last guess came from the text box


def drop_idle_turns(games: WordGames) -> None:
    """Forget the turn of each class list in which the player's place is no longer kept."""
    for key in games["turns"].keys() - games["lessons"].keys() - {*GAMES, "class"}:
        del games["turns"][key]


def new_state() -> GameState:
    """Return the state of a player who has not played yet."""
    record = Record(played=0, wins=0, streak=0, best=0)
    return GameState(player="", level="easy", category="", round=None, daily=None, record=record)


def choose_level(state: GameState, level: str) -> None:
    """Set the level of the words to come. The word on the board keeps its own."""
    if round_ := state["round"]:
        round_.setdefault("level", state["level"])
    state["level"] = level


def start(
    state: GameState, game: Game, words: Sequence[Word], decks: dict[str, Deck], roller: Roller
) -> None:
    """Deal one of the words. Each level and category has a deck, which both games share."""
    require_finished(state["round"])
    if not words:
        raise Refusal("That category has no words at that level. Choose another.", "category")
    piles: dict[str, list[str]] = {}
    for word in words:
        piles.setdefault(f"{word.level} {word.category}", []).append(word.text)
    dealt = deal(decks, piles, roller)
    state["round"] = _round_for(game, next(word for word in words if word.text == dealt))


def start_daily(
    state: GameState, game: Game, words: Sequence[Word], day: date, secret: bytes
) -> None:
    """Start the day's word, which can be played once."""
    require_finished(state["round"])
    if day.isoformat() in daily_wins(state):
        raise Refusal("You have played today's word. There is a new one tomorrow.")
    eligible = {word.text: word for word in words if word.level in daily.LEVELS}
    word = eligible[daily.daily_word(eligible, day, secret, game.key)]
    state["round"] = _round_for(game, word, day.isoformat())


def latest_day(state: GameState) -> date | None:
    """Return the date of the latest daily word that was begun, if any was."""
    days = [round_["day"] for round_ in (state["round"], state["daily"]) if round_]
    return date.fromisoformat(max(days)) if any(days) else None


def daily_result(state: GameState, day: date) -> Round | None:
    """Return the day's word if it has been played."""
    played = state["daily"]
    return played if played and played["day"] == day.isoformat() else None


def record_result(state: GameState, round_: Round) -> None:
    """Add a round to the record, if it is over."""
    outcome, record = puzzle_of(round_).outcome, state["record"]
    if not outcome:
        return
    record["played"] += 1
    record["wins"] += outcome == "won"
    record["streak"] = record["streak"] + 1 if outcome == "won" else 0
    record["best"] = max(record["best"], record["streak"])
    if day := round_["day"]:
        state["daily_streak"] = joined_streak(daily_history(state), History([day], 1))
        remember_dailies(state, daily_wins(state) | {day: outcome == "won"})
        # After a merge, an earlier day's word may be finished after a later one's.
        state["daily"] = max(round_, state["daily"] or round_, key=lambda played: played["day"])


def daily_wins(state: GameState) -> dict[str, bool]:
    """Return, by day, whether each daily word that was finished was won."""
    wins, last = state.get("daily_wins", {}), state["daily"]
    return wins | {last["day"]: puzzle_of(last).outcome == "won"} if last else wins


def daily_history(state: GameState) -> History:
    """Return the days whose words were finished. Won or lost, each counts towards the streak."""
    days = daily_wins(state).keys()
    return History(days, state.get("daily_streak", 1) if days else 0)


def remember_dailies(state: GameState, wins: Mapping[str, bool]) -> None:
    """Store the latest of the daily words' results."""
    if wins:
        state["daily_wins"] = dict(sorted(wins.items())[-MAX_REMEMBERED_DAYS:])


def _round_for(game: Game, word: Word, day: str = "") -> Round:
    puzzle = Puzzle(word.text, repeats_cost=game.repeats_cost)
    return new_round(puzzle, word.meaning, word.category, day)
