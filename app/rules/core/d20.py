"""The d20 roll, as it is made in a battle, on the sheet and in the dungeon."""

from msgspec import Struct

ADVANTAGE, DISADVANTAGE = 1, -1


class Adjustment(Struct, frozen=True):
    """What a feature or a spell added to a number, or took from it if negative."""

    name: str
    amount: int


# Named and typed for the compiled engine, where a bare () is a tuple of fixed length.
NO_ADJUSTMENTS: tuple[Adjustment, ...] = ()


class Roll(Struct):
    """A d20 roll."""

    faces: list[int]  # every d20 that was rolled
    natural: int  # the one that counts
    advantage: int
    bonus: int
    extra_sides: int = 0
    extra: int = 0  # what a die of extra_sides added or took away
    adjustments: tuple[Adjustment, ...] = ()  # made after the roll, and included in ``bonus``

    @property
    def total(self) -> int:
        """Return the face that counts, plus the bonus and the extra die."""
        return self.natural + self.bonus + self.extra

    def adjust(self, name: str, amount: int) -> None:
        """Change the bonus after the dice have fallen, and record why."""
        self.bonus += amount
        self.adjustments += (Adjustment(name, amount),)
