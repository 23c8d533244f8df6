"""Decide which column holds the words and which the clues."""

from typing import NamedTuple

from app.formats.word_list.headings import Layout, named_columns
from app.formats.word_list.heuristics import fraction, has_letter, is_sentence

# Any further columns count as one, which limits the work on a very wide row.
_MAX_COLUMNS = 30


class Columns(NamedTuple):
    """Where the words and the clues are, counting from 0."""

    word: int
    clue: int | None


def filled_columns(layout: Layout) -> dict[int, list[str]]:
    """Return the non-empty cells of each column, by its index."""
    columns: dict[int, list[str]] = {}
    for row in layout.body:
        for column, cell in enumerate(row.cells):
            if cell.strip():
                columns.setdefault(min(column, _MAX_COLUMNS), []).append(cell.strip())
    return dict(sorted(columns.items()))


def is_numbering(cells: list[str]) -> bool:
    """Return whether a column only numbers the rows."""
    return fraction(lambda cell: cell.strip("#.()").isdigit(), cells) > 0.8


def find_columns(layout: Layout) -> list[Columns]:
    """List the plausible choices of columns, the likeliest first."""
    columns = filled_columns(layout)
    word, clue = named_columns(layout.header) if layout.header else (None, None)
    if word is None:
        word = _word_column({index: cells for index, cells in columns.items() if index != clue})
    elif clue is None:
        return _with_unnamed_clues(word, columns)
    if clue is not None and clue != word:
        return [Columns(word, clue)]
    return _with_swapped(Columns(word, _clue_column(word, columns)), columns)


def _word_column(columns: dict[int, list[str]]) -> int:
    """Pick the first column of varied words, skipping numbers, dates and topics."""
    height = max(map(len, columns.values()), default=0)
    lettered = [index for index, cells in columns.items() if fraction(has_letter, cells) >= 0.5]
    varied = [index for index in lettered if 2 * len(set(columns[index])) > height]
    # With only two columns, repeats in the first are likelier than a topic beside bare words.
    return next(iter((varied if len(lettered) > 2 else []) or lettered or columns), 0)


def _clue_column(word: int, columns: dict[int, list[str]]) -> int | None:
    """Pick a column of sentences, or else the nearest one that is not the numbering."""
    after = [index for index in columns if index > word]
    before = [
        index
        for index in columns
        if index < word and fraction(str.isdigit, _initials(columns[index])) < 1
    ]
    sentences = [index for index in after + before if fraction(is_sentence, columns[index]) >= 0.5]
    return next(iter(sentences or after or before[::-1]), None)


def _initials(cells: list[str]) -> list[str]:
    """List the first character of each cell, past any "#" or bracket."""
    return [cell.lstrip("#(")[:1] for cell in cells]


def _with_unnamed_clues(word: int, columns: dict[int, list[str]]) -> list[Columns]:
    """Return the choices when only the word column is named. The other may be a level or topic."""
    clue = _clue_column(word, columns)
    if clue is None or fraction(is_sentence, columns[clue]) >= 0.5:
        return [Columns(word, clue)]
    choices = [Columns(word, clue), Columns(word, None)]
    return choices[::-1] if is_numbering(columns[clue]) else choices


def _with_swapped(found: Columns, columns: dict[int, list[str]]) -> list[Columns]:
    """Add the choice with words and clues swapped, unless the clues could not be words."""
    if found.clue is None or fraction(has_letter, columns[found.clue]) < 0.5:
        return [found]
    words, clues = columns[found.word], columns[found.clue]
    if 2 * len(clues) <= len(words):
        return [found]
    swapped = Columns(found.clue, found.word)
    lead = fraction(is_sentence, clues) - fraction(is_sentence, words)
    if lead >= 0.5:
        return [found]
    return [swapped, found] if lead <= -0.5 else [found, swapped]
