"""Find where the words begin, below any title and header."""

import re
from typing import NamedTuple

from app.formats.word_list.heuristics import fraction, has_letter, is_sentence
from app.formats.word_list.models import Row

_WORD_HEADING = re.compile(
    r"(?:(?:spelling|vocab|vocabulary|key|target|new|sight) ?)?(?:word|term)s?(?: list| or phrase)?"
    r"|word phrase|vocab|vocabulary|spellings?|mots?|palabras?|wort|wörter|begriff|woord|parola"
)
_CLUE_HEADING = re.compile(
    r"(?:clue|hint|meaning|d[eé]finition|description|translation|explanation)s?(?: \w+)?"
    r"|indice|pista|definición|significado|bedeutung|hinweis|betekenis|definizione"
)
# Everyday words, which are headings only beside their partner.
_PAIRED_HEADINGS = (("front", "back"), ("answer", "question"))
_SECTION = re.compile(
    r"(?:week|unit|lesson|list|chapter|set|year|grade|group|term) #?\d{1,2}\b|.*:$", re.IGNORECASE
)
_TITLE = re.compile(
    r"\b(?:spelling|vocab|vocabulary|word) (?:list|words|test)|\w (?:spellings?|vocabulary|words)\b"
    r"|\b(?:week|unit|lesson) \d|^spellings\b|___",
    re.IGNORECASE,
)
_TOP_ROWS = 10


class Layout(NamedTuple):
    """One way to divide a list into titles, a header and the rows of words."""

    titles: list[Row]
    header: Row | None
    body: list[Row]


def is_section(text: str) -> bool:
    """Return whether the text is plainly a heading, such as "Week 2" or "Animals:"."""
    return bool(_SECTION.match(text))


def is_title(text: str) -> bool:
    """Return whether the text would be a title if it stood at the top."""
    return is_section(text.strip()) or bool(_TITLE.search(text))


def named_columns(header: Row) -> tuple[int | None, int | None]:
    """Return the columns that the row names as the words' and as the clues'."""
    names = [_heading_name(cell) for cell in header.cells]
    for word, clue in _PAIRED_HEADINGS:
        if word in names and clue in names:
            return names.index(word), names.index(clue)
    return _first_named(_WORD_HEADING, names), _first_named(_CLUE_HEADING, names)


def _heading_name(cell: str) -> str:
    """Reduce a heading such as "Clue (optional):" to "clue"."""
    return " ".join(re.findall(r"[^\W\d_]+", cell[:60].partition("(")[0].lower()))


def _first_named(heading: re.Pattern[str], names: list[str]) -> int | None:
    """Return the first column with such a heading."""
    return next((column for column, name in enumerate(names) if heading.fullmatch(name)), None)


def find_header(rows: list[Row]) -> int | None:
    """Return the index of a row near the top that names both the words and the clues."""
    for index, row in enumerate(rows[:_TOP_ROWS]):
        if None not in named_columns(row) and (len(rows) > 1 or len(row.filled) == 2):
            return index
    return None


def find_layouts(rows: list[Row]) -> list[Layout]:
    """List the plausible layouts, the likeliest first."""
    if (index := find_header(rows)) is not None:
        return [Layout(rows[:index], rows[index], rows[index + 1 :])]
    count = _count_titles(rows)
    titles, body = rows[:count], rows[count:]
    layouts = _layouts_below(titles, body)
    if not all(is_section(row.filled[0]) for row in titles):
        layouts.append(Layout([], None, rows))
    return layouts


def _count_titles(rows: list[Row]) -> int:
    """Count the top rows that are worded as titles, or that stand apart above a table."""
    count = 0
    for index, row in enumerate(rows[: min(_TOP_ROWS, len(rows) - 1)]):
        alone = len(row.filled) == 1
        if (is_title(row.filled[0]) and (alone or not index)) or (
            alone and _stands_apart(row, rows[index + 1 : index + 50])
        ):
            count = index + 1
        elif not alone or len(rows[-1].filled) == 1:
            break
    return count


def _stands_apart(row: Row, below: list[Row]) -> bool:
    """Return whether a single cell looks like a title above rows that all have clues."""
    above_clues = len(below) > 1 and all(len(other.filled) > 1 for other in below)
    return above_clues and (_gap_below(row, below) or is_sentence(row.filled[0]))


def _gap_below(row: Row, below: list[Row]) -> bool:
    """Return whether an empty line follows this row, though none follows the next."""
    return len(below) > 1 and below[0].line - row.line > 1 == below[1].line - below[0].line


def _layouts_below(titles: list[Row], rows: list[Row]) -> list[Layout]:
    """Return the layouts with and without a header row, where its wording leaves doubt."""
    plain = Layout(titles, None, rows)
    if len(rows) < 2:
        return [plain]
    first, *below = rows
    headed = Layout(titles, first, below)
    signs = _signs_of_header(first, below[:50])
    return [headed, plain] if signs > 1 else [plain, headed] if signs else [plain]


def _signs_of_header(row: Row, below: list[Row]) -> int:
    """Count the ways in which a row differs from those below it as a header would."""
    named = named_columns(row) != (None, None) and not any(map(is_sentence, row.filled))
    if len(below) < 2:
        return 2 * named
    columns = [
        (row.cell(column), [other.cell(column) for other in below])
        for column in range(min(len(row.cells), _TOP_ROWS))
        if row.cell(column)
    ]
    capitals = all(top[0].isupper() for top in row.filled) and any(
        fraction(str.islower, rest) == 1 for _, rest in columns
    )
    above_sentences = all(top.istitle() or top.isupper() for top in row.filled) and any(
        " " not in top and fraction(is_sentence, rest) == 1 for top, rest in columns
    )
    above_numbers = any(not top[0].isdigit() and _are_numbers(rest) for top, rest in columns)
    lone = len(row.filled) == 1 and all(len(other.filled) > 1 for other in below)
    return 2 * (named + above_numbers) + capitals + above_sentences + lone + _gap_below(row, below)


def _are_numbers(cells: list[str]) -> bool:
    """Return whether a column holds only numbers or dates."""
    return fraction(lambda cell: cell[0].isdigit() and not has_letter(cell), cells) == 1
