"""Fifth-edition odds: play the real rules many times, under the suggested tactics."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.core.dice import Roller
from app.rules.core.fight import play_round
from app.rules.encounters.lineup import Lineup
from app.rules.engine.mechanics import RULES
from app.rules.engine.state import Battle

DOOR_FIGHTS = 400
CART_FIGHTS = 2000
MAX_BANDS = 6
Z_95 = 1.96


class FightResult(NamedTuple):
    """How one fight ended for the hero."""

    won: bool
    rounds: int
    turns: int
    hp: int


class Band(NamedTuple):
    """A bar of the chart: some hit points left, and the share of the fights that ended so."""

    label: str
    share: float


@dataclass(frozen=True)
class Estimate:
    """What many fights came to. ``hp_left`` counts them by hit points kept, 0 if not won."""

    fights: int
    wins: int
    rounds: float
    hp_left: Counter[int]

    @property
    def win(self) -> float:
        """Give the share of the fights that were won."""
        return self.wins / self.fights

    @property
    def margin(self) -> float:
        """Give the 95% margin, by Agresti and Coull, so that it is never 0 at 0% or 100%."""
        trials = self.fights + Z_95**2
        share = (self.wins + Z_95**2 / 2) / trials
        return Z_95 * math.sqrt(share * (1 - share) / trials)

    def bands(self, max_hp: int) -> list[Band]:
        """Chart the hit points left: the fights not won, and then the wins in a few bands."""
        width = math.ceil(max_hp / MAX_BANDS)
        bands = [Band("not won", 1 - self.win)]
        for low in range(1, max_hp + 1, width):
            high = min(max_hp, low + width - 1)
            share = sum(self.hp_left[hp] for hp in range(low, high + 1)) / self.fights
            bands.append(Band(f"{low} to {high}" if high > low else str(low), share))
        return bands

    def clearly_differs_from(self, other: "Estimate") -> bool:
        """Say whether the gap between two estimates is outside its own margin."""
        return abs(self.win - other.win) > math.hypot(self.margin, other.margin)


def play_to_end(battle: Battle, roller: Roller) -> FightResult:
    """Play a battle to its end."""
    while not battle.outcome:
        play_round(battle, RULES, roller)
    turns = battle.round * len(battle.fighters)
    return FightResult(battle.outcome == "won", battle.round, turns, battle.fighters[0].hp)


def simulate_fights(lineup: Lineup, fights: int, roller: Roller) -> Iterator[FightResult]:
    """Play a lineup so many times."""
    first = lineup.to_battle()
    for _ in range(fights):
        yield play_to_end(first.copy(), roller)


def estimate(played: Iterable[FightResult], most_turns: float = math.inf) -> Estimate:
    """Sum fights up, stopping early once they have taken so many turns between them."""
    wins = rounds = turns = 0
    hp_left: Counter[int] = Counter()
    for result in played:
        wins, rounds, turns = wins + result.won, rounds + result.rounds, turns + result.turns
        hp_left[max(1, result.hp) if result.won else 0] += 1
        if turns >= most_turns:
            break
    return Estimate(hp_left.total(), wins, rounds / hp_left.total(), hp_left)
