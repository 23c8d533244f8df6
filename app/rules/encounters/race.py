"""A quick guess at how dangerous some monsters are to a rested hero, without playing a fight.

A battle is taken as a race: the party drops its foes one at a time, and each hurts it until then.
What that misses is made up by ``race_factors``, which a benchmark fits to played fights. The guess
only chooses foes. The odds that a player is shown always come from the real rules.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from app.rules.core.character import MAXIMUM, Character
from app.rules.core.levels import class_levels, level_of
from app.rules.encounters.profiles import profile_of_hero, profile_of_monster
from app.rules.encounters.race_factors import FACTORS
from app.rules.engine.ai.harm import MIN_THREAT, harm_per_round, regeneration, threat
from app.rules.engine.stats import effective_stats
from app.rules.schema.compendium import Compendium
from app.rules.sheet.cache import build_key

# The levels at which each class has a factor. Those between take some of each neighbour's.
FACTOR_LEVELS = (0, 5, 10, 15, 20)
LEVELS_APART = 5
# The rounds that each foe costs beyond its hit points, in wasted damage and in going first.
WASTED_ROUNDS = 0.3
# A hero cannot hurt a monster that they would need longer than this to drop alone.
MAX_ROUNDS_ALONE = 25
USUAL_ROUNDS = 4


class Pace(NamedTuple):
    """How one monster and the party wear each other down."""

    rounds: float  # that the party needs to drop it
    harm: float  # the share of the party's hit points that it takes in a round
    rounds_alone: float  # that the hero would need with no help
    key: str  # of its factor


class Race:
    """A rested hero and any hireling, to be measured against monsters."""

    def __init__(self, compendium: Compendium, character: Character, hireling: str = "") -> None:
        self.compendium, self.level, self.hireling = compendium, level_of(character), hireling
        hero = effective_stats(profile_of_hero(build_key(compendium, character)), ())
        self._party = [(hero, character["HP"][MAXIMUM])]
        if hireling:
            profile = profile_of_monster(compendium, hireling)
            self._party.append((effective_stats(profile, ()), profile.max_hp))
        self._classes = {
            f"class {name}": levels / self.level for name, levels in class_levels(character).items()
        }
        self._own_terms = self._terms_of_party()
        self._paces: dict[str, Pace] = {}

    def can_hurt(self, name: str) -> bool:
        """Return whether the hero could drop a monster in reasonable time, with no help."""
        return self._pace(name).rounds_alone <= MAX_ROUNDS_ALONE

    def danger(self, foes: Sequence[str]) -> float:
        """Return the log-odds of not winning: 0 for an even match, and less for an easier one."""
        return sum(FACTORS.get(name, 0.0) * value for name, value in self.terms(foes).items())

    def terms(self, foes: Sequence[str]) -> dict[str, float]:
        """Return the figures of a fight, each under the name of the factor that multiplies it."""
        paces = sorted(map(self._pace, foes), key=lambda pace: pace.rounds / pace.harm)
        rounds, harms = 0.0, dict.fromkeys((pace.key for pace in paces), 0.0)
        for pace in paces:
            rounds += pace.rounds
            harms[pace.key] += pace.harm * rounds
        harm = sum(harms.values())
        shape = {"crowd": math.log(len(foes)), "length": math.log(rounds / USUAL_ROUNDS)}
        terms = {"harm": math.log(harm), **shape, **self._own_terms}
        terms |= {key: part / harm for key, part in harms.items()}
        for name, share in self._classes.items():
            terms |= {f"{name} {figure}": share * value for figure, value in shape.items()}
        return terms

    def _terms_of_party(self) -> dict[str, float]:
        sides = {"any hero": 1.0, **self._classes}
        weights = {
            f"{name} at {level}": share * (1 - abs(level - self.level) / LEVELS_APART)
            for name, share in sides.items()
            for level in FACTOR_LEVELS
            if abs(level - self.level) < LEVELS_APART
        }
        helped = {f"{name} helped": share for name, share in sides.items()}
        if not self.hireling:
            return weights
        return weights | helped | {f"hireling {self.hireling}": 1.0}

    def _pace(self, name: str) -> Pace:
        if name not in self._paces:
            self._paces[name] = self._measure(name)
        return self._paces[name]

    def _measure(self, name: str) -> Pace:
        foe = effective_stats(profile_of_monster(self.compendium, name), ())
        has_ally, hit_points = len(self._party) > 1, foe.profile.max_hp
        dealt = [harm_per_round(member, foe, has_ally=has_ally) for member, _ in self._party]
        lasts = sum(hp / harm_per_round(foe, member, has_ally=False) for member, hp in self._party)
        regained = regeneration(foe)
        # A hero who can hurt it only by spending slots is helpless once they are gone.
        hurts_freely = threat(self._party[0][0], foe) > MIN_THREAT
        can_finish = hurts_freely and dealt[0] > MIN_THREAT + regained
        return Pace(
            rounds=WASTED_ROUNDS + hit_points / max(MIN_THREAT, sum(dealt) - regained),
            harm=1 / lasts,
            rounds_alone=hit_points / (dealt[0] - regained) if can_finish else math.inf,
            key=f"monster {self.compendium.monsters[name].proper or name}",
        )


def danger_at(chance: float) -> float:
    """Return the danger of a fight that is won with this chance.

    >>> danger_at(0.5)
    0.0
    """
    return math.log((1 - chance) / chance)
