"""Estimating a battle's odds by playing it many times with the suggested tactics."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.core.roller import Roller
from app.rules.encounters.lineup import Lineup
from app.rules.encounters.playout import FightResult, play_to_end
from app.rules.engine.mechanics import RULES

DOOR_FIGHTS = 400
CART_FIGHTS = 2000
MAX_BANDS = 6
Z_95 = 1.96


class Band(NamedTuple):
    """A bar of the chart: a range of hit points left, and the share of fights that ended in it."""

    label: str
    share: float


@dataclass(frozen=True)
class Estimate:
    """A summary of many fights."""

    fights: int
    wins: int
    total_rounds: int
    turns: int
    hp_left: Counter[int]  # how many fights ended on each hit point total, with 0 for not won

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(
            self.fights + other.fights,
            self.wins + other.wins,
            self.total_rounds + other.total_rounds,
            self.turns + other.turns,
            self.hp_left + other.hp_left,
        )

    @property
    def rounds(self) -> float:
        """Return the mean length of a fight."""
        return self.total_rounds / self.fights

    @property
    def win(self) -> float:
        """Return the share of the fights that were won."""
        return self.wins / self.fights

    @property
    def margin(self) -> float:
        """Return the 95% margin of error of ``win``."""
        return margin_of_error(self.wins, self.fights)

    @property
    def hp_after_win(self) -> int:
        """Return the mean of the hit points left by the fights that were won."""
        total = sum(hp * fights for hp, fights in self.hp_left.items())
        return max(1, round(total / max(1, self.wins)))

    def bands(self, max_hp: int) -> list[Band]:
        """Return the chart's bars: the fights not won, then the wins by hit points left."""
        width = math.ceil(max_hp / MAX_BANDS)
        bands = [Band("not won", 1 - self.win)]
        for low in range(1, max_hp + 1, width):
            high = min(max_hp, low + width - 1)
            share = sum(self.hp_left[hp] for hp in range(low, high + 1)) / self.fights
            bands.append(Band(f"{low} to {high}" if high > low else str(low), share))
        return bands

    def clearly_differs_from(self, other: "Estimate") -> bool:
        """Return whether the difference in wins exceeds its margin of error."""
        return abs(self.win - other.win) > math.hypot(self.margin, other.margin)


@dataclass(frozen=True)
class OddsStudy:
    """The study of a lineup's chance to win."""

    lineup: Lineup

    def play(self, batch: int, fights: int, roller: Roller) -> Estimate:
        """Play one batch of fights."""
        return estimate(simulate_fights(self.lineup, fights, roller))


def margin_of_error(count: int, fights: int) -> float:
    """Return the 95% margin of a share. Agresti and Coull's method keeps it from being 0."""
    trials = fights + Z_95**2
    share = (count + Z_95**2 / 2) / trials
    return Z_95 * math.sqrt(share * (1 - share) / trials)


def simulate_fights(lineup: Lineup, fights: int, roller: Roller) -> Iterator[FightResult]:
    """Play a lineup ``fights`` times, and yield each result."""
    opening = RULES.announce(lineup.to_battle())
    for _ in range(fights):
        yield play_to_end(opening.copy(), roller)


def estimate(results: Iterable[FightResult], max_turns: float = math.inf) -> Estimate:
    """Summarise fights, stopping early once they have taken ``max_turns`` turns in total."""
    wins = rounds = turns = 0
    hp_left: Counter[int] = Counter()
    for result in results:
        wins += result.won
        rounds += result.rounds
        turns += result.turns
        hp_left[max(1, result.hp) if result.won else 0] += 1
        if turns >= max_turns:
            break
    return Estimate(hp_left.total(), wins, rounds, turns, hp_left)
