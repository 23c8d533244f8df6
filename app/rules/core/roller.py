"""Rolling dice. The roller is the rules' only source of randomness."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from app.rules.core.d20 import ADVANTAGE, Roll
from app.rules.core.dice import Dice

T = TypeVar("T")


class RandomSource(Protocol):
    """The part of the ``random`` module that the rules need."""

    def randint(self, a: int, b: int, /) -> int: ...

    def choice(self, seq: Sequence[T], /) -> T: ...


class Roller:
    """Rolls dice and picks options, using a source that may be random, seeded or scripted."""

    def __init__(self, source: RandomSource) -> None:
        self.source = source

    def die(self, sides: int) -> int:
        """Roll one die."""
        return self.source.randint(1, sides)

    def dice(self, number: int, sides: int) -> list[int]:
        """Roll several dice and return every face."""
        return [self.die(sides) for _ in range(number)]

    def roll(self, dice: Dice) -> int:
        """Roll the dice and add their bonus."""
        return sum(self.dice(dice.number, dice.sides)) + dice.bonus

    def pick(self, options: Sequence[T]) -> T:
        """Return one of the options at random."""
        return self.source.choice(options)


class FastRoller(Roller):
    """A roller for simulations. Scaling random floats is three times as fast as ``randint``."""

    def __init__(self, fraction: Callable[[], float]) -> None:
        self._fraction = fraction

    def die(self, sides: int) -> int:
        return int(self._fraction() * sides) + 1

    def dice(self, number: int, sides: int) -> list[int]:
        fraction = self._fraction
        return [int(fraction() * sides) + 1 for _ in range(number)]

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._fraction() * len(options))]


def roll_d20(
    roller: Roller, bonus: int = 0, advantage: int = 0, extra_sides: int = 0, *, lucky: bool = False
) -> Roll:
    """Roll a d20, or two with ADVANTAGE or DISADVANTAGE.

    ``extra_sides`` is a die to add, as for bless, or to subtract if it is negative. A ``lucky``
    creature, such as a halfling, rerolls one 1.
    """
    if not (advantage or extra_sides or lucky):
        natural = roller.die(20)
        return Roll([natural], natural, 0, bonus)
    faces = counted = [roller.die(20), roller.die(20)] if advantage else [roller.die(20)]
    if lucky and 1 in faces:
        faces = [*faces, roller.die(20)]
        counted = faces.copy()
        counted.remove(1)
    natural = max(counted) if advantage == ADVANTAGE else min(counted)
    if not extra_sides:
        return Roll(faces, natural, advantage, bonus)
    sides = abs(extra_sides)
    extra = roller.die(sides)
    return Roll(faces, natural, advantage, bonus, sides, extra if extra_sides > 0 else -extra)
