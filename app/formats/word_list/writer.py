"""Write a saved list out again for its teacher to edit."""

import csv
import io
from collections.abc import Iterable
from contextlib import suppress

from app.formats.text import Unreadable
from app.formats.word_list.reader import read_text


def to_text(entries: Iterable[tuple[str, str]]) -> str:
    """Return entries as text that ``read_text`` parses back to the same entries.

    >>> print(to_text([("otter", "It swims and dives"), ("café", "")]))
    otter - It swims and dives
    café
    """
    pairs = [(word, clue) for word, clue in entries]
    typed = "\n".join(f"{word} - {clue}" if clue else word for word, clue in pairs)
    for text in (typed, f"Word - Clue\n{typed}"):
        if _reads_only_as(text, pairs):
            return text
    return _as_csv(pairs)


def _reads_only_as(text: str, pairs: list[tuple[str, str]]) -> bool:
    """Return whether the text gives these entries, with no other reading."""
    with suppress(Unreadable):
        found = read_text(text)
        return found.entries == pairs and not found.readings
    return False


def _as_csv(pairs: list[tuple[str, str]]) -> str:
    """Quote everything under a header: harder to edit, but safe for words with dashes in them."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(pairs)
    return f"Word,Clue\n{text.getvalue()}"
