"""What many fights add up to. Reports hold only counts, so batches can be added in any order."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from app.rules.encounters.simulation import margin_of_error

# One of the party by their place in it, or a kind of monster by its name.
Who = int | str


class DamageSource(NamedTuple):
    """Who dealt some damage for a side, and with what. Nobody deals that of a lasting effect."""

    side: int
    who: Who | None
    what: str


class Ending(NamedTuple):
    """How well a fight or a day went. Endings sort from the worst to the best."""

    encounters_won: int
    survivors: int
    # The percentage of the party's hit points left, or after a wipe minus that of the monsters'.
    lead: int


class MemberOdds(NamedTuple):
    """One member's chances, and what they have left on average when there is no wipe."""

    dropped: float
    died: float
    hp: float
    slots: float


@dataclass
class Report:
    """The sums of many plays of an encounter, or of a whole day.

    A wipe is a fight that the party lost, and in it everyone counts as dropped and dead. After any
    other fight, whoever is still dying is saved. What is left is counted only where there was no
    wipe. A day's ``encounters`` each count only the days that got that far.
    """

    fights: int = 0
    turns: int = 0  # a measure of the work done
    wins: int = 0
    wipes: int = 0
    with_a_drop: int = 0  # fights in which any hero dropped
    with_a_death: int = 0
    # By place in the party.
    drops: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)
    hp_totals: Counter[int] = field(default_factory=Counter)
    slot_totals: Counter[int] = field(default_factory=Counter)
    # How many fights gave each figure.
    lengths: Counter[int] = field(default_factory=Counter)  # in rounds
    hp_left: Counter[int] = field(default_factory=Counter)  # the party's, as a percentage
    slots_left: Counter[int] = field(default_factory=Counter)  # the party's
    endings: Counter[Ending] = field(default_factory=Counter)
    damage: Counter[DamageSource] = field(default_factory=Counter)  # hit points taken away
    examples: dict[Ending, int] = field(default_factory=dict)  # the lowest seed that gave each
    encounters: tuple["Report", ...] = ()  # of a day, and empty for a single encounter

    def __add__(self, other: "Report") -> "Report":
        counts = (each.name for each in fields(self) if each.name not in ("examples", "encounters"))
        total = Report(**{name: getattr(self, name) + getattr(other, name) for name in counts})
        for ending, seed in (*self.examples.items(), *other.examples.items()):
            total.keep_example(ending, seed)
        pairs = zip(self.encounters, other.encounters, strict=True)
        total.encounters = tuple(ours + theirs for ours, theirs in pairs)
        return total

    def keep_example(self, ending: Ending, seed: int) -> None:
        """Note a seed that gave an ending."""
        self.examples[ending] = min(seed, self.examples.get(ending, seed))

    def share(self, count: float) -> float:
        """Return a count divided by the number of fights."""
        return count / self.fights if self.fights else 0.0

    @property
    def win(self) -> float:
        """Return the party's chance to win, which for a day is to win every encounter."""
        return self.share(self.wins)

    @property
    def wipe(self) -> float:
        """Return the chance that the party is beaten."""
        return self.share(self.wipes)

    @property
    def draw(self) -> float:
        """Return the chance that neither side can finish the other."""
        return self.share(self.fights - self.wins - self.wipes)

    @property
    def any_drop(self) -> float:
        """Return the chance that at least one hero drops."""
        return self.share(self.with_a_drop)

    @property
    def any_death(self) -> float:
        """Return the chance that at least one hero dies."""
        return self.share(self.with_a_death)

    @property
    def margin(self) -> float:
        """Return the 95% margin of error of ``win``."""
        return margin_of_error(self.wins, self.fights)

    @property
    def rounds(self) -> float:
        """Return the mean number of rounds."""
        return _mean(self.lengths)

    @property
    def mean_hp_left(self) -> float:
        """Return the mean percentage of the party's hit points that is left."""
        return _mean(self.hp_left)

    @property
    def mean_slots_left(self) -> float:
        """Return the mean number of the party's spell slots that are left."""
        return _mean(self.slots_left)

    def member(self, place: int) -> MemberOdds:
        """Return the figures of one of the party."""
        survived = max(1, self.fights - self.wipes)
        return MemberOdds(
            self.share(self.drops[place]),
            self.share(self.deaths[place]),
            self.hp_totals[place] / survived,
            self.slot_totals[place] / survived,
        )

    @property
    def typical_seed(self) -> int:
        """Return the seed of a fight with the median ending."""
        return self.examples[sorted(self.endings.elements())[self.fights // 2]]

    @property
    def worst_seed(self) -> int:
        """Return the seed of a fight with the worst ending."""
        return self.examples[min(self.examples)]


def _mean(counts: Counter[int]) -> float:
    return sum(value * count for value, count in counts.items()) / max(1, counts.total())
