"""The reader's results, and its intermediate values."""

from dataclasses import dataclass
from typing import NamedTuple


class WordEntry(NamedTuple):
    """A word that can be played, and its clue if it has one."""

    word: str
    clue: str = ""


class SkippedLine(NamedTuple):
    """Something in the list that will not be played, and why. Lines count from 1."""

    line: int
    text: str
    reason: str


class Reading(NamedTuple):
    """One way to interpret a list: a key for a form, and a label for the teacher."""

    key: str
    label: str


@dataclass(frozen=True)
class WordList:
    """A list as read one way. `readings` holds the other ways, and is usually empty."""

    entries: list[WordEntry]
    skipped: list[SkippedLine]
    reading: Reading
    readings: list[Reading]


class Row(NamedTuple):
    """A line of the list, split into cells that keep the spaces around them."""

    line: int
    cells: list[str]
    source: str

    @property
    def filled(self) -> list[str]:
        """List the cells that hold something."""
        return [cell.strip() for cell in self.cells if cell.strip()]

    def cell(self, column: int | None) -> str:
        """Return one cell, or "" if the row is too short."""
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()


class Candidate(NamedTuple):
    """A word and clue that have been found in the text but not yet checked."""

    line: int
    word: str
    clue: str
    source: str


class Draft(NamedTuple):
    """The words that one reading finds, and the titles, headers and columns that it skips."""

    reading: Reading
    candidates: list[Candidate]
    skipped: list[SkippedLine]
