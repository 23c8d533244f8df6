"""Read rows as a table, with one word and perhaps a clue on each."""

from app.formats.word_list.cleaning import collapse_spaces
from app.formats.word_list.columns import Columns, filled_columns, find_columns, is_numbering
from app.formats.word_list.headings import Layout, find_layouts
from app.formats.word_list.models import Candidate, Draft, Reading, Row, SkippedLine
from app.formats.word_list.rows import split_at_mark

TITLE = "This looks like a title, not a word."
HEADER = "This looks like a heading, not a word."
SPARE_COLUMN = "This column is neither the words nor the clues."


def table_drafts(rows: list[Row], separator: str) -> list[Draft]:
    """Return a draft for each plausible layout and choice of columns."""
    layouts = find_layouts(rows)
    return [
        _draft(layout, columns, separator, _reading(layout, columns, len(layouts) > 1))
        for layout in layouts
        for columns in find_columns(layout)
    ]


def _reading(layout: Layout, columns: Columns, several_layouts: bool) -> Reading:
    """Return the key and label for a layout and a choice of columns."""
    word, clue = columns
    if clue is None:
        key, label = "lines", "One word or phrase on each line"
    elif word < clue:
        key, label = "word-clue", "Each line is a word, then its clue"
    else:
        key, label = "clue-word", "Each line is a clue, then its word"
    if several_layouts:
        above = len(layout.titles) + bool(layout.header)
        key += f"-below-{above}"
        label += f", starting at line {layout.body[0].line}" if above else ", with no heading"
    return Reading(key, label)


def _draft(layout: Layout, columns: Columns, separator: str, reading: Reading) -> Draft:
    """Take the words and clues from their columns, and report the rest as skipped."""
    headers = _headers(layout)
    body = [row for row in layout.body if not headers or row.source != headers[0].source]
    layout = layout._replace(body=[_rejoin(row, layout, columns, separator) for row in body])
    skipped = [SkippedLine(row.line, " ".join(row.filled), TITLE) for row in layout.titles]
    skipped += [SkippedLine(row.line, ", ".join(row.filled), HEADER) for row in headers]
    candidates = [_candidate(row, columns) for row in layout.body]
    return Draft(reading, candidates, skipped + _spare_columns(layout, columns))


def _headers(layout: Layout) -> list[Row]:
    """List the header and its copies, which turn up where two lists were pasted together."""
    if not layout.header:
        return []
    return [layout.header, *(row for row in layout.body if row.source == layout.header.source)]


def _rejoin(row: Row, layout: Layout, columns: Columns, separator: str) -> Row:
    """Rejoin an unquoted clue that was split at its own commas."""
    if separator not in (",", ";") or columns.clue is None or columns.clue < columns.word:
        return row
    clue, spill = row.cells[columns.clue :], row.cells[columns.clue + 1 :]
    if layout.header and len(layout.header.filled) > 1:
        spilled = len(layout.header.cells) == columns.clue + 1
    else:
        spilled = all(cell.startswith(" ") for cell in spill)
    if spill and spilled:
        return row._replace(cells=[*row.cells[: columns.clue], separator.join(clue)])
    return row


def _candidate(row: Row, columns: Columns) -> Candidate:
    """Take a row's word and clue, allowing for a line that was typed in another style."""
    word, clue = row.cell(columns.word), row.cell(columns.clue)
    if columns.clue is not None and row.cells == [row.source]:
        word, clue, *_ = *split_at_mark(row.source), ""
    return Candidate(row.line, word, clue, ", ".join(row.filled))


def _spare_columns(layout: Layout, columns: Columns) -> list[SkippedLine]:
    """Report each unused column once, unless it only numbers the rows."""
    return [
        SkippedLine(_first_line(layout, column), collapse_spaces(", ".join(cells)), SPARE_COLUMN)
        for column, cells in filled_columns(layout).items()
        if column not in columns and not (column < columns.word and is_numbering(cells))
    ]


def _first_line(layout: Layout, column: int) -> int:
    """Return the line that first reaches as far as a column."""
    return next(row.line for row in layout.body if any(map(str.strip, row.cells[column:])))
