"""Which key reveals which character."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_letters

from app.rules.core.refusal import Refusal

BLANK = "_"
# A word this short turns up inside others by accident, where hiding it would spoil the clue.
_MAX_SHORT_WORD_LENGTH = 3


@lru_cache(maxsize=512)
def base_letter(character: str) -> str:
    """Give the letter that reveals a character, or nothing if it shows from the start.

    >>> [base_letter(character) for character in "Éß-3"]
    ['e', '', '', '']
    """
    bare = unicodedata.normalize("NFD", character)[0]
    return bare.lower() if bare in ascii_letters else ""


def split_characters(word: str) -> list[str]:
    """Cut a word into what a reader counts as characters, each with its accents."""
    if word.isascii():
        return list(word)
    cut: list[str] = []
    for point in word:
        if cut and unicodedata.category(point).startswith("M"):
            cut[-1] += point
        else:
            cut.append(point)
    return cut


def to_upper(character: str) -> str:
    """Give a character's capital, unless that is two characters, as it is for ß."""
    upper = character.upper()
    return upper if len(upper) == len(character) else character


def parse_letter(typed: str) -> str:
    """Take a guess in either case, or say what to enter."""
    letter = typed.strip()
    if len(letter) != 1 or letter not in ascii_letters:
        raise Refusal("Enter one letter from A to Z. That cost you nothing.", "letter")
    return letter.lower()


def mask_word(clue: str, word: str) -> str:
    """Blank out the word wherever its own clue gives it away.

    >>> mask_word("Cafés sell coffee", "cafe")
    '___s sell coffee'
    """
    pattern = re.escape(_strip_accents(word))
    if len(word) <= _MAX_SHORT_WORD_LENGTH:
        pattern = rf"(?<!\w){pattern}(?=(?:s|es|ed|ing)?(?!\w))"
    for found in reversed(list(re.finditer(pattern, _strip_accents(clue), re.IGNORECASE))):
        clue = clue[: found.start()] + BLANK * 3 + clue[found.end() :]
    return clue


def _strip_accents(text: str) -> str:
    """Take off the accents and the curl of apostrophes, leaving every character in its place."""
    return "".join(base_letter(point) or point for point in text).replace("’", "'")
