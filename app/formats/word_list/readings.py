"""List the plausible ways to read a list, the likeliest first."""

import re

from app.formats.word_list.cleaning import without_marker
from app.formats.word_list.columns import filled_columns, is_numbering
from app.formats.word_list.headings import Layout, find_header, find_layouts, is_title
from app.formats.word_list.heuristics import fraction, has_letter, is_sentence
from app.formats.word_list.limits import MAX_ROWS, MAX_WORD_LENGTH
from app.formats.word_list.models import Candidate, Draft, Reading, Row, SkippedLine
from app.formats.word_list.rows import (
    ANY_MARK,
    NO_SEPARATOR,
    NumberedLines,
    find_separator,
    split_at_mark,
    split_rows,
)
from app.formats.word_list.table import TITLE, table_drafts

_ALL_WORDS = Reading("words", "They are all words, with no clues")
_SPACED = Reading("spaces", "Spaces separate the words")
_ALTERNATING = Reading("alternating", "Each word has its clue on the next line")
_CARDS = Reading("cards", "Words and their clues take turns along the line")
_HYPHENATED = Reading("hyphens", "Each line is a word, a hyphen, then its clue")

_LABEL = re.compile(r"([^,;:]*+:|[^,;:]*? [-–—] )(.*)")
_BETWEEN_WORDS = re.compile(r"[,;\t]")
_LAST_WORD = re.compile(r"(?:and )?([^.]+)\.?")
_INLINE_NUMBER = re.compile(r"\s\d{1,3}[.)]\s")


def find_drafts(numbered: NumberedLines) -> list[Draft]:
    """Return a draft for every plausible reading. There is always at least one."""
    return _alternating(numbered) + _cards(numbered) + _line_by_line(numbered)


def _line_by_line(numbered: NumberedLines) -> list[Draft]:
    """Draft the readings in which each line stands alone."""
    separator = find_separator(numbered)
    rows = split_rows(numbered, separator)
    table = table_drafts(rows, separator)
    if not rows or find_header(rows) is not None:
        return table
    if separator == NO_SEPARATOR:
        return _for_bare_lines(rows, table)
    drafts = (
        _for_marks(rows, table) if separator == ANY_MARK else _for_cells(rows, table, separator)
    )
    # "Washington, D.C." among bare words, or "Mission: Impossible" alone, may be one phrase.
    divided = [row for row in rows if len(row.filled) > 1]
    rare = 2 * len(divided) < len(rows) or (len(rows) == 1 and len(_words_in(rows[0])) == 2)
    if rare and separator != "\t" and all(len(row.source) <= MAX_WORD_LENGTH for row in divided):
        drafts += table_drafts(split_rows(numbered, NO_SEPARATOR), NO_SEPARATOR)[:1]
    return drafts


def _for_cells(rows: list[Row], table: list[Draft], separator: str) -> list[Draft]:
    """Rank two readings: a table of words and clues, or every cell a word."""
    layout = find_layouts(rows)[0]
    columns = [cells for cells in filled_columns(layout).values() if not is_numbering(cells)]
    titles = [*layout.titles, layout.header] if layout.header else layout.titles
    words = _all_words(titles, [row._replace(cells=_unlabelled(row)) for row in layout.body])
    if len(layout.body) == 1 and len(words.candidates) > 2 and len(columns) > 1:
        return _for_one_line(layout.body[0], words, table, separator)
    if len(columns) < 2 or any(_holds_clues(cells, len(layout.body)) for cells in columns):
        return table
    if _looks_like_pairs(layout, columns, separator):
        return [*table, words]
    return [words, *table[:1]]


def _for_one_line(row: Row, words: Draft, table: list[Draft], separator: str) -> list[Draft]:
    """Rank two readings: several words, or one word whose clue has commas or semicolons."""
    if len(row.filled) == 2 and (separator == "\t" or '"' in row.source):
        return table
    if not any(is_sentence(found.word) for found in words.candidates):
        return [words]
    return [table[0], words] if len(row.filled) == 2 else [words, table[0]]


def _holds_clues(cells: list[str], height: int) -> bool:
    """Return whether a column is mostly clues, and not just the overflow of a long line."""
    not_words = fraction(lambda cell: is_sentence(cell) or not has_letter(cell), cells)
    return not_words > 0.5 and (2 * len(cells) >= height or height > 4)


def _looks_like_pairs(layout: Layout, columns: list[list[str]], separator: str) -> bool:
    """Return whether short cells are likelier to be words with their clues than all words."""
    if layout.header or any(fraction(is_sentence, cells) >= 0.3 for cells in columns):
        return True
    if len(columns) > 2 or all(cell != without_marker(cell) for cell in columns[1]):
        return False
    return separator == "\t" or 2 * len(columns[1]) > len(layout.body) > 1


def _unlabelled(row: Row) -> list[str]:
    """Split a label from the first word, as in "Animals: cat"."""
    first, *rest = row.filled
    label = _LABEL.fullmatch(first)
    return [_as_heading(label[1]), label[2], *rest] if label else row.filled


def _as_heading(label: str) -> str:
    """End a label with a colon, so that it is reported as a heading and not played."""
    return label.rstrip(" :-–—") + ":"


def _for_marks(rows: list[Row], table: list[Draft]) -> list[Draft]:
    """Rank two readings: "word: clue", or "topic: word, word, word"."""
    labelled = [row for row in rows if len(row.filled) == 2]
    runs = [_BETWEEN_WORDS.split(row.filled[1]) for row in labelled]
    if not runs or any(
        len(run) < 3 or fraction(is_sentence, map(str.strip, run)) > 0.3 for run in runs
    ):
        return table
    words = _all_words([], [row._replace(cells=_topic_and_words(row)) for row in rows])
    return [words, *table] if is_title(labelled[0].filled[0]) else [*table, words]


def _topic_and_words(row: Row) -> list[str]:
    """Split "topic: word, word" into a heading and its words."""
    *labels, run = row.filled or [""]
    return [*map(_as_heading, labels), *_BETWEEN_WORDS.split(run)]


def _for_bare_lines(rows: list[Row], table: list[Draft]) -> list[Draft]:
    """Rank the readings of lines that have no separator."""
    lines = [row.filled[0] for row in rows]
    if any(map(_INLINE_NUMBER.search, lines)):
        split = [row._replace(cells=_INLINE_NUMBER.split(row.filled[0])) for row in rows]
        return [_all_words([], split), *table]
    if len(lines) > 1 and all(is_sentence(line.partition("-")[2]) for line in lines):
        pairs = [(row.line, *row.filled[0].partition("-")[::2]) for row in rows]
        return [_pairs(_HYPHENATED, pairs), *table]
    if all(line.count(" ") >= 3 for line in lines) or (len(lines) == 1 and lines[0].count(" ") > 1):
        spaced = _all_words([], [row._replace(cells=row.filled[0].split()) for row in rows])
        spaced = spaced._replace(reading=_SPACED)
        too_long = len(lines) == 1 and len(lines[0]) > MAX_WORD_LENGTH
        return [spaced, *table] if too_long else [*table, spaced]
    return table


def _alternating(numbered: NumberedLines) -> list[Draft]:
    """Draft a word on one line and its clue on the next, where short and long lines alternate."""
    rows = [Row(number, [line], line.strip()) for number, line in numbered.lines.items()]
    words, clues = rows[::2], rows[1::2]
    if len(rows) < 4 or len(words) != len(clues):
        return []
    if any(is_sentence(row.source) or _BETWEEN_WORDS.search(row.source) for row in words):
        return []
    if fraction(is_sentence, (row.source for row in clues)) < 0.75:
        return []
    pairs = zip(words, clues, strict=True)
    return [_pairs(_ALTERNATING, [(word.line, word.source, clue.source) for word, clue in pairs])]


def _cards(numbered: NumberedLines) -> list[Draft]:
    """Draft a one-line flashcard export, such as "cat,a pet;cow,a farm animal"."""
    if len(numbered.lines) != 1:
        return []
    [(number, line)] = numbered.lines.items()
    cards = line.strip("; ").split(";" if ";" in line else ",", MAX_ROWS)
    parts = [split_at_mark(card) for card in cards]
    if any(len(part) < 2 for part in parts):
        parts = [[cell.strip() for cell in card.split(",", 1)] for card in cards]
    if len(parts) < 2 or any(len(part) < 2 or is_sentence(part[0]) for part in parts):
        return []
    if fraction(is_sentence, (clue for _, clue in parts)) < 0.75:
        return []
    return [_pairs(_CARDS, [(number, word, clue) for word, clue in parts])]


def _pairs(reading: Reading, pairs: list[tuple[int, str, str]]) -> Draft:
    """Draft words and clues that have already been paired."""
    found = [Candidate(line, word, clue, f"{word}, {clue}") for line, word, clue in pairs]
    return Draft(reading, found, [])


def _all_words(titles: list[Row], rows: list[Row]) -> Draft:
    """Draft every cell as a word."""
    candidates = [Candidate(row.line, word, "", word) for row in rows for word in _words_in(row)]
    return Draft(
        _ALL_WORDS, candidates, [SkippedLine(row.line, row.source, TITLE) for row in titles]
    )


def _words_in(row: Row) -> list[str]:
    """List a row's words, as in "cat, dog; cow, and pig."."""
    words = [word.strip() for cell in row.filled for word in cell.split(";") if word.strip()]
    if len(words) > 2 and (last := _LAST_WORD.fullmatch(words[-1])):
        words[-1] = last[1]
    return words
