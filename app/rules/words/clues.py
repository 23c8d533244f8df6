"""Keep a clue from giving its own word away."""

import re
import unicodedata

from app.rules.words.letters import BLANK, split_characters

# A word this short turns up inside others by accident, where hiding it would spoil the clue.
_MAX_SHORT_WORD_LENGTH = 3
_SPACES = r"\s\u200c"
_HYPHENS = r"\-‐‑–—\xad"
# The English endings that take the place of a word's last letter.
_REPLACED_BY = {"e": "ing|ed|er|est", "y": "ies|ied|ier|iest|ily|iness", "f": "ves"}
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
    parts = re.findall(f"[^{_SPACES}{_HYPHENS}]+", word) or [word]
    whole = f"[{_SPACES}{_HYPHENS}]*".join(map(_spelling, parts))
    forms = _english_forms(word, whole) if word.isascii() else _other_forms(word, whole)
    return "|".join([whole, *forms] if len(word) > _MAX_SHORT_WORD_LENGTH else forms)


def _spelling(part: str) -> str:
    """Return a pattern that lets hyphens into a word, and takes ss for ß."""
    letters = ("(?:ß|ss)" if letter == "ß" else re.escape(letter) for letter in part)
    return f"[{_HYPHENS}]?".join(letters)


def _english_forms(word: str, whole: str) -> list[str]:
    """Return patterns for the word before an ending, as in runs, running and baking."""
    stems = {whole: "|s|es|ed|ing|er|ers|est", whole + re.escape(word[-1]): "ed|ing|er|ers|est|y"}
    if len(word) >= _MAX_SHORT_WORD_LENGTH and word[-1] in _REPLACED_BY:
        stems[re.escape(word[:-1])] = _REPLACED_BY[word[-1]]
    return [f"(?<![a-z]){stem}(?=(?:{endings})(?![a-z]))" for stem, endings in stems.items()]


def _other_forms(word: str, whole: str) -> list[str]:
    """Return patterns for the word with a short ending or prefix, whatever its language's are."""
    if len(word) == 1:
        return [rf"\b{whole}\b"]
    stem = re.escape(word[:-1]) if len(word) > _MAX_SHORT_WORD_LENGTH else whole
    return [rf"(?<!\w){stem}(?=\w{{0,3}}(?!\w))", rf"(?:(?<=\b\w)|(?<=\b\w\w)){whole}(?!\w)"]
