"""Make the first guess at each part of a layout. The teacher can overrule any of them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise, zip_longest

from app.formats.word_list.limits import MAX_WORD_LENGTH
from app.formats.word_list.models import COLUMN_PAIRS, EVERY_COLUMN, NO_COLUMN, Row
from app.formats.word_list.rows import (
    ANY_MARK,
    DELIMITERS,
    MARK,
    NEXT_LINE,
    NOTHING,
    QUOTED,
    Lines,
    split_at_mark,
)
from app.formats.word_list.vocabulary import EVERYDAY, GRAMMAR, SECTION, TITLE, heading_kinds

MAX_COLUMNS = 30
INLINE_NUMBER = re.compile(r"(?:\s|^)\d{1,3}[.)]\s")
_FIRST_SEPARATOR = re.compile(rf"[;,|]|{ANY_MARK.pattern}")
_BARE_PAIR = re.compile(r"[^,]+,(?:\S[^,]*| (?:\S+ ){2}.*| an? .*)")
_UNFINISHED = re.compile(r"(?:[,;]| (?:and|or|an?|the|which|that|who|very)) ?$")
_NAMES = {DELIMITERS[name]: name for name in ("tab", "comma", "semicolon", "pipe")}
_TOP_ROWS = 10


def is_sentence(text: str) -> bool:
    """Return whether the text looks like a clue rather than a word, as "a dessert" does."""
    opens_as_one = text.lower().startswith(("a ", "an ", "the ", "to ", "it "))
    return opens_as_one or _is_long(text)


def _is_long(text: str) -> bool:
    return len(text) > MAX_WORD_LENGTH or text.count(" ") >= 2


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def _share(test: Callable[[str], object], texts: Iterable[str]) -> float:
    """Return the fraction of the texts that pass, not counting empty ones."""
    results = [bool(test(text.strip())) for text in texts if text.strip()]
    return sum(results) / len(results) if results else 0


def filled_columns(rows: list[Row]) -> dict[int, list[str]]:
    """Return the cells that hold something, by their column."""
    columns = zip_longest(*(row.cells[:MAX_COLUMNS] for row in rows), fillvalue="")
    filled = ([cell.strip() for cell in cells if cell.strip()] for cells in columns)
    return {column: cells for column, cells in enumerate(filled, 1) if cells}


def guess_card_end(text: str) -> str:
    """Return what divides the cards of a one-line export, such as "cat,a pet;cow,it moos"."""
    end = ";" if ";" in text else ","
    cards = [card.strip() for card in text.strip("; \n").split(end, 50)[:50]]
    is_export = all(_BARE_PAIR.fullmatch(card) or split_at_mark(card)[1:] for card in cards)
    has_words = not any(_is_long(_FIRST_SEPARATOR.split(card, 1)[0]) for card in cards)
    return end if cards[1:] and is_export and has_words and "\n" not in text.strip() else ""


def guess_separator(lines: Lines) -> str:
    """Return the commonest first separator of a line. Later ones may be part of a clue."""
    texts = [line.strip(" ") for line in lines.text.values()]
    # A spreadsheet may have saved the file again with another separator than it declares.
    declared = lines.directives.get("separator", "")
    if declared and any(DELIMITERS.get(declared, declared) in line for line in texts):
        return _NAMES.get(declared, declared)
    words, clues = texts[::2], texts[1::2]
    takes_turns = len(words) == len(clues) > 1 and _share(is_sentence, clues) >= 0.75
    if takes_turns and not any(is_sentence(it) or _FIRST_SEPARATOR.search(it) for it in words):
        return NEXT_LINE
    if len(texts) > 1 and TITLE.search(texts[0]):
        del texts[0]
    if _share(lambda line: "\t" in line, texts) > 0.3:
        return "tab"
    # Ties go to the separator seen last, since a title comes first.
    firsts = (_FIRST_SEPARATOR.search(QUOTED.sub("", line)) for line in reversed(texts))
    if votes := Counter(_NAMES.get(found[0], MARK) for found in firsts if found):
        return votes.most_common(1)[0][0]
    if len(texts) > 1 and all(is_sentence(line.partition("-")[2]) for line in texts):
        return "-"
    is_one_run = len(texts) == 1 and len(texts[0]) > MAX_WORD_LENGTH
    return "space" if is_one_run and not INLINE_NUMBER.search(texts[0]) else NOTHING


def guess_run_on(rows: list[Row], separator: str) -> bool:
    """Return whether flashcards have clues that run over, and not just words with no clue."""
    for above, row in pairwise(rows):
        line = row.filled[0]
        if len(row.cells) == 1 < len(above.cells) and not SECTION.match(line):
            is_cut = _UNFINISHED.search(above.cells[-1]) or line.startswith(("and ", "or ", "("))
            # Exports put a tab after every word, even one that has no clue.
            is_prose = separator == "tab" and (is_sentence(line) or line.endswith("."))
            if (is_cut or is_prose) and not re.search(" [-–—=] ", line):
                return True
    return False


def guess_heading(rows: list[Row], separator: str) -> int:
    """Return the last line of the titles and headings above the words, or 0 if there are none."""
    top = rows[:_TOP_ROWS]
    for index, row in enumerate(top):
        names_both = {"word", "clue"} <= set(heading_kinds(row.cells))
        if names_both and not _is_card(rows, index, separator):
            return row.line
    heading = 0
    for index, row in enumerate(top[: len(rows) - 1]):
        below = rows[index + 1 : index + 50]
        if _is_heading(row, below) and not _is_card(rows, index, separator):
            return row.line
        if _is_title(row, below) and not (index and row.filled[1:]):
            heading = row.line
        elif row.filled[1:] or not rows[-1].filled[1:]:
            break
    return heading


def _is_card(rows: list[Row], index: int, separator: str) -> bool:
    """Return whether a row that is worded as a heading is a card, as "front - back" can be."""
    row, first = rows[index], rows[index].filled[0]
    is_everyday = bool(EVERYDAY.fullmatch(first))
    above = [other.filled[0] for other in rows[:index] if len(other.filled) == len(row.filled) > 1]
    if not all(TITLE.search(text) or is_sentence(text) for text in above):
        return is_everyday or separator == MARK or first.islower()
    below = [cell for other in rows[index + 1 : index + 4] for cell in other.cells]
    is_like_rest = first.islower() or (separator == MARK and _share(str.istitle, below) == 1)
    is_doubtful = is_everyday or heading_kinds(row.filled) == ["word", "word"]
    return is_doubtful and is_like_rest and not _share(is_sentence, below)


def _is_title(row: Row, below: list[Row]) -> bool:
    """Return whether a row is worded as a title, or stands apart from the rest as one would."""
    first, *rest = row.filled
    if TITLE.search(first) or rest or not below[1:]:
        return bool(TITLE.search(first)) and not _is_labelled_run(row)
    has_gap = below[0].line - row.line > 1 == below[1].line - below[0].line
    if all(other.filled[1:] for other in below):
        is_unlike = first.istitle() and all(other.filled[0].islower() for other in below)
        return has_gap or is_sentence(first) or is_unlike
    return has_gap and first[0].isupper() and all(other.filled[0].islower() for other in below)


def _is_labelled_run(row: Row) -> bool:
    """Return whether a row is like "Week 1: cat, dog, cow"."""
    return len(row.cells) == 2 and row.cell(2).count(",") > 1 and bool(TITLE.search(row.cell(1)))


def _is_heading(row: Row, below: list[Row]) -> bool:
    """Return whether a first row names its columns, or is unlike the rows below as names are."""
    kinds = heading_kinds(row.filled)
    if sum(map(bool, kinds)) > 1 and set(kinds) - {"", "other"}:
        # "French, English" is no heading in a list of languages.
        return heading_kinds(below[0].filled)[0] != "language"
    if any(map(is_sentence, row.filled)) and kinds != ["word"]:
        return False
    if "word" in kinds or ("clue" in kinds and not row.filled[0].islower()):
        return True
    columns = [(row.cell(n), cells) for n, cells in filled_columns(below).items() if row.cell(n)]
    if len(below) < 2 or not all(cell[0].isupper() or cell == "#" for cell in row.filled):
        return False
    if any(not any(map(_has_letter, cells)) for _, cells in columns):
        return True
    above_words = any(_share(str.islower, cells) == 1 for _, cells in columns)
    return above_words and any(
        " " not in name and _share(is_sentence, cells) == 1 for name, cells in columns
    )


def guess_word(header: Row, body: list[Row], separator: str, has_clues: bool) -> int:
    """Return the column of words: the one so named, or else the first that holds any."""
    kinds = heading_kinds(header.cells)
    columns = text_columns(body)
    # Lessons side by side have a title over every other column, or the same headings again.
    is_spanned = len(columns) == 2 * len(header.filled) > 2 and not any(kinds)
    if is_spanned or kinds.count("word") == kinds.count("clue") == len(columns) / 2 > 1:
        return COLUMN_PAIRS
    if "word" in kinds and header.filled[1:]:
        return kinds.index("word") + 1
    has_clues = has_clues or any(kinds[1:])
    if not has_clues and _are_all_words(body, list(columns.values()), separator):
        return EVERY_COLUMN
    first, *rest = [n for n in columns if kinds[n - 1 : n] != ["clue"]] or [1]
    if rest and _share(_is_long, columns[first]) > 0.7:
        return next((n for n in rest if _share(is_sentence, columns[n]) < 0.3), first)
    return first


def text_columns(body: list[Row]) -> dict[int, list[str]]:
    """Return the columns of text. Among three or more, leave out topics and parts of speech."""
    columns = {n: it for n, it in filled_columns(body).items() if _share(_has_letter, it) >= 0.5}
    varied = {
        column: cells
        for column, cells in columns.items()
        if 2 * len(set(cells)) > len(cells) and _share(GRAMMAR.fullmatch, cells) <= 0.5
    }
    return varied if len(columns) > 2 and varied else columns


def _are_all_words(body: list[Row], columns: list[list[str]], separator: str) -> bool:
    """Return whether the cells are likelier to be words, one and all, than words with clues."""
    if separator in (NOTHING, "space"):
        return separator == "space" or any(INLINE_NUMBER.search(row.cells[0]) for row in body)
    if separator not in _NAMES.values():
        return any(map(_is_labelled_run, body))
    if len(body) == 1 and len(cells := body[0].filled) == 2:
        return separator != "tab" and not _share(is_sentence, re.split("[,;]", ";".join(cells)))
    if len(columns) < 2 or (body[1:] and any(_share(is_sentence, it) >= 0.3 for it in columns)):
        return False
    is_ragged = separator != "tab" and 2 * len(columns[1]) <= len(body)
    return len(columns) > 2 or is_ragged or _share(INLINE_NUMBER.match, columns[1]) == 1


def guess_clue(header: Row, body: list[Row], word: int) -> int:
    """Return the column of clues: the one so named, or one of sentences, or else the nearest."""
    others = [n for n in filled_columns([header, *body]) if n != word]
    kinds = enumerate(heading_kinds(header.cells), 1)
    named = [n for n, kind in kinds if kind == "clue" and n != word]
    named.sort(key=lambda n: n < word)
    texts = text_columns(body)
    nearest = sorted((n for n in others if n in texts), key=lambda n: (n < word, abs(n - word)))
    sentences = [n for n in nearest if _share(is_sentence, texts[n]) >= 0.5]
    # Dates and figures make clues too, unless a heading says that they are something else.
    figures = [n for n in others if n > word and not header.cell(n)]
    return [*named, *sentences, *nearest, *figures, NO_COLUMN][0]
