"""Dice as a value, such as 2d6+3."""

from typing import Annotated, NamedTuple

from msgspec import Meta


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
