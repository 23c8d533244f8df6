"""Write a class's results as a workbook. Unlike CSV, it says which cells are text."""

import re
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import TYPE_CHECKING

from app.rules.words.homework import Pupil

if TYPE_CHECKING:
    from openpyxl.styles import Font
    from openpyxl.worksheet.worksheet import Worksheet

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Row = Sequence[str | int]

# A cell holds 32,767 characters, so a very long run of missed words goes on in the next.
_WORDS_IN_A_CELL = 300
_FIRST_COLUMN_WIDTH = 30
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# Excel reads _x0041_ as the letter A, unless its underscore is written in that way too.
_START_OF_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def write_results(pupils: Iterable[Pupil], counts: Sequence[tuple[str, int, int]]) -> bytes:
    """Return a sheet of pupils, and one of ``counts``: each word with its plays and misses."""
    # Imported here because it costs every worker memory, and few ever write a spreadsheet.
    from openpyxl import Workbook
    from openpyxl.styles import Font

    words = [word for word, _, _ in counts]
    book, bold = Workbook(), Font(bold=True)
    book.remove(book.worksheets[0])
    heading = ("Pupil", "Finished", "Played", "Found", "Missed", "Words missed")
    _fill(book.create_sheet("Pupils"), [heading, *(_row_of(it, words) for it in pupils)], bold)
    _fill(book.create_sheet("Words"), [("Word", "Played", "Missed"), *counts], bold)
    book.save(file := BytesIO())
    return file.getvalue()


def _row_of(pupil: Pupil, words: Sequence[str]) -> Row:
    missed = pupil.missed(words)
    starts = range(0, len(missed), _WORDS_IN_A_CELL)
    cells = [", ".join(missed[start : start + _WORDS_IN_A_CELL]) for start in starts]
    finished = "Yes" if pupil.finished else "No"
    return pupil.name, finished, pupil.played, pupil.found, len(missed), *cells


def _fill(sheet: "Worksheet", rows: Iterable[Row], heading_font: "Font") -> None:
    for row_number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(row_number, column, _escape(value))
            if isinstance(value, str):
                # Otherwise "=1+1" would be a formula, and "007" a number once it is edited.
                cell.data_type, cell.number_format = "s", "@"
            if row_number == 1:
                cell.font = heading_font
    sheet.freeze_panes = "A2"
    sheet.column_dimensions["A"].width = _FIRST_COLUMN_WIDTH


def _escape(value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    return _START_OF_AN_ESCAPE.sub("_x005F_", _NOT_IN_XML.sub("", value))
