"""The words for a daily delve's date and result."""

from datetime import date

from app.rules.adventure.daily.record import Ending, Result
from app.rules.adventure.dungeon.doors import DEADLY, MILD, RISKY

_SQUARES = {MILD: "🟩", RISKY: "🟨", DEADLY: "🟥"}
_SIGNS: dict[Ending, str] = {"won": "👑", "left": "🪜", "lost": "💀"}


def describe_day(day: date | str) -> str:
    """Name a date, which may be in ISO form.

    >>> describe_day("2027-01-02")
    'Saturday 2 January'
    """
    day = date.fromisoformat(str(day))
    return f"{day:%A} {day.day} {day:%B}"


def share_line(result: Result, streak: int) -> str:
    """Return a result to show a friend. It says how bold each door was, and names no room.

    >>> share_line(Result(day="2027-01-02", ending="lost", dangers=[1, 3], score=10), 2)
    'Daily delve 2027-01-02 🟩🟥💀 10 gp, 2 days running'
    """
    path = "".join(_SQUARES[danger] for danger in result["dangers"]) + _SIGNS[result["ending"]]
    days = f", {streak} days running" if streak > 1 else ""
    return f"Daily delve {result['day']} {path} {result['score']:,} gp{days}"
