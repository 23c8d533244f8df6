"""The d20 roll, as it is made in a battle, on the sheet and in the dungeon."""

from msgspec import Struct

from app.rules.core.dice import Roller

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
