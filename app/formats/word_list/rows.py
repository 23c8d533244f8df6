"""Detect the separator, and split the text into rows of cells."""

import re
from collections import Counter
from typing import NamedTuple

from app.formats.text import Unreadable
from app.formats.word_list.cleaning import collapse_spaces, without_counters, without_marker
from app.formats.word_list.headings import is_title
from app.formats.word_list.limits import MAX_CELLS, MAX_ROWS, TOO_MANY
from app.formats.word_list.models import Row, SkippedLine

DELIMITERS = ("\t", ";", ",", "|")
# Two separators that are not characters: any mark typed between word and clue, and none at all.
ANY_MARK = "mark"
NO_SEPARATOR = "nothing"

_MARK = (
    r"\t| (?:-{1,3}|[-=]>|=) ?|-{1,2} |--|(?<!\d)[–—]|[–—](?!\d)|[=→]"
    r"|(?<!\d):(?!//)|:(?=\s)|\.{4,}+|(?<=\S) {3,}+(?=\w)| \((?=[^()]++\)\s*$)"
)
_QUOTED = r'"((?:[^"]|"")*+)"|“([^“”\n]*+)”'
_FIRST_MARK = re.compile(_MARK)
_FIRST_SEPARATOR = re.compile(rf"([;,|])|{_MARK}")
_LEADING_QUOTED = re.compile(rf" *+(?:{_QUOTED})")
_DECLARATION = re.compile(r'"?sep=([^\w\s"]|\t)"?[;,\t ]*', re.IGNORECASE)
_NOTE = re.compile(r"#+ [^\W\d_]|#[a-z ]+:|```")
_FILLED_LINE = re.compile(r"^[ \t,;|]*+[^\n].*", re.MULTILINE)


class NumberedLines(NamedTuple):
    """The lines that may hold words, by number, with the notes and any declared separator."""

    lines: dict[int, str]
    notes: list[SkippedLine]
    declared_separator: str | None


def number_lines(text: str) -> NumberedLines:
    """Number the lines, leaving out empty ones and setting aside notes and Excel's "sep=;"."""
    lines, notes, declared = {}, [], None
    for number, line in _filled_lines(text):
        if declaration := _DECLARATION.fullmatch(line):
            declared = declaration[1]
            notes.append(SkippedLine(number, line, "This only says how the columns are separated."))
        elif _NOTE.match(line):
            notes.append(
                SkippedLine(number, collapse_spaces(line), "This is a note or a title, not a word.")
            )
        else:
            lines[number] = line
    bare = map(without_marker, without_counters(list(lines.values())))
    return NumberedLines(dict(zip(lines, bare, strict=True)), notes, declared)


def _filled_lines(text: str) -> list[tuple[int, str]]:
    """List the lines that hold more than separators, refusing far too many."""
    filled = []
    number, position = 1, 0
    for line in _FILLED_LINE.finditer(text):
        number += text.count("\n", position, line.start())
        position = line.start()
        filled.append((number, line[0]))
        if len(filled) > MAX_ROWS:
            raise Unreadable(TOO_MANY)
    return filled


def find_separator(numbered: NumberedLines) -> str:
    """Return the commonest first separator of a line. Later ones may be part of a clue."""
    if numbered.declared_separator:
        return numbered.declared_separator
    lines = list(numbered.lines.values())
    if len(lines) > 1 and is_title(lines[0]):
        del lines[0]
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        return "\t"
    # Ties go to the separator seen last, since a title comes first.
    votes = Counter(filter(None, map(_first_separator, reversed(lines))))
    return max(votes, key=votes.__getitem__, default=NO_SEPARATOR)


def _first_separator(line: str) -> str | None:
    """Return the first separator that is outside quotation marks."""
    quoted = _LEADING_QUOTED.match(line)
    found = _FIRST_SEPARATOR.search(line[quoted.end() :] if quoted else line.strip(" "))
    if not found:
        return None
    return found[0] if found[0] in DELIMITERS else ANY_MARK


def split_rows(numbered: NumberedLines, separator: str) -> list[Row]:
    """Split the lines into rows, leaving out empty ones."""
    if separator == ANY_MARK:
        return [Row(number, split_at_mark(line), line) for number, line in numbered.lines.items()]
    rows = _split_delimited(numbered, "\n" if separator == NO_SEPARATOR else separator)
    return [row for row in rows if row.filled]


def split_at_mark(line: str) -> list[str]:
    """Split a line in two at its first dash, colon or similar mark.

    >>> split_at_mark("wi-fi: no cable - at all"), split_at_mark("otter (it swims)")
    (['wi-fi', 'no cable - at all'], ['otter', 'it swims'])
    """
    line = line.strip()
    quoted = _LEADING_QUOTED.match(line)
    mark = _FIRST_MARK.search(line, quoted.end() if quoted else 1)
    if not mark or line[mark.start() :] == ":":
        return [line]
    clue = line[mark.end() :].strip()
    return [line[: mark.start()], clue.removesuffix(")") if mark[0] == " (" else clue]


def _split_delimited(numbered: NumberedLines, delimiter: str) -> list[Row]:
    """Read CSV. Unlike the csv module, let a quote that never closes spoil only its own cell."""
    stop = re.escape(delimiter)
    cell = re.compile(rf"(?: *+(?:{_QUOTED}) *+|([^{stop}\n]*+))({stop}|\n)")
    text = "".join(f"{line.rstrip(delimiter)}\n" for line in numbered.lines.values())
    numbers = list(numbered.lines)
    rows: list[Row] = []
    cells: list[str] = []
    start = index = 0
    for count, found in enumerate(cell.finditer(text)):
        if count > MAX_CELLS:
            raise Unreadable(TOO_MANY)
        cells.append((found[1] or "").replace('""', '"') or found[2] or found[3] or "")
        if found[4] == "\n":
            rows.append(Row(numbers[index], cells, text[start : found.end() - 1]))
            index += text.count("\n", start, found.end())
            cells, start = [], found.end()
    return rows
