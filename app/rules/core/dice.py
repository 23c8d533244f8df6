"""Dice, and the roller that is the rules' only source of randomness."""

from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple, Protocol, TypeVar

from msgspec import Meta

T = TypeVar("T")


class RandomSource(Protocol):
    """The part of the ``random`` module that the rules need."""

    def randint(self, a: int, b: int, /) -> int: ...

    def choice(self, seq: Sequence[T], /) -> T: ...


class Dice(NamedTuple):
    """A number of dice of one size, plus a bonus.

    >>> str(Dice(1, 8, 3)), str(Dice(2, 6)), str(Dice(1, 4, -1)), str(Dice(0, 0, 1))
    ('1d8+3', '2d6', '1d4-1', '1')
    """

    number: Annotated[int, Meta(ge=0, le=100)]
    sides: Annotated[int, Meta(ge=0, le=100)]
    bonus: Annotated[int, Meta(ge=-999, le=999)] = 0

    def __str__(self) -> str:
        if not self.number:
            return str(self.bonus)
        return f"{self.number}d{self.sides}{self.bonus:+}".removesuffix("+0")

    @property
    def average(self) -> float:
        """Return the mean of a roll."""
        return self.number * (self.sides + 1) / 2 + self.bonus

    def plus(self, bonus: int) -> "Dice":
        """Return the same dice with ``bonus`` added to their own."""
        return Dice(self.number, self.sides, self.bonus + bonus)


NO_DICE = Dice(0, 0)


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


def roll_die(number_of_rolls: int, number_of_sides: int, roller: Roller) -> int:
    """Roll a die several times and add up the faces.

    :param number_of_rolls: how many times to roll
    :param number_of_sides: how many sides the die has
    :param roller: where the faces come from
    :precondition: none; anything but two positive whole numbers rolls nothing
    :postcondition: one die is drawn from roller for each roll
    :return: the sum, or 0 unless both numbers are positive and whole
    """
    if not all(type(number) is int and number > 0 for number in (number_of_rolls, number_of_sides)):
        return 0
    return sum(roller.dice(number_of_rolls, number_of_sides))
