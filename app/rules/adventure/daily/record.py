"""What a player keeps of the daily delve: the one in progress, the latest results and a streak."""

from datetime import date
from typing import Literal, TypedDict

from app.rules.adventure.hero import Adventure
from app.rules.core.character import Character
from app.rules.core.streaks import History, joined_streak, standing_streak

KEPT_RESULTS = 7
Ending = Literal["won", "left", "lost"]


class Delve(TypedDict):
    """A delve in progress. Its hero is on no roster."""

    day: str
    character: Character
    adventure: Adventure


class Result(TypedDict):
    """A finished delve. ``dangers`` has that of each door opened, and ``score`` is in gp."""

    day: str
    ending: Ending
    dangers: list[int]
    score: int


class Record(TypedDict):
    """A player's daily delves. Days are ISO dates, which sort as text."""

    delve: Delve | None
    results: list[Result]  # the latest last
    streak: int  # days in a row, up to that of the latest result
    best_streak: int
    best_score: int


def new_record() -> Record:
    """Return the record of someone who has never been down."""
    return Record(delve=None, results=[], streak=0, best_streak=0, best_score=0)


def latest_day(record: Record) -> date | None:
    """Return the date of the latest delve that was begun, if any was."""
    if delve := record["delve"]:
        return date.fromisoformat(delve["day"])
    return date.fromisoformat(record["results"][-1]["day"]) if record["results"] else None


def result_on(record: Record, day: date) -> Result | None:
    """Return a date's result, if it is among those that are kept."""
    return next((result for result in record["results"] if result["day"] == str(day)), None)


def streak_on(record: Record, today: date) -> int:
    """Return the streak as it stands on a date."""
    return standing_streak(_history(record), today)


def add_result(record: Record, result: Result) -> None:
    """Record the end of the delve in progress. Any ending counts towards the streak."""
    record["streak"] = streak_on(record, date.fromisoformat(result["day"])) + 1
    record["best_streak"] = max(record["best_streak"], record["streak"])
    record["best_score"] = max(record["best_score"], result["score"])
    record["results"] = [*record["results"], result][-KEPT_RESULTS:]
    record["delve"] = None


def merge_records(ours: Record, theirs: Record) -> Record:
    """Return one record for two browsers, or for a player and their backup.

    Where both have a date, ours stands. Merging again changes nothing.
    """
    by_day = {result["day"]: result for result in (*theirs["results"], *ours["results"])}
    results = [by_day[day] for day in sorted(by_day)]
    finished = max(by_day, default="")
    delves = [it for it in (ours["delve"], theirs["delve"]) if it and it["day"] > finished]
    streak = joined_streak(_history(ours), _history(theirs))
    return Record(
        delve=max(delves, key=lambda delve: delve["day"], default=None),
        results=results[-KEPT_RESULTS:],
        streak=streak,
        best_streak=max(ours["best_streak"], theirs["best_streak"], streak),
        best_score=max(ours["best_score"], theirs["best_score"]),
    )


def _history(record: Record) -> History:
    return History([result["day"] for result in record["results"]], record["streak"])
