"""Damage and death saves. Battles and the sheet both use these."""

from typing import NamedTuple

from msgspec import Struct

DECIDING_SAVES = 3
DEATH_SAVE_DC = 10
MIN_CONCENTRATION_DC = 10


class Wound(Struct, frozen=True):
    """What is left after some damage."""

    temporary_hp: int
    hp: int
    hp_damage: int  # the part that temporary hit points did not absorb
    kills_outright: bool


class DeathSaves(NamedTuple):
    """A tally of death saves."""

    successes: int = 0
    failures: int = 0

    @property
    def stable(self) -> bool:
        """Return whether the creature has stopped dying."""
        return self.successes >= DECIDING_SAVES

    @property
    def dead(self) -> bool:
        """Return whether the creature has died."""
        return self.failures >= DECIDING_SAVES

    def after_roll(self, natural: int, total: int) -> "DeathSaves":
        """Count a death save. A natural 1 fails twice, and one that ``wakes`` is not counted."""
        if wakes(natural):
            return self
        if natural > 1 and total >= DEATH_SAVE_DC:
            return DeathSaves(self.successes + 1, self.failures)
        return self._failing(2 if natural == 1 else 1)

    def after_damage(self, *, critical: bool) -> "DeathSaves":
        """Count damage taken at 0 hit points. A stable creature starts dying again."""
        return (DeathSaves() if self.stable else self)._failing(2 if critical else 1)

    def _failing(self, times: int) -> "DeathSaves":
        return DeathSaves(self.successes, min(DECIDING_SAVES, self.failures + times))


def wound_from(damage: int, hp: int, max_hp: int, temporary_hp: int) -> Wound:
    """Take damage off temporary hit points first, and then off hit points.

    >>> wound_from(9, hp=4, max_hp=10, temporary_hp=3)
    Wound(temporary_hp=0, hp=0, hp_damage=6, kills_outright=False)
    """
    if damage <= temporary_hp:
        return Wound(temporary_hp - damage, hp, 0, kills_outright=False)
    through = damage - temporary_hp
    return Wound(0, hp - through if hp > through else 0, through, through - hp >= max_hp)


def wakes(natural: int) -> bool:
    """Return whether a death save gives the creature 1 hit point."""
    return natural == 20


def concentration_dc(damage: int) -> int:
    """Return the DC of the Constitution save to keep concentrating after some damage."""
    return max(MIN_CONCENTRATION_DC, damage // 2)
