"""Names made of random syllables."""

from itertools import chain

from app.rules.classic.blocked_words import UNFIT
from app.rules.core.character import LONGEST_NAME
from app.rules.core.dice import Chance

VOWELS = "aeiouy"
CONSONANTS = "bcdfghjklmnpqrstvwxyz"
MOST_SYLLABLES = LONGEST_NAME // 2
_REDRAWS = 50
_LONGEST_UNFIT = max(map(len, UNFIT))


def generate_vowel(chance: Chance) -> str:
    """Draw a vowel.

    :param chance: where the draw comes from
    :precondition: none
    :postcondition: one letter is drawn
    :return: one of a, e, i, o, u and y
    """
    return chance.pick(VOWELS)


def generate_consonant(chance: Chance) -> str:
    """Draw a consonant.

    :param chance: where the draw comes from
    :precondition: none
    :postcondition: one letter is drawn
    :return: a lower-case consonant, which may be y
    """
    return chance.pick(CONSONANTS)


def generate_syllable(chance: Chance) -> str:
    """Draw a syllable.

    :param chance: where the draws come from
    :precondition: none
    :postcondition: a consonant is drawn, and then a vowel
    :return: the two letters
    """
    return generate_consonant(chance) + generate_vowel(chance)


def generate_name(syllables: int, chance: Chance) -> str:
    """Draw a name that is fit to hand out.

    :param syllables: how many syllables it has
    :param chance: where the draws come from
    :precondition: syllables is a whole number
    :postcondition: a syllable that would complete a slur or an obscenity is drawn again
    :return: the capitalised name, empty unless syllables is positive
    """
    name = ""
    for _ in range(syllables):
        name += _next_syllable(name[-_LONGEST_UNFIT:], chance)
    return name.capitalize()


def is_fit(name: str) -> bool:
    """Say whether a name is free of slurs and obscenities.

    >>> is_fit("Bolo"), is_fit("Lonazi")
    (True, False)
    """
    return not any(word in name.lower() for word in UNFIT)


def _next_syllable(ending: str, chance: Chance) -> str:
    drawn = (generate_syllable(chance) for _ in range(_REDRAWS))
    # Loaded dice could draw the same syllable for ever, so the alphabet is the last resort.
    spelled = (consonant + vowel for consonant in CONSONANTS for vowel in VOWELS)
    return next(syllable for syllable in chain(drawn, spelled) if is_fit(ending + syllable))
