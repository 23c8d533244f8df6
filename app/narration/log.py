"""A fight's log and its lines, and helpers for wording them."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from app.rules.adventure.fights import LevelGained

Tone = Literal["plain", "miss", "good", "bad", "death"]
MAX_LOG_LINES = 120


class LogLine(TypedDict):
    """A sentence, with its dice as (sides, face) and its arithmetic in ``sums``."""

    round: int
    tone: Tone
    text: str
    dice: list[tuple[int, int]]
    sums: str


def log_line(
    tone: Tone, text: str, sums: str = "", dice: Sequence[tuple[int, int]] = ()
) -> LogLine:
    """Return a new line. ``append_round`` fills in its round."""
    return LogLine(round=0, tone=tone, text=text, dice=list(dice), sums=sums)


def pick_phrase(choices: Sequence[str], position: int) -> str:
    """Pick a phrase by position in the game, so that wording never uses up a roll."""
    return choices[position % len(choices)]


def pluralize(number: int, noun: str) -> str:
    """Return a number with its noun, singular or plural.

    >>> pluralize(1, "hit point"), pluralize(0, "hit point")
    ('1 hit point', '0 hit points')
    """
    return f"{number} {noun}{'' if number == 1 else 's'}"


def level_up_line(event: LevelGained) -> LogLine:
    """Return the line for a new level."""
    return log_line("good", f"{event.name} rises to level {event.level}!")


def append_round(log: list[LogLine], round_number: int, lines: Sequence[LogLine]) -> None:
    """Add a round to the log, dropping the oldest lines past MAX_LOG_LINES, but none of its own."""
    for line in lines:
        line["round"] = round_number
    log[:] = [*log, *lines][-max(MAX_LOG_LINES, len(lines)) :]


def latest_round(log: Sequence[LogLine]) -> list[LogLine]:
    """Return the lines of the last round in a log."""
    return [line for line in log if line["round"] == log[-1]["round"]]


def capfirst(name: str) -> str:
    """Capitalise the first letter, and leave the rest alone.

    >>> capfirst("hunter's mark")
    "Hunter's mark"
    """
    return name[:1].upper() + name[1:]
