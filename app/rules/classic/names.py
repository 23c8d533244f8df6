"""Names made of random syllables."""

from collections.abc import Callable
from itertools import chain

from app.rules.classic.blocked_words import BLOCKED_WORDS
from app.rules.core.character import MAX_NAME_LENGTH
from app.rules.core.roller import Roller

VOWELS = "aeiouy"
CONSONANTS = "bcdfghjklmnpqrstvwxyz"
MAX_SYLLABLES = MAX_NAME_LENGTH // 2
_MAX_DRAWS = 50
_MAX_BLOCKED_LENGTH = max(map(len, BLOCKED_WORDS))


def generate_vowel(roller: Roller) -> str:
    """Draw a vowel.

    :param roller: where the draw comes from
    :precondition: none
    :postcondition: one letter is drawn
    :return: one of a, e, i, o, u and y
    """
    return roller.pick(VOWELS)


def generate_consonant(roller: Roller) -> str:
    """Draw a consonant.

    :param roller: where the draw comes from
    :precondition: none
    :postcondition: one letter is drawn
    :return: a lower-case consonant, which may be y
    """
    return roller.pick(CONSONANTS)


def generate_syllable(roller: Roller) -> str:
    """Draw a syllable.

    :param roller: where the draws come from
    :precondition: none
    :postcondition: a consonant is drawn, and then a vowel
    :return: the two letters
    """
    return build_syllable(lambda: generate_consonant(roller), lambda: generate_vowel(roller))


def generate_name(syllables: int, roller: Roller) -> str:
    """Draw a name that contains no blocked word.

    :param syllables: how many syllables it has
    :param roller: where the draws come from
    :precondition: syllables is a whole number
    :postcondition: a syllable that would complete a slur or an obscenity is drawn again
    :return: the capitalised name, empty unless syllables is positive
    """
    return build_name(syllables, lambda: generate_syllable(roller))


def build_syllable(draw_consonant: Callable[[], str], draw_vowel: Callable[[], str]) -> str:
    """Return a syllable whose letters come from the given functions."""
    return draw_consonant() + draw_vowel()


def build_name(syllables: int, draw_syllable: Callable[[], str]) -> str:
    """Return a name with no blocked word, whose syllables come from the given function."""
    name = ""
    for _ in range(syllables):
        name += _next_syllable(name[-_MAX_BLOCKED_LENGTH:], draw_syllable)
    return name.capitalize()


def is_inoffensive(name: str) -> bool:
    """Return whether a name is free of slurs and obscenities.

    >>> is_inoffensive("Bolo"), is_inoffensive("Lonazi")
    (True, False)
    """
    return not any(word in name.lower() for word in BLOCKED_WORDS)


def _next_syllable(ending: str, draw_syllable: Callable[[], str]) -> str:
    drawn = (draw_syllable() for _ in range(_MAX_DRAWS))
    # A scripted source could draw the same syllable for ever, so fall back on alphabetical order.
    in_order = (consonant + vowel for consonant in CONSONANTS for vowel in VOWELS)
    return next(
        syllable for syllable in chain(drawn, in_order) if is_inoffensive(ending + syllable)
    )
