"""The arithmetic that stands beside the narration."""

from app.rules.engine.advantage import ADVANTAGE, DISADVANTAGE
from app.rules.engine.events import Harm
from app.rules.engine.state import Roll

_EDGES = {ADVANTAGE: " with advantage", DISADVANTAGE: " with disadvantage", 0: ""}


def dice_of(roll: Roll) -> list[tuple[int, int]]:
    """List every die of a d20 roll, as (sides, face)."""
    extra = [(roll.extra_sides, abs(roll.extra))] if roll.extra_sides else []
    return [(20, face) for face in roll.faces] + extra


def roll_sum(roll: Roll) -> str:
    """Write a d20 roll out.

    >>> roll_sum(Roll([14], 14, 0, 5)), roll_sum(Roll([3, 9], 9, ADVANTAGE, -1, 4, 2))
    ('14 + 5', '9 − 1 + 2 with advantage')
    """
    lucky = " after a lucky reroll" if len(roll.faces) > 1 + abs(roll.edge) else ""
    return f"{roll.natural}{_term(roll.bonus)}{_term(roll.extra)}{_EDGES[roll.edge]}{lucky}"


def harm_sum(harm: Harm) -> str:
    """Write damage of one kind out, and what it came to if that is not the plain sum.

    >>> harm_sum(Harm("fire", 6, [2, 5], 3, 10)), harm_sum(Harm("fire", 6, [2, 5], 0, 3))
    ('2 + 5 + 3 fire', '2 + 5 fire, cut to 3')
    """
    rolled = sum(harm.faces) + harm.bonus
    terms = " + ".join(map(str, harm.faces)) + _term(harm.bonus) if harm.faces else str(harm.bonus)
    if harm.suffered == max(0, rolled):
        return f"{terms} {harm.kind}"
    return (
        f"{terms} {harm.kind}, {'cut' if harm.suffered < rolled else 'raised'} to {harm.suffered}"
    )


def _term(number: int) -> str:
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""
