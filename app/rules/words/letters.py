"""Match guessed letters to the characters of a word."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_letters

from app.rules.core.refusal import Refusal
from app.rules.core.translation import N_

BLANK = "_"
# A word this short turns up inside others by accident, where hiding it would spoil the clue.
_MAX_SHORT_WORD_LENGTH = 3


@lru_cache(maxsize=512)
def base_letter(character: str) -> str:
    """Return the letter that reveals a character, or "" if it shows from the start.

    >>> [base_letter(character) for character in "Éß-3"]
    ['e', '', '', '']
    """
    bare = unicodedata.normalize("NFD", character)[0]
    return bare.lower() if bare in ascii_letters else ""


def split_characters(word: str) -> list[str]:
    """Split a word into characters, keeping each with its combining accents."""
    if word.isascii():
        return list(word)
    characters: list[str] = []
    for code_point in word:
        if characters and unicodedata.category(code_point).startswith("M"):
            characters[-1] += code_point
        else:
            characters.append(code_point)
    return characters


def to_upper(character: str) -> str:
    """Return a character in upper case, unless that is two characters, as for ß."""
    upper = character.upper()
    return upper if len(upper) == len(character) else character


def parse_letter(text: str) -> str:
    """Return a guess in lower case, or raise Refusal if it is not one letter."""
    letter = text.strip()
    if len(letter) != 1 or letter not in ascii_letters:
        raise Refusal(N_("Enter one letter from A to Z. That cost you nothing."), "letter")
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
    """Remove accents and straighten apostrophes, without changing the text's length."""
    return "".join(base_letter(code_point) or code_point for code_point in text).replace("’", "'")
