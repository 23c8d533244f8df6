"""What the reader is told, and what it finds."""

from typing import NamedTuple

# Choices of column, beside the real ones that count from 1.
NO_COLUMN, EVERY_COLUMN, COLUMN_PAIRS = 0, -1, -2


class Layout(NamedTuple):
    """How a list is laid out. Whatever is left empty is guessed."""

    card_end: str = ""  # What ends each card, where a line break does not.
    separator: str = ""  # A key of SEPARATORS, or any other text.
    run_on: int | None = None  # Whether a line with no separator continues the clue above.
    heading: int | None = None  # The last line above the words, or 0.
    word: int | None = None
    clue: int | None = None


class Row(NamedTuple):
    """A row's cells, with the spaces around them, and the line on which it begins."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """List the cells that hold something."""
        return [cell.strip() for cell in self.cells if cell.strip()]

    def cell(self, column: int | None) -> str:
        """Return one cell, or "" if the row has no such column."""
        return self.cells[column - 1].strip() if column and 0 < column <= len(self.cells) else ""


class WordEntry(NamedTuple):
    """A word that can be played, and its clue if it has one."""

    word: str
    clue: str = ""


class SkippedLine(NamedTuple):
    """Something in the list that will not be played, and why."""

    line: int
    text: str
    reason: str


class WordList(NamedTuple):
    """A list as it was read. `notes` says what the teacher should check."""

    entries: list[WordEntry]
    skipped: list[SkippedLine]
    notes: list[str]
    layout: Layout
    rows: list[Row]
