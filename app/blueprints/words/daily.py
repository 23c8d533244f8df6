"""The daily word, as a game's menu shows it."""

from datetime import date, datetime
from typing import NamedTuple

from app.blueprints.words.messages import daily_summary
from app.rules.core.streaks import standing_streak
from app.rules.words import game_state
from app.rules.words.game_state import GameState
from app.rules.words.games import Game
from app.web import calendar


class Result(NamedTuple):
    """A finished daily word: its own date, and its line to share."""

    day: str
    line: str


class Status(NamedTuple):
    """The player's day. ``utc_offset`` is the one, in minutes, that it was worked out for."""

    utc_offset: int
    has_history: bool
    is_played: bool
    ends_at: datetime
    streak: int
    result: Result | None


def today(state: GameState) -> date:
    """Return the date whose word the player is offered."""
    return calendar.player_date(game_state.latest_day(state))


def status(state: GameState, game: Game) -> Status:
    """Return the player's day, for a game that has no word in play."""
    day, history = today(state), game_state.daily_history(state)
    todays = game_state.daily_result(state, day)
    # The word on the board gives its result even if midnight passed while it was in play.
    shown = state["round"] if state["round"] and state["round"]["day"] else todays
    streak = history.streak if shown == state["daily"] else 0
    return Status(
        utc_offset=calendar.player_offset(),
        has_history=bool(history.days),
        is_played=bool(todays),
        ends_at=calendar.end_of(day),
        streak=standing_streak(history, day),
        result=Result(shown["day"], daily_summary(shown, game.name, streak)) if shown else None,
    )
