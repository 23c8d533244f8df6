"""Dice as players type them, such as ``2d6+3``, ``4d6kh3`` or ``d%``."""

import re
from typing import NamedTuple

from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller

MAX_NOTATION_LENGTH = 60
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 9999

_TERM = re.compile(
    r"""(?P<sign>[+-])\s*
    (?: (?P<number>\d*) \s*d\s* (?P<sides>\d+|%) (?: (?P<rule>kh|kl|k|dh|dl) (?P<count>\d*) )?
      | (?P<flat>\d+)
    )\s*""",
    re.VERBOSE | re.ASCII,
)


class DiceTerm(NamedTuple):
    """Dice of one size, of which the ``keep`` highest or lowest are added or subtracted."""

    sign: int
    number: int
    sides: int
    keep: int
    highest: bool = True

    def roll(self, roller: Roller) -> tuple[list[int], list[int]]:
        """Return the faces that are kept and those that are dropped, each in the order rolled."""
        faces = roller.dice(self.number, self.sides)
        dropped = sorted(faces, reverse=self.highest)[self.keep :]
        for face in dropped:
            faces.remove(face)
        return faces, dropped


class Notation(NamedTuple):
    """Typed dice, and the sum of the plain numbers among them."""

    dice: list[DiceTerm]
    bonus: int


def parse_notation(text: str) -> Notation | None:
    """Return the dice that a text spells, or None if it is not dice. Raise Refusal past a limit.

    >>> parse_notation("4d6kh3 - 1")
    Notation(dice=[DiceTerm(sign=1, number=4, sides=6, keep=3, highest=True)], bonus=-1)
    """
    if len(text) > MAX_NOTATION_LENGTH:
        raise Refusal(f"Keep dice to {MAX_NOTATION_LENGTH} characters.", "roll")
    plain = text.strip().lower().replace("\N{MINUS SIGN}", "-")
    signed = plain if plain.startswith(("+", "-")) else f"+{plain}"
    terms = list(_TERM.finditer(signed))
    if "".join(term[0] for term in terms) != signed or all(term["flat"] for term in terms):
        return None
    dice = [_dice_term(term) for term in terms if not term["flat"]]
    bonus = sum(int(term["sign"] + term["flat"]) for term in terms if term["flat"])
    if sum(term.number for term in dice) > MAX_DICE:
        raise Refusal(f"Roll at most {MAX_DICE} dice at once.", "roll")
    if abs(bonus) > MAX_NUMBER:
        raise Refusal(f"Add or take away at most {MAX_NUMBER:,}.", "roll")
    return Notation(dice, bonus)


def _dice_term(term: re.Match[str]) -> DiceTerm:
    number = int(term["number"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    if not number:
        raise Refusal("Roll at least one die.", "roll")
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal(f"A die has from 1 to {MAX_SIDES:,} sides.", "roll")
    rule, count = term["rule"] or "", int(term["count"] or 1)
    keep = {"": number, "k": count, "d": number - count}[rule[:1]]
    if not 1 <= keep <= number:
        raise Refusal("Keep at least one die, and no more than are rolled.", "roll")
    return DiceTerm(int(f"{term['sign']}1"), number, sides, keep, rule not in ("kl", "dh"))
