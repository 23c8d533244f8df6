"""Convert an .xlsx to tab-separated text, without trusting its declared size."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime
from typing import Any

from app.formats.text import Unreadable
from app.formats.word_list.cleaning import collapse_spaces
from app.formats.word_list.headings import find_header
from app.formats.word_list.limits import MAX_BYTES, MAX_WORDS, TOO_BIG
from app.formats.word_list.models import Row

_MAX_UNPACKED_BYTES = 8 * MAX_BYTES
_MAX_STYLE_TAGS = 10_000
_MAX_TAGS = 250_000
_MAX_SHEET_ROWS = 100_000
_MAX_CELLS = 500_000

_HUGE = (
    f"This spreadsheet is too big once it is opened. The limit is {MAX_WORDS:,} words and 1 MB: "
    "copy just the words and clues, and paste them instead."
)
_DAMAGED = "This spreadsheet is damaged, or is not an .xlsx. Save it again, or paste the words."


class _MeteredFile(io.BytesIO):
    """A file with a limit on the bytes read, since many sheets may point at one big part."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.allowance = 3 * len(data) + MAX_BYTES

    def read(self, size: int | None = -1, /) -> bytes:
        """Read, until the allowance is spent."""
        data = super().read(size)
        self.allowance -= len(data)
        if self.allowance < 0:
            raise Unreadable(_HUGE)
        return data


def is_workbook(data: bytes) -> bool:
    """Return whether the file is a zip archive with Excel's folder in it."""
    return data.startswith(b"PK\x03\x04") and b"xl/workbook" in data


def workbook_to_text(data: bytes) -> str:
    """Return the list's sheet as a line for each row, with a note for each other sheet."""
    try:
        sheets = _read_sheets(_unpack(data))
    except Exception as error:
        # A bad file fails in zipfile, zlib, the XML parser or openpyxl, each in its own way.
        refusal = error.__cause__ or error
        raise refusal if isinstance(refusal, Unreadable) else Unreadable(_DAMAGED) from None
    if not sheets:
        return ""
    chosen = _choose(sheets)
    lines = dict.fromkeys(range(1, sheets[chosen][-1].line), "")
    lines |= {row.line: row.source for row in sheets[chosen]}
    notes = [
        f"# Sheet “{collapse_spaces(name)}” was not read. To use it, paste its words."
        for name in sheets
        if name != chosen
    ]
    return "\n".join([*lines.values(), *notes])


def _choose(sheets: dict[str, list[Row]]) -> str:
    """Return the name of the first sheet with a word and clue header, or else the longest."""
    headed = (name for name, rows in sheets.items() if find_header(rows) is not None)
    return next(headed, max(sheets, key=lambda name: len(sheets[name])))


def _unpack(data: bytes) -> bytes:
    """Copy the archive uncompressed, within limits, so that openpyxl inflates nothing itself."""
    copy = io.BytesIO()
    tags = 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        if sum(part.file_size for part in parts.values()) > _MAX_UNPACKED_BYTES:
            raise Unreadable(_HUGE)
        for name, part in parts.items():
            content = _inflate(packed, part)
            # Styles only tell dates from numbers, and a bloated set takes seconds to load.
            if name == "xl/styles.xml" and content.count(b"<") > _MAX_STYLE_TAGS:
                continue
            tags += content.count(b"<")
            unpacked.writestr(name, content)
    if tags > _MAX_TAGS:
        raise Unreadable(_HUGE)
    return copy.getvalue()


def _inflate(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """Unpack a part up to its declared size. Only these two methods can be stopped there."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable(_DAMAGED)
    with archive.open(part) as file:
        return file.read(part.file_size)


def _read_sheets(data: bytes) -> dict[str, list[Row]]:
    """Read the visible sheets that hold something, starting with the one that was left open."""
    # Imported here because it costs every worker memory, and few ever see a spreadsheet.
    from openpyxl import load_workbook

    file = _MeteredFile(data)
    with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        visible.sort(key=lambda sheet: sheet is not book.active)
        sheets: dict[str, list[Row]] = {}
        for name, line, values in _within_limits(visible):
            cells = [_cell_text(value) for value in values]
            sheets.setdefault(name, []).append(Row(line, cells, _join(cells)))
        return sheets


def _within_limits(sheets: Iterable[Any]) -> Iterator[tuple[str, int, tuple[object, ...]]]:
    """Yield each non-empty row with its sheet and number, or raise Unreadable past a limit."""
    cells = characters = 0
    for sheet in sheets:
        if (sheet.max_row or 0) > _MAX_SHEET_ROWS:
            raise Unreadable(_HUGE)
        # Some programs declare too small a sheet, which would cut the list short.
        sheet.reset_dimensions()
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) + 1
            if line > _MAX_SHEET_ROWS or cells > _MAX_CELLS:
                raise Unreadable(_HUGE)
            length = sum(len(str(value)) for value in values if value is not None)
            characters += length
            if characters > MAX_BYTES:
                raise Unreadable(TOO_BIG)
            if length:
                yield sheet.title, line, values


def _cell_text(value: object) -> str:
    """Write a cell on one line, much as the spreadsheet shows it."""
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else collapse_spaces(str(value).replace("_x000D_", " "))


def _join(cells: list[str]) -> str:
    """Join cells with tabs, quoting any that would otherwise lose its quotation marks."""
    quoted = [
        '"' + cell.replace('"', '""') + '"' if cell[:1] in ('"', "“") else cell for cell in cells
    ]
    return "\t".join(quoted).rstrip("\t")
