"""Keep a clue from giving its own word away."""

import re
import unicodedata

from app.rules.words.letters import BLANK, split_characters

# A word this short turns up inside others by accident, where hiding it would spoil the clue.
_MAX_SHORT_WORD_LENGTH = 3
_ENGLISH_ENDINGS = "s|es|d|ed|ing|er|ers|est|y|ly"
# Shapes that a letter changes to as its word grows, and apostrophes.
_SAME_LETTERS = str.maketrans("ıςךםןףץةىیک’ʼ", "iσכמנפצتييك''")


def mask_word(clue: str, word: str) -> str:
    """Blank out the word wherever its own clue gives it away.

    >>> mask_word("Cafés sell coffee", "cafe")
    '___s sell coffee'
    >>> mask_word("Ice-cream is cold", "ice cream"), mask_word("Running fast", "run")
    ('___ is cold', '___ing fast')
    """
    characters = split_characters(clue)
    plain_clue = "".join(map(_plain, characters))
    plain_word = "".join(map(_plain, split_characters(word)))
    for found in reversed(list(re.finditer(_pattern(plain_word), plain_clue))):
        characters[found.start() : found.end()] = BLANK * 3
    return "".join(characters)


def _plain(character: str) -> str:
    """Return one small letter with no accent, so that positions stay as they are in the clue."""
    return unicodedata.normalize("NFD", character)[0].lower().translate(_SAME_LETTERS)


def _pattern(word: str) -> str:
    """Return a pattern for the word, however it is joined up and whatever ending it has."""
    parts = [part for part in re.split(r"[\s\-‐‑–—\u200c]+", word) if part] or [word]
    whole = r"[\W_]{0,3}".join(map(re.escape, parts))
    if len(word) > _MAX_SHORT_WORD_LENGTH:
        return "|".join([whole, *_changed_stems(word)])
    if not word.isascii():
        # We know no other language's endings and prefixes, so allow a few letters of each.
        return rf"(?<!\w){whole}(?=\w{{0,3}}(?!\w))|(?:(?<=\b\w)|(?<=\b\w\w)){whole}(?!\w)"
    doubled = rf"(?:{re.escape(word[-1])}(?=ed|ing|er|est|y))?"
    inflected = rf"(?<!\w){whole}{doubled}(?=(?:{_ENGLISH_ENDINGS})?(?!\w))"
    return "|".join([inflected, *_changed_stems(word)])


def _changed_stems(word: str) -> list[str]:
    """Return patterns for a word that loses its last letters to an ending, as in baking."""
    stem = rf"(?<!\w){re.escape(word[:-1])}"
    if word.isascii():
        endings = {"e": "ing", "y": "ies|ied|ier|iest|ily|iness", "f": "ves"}.get(word[-1])
        return [rf"{stem}(?=(?:{endings})(?!\w))"] if endings and len(word) > 2 else []
    return [rf"{stem}(?=\w{{0,3}}(?!\w))"] if len(word) > _MAX_SHORT_WORD_LENGTH else []
