"""Patterns for dice, damage and abilities, wherever they stand in a stat block."""

import re

from app.rules.core.character import ABILITIES, Ability
from app.rules.core.dice import Dice
from app.rules.schema.damage_types import DAMAGE_TYPES

DICE = r"\d{1,2} ?d ?\d{1,3}(?: ?[-+] ?\d{1,3})?"
# "7 (2d6)", "2d6" or "7".
AMOUNT = rf"(?:\d{{1,3}} ?\( ?{DICE} ?\)|{DICE}|\d{{1,3}})"
DAMAGE_TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
ABILITY = f"(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in ABILITIES)})"
NUMBERS = {
    **dict.fromkeys(("a", "an", "one", "once"), 1),
    **dict(
        zip(("two", "three", "four", "five", "six", "seven", "eight"), range(2, 9), strict=True)
    ),
    "twice": 2,
    "thrice": 3,
    **{str(number): number for number in range(1, 10)},
}
NUMBER = rf"\b(?:{'|'.join(NUMBERS)})\b"

_ROLL = re.compile(r"(?i)(\d{1,2})d(\d{1,3})([-+]\d{1,3})?")


def pattern(text: str) -> re.Pattern[str]:
    """Compile a pattern that ignores case, since the 2024 rules capitalise their terms."""
    return re.compile(text, re.IGNORECASE | re.ASCII)


def dice_of(amount: str) -> Dice:
    """Return the dice of a text that matches AMOUNT.

    >>> str(dice_of("6 (2d6 - 1)")), str(dice_of("1"))
    ('2d6-1', '1')
    """
    roll = _ROLL.search(amount.replace(" ", ""))
    return Dice(int(roll[1]), int(roll[2]), int(roll[3] or 0)) if roll else Dice(0, 0, int(amount))


def ability_of(word: str) -> Ability:
    """Return the ability of a text that matches ABILITY."""
    return next(name for name in ABILITIES if name[:3].casefold() == word[:3].casefold())
