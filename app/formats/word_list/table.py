"""Read rows as a table, with one word and perhaps a clue on each."""

from app.formats.word_list.columns import Columns, filled_columns, find_columns, is_numbering
from app.formats.word_list.headings import Start, find_starts
from app.formats.word_list.rows import cut_at_mark
from app.formats.word_list.tidy import squeeze
from app.formats.word_list.values import Candidate, Draft, Reading, Row, Skipped

TITLE = "This looks like a title, not a word."
HEADER = "This looks like a heading, not a word."
SPARE_COLUMN = "This column is neither the words nor the clues."


def table_drafts(rows: list[Row], separator: str) -> list[Draft]:
    """Draft each plausible start with each plausible choice of columns."""
    starts = find_starts(rows)
    return [
        _draft(start, columns, separator, _reading(start, columns, len(starts) > 1))
        for start in starts
        for columns in find_columns(start)
    ]


def _reading(start: Start, columns: Columns, start_in_doubt: bool) -> Reading:
    """Name a reading by what it makes of the list."""
    word, clue = columns
    if clue is None:
        key, label = "lines", "One word or phrase on each line"
    elif word < clue:
        key, label = "word-clue", "Each line is a word, then its clue"
    else:
        key, label = "clue-word", "Each line is a clue, then its word"
    if start_in_doubt:
        above = len(start.titles) + bool(start.header)
        key += f"-below-{above}"
        label += f", starting at line {start.body[0].line}" if above else ", with no heading"
    return Reading(key, label)


def _draft(start: Start, columns: Columns, separator: str, reading: Reading) -> Draft:
    """Take the words and clues from their columns, and set the rest aside."""
    headers = _headers(start)
    body = [row for row in start.body if not headers or row.source != headers[0].source]
    start = start._replace(body=[_rejoin(row, start, columns, separator) for row in body])
    aside = [Skipped(row.line, " ".join(row.filled), TITLE) for row in start.titles]
    aside += [Skipped(row.line, ", ".join(row.filled), HEADER) for row in headers]
    candidates = [_candidate(row, columns) for row in start.body]
    return Draft(reading, candidates, aside + _spare_columns(start, columns))


def _headers(start: Start) -> list[Row]:
    """List the header and its copies, which turn up where two lists were pasted together."""
    if not start.header:
        return []
    return [start.header, *(row for row in start.body if row.source == start.header.source)]


def _rejoin(row: Row, start: Start, columns: Columns, separator: str) -> Row:
    """Mend a clue that was cut at its own commas, because nobody put it in quotes."""
    if separator not in (",", ";") or columns.clue is None or columns.clue < columns.word:
        return row
    clue, spill = row.cells[columns.clue :], row.cells[columns.clue + 1 :]
    if start.header and len(start.header.filled) > 1:
        spilled = len(start.header.cells) == columns.clue + 1
    else:
        spilled = all(cell.startswith(" ") for cell in spill)
    if spill and spilled:
        return row._replace(cells=[*row.cells[: columns.clue], separator.join(clue)])
    return row


def _candidate(row: Row, columns: Columns) -> Candidate:
    """Take a row's word and clue, allowing for a line that was typed in another style."""
    word, clue = row.cell(columns.word), row.cell(columns.clue)
    if columns.clue is not None and row.cells == [row.source]:
        word, clue, *_ = *cut_at_mark(row.source), ""
    return Candidate(row.line, word, clue, ", ".join(row.filled))


def _spare_columns(start: Start, columns: Columns) -> list[Skipped]:
    """Report each unused column once, unless it only numbers the rows."""
    return [
        Skipped(_first_line(start, column), squeeze(", ".join(cells)), SPARE_COLUMN)
        for column, cells in filled_columns(start).items()
        if column not in columns and not (column < columns.word and is_numbering(cells))
    ]


def _first_line(start: Start, column: int) -> int:
    """Return the line that first reaches as far as a column."""
    return next(row.line for row in start.body if any(map(str.strip, row.cells[column:])))
