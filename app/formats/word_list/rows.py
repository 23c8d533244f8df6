"""Split text into numbered lines, and the lines into rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.formats.text import Unreadable
from app.formats.word_list.cleaning import without_markup, without_numbering
from app.formats.word_list.limits import MAX_CELLS, MAX_ROWS, TOO_MANY
from app.formats.word_list.models import Row, SkippedLine
from app.formats.word_list.vocabulary import SECTION

# The separators that have names. Anki's header calls the first six by the same ones.
DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
MARK, NEXT_LINE, NOTHING = "mark", "next line", "nothing"
# Whatever people type between a word and its clue.
ANY_MARK = re.compile(
    r"\t| (?:-{1,3}|[-=]>|=) ?|-{1,2} |--|(?<!\d)[–—]|[–—](?!\d)|[=→]"
    r"|(?<!\d):(?!//|$)|:(?=\s)|\.{4,}+|(?<=\S) {3,}+(?=\w)| \((?=[^()]++\)\s*$)"
)
QUOTED = re.compile(r'^ *+(?:"(?:[^"]|"")*+"|“[^“”]*+”)')
_CURLY_CELL = re.compile(r"(?<![^\t,;|]) *+“([^“”]*+)”(?![^\t,;|])")
_DIRECTIVE = re.compile(r'(?:"?(sep)=|#([a-z ]+):)(.[^"]*?)"?[;,\t]*', re.IGNORECASE)
_NOTE = re.compile(r"#+ [^\W\d_]|#[a-z ]+:|```")
_ANKI_HTML = re.compile(r"<br ?/?>|</div>|&nbsp;|<img src=")
_MAX_LINES_IN_ROW = 30


class Lines(NamedTuple):
    """The lines that may hold words, by number, and what Anki's or Excel's header says of them."""

    text: dict[int, str]
    directives: dict[str, str]
    skipped: list[SkippedLine]


def split_lines(text: str, card_end: str) -> Lines:
    """Number the lines or cards, leaving out empty ones and setting aside notes and directives."""
    parts = enumerate((part.replace("\n", " ") for part in text.split(card_end or "\n")), 1)
    filled = list(islice((part for part in parts if part[1].strip(" \t,;|")), MAX_ROWS + 1))
    if len(filled) > MAX_ROWS:
        raise Unreadable(TOO_MANY)
    lines: dict[int, str] = {}
    directives, skipped = {}, []
    for number, line in filled:
        if not lines and (found := _DIRECTIVE.fullmatch(line[:200])):
            directives[(found[2] or "separator").lower()] = found[3].lower()
        elif _NOTE.match(line):
            skipped.append(SkippedLine(number, line, "This is a note or a title, not a word."))
        else:
            lines[number] = line
    bare = without_numbering(list(lines.values()))
    return Lines(dict(zip(lines, bare, strict=True)), directives, skipped)


def split_rows(lines: Lines, separator: str) -> list[Row]:
    """Split the lines into rows, without the markup and the columns that are Anki's own."""
    # Older versions of Anki write no header.
    has_tags = separator == "tab" and any(map(_ANKI_HTML.search, lines.text.values()))
    is_html = lines.directives.get("html", "true" if has_tags else "") == "true"
    ankis = {value for name, value in lines.directives.items() if name.endswith(" column")}
    rows, count = [], 0
    for line, cells in _split(list(lines.text.items()), DELIMITERS.get(separator, separator)):
        if (count := count + len(cells)) > MAX_CELLS:
            raise Unreadable(TOO_MANY)
        kept = [cell for column, cell in enumerate(cells, 1) if str(column) not in ankis]
        rows.append(Row(line, [without_markup(cell, is_html) for cell in kept]))
    return [row for row in rows if row.filled]


def _split(lines: list[tuple[int, str]], separator: str) -> Iterator[tuple[int, list[str]]]:
    index = 0
    while index < len(lines):
        (number, line), taken = lines[index], 1
        if separator == NEXT_LINE:
            cells, taken = [text for _, text in lines[index : index + 2]], 2
        elif separator == MARK:
            cells = split_at_mark(line)
        elif len(separator) == 1 and separator != '"':
            ahead = lines[index : index + _MAX_LINES_IN_ROW]
            cells, taken = _csv_row([text for _, text in ahead], separator)
        else:
            cells = [line] if separator == NOTHING else line.split(separator)
        yield number, cells
        index += taken


def _csv_row(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """Read one row, and count its lines. Quotation marks that do not pair up are only text."""
    first = lines[0] if '"' in lines[0] else _CURLY_CELL.sub(r'"\1"', lines[0])
    # Empty cells after the last are a spreadsheet's padding, and can be thousands.
    ended = (re.sub(r"(?<![\t,;])([\t,;])\1++$", r"\1", it) + "\n" for it in [first, *lines[1:]])
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace='"' in first, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return lines[0].split(delimiter), 1


def split_at_mark(line: str) -> list[str]:
    """Split a line in two at its first dash, colon or similar mark.

    >>> split_at_mark("wi-fi: no cable - at all"), split_at_mark("otter (it swims)")
    (['wi-fi', 'no cable - at all'], ['otter', 'it swims'])
    """
    line = line.strip()
    quoted = QUOTED.match(line)
    if not (mark := ANY_MARK.search(line, quoted.end() if quoted else 1)):
        return [line]
    clue = line[mark.end() :].strip()
    return [line[: mark.start()], clue.removesuffix(")") if mark[0] == " (" else clue]


def join_run_ons(rows: list[Row]) -> list[Row]:
    """Add each line that has no separator to the last cell of the row above."""
    joined: list[Row] = []
    for row in rows:
        if (
            joined
            and len(row.cells) == 1 < len(joined[-1].cells)
            and not SECTION.match(row.cells[0])
        ):
            joined[-1].cells[-1] += f" {row.cells[0]}"
        else:
            joined.append(Row(row.line, [*row.cells]))
    return joined
