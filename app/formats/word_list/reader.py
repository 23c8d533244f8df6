"""Read text as a word list, and write a saved list as text again."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from app.formats.text import Unreadable
from app.formats.word_list import guesses, limits
from app.formats.word_list.cleaning import clean_text, clean_word
from app.formats.word_list.limits import MAX_CLUE_LENGTH, MAX_WORD_LENGTH
from app.formats.word_list.models import (
    COLUMN_PAIRS,
    EVERY_COLUMN,
    NO_COLUMN,
    Layout,
    Row,
    SkippedLine,
    WordEntry,
    WordList,
)
from app.formats.word_list.rows import (
    DELIMITERS,
    MARK,
    NOTHING,
    join_run_ons,
    split_at_mark,
    split_lines,
    split_rows,
)
from app.formats.word_list.vocabulary import SECTION
from app.rules.words.letters import why_unplayable

_HEADING = "This looks like a title or a heading, not a word."
_AFTER_LABEL = re.compile(r"(?<=:)| [-–—] ")


def read_text(text: str, chosen: Layout = Layout()) -> WordList:  # noqa: B008
    """Read a list as the teacher has chosen, guessing whatever they have not.

    >>> read_text("1. otter - It swims and dives").entries
    [WordEntry(word='otter', clue='It swims and dives')]
    """
    if len(text) > limits.MAX_BYTES or len(text.encode(errors="replace")) > limits.MAX_BYTES:
        raise Unreadable(limits.TOO_BIG)
    text = clean_text(text)
    card_end = chosen.card_end or ("" if chosen.separator else guesses.guess_card_end(text))
    lines = split_lines(text, card_end)
    separator = chosen.separator or guesses.guess_separator(lines)
    rows = split_rows(lines, separator)
    run_on = guesses.guess_run_on(rows, separator) if chosen.run_on is None else chosen.run_on
    rows = join_run_ons(rows) if run_on else rows
    heading = guesses.guess_heading(rows, separator) if chosen.heading is None else chosen.heading
    header = [Row(0, []), *(row for row in rows if row.line <= heading)][-1]
    # A heading turns up again where two lists were pasted together.
    body = [row for row in rows if row.line > heading and row.cells != header.cells]
    has_clues = bool(chosen.clue or card_end or "html" in lines.directives)
    word = chosen.word or guesses.guess_word(header, body, separator, has_clues)
    clue = guesses.guess_clue(header, body, word) if chosen.clue is None else chosen.clue
    layout = Layout(card_end, separator, run_on, heading, word, clue if word > 0 else NO_COLUMN)

    found = WordList([], lines.skipped, [], layout, rows)
    played = {row.line for row in body}
    above = (row for row in rows if row.line not in played)
    found.skipped.extend(SkippedLine(row.line, ", ".join(row.filled), _HEADING) for row in above)
    body = [_mended(row, header, layout) for row in body]
    _add_entries(found, _cards(body, layout))
    found.notes.extend(_doubts(chosen, layout, header, body))
    found.skipped.sort(key=lambda skipped: skipped.line)
    return found


def _mended(row: Row, header: Row, layout: Layout) -> Row:
    """Split a line that was typed in another style, or rejoin a clue split at its own commas."""
    word, clue = layout.word or 0, layout.clue or 0
    if (word, clue, len(row.cells)) == (1, 2, 1) and layout.separator != NOTHING:
        return Row(row.line, split_at_mark(row.cells[0]))
    if not 0 < word < clue < len(row.cells) or layout.separator in ("tab", "pipe"):
        return row
    if len(header.filled) > 1:
        has_spilled = len(header.cells) == clue
    else:
        has_spilled = layout.separator in ("-", "space", "colon") or all(
            cell.startswith(" ") for cell in row.cells[clue:]
        )
    whole = DELIMITERS.get(layout.separator, layout.separator).join(row.cells[clue - 1 :])
    return Row(row.line, [*row.cells[: clue - 1], whole]) if has_spilled else row


def _cards(body: list[Row], layout: Layout) -> Iterator[tuple[int, str, str]]:
    """Yield each word with its line and its clue."""
    if layout.word == EVERY_COLUMN:
        yield from ((row.line, word, "") for row in body for word in _words_in(row, layout))
    elif layout.word == COLUMN_PAIRS:
        texts = list(guesses.text_columns(body))
        for word, clue in zip(texts[::2], [*texts[1::2], NO_COLUMN], strict=False):
            rows = (row for row in body if row.cell(word))
            yield from ((row.line, row.cell(word), row.cell(clue)) for row in rows)
    else:
        yield from ((row.line, row.cell(layout.word), row.cell(layout.clue)) for row in body)


def _words_in(row: Row, layout: Layout) -> list[str]:
    """List the words of a row such as "Animals: cat, dog; cow, and pig.", after its label."""
    first, *rest = row.filled
    *label, first = row.filled if layout.separator == MARK else _AFTER_LABEL.split(first, 1)
    run = ";".join([first.replace(",", ";")] if layout.separator == MARK else [first, *rest])
    words = [it.strip() for it in guesses.INLINE_NUMBER.sub(";", run).split(";") if it.strip()]
    if len(words) > 2 and words[-1].count(".") < 2:
        words[-1] = words[-1].removeprefix("and ").removesuffix(".")
    return [f"{text.rstrip(':')}:" for text in label] + words


def _add_entries(found: WordList, cards: Iterable[tuple[int, str, str]]) -> None:
    """Keep each card or say why not. Raise Unreadable as soon as there are too many."""
    first_lines: dict[str, int] = {}
    for line, typed, clue in cards:
        word, clue = clean_word(typed), " ".join(clue.split())
        if reason := _reason_to_skip(word, clue, first_lines):
            found.skipped.append(SkippedLine(line, f"{typed}, {clue}".strip(", "), reason))
        else:
            if len(clue) > MAX_CLUE_LENGTH:
                clue = f"{clue[: MAX_CLUE_LENGTH - 1].rstrip()}…"
                found.notes.append(
                    f"The clue for “{word}” was shortened to {MAX_CLUE_LENGTH} characters."
                )
            found.entries.append(WordEntry(word, clue))
            first_lines[word.lower()] = line
        if len(found.entries) > limits.MAX_WORDS or len(found.skipped) > limits.MAX_ROWS:
            raise Unreadable(limits.TOO_MANY)


def _reason_to_skip(word: str, clue: str, first_lines: dict[str, int]) -> str:
    if not word:
        return "There is no word on this line."
    if not clue and SECTION.match(word):
        return _HEADING
    if len(word) > MAX_WORD_LENGTH:
        return f"It is over {MAX_WORD_LENGTH} characters long."
    # Not casefold(), to which "Maße" is "Masse".
    if line := first_lines.get(word.lower()):
        return f"It repeats a word on line {line}."
    return why_unplayable(word)


def _doubts(chosen: Layout, layout: Layout, header: Row, body: list[Row]) -> Iterator[str]:
    """Yield what the teacher might not expect of the guesses."""
    word, clue = layout.word or 0, layout.clue or 0
    if layout.run_on and chosen.run_on is None:
        yield "Lines with no separator were added to the clue above them."
    if layout.separator == "tab" and clue and chosen.run_on is None and _has_strays(body):
        yield "Lines with no separator were read as words."
    if word > clue > 0 and not chosen.word:
        yield f"The words were taken from column {word}, and the clues from column {clue}."
    if word == EVERY_COLUMN and not chosen.word and len(body) > 1:
        yield "Every column was read as words, with no clues."
    if word == COLUMN_PAIRS and not chosen.word:
        yield "The columns were read in pairs, each a word and its clue."
    spare = [
        f"{column} ({header.cell(column) or cells[0]:.30})"
        for column, cells in guesses.filled_columns(body).items()
        if column not in (word, clue) and any(map(str.isalpha, "".join(cells)))
    ]
    if spare and word > 0:
        yield f"Columns that were not used: {', '.join(spare)}."


def _has_strays(body: list[Row]) -> bool:
    return any(len(row.cells) == 1 and not SECTION.match(row.cells[0]) for row in body)


def to_text(entries: Iterable[tuple[str, str]]) -> str:
    """Return entries as text that ``read_text`` reads back the same, typed plainly if it can be.

    >>> print(to_text([("otter", "It swims and dives"), ("café", "")]))
    otter - It swims and dives
    café
    """
    pairs = [(word, clue) for word, clue in entries]
    typed = "\n".join(f"{word} - {clue}" if clue else word for word, clue in pairs)
    for text in (typed, f"Word - Clue\n{typed}"):
        with suppress(Unreadable):
            if read_text(text).entries == pairs:
                return text
    quoted = io.StringIO()
    csv.writer(quoted, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(pairs)
    # The last comma tells the heading from a card that says the same.
    return f"Word,Clue,\n{quoted.getvalue()}"
