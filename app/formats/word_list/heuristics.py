"""Tell words from clues by how they look."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from app.formats.word_list.limits import MAX_WORD_LENGTH

_LETTER = re.compile(r"[a-zA-Z]")
_CLUE_OPENING = re.compile(r"(?:an?|the|to|it) ", re.IGNORECASE)


def has_letter(text: str) -> bool:
    """Return whether there is a letter from a to z to guess, once accents are removed."""
    return bool(_LETTER.search(unicodedata.normalize("NFD", text)))


def is_sentence(text: str) -> bool:
    """Return whether the text looks like a clue rather than a word.

    >>> is_sentence("ice cream"), is_sentence("a dessert"), is_sentence("cold and sweet")
    (False, True, True)
    """
    return len(text) > MAX_WORD_LENGTH or text.count(" ") >= 2 or bool(_CLUE_OPENING.match(text))


def fraction(test: Callable[[str], object], texts: Iterable[str]) -> float:
    """Return the fraction of the texts that pass, not counting empty ones."""
    results = [bool(test(text)) for text in texts if text]
    return sum(results) / len(results) if results else 0
