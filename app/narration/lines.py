"""A narrated line, and the capped log that keeps them."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from app.rules.adventure.fights import LevelGained

Tone = Literal["plain", "miss", "good", "bad", "death"]
MAX_LOG_LINES = 120


class Line(TypedDict):
    """A vivid sentence, with its dice as (sides, face) and its arithmetic."""

    round: int
    tone: Tone
    text: str
    dice: list[tuple[int, int]]
    sums: str


def line(tone: Tone, text: str, sums: str = "", dice: Sequence[tuple[int, int]] = ()) -> Line:
    """Write a line. Its round is filled in when it joins a log."""
    return Line(round=0, tone=tone, text=text, dice=list(dice), sums=sums)


def phrasing(choices: Sequence[str], position: int) -> str:
    """Pick a phrasing by position in the game, so that wording never draws on the dice."""
    return choices[position % len(choices)]


def counted(number: int, thing: str) -> str:
    """Count things.

    >>> counted(1, "hit point"), counted(0, "hit point")
    ('1 hit point', '0 hit points')
    """
    return f"{number} {thing}{'' if number == 1 else 's'}"


def levelled(event: LevelGained) -> Line:
    """Tell of a new level."""
    return line("good", f"{event.name} rises to level {event.level}!")


def record(log: list[Line], round_number: int, lines: Sequence[Line]) -> None:
    """Add a round to the log, and forget the oldest lines past its cap."""
    for entry in lines:
        entry["round"] = round_number
    log[:] = [*log, *lines][-MAX_LOG_LINES:]


def latest_round(log: Sequence[Line]) -> list[Line]:
    """Give the lines of the last round in a log."""
    return [entry for entry in log if entry["round"] == log[-1]["round"]]


def heading(name: str) -> str:
    """Give a name from the rules a capital, and leave the rest of it alone.

    >>> heading("hunter's mark")
    "Hunter's mark"
    """
    return name[:1].upper() + name[1:]
