"""Format the arithmetic that is shown beside the narration."""

from app.rules.core.d20 import ADVANTAGE, DISADVANTAGE, Roll
from app.rules.engine.events import DamageRoll

_ADVANTAGE_SUFFIXES = {ADVANTAGE: " with advantage", DISADVANTAGE: " with disadvantage", 0: ""}


def list_dice(roll: Roll) -> list[tuple[int, int]]:
    """List every die of a d20 roll, as (sides, face)."""
    extra = [(roll.extra_sides, abs(roll.extra))] if roll.extra_sides else []
    return [(20, face) for face in roll.faces] + extra


def format_roll(roll: Roll) -> str:
    """Return a d20 roll as a sum.

    >>> format_roll(Roll([14], 14, 0, 5)), format_roll(Roll([3, 9], 9, ADVANTAGE, -1, 4, 2))
    ('14 + 5', '9 − 1 + 2 with advantage')
    """
    lucky = " after a lucky reroll" if len(roll.faces) > 1 + abs(roll.advantage) else ""
    advantage = _ADVANTAGE_SUFFIXES[roll.advantage]
    return f"{roll.natural}{_term(roll.bonus)}{_term(roll.extra)}{advantage}{lucky}"


def format_damage(roll: DamageRoll) -> str:
    """Return damage of one type as a sum, with the amount taken if that differs.

    >>> format_damage(DamageRoll("fire", 6, [2, 5], 3, 10))
    '2 + 5 + 3 fire'
    >>> format_damage(DamageRoll("fire", 6, [2, 5], 0, 3))
    '2 + 5 fire, cut to 3'
    """
    rolled = sum(roll.faces) + roll.bonus
    terms = " + ".join(map(str, roll.faces)) + _term(roll.bonus) if roll.faces else str(roll.bonus)
    if roll.suffered == max(0, rolled):
        return f"{terms} {roll.damage_type}"
    change = "cut" if roll.suffered < rolled else "raised"
    return f"{terms} {roll.damage_type}, {change} to {roll.suffered}"


def _term(number: int) -> str:
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""
