"""Turn an upload into text: a text file by its encoding, and a workbook by one of its sheets."""

import csv
import io
import zipfile
from contextlib import closing
from typing import Any, NamedTuple

from app.formats.text import Unreadable, decode
from app.formats.word_list.cleaning import clean_text
from app.formats.word_list.limits import MAX_BYTES, MAX_WORDS, TOO_BIG
from app.formats.word_list.vocabulary import heading_kinds

_MAX_UNPACKED_BYTES = 8 * MAX_BYTES
_MAX_STYLE_TAGS = 10_000
_MAX_TAGS = 250_000
# Excel's 1,048,576 rows, twice over. An empty row counts as one cell.
_MAX_CELLS = 2_200_000

_HUGE = (
    f"This spreadsheet is too big once it is opened. The limit is {MAX_WORDS:,} words and 1 MB: "
    "copy just the words and clues, and paste them instead."
)
_DAMAGED = "This spreadsheet is damaged, or is not an .xlsx. Save it again, or paste the words."
_WHAT_WORKS = "Paste the words instead, or upload a .txt, .csv or .xlsx file."


class Source(NamedTuple):
    """A list's text. A workbook also names its sheets, the likeliest first."""

    text: str
    sheets: tuple[str, ...] = ()


def open_file(data: bytes, encoding: str = "", sheet: int = 0) -> Source:
    """Return an upload as text, or raise Unreadable."""
    if len(data) > MAX_BYTES:
        raise Unreadable(TOO_BIG)
    if data.startswith(b"PK\x03\x04") and b"xl/workbook" in data:
        sheets = _read_workbook(data)
        names = sorted(sheets, key=lambda name: _rank(sheets[name]), reverse=True)
        text = sheets[names[sheet % len(names)]] if names else ""
        return Source(clean_text(text), tuple(map(clean_text, names)))
    try:
        return Source(clean_text(decode(data, encoding)))
    except Unreadable as cause:
        raise Unreadable(f"{cause} {_WHAT_WORKS}") from None


def _rank(text: str) -> float:
    """Put sheets with a word and clue heading first, in their order, and then the longest."""
    kinds = set(heading_kinds(text[:1000].replace("\n", "\t").split("\t")))
    return float("inf") if {"word", "clue"} <= kinds else len(text)


def _read_workbook(data: bytes) -> dict[str, str]:
    """Return the text of each visible sheet that has any, starting with the one left open."""
    # Imported here because it costs every worker memory, and few ever see a spreadsheet.
    from openpyxl import load_workbook

    try:
        file = _MeteredFile(_unpack(data))
        with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return _sheet_texts(sorted(visible, key=lambda sheet: sheet is not book.active))
    except Exception as error:
        # A bad file fails in zipfile, zlib, the XML parser or openpyxl, each in its own way.
        refusal = error.__cause__ or error
        raise refusal if isinstance(refusal, Unreadable) else Unreadable(_DAMAGED) from None


def _sheet_texts(sheets: list[Any]) -> dict[str, str]:
    """Write each sheet with tabs, a line to a row, or raise Unreadable past a limit."""
    texts, cells, characters = {}, 0, 0
    for sheet in sheets:
        # Some programs declare too small a sheet, and one formatted cell declares a vast one.
        sheet.reset_dimensions()
        text, last = io.StringIO(), 0
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if (cells := cells + len(values) + 1) > _MAX_CELLS:
                raise Unreadable(_HUGE)
            if values.count(None) == len(values):
                continue
            if (characters := characters + sum(len(str(it or "")) for it in values)) > MAX_BYTES:
                raise Unreadable(TOO_BIG)
            text.write("\n" * (line - last - 1))
            csv.writer(text, delimiter="\t", lineterminator="\n").writerow(map(_shown, values))
            texts[sheet.title], last = text, line
    return {name: text.getvalue() for name, text in texts.items()}


def _shown(value: object) -> str:
    """Write a cell on one line, much as the spreadsheet shows it."""
    text = "" if value is None else str(value).removesuffix(" 00:00:00")
    return " ".join(text.replace("_x000D_", " ").split())


def _unpack(data: bytes) -> bytes:
    """Copy the archive uncompressed, within limits, so that openpyxl inflates nothing itself."""
    copy, tags = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        if sum(part.file_size for part in parts.values()) > _MAX_UNPACKED_BYTES:
            raise Unreadable(_HUGE)
        for name, part in parts.items():
            # Only these two methods can be stopped at the size that the part declares.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable(_DAMAGED)
            with packed.open(part) as file:
                content = file.read(part.file_size)
            # Styles only tell dates from numbers, and a bloated set takes seconds to load.
            if name != "xl/styles.xml" or content.count(b"<") <= _MAX_STYLE_TAGS:
                tags += content.count(b"<")
                unpacked.writestr(name, content)
    if tags > _MAX_TAGS:
        raise Unreadable(_HUGE)
    return copy.getvalue()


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
