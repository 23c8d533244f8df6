"""Odds against an even match that is found by playing, where a guess can be far out."""

from dataclasses import dataclass

from app.estimates.studies import seeded_roller
from app.rules.core.caching import cached
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import Lineup, PartyHero
from app.rules.encounters.matchmaking import Band
from app.rules.encounters.simulation import Estimate, estimate, simulate_fights

TRIAL_FIGHTS = 10
TRIAL_TURNS = 500
# A band is kept if the share of its trial that was won is this near to half.
NEAR_ENOUGH = 0.15


@dataclass(frozen=True)
class MatchOdds:
    """An estimate, and the foes that it was made against."""

    foes: Band
    estimate: Estimate

    def __add__(self, other: "MatchOdds") -> "MatchOdds":
        return MatchOdds(self.foes, self.estimate + other.estimate)

    @property
    def fights(self) -> int:
        """Return how many fights were played."""
        return self.estimate.fights

    @property
    def turns(self) -> int:
        """Return how much work they were."""
        return self.estimate.turns


@dataclass(frozen=True)
class MatchStudy:
    """The study of a hero's odds against the band that is the most even match for ``matched``."""

    hero: PartyHero
    matched: PartyHero
    bands: tuple[Band, ...]  # from the weakest

    def play(self, batch: int, fights: int, roller: Roller) -> MatchOdds:
        """Play one batch of fights."""
        foes = _most_even(self.matched, self.bands)
        return MatchOdds(foes, estimate(simulate_fights(_lineup(self.hero, foes), fights, roller)))


@cached(max_entries=64)
def _most_even(hero: PartyHero, bands: tuple[Band, ...]) -> Band:
    """Bisect the bands by short trials. The dice are fixed, so every process picks the same."""
    misses = {}
    while bands:
        middle = len(bands) // 2
        results = simulate_fights(_lineup(hero, bands[middle]), TRIAL_FIGHTS, seeded_roller(1))
        lead = estimate(results, TRIAL_TURNS).win - 0.5
        misses[bands[middle]] = abs(lead)
        if abs(lead) <= NEAR_ENOUGH:
            break
        bands = bands[middle + 1 :] if lead > 0 else bands[:middle]
    return min(misses, key=misses.__getitem__)


def _lineup(hero: PartyHero, foes: Band) -> Lineup:
    return Lineup((hero,), hero.compendium, foes)
