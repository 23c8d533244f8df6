"""A narrated line, and the capped log that keeps them."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from app.rules.adventure.fights import LevelGained

Tone = Literal["plain", "miss", "good", "bad", "death"]
MAX_LOG_LINES = 120


class LogLine(TypedDict):
    """A vivid sentence, with its dice as (sides, face) and its arithmetic."""

    round: int
    tone: Tone
    text: str
    dice: list[tuple[int, int]]
    sums: str


def log_line(
    tone: Tone, text: str, sums: str = "", dice: Sequence[tuple[int, int]] = ()
) -> LogLine:
    """Write a line. Its round is filled in when it joins a log."""
    return LogLine(round=0, tone=tone, text=text, dice=list(dice), sums=sums)


def pick_phrase(choices: Sequence[str], position: int) -> str:
    """Pick a phrasing by position in the game, so that wording never draws on the dice."""
    return choices[position % len(choices)]


def pluralize(number: int, thing: str) -> str:
    """Count things.

    >>> pluralize(1, "hit point"), pluralize(0, "hit point")
    ('1 hit point', '0 hit points')
    """
    return f"{number} {thing}{'' if number == 1 else 's'}"


def level_up_line(event: LevelGained) -> LogLine:
    """Tell of a new level."""
    return log_line("good", f"{event.name} rises to level {event.level}!")


def append_round(log: list[LogLine], round_number: int, lines: Sequence[LogLine]) -> None:
    """Add a round to the log, and forget the oldest lines past its cap."""
    for entry in lines:
        entry["round"] = round_number
    log[:] = [*log, *lines][-MAX_LOG_LINES:]


def latest_round(log: Sequence[LogLine]) -> list[LogLine]:
    """Give the lines of the last round in a log."""
    return [entry for entry in log if entry["round"] == log[-1]["round"]]


def capfirst(name: str) -> str:
    """Give a name from the rules a capital, and leave the rest of it alone.

    >>> capfirst("hunter's mark")
    "Hunter's mark"
    """
    return name[:1].upper() + name[1:]
