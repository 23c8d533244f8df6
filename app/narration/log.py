"""A fight's log and its lines, and helpers for wording them."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from app.rules.adventure.fights import LevelGained

Tone = Literal["plain", "miss", "good", "bad", "death"]
MAX_LOG_LINES = 120
MAX_LOG_CHARACTERS = 30_000


class LogLine(TypedDict):
    """A piece of the story, with its arithmetic in ``sums``, one sum to a line.

    ``dice`` are (sides, face) pairs to draw, and ``changes`` are (combatant's index, hit points
    gained or lost) pairs. A duel's lines have no ``changes``, nor have those of older saves.
    """

    round: int
    tone: Tone
    text: str
    dice: list[tuple[int, int]]
    sums: str
    changes: NotRequired[list[tuple[int, int]]]


def log_line(
    tone: Tone, text: str, sums: str = "", dice: Sequence[tuple[int, int]] = ()
) -> LogLine:
    """Return a new line. ``append_round`` fills in its round."""
    return LogLine(round=0, tone=tone, text=text, dice=list(dice), sums=sums)


def pick_phrase(choices: Sequence[str], position: int) -> str:
    """Pick a phrase by position in the game, so that wording never uses up a roll."""
    return choices[position % len(choices)]


def level_up_line(event: LevelGained) -> LogLine:
    """Return the line for a new level."""
    return log_line("good", f"{event.name} rises to level {event.level}!")


def append_round(log: list[LogLine], round_number: int, lines: Sequence[LogLine]) -> None:
    """Add a round to the log, dropping the oldest lines past its limits, but none of its own."""
    for line in lines:
        line["round"] = round_number
    log[:] = [*log, *lines][-max(MAX_LOG_LINES, len(lines)) :]
    size = sum(len(line["text"]) + len(line["sums"]) for line in log)
    while size > MAX_LOG_CHARACTERS and len(log) > len(lines):
        oldest = log.pop(0)
        size -= len(oldest["text"]) + len(oldest["sums"])


def latest_round(log: Sequence[LogLine]) -> list[LogLine]:
    """Return the lines of the last round in a log."""
    return [line for line in log if line["round"] == log[-1]["round"]]


def hit_point_changes(lines: Sequence[LogLine]) -> dict[int, int]:
    """Return the hit points that each combatant gained or lost over some lines, by index."""
    totals: Counter[int] = Counter()
    for line in lines:
        for index, change in line.get("changes", ()):
            totals[index] += change
    return {index: change for index, change in totals.items() if change}
