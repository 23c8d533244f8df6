"""Numbers in a row that depend on the creature who has it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from app.rules.core.character import Ability
from app.rules.core.levels import MAX_LEVEL
from app.rules.schema.row import Level, Many, Name, Number, Row, Share, Table

# Stands for whichever ability the spell in question is cast with.
SPELLCASTING: Literal["spellcasting"] = "spellcasting"


@dataclass(frozen=True, eq=False)
class Variables:
    """The values that an amount may use. ``modifiers`` has the six abilities and SPELLCASTING."""

    level: int
    proficiency: int
    modifiers: Mapping[str, int]
    class_levels: Mapping[str, int] = field(default_factory=dict)

    def evaluate(self, amount: "Amount") -> int:
        """Return the amount's value for this creature."""
        return amount if isinstance(amount, int) else amount.evaluate(self)

    def level_in(self, class_name: str) -> int:
        """Return the level in a class, or the character level if no class is named."""
        return self.class_levels.get(class_name, 0) if class_name else self.level


class ByLevel(Row, frozen=True, tag="by level"):
    """A value that steps up with the level ``of`` a class, or else with the character level.

    Each value holds from its level on. Before the first step it is 0.

    >>> rages = ByLevel({1: 2, 3: 3, 6: 4}, of="barbarian")
    >>> Variables(9, 4, {}, {"barbarian": 4, "rogue": 5}).evaluate(rages)
    3
    """

    steps: Table[Level, Number]
    of: Name = ""

    def evaluate(self, variables: Variables) -> int:
        reached = [level for level in self.steps if level <= variables.level_in(self.of)]
        return self.steps[max(reached)] if reached else 0


class Sum(Row, frozen=True, kw_only=True, tag="sum"):
    """A base, plus ability modifiers, plus multiples of a level and of the proficiency bonus.

    The level is that ``of`` a class, or else the character level.

    >>> Variables(5, 3, {"Wisdom": 2}).evaluate(Sum(base=8, abilities=("Wisdom",), proficiency=1))
    13
    """

    base: Number = 0
    abilities: Many[Literal[Ability, "spellcasting"]] = ()
    level: Share = 0
    of: Name = ""
    proficiency: Share = 0
    round_up: bool = False
    at_least: Number | None = None

    def evaluate(self, variables: Variables) -> int:
        scaled = self.level * variables.level_in(self.of) + self.proficiency * variables.proficiency
        total = self.base + sum(variables.modifiers[ability] for ability in self.abilities)
        total += math.ceil(scaled) if self.round_up else math.floor(scaled)
        return total if self.at_least is None else max(self.at_least, total)


Amount = Number | ByLevel | Sum


class LevelRange(Row, frozen=True, kw_only=True):
    """Some levels ``of`` a class, or else some character levels. Both ends are included."""

    first: Level = 1
    last: Level = MAX_LEVEL
    of: Name = ""

    def includes(self, variables: Variables) -> bool:
        """Return whether the creature's level is in the range."""
        return self.first <= variables.level_in(self.of) <= self.last
