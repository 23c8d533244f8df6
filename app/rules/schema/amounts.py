"""Numbers in a row that depend on who holds it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

SPELLCASTING = "spellcasting"


@dataclass(frozen=True, eq=False)
class Variables:
    """What an amount may depend on. ``modifiers`` has the six abilities and SPELLCASTING."""

    level: int
    proficiency: int
    modifiers: Mapping[str, int]

    def evaluate(self, amount: "Amount") -> int:
        """Work an amount out."""
        return amount if isinstance(amount, int) else amount.evaluate(self)


@dataclass(frozen=True, eq=False)
class ByLevel:
    """A column of a class table: each value holds from its level on, and 0 before the first.

    >>> Variables(4, 2, {}).evaluate(ByLevel({1: 2, 3: 3, 6: 4}))
    3
    """

    steps: Mapping[int, int]

    def evaluate(self, variables: Variables) -> int:
        reached = [level for level in self.steps if level <= variables.level]
        return self.steps[max(reached)] if reached else 0


@dataclass(frozen=True, eq=False)
class Sum:
    """A base, plus ability modifiers, plus shares of the level and the proficiency bonus.

    >>> Variables(5, 3, {"Wisdom": 2}).evaluate(Sum(8, ("Wisdom",), proficiency=1))
    13
    """

    base: int = 0
    abilities: tuple[str, ...] = ()
    level: float = 0
    proficiency: float = 0
    round_up: bool = False
    at_least: int | None = None

    def evaluate(self, variables: Variables) -> int:
        shares = self.level * variables.level + self.proficiency * variables.proficiency
        total = self.base + sum(variables.modifiers[ability] for ability in self.abilities)
        total += math.ceil(shares) if self.round_up else math.floor(shares)
        return total if self.at_least is None else max(self.at_least, total)


Amount = int | ByLevel | Sum
