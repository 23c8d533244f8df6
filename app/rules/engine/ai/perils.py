"""What each of the actor's side stands to suffer, in the coming round and in those after it.

The coming round lasts until the actor's next turn. A foe's turn in it is its intent where that is
known, and otherwise a usual turn, aimed as the monsters choose their targets.
"""

import math
from typing import TYPE_CHECKING, Final

from app.rules.core.fight import PARTY
from app.rules.engine.ai.options import Option
from app.rules.engine.ranks import usual_targets
from app.rules.engine.state import Combatant
from app.rules.engine.stats import EffectiveStats

if TYPE_CHECKING:
    from app.rules.engine.ai.valuation import Valuation

# A usual turn does some damage this often, and its mean square is this many times its mean's.
USUAL_LANDS: Final = 0.75
USUAL_SQUARE: Final = 1.6
# The share of the foes' damage that falls on everyone alike, whoever is in reach or weakest.
SPLASH: Final = 0.12
# What legendary actions add to an intent, as a share of a usual turn.
LEGENDARY_SHARE: Final = 0.28
# The share of the blows that come before the actor's turn, given that the actor lives to take it.
EARLY_SHARE: Final = 0.7
# Being dropped costs this many of one's turns, and this many blows that one would have drawn.
DROP_TURNS: Final = 1.2
DROP_BLOWS: Final = 0.3
# How far a hit point's worth follows its owner's share of the side's damage.
IMPORTANCE: Final = 0.5


class Incoming:
    """The sum of some independent blows. If any lands, the damage is taken to be spread evenly."""

    def __init__(self) -> None:
        self.mean, self._variance, self._harmless = 0.0, 0.0, 1.0
        self.fixed = 0.0  # the part of the mean that cannot turn to someone else

    def add(self, mean: float, variance: float, harmless: float) -> None:
        """Add a blow, given its damage and the chance that it does none."""
        self.mean += mean
        self._variance += variance
        self._harmless *= harmless

    def add_option(self, option: Option, chance: float) -> None:
        """Add a known blow that has some chance of being struck."""
        if option.lands:
            width = option.most - option.least
            square = option.damage**2 / option.lands + option.lands * width * width / 12
            mean = chance * option.damage
            self.add(mean, chance * square - mean * mean, 1 - chance * option.lands)

    def toll(self, hp: float) -> tuple[float, float]:
        """Return the hit points that someone can expect to lose, and the chance that they drop."""
        lands = 1 - self._harmless
        if lands <= 0 or self.mean <= 0:
            return 0.0, 0.0
        middle = self.mean / lands
        variance = (self._variance + self.mean * self.mean) / lands - middle * middle
        reach = math.sqrt(3 * max(0.0, variance)) + 0.5
        least, most = max(0.0, middle - reach), middle + reach
        if hp <= least:
            return lands * hp, lands
        drops = lands * max(0.0, most - hp) / (most - least)
        return min(lands * hp, max(0.0, self.mean - drops * (most - hp) / 2)), drops


class Peril:
    """One ally's outlook. Worths are in the valuation's units."""

    def __init__(
        self,
        hp: float,
        usual: float,
        coming: Incoming,
        hit_point: float,
        drop: float,
        spill: float,
        blow: float,
    ) -> None:
        self.hp = hp  # as the actor's turn comes, with temporary hit points
        self.usual = usual  # the damage in a later round
        self.coming = coming
        self.hit_point, self.drop = hit_point, drop  # what it costs to lose one, and to be dropped
        # Once the ally is down, blows go on to the others, at this cost for each point.
        self._spill, self._blow = spill, blow
        self.harm = self.harm_from(coming, hp)

    def harm_from(self, incoming: Incoming, hp: float) -> float:
        """Value what some blows would do to the ally, at so many hit points."""
        lost, drops = incoming.toll(hp)
        if not drops:
            return lost * self.hit_point
        spilled = min(incoming.mean - lost - drops * self._blow / 2, incoming.mean - incoming.fixed)
        return lost * self.hit_point + drops * self.drop + max(0.0, spilled) * self._spill


class _Band:
    """Foes who can reach the same allies."""

    def __init__(self, reached: list[Combatant], weakest: Combatant | None) -> None:
        self.reached, self.weakest = set(reached), weakest
        self.usual = 0.0  # their damage in a later round
        # Their turns in the coming round that are not known: how many, and the sums of the damage.
        self.turns, self.damage, self.squares = 0.0, 0.0, 0.0

    def add(self, damage: float, activity: float, unknown: float) -> None:
        """Add a foe, with the share of its turns that it takes, and of the next one unknown."""
        self.usual += damage * activity
        self.turns += unknown
        self.damage += unknown * damage
        self.squares += unknown * damage * damage

    def share(self, ally: Combatant | None) -> float:
        """Return the share of their blows that they aim at an ally."""
        if self.weakest:
            return 1.0 if ally is self.weakest else 0.0
        return 1 / len(self.reached) if ally in self.reached else 0.0


class Perils:
    """The outlook of each ally, worked out when it is first asked for."""

    def __init__(self, valuation: "Valuation") -> None:
        self._valuation = valuation
        self._known: dict[Combatant, Peril] = {}
        self._bands: list[_Band] = []

    def of(self, ally: Combatant) -> Peril:
        """Return an ally's outlook."""
        if ally not in self._known:
            self._known[ally] = self._measure(ally)
        return self._known[ally]

    def singled_out(self) -> list[Combatant]:
        """Return the others who are aimed at hardest, for their hit points and in all."""
        valuation = self._valuation
        aimed = {ally: 0.0 for ally in valuation.friends if ally is not valuation.actor}
        if len(aimed) <= 1:
            return list(aimed)
        for ally in aimed:
            for band in self._foes():
                aimed[ally] += band.damage * band.share(ally)
            for blow in valuation.threats.at(ally):
                aimed[ally] += blow.chance * valuation.damage_per_round(blow.foe)
        hardest = max(aimed, key=aimed.__getitem__)
        frailest = max(aimed, key=lambda ally: aimed[ally] / _hit_points(ally))
        return [hardest] if hardest is frailest else [hardest, frailest]

    def warding(
        self, ally: Combatant, stats: EffectiveStats, taken: float, deflected: float
    ) -> float:
        """Value, for the coming round, other stats that multiply an ally's usual damage."""
        peril = self.of(ally)
        coming = self._coming(ally, stats, taken, _unguarded(ally), None, deflected)
        return peril.harm - peril.harm_from(coming, peril.hp)

    def guarding(
        self, ally: Combatant, guard: Combatant, stats: EffectiveStats, taken: float
    ) -> float:
        """Value a guard's taking, under these stats, the blows that are aimed at an ally alone."""
        theirs, own = self.of(ally), self.of(guard)
        left = theirs.harm_from(self._coming(ally, ally.stats, 1.0, None, None), theirs.hp)
        drawn = own.harm_from(self._coming(guard, stats, taken, _unguarded(guard), ally), own.hp)
        return theirs.harm - left + own.harm - drawn

    def _measure(self, ally: Combatant) -> Peril:
        valuation = self._valuation
        ease, damage = valuation.ease(ally), valuation.damage_per_round(ally)
        usual, friends = 0.0, len(valuation.friends)
        for band in self._foes():
            usual += band.usual * ease * ((1 - SPLASH) * band.share(ally) + SPLASH / friends)
        hp = float(ally.hp + ally.temporary_hp)
        hp = max(hp / 2, hp - EARLY_SHARE * valuation.threats.early_damage(ally))
        coming = self._coming(ally, ally.stats, 1.0, _unguarded(ally), None)
        importance = 1 + IMPORTANCE * (friends * damage / valuation.our_damage - 1)
        hit_point = valuation.exchange * importance / ease
        drop = DROP_TURNS * damage * min(1.0, valuation.rounds_to_win)
        drop += DROP_BLOWS * valuation.their_blow * valuation.exchange
        spill = valuation.exchange / ease if friends > 1 else 0.0
        if upkept := valuation.upkeep.concentrated.get(ally.index):
            lasts = valuation.concentration_lasts(ally.stats.saves["Constitution"])
            hit_point += upkept / (lasts + coming.mean)
            drop += upkept / 2
        return Peril(hp, max(0.1, usual), coming, hit_point, drop, spill, valuation.their_blow)

    def _coming(
        self,
        bearer: Combatant,
        stats: EffectiveStats,
        taken: float,
        aim: Combatant | None,
        other_aim: Combatant | None,
        deflected: float = 0.0,
    ) -> Incoming:
        """Add up the areas that catch the bearer, and the blows at either aim as they meet them."""
        valuation, incoming = self._valuation, Incoming()
        scale, splash = valuation.ease(bearer) * taken, SPLASH / len(valuation.friends)
        for band in self._foes():
            share = (1 - SPLASH) * (band.share(aim) + band.share(other_aim)) + splash
            variance = share * (USUAL_SQUARE - share) * band.squares * scale * scale
            harmless = math.pow(1 - share * USUAL_LANDS, band.turns)
            incoming.add(share * band.damage * scale, variance, harmless)
        unparried = (1 - deflected) * valuation.matchup.unparried[bearer.index]
        for blow in valuation.threats.meeting(bearer, aim, other_aim):
            if blow.foe.stats.can_aim(blow.action, stats):
                option = blow.option_on(bearer, stats)
                incoming.add_option(option, blow.chance * (unparried if option.attacks else 1.0))
                incoming.fixed += blow.chance * option.damage if blow.is_area else 0.0
            elif not blow.action.announced:  # The foe will do something else.
                usual = blow.chance * valuation.damage_per_round(blow.foe) * scale
                incoming.add(usual, (USUAL_SQUARE - 1) * usual * usual, 1 - USUAL_LANDS)
        return incoming

    def _foes(self) -> list[_Band]:
        if not self._bands:
            self._bands = self._sort_foes()
        return self._bands

    def _sort_foes(self) -> list[_Band]:
        """Return those who shoot or fly, and those whom a front rank may hold back."""
        valuation = self._valuation
        bands: dict[bool, _Band] = {}
        for foe in valuation.foes:
            free = foe.stats.profile.back_rank or foe.stats.flies
            if free not in bands:
                bands[free] = self._band(usual_targets(valuation.battle, foe, valuation.friends))
            unknown = valuation.threats.unknown(foe) if foe.stats.can_act else 0.0
            if foe.stats.legendary_actions and foe.stats.can_act:
                unknown += LEGENDARY_SHARE * (1 - unknown)
            bands[free].add(valuation.damage_per_round(foe), valuation.activity(foe), unknown)
        return list(bands.values())

    def _band(self, reached: list[Combatant]) -> _Band:
        valuation = self._valuation
        gang_up = valuation.battle.targeting == "weakest" and valuation.actor.side == PARTY
        return _Band(reached, min(reached, key=_hit_points) if gang_up else None)


def _unguarded(ally: Combatant) -> Combatant | None:
    """Return the ally, unless what is aimed at them goes to a guard."""
    return None if "guarded" in ally.stats.states else ally


def _hit_points(fighter: Combatant) -> int:
    return fighter.hp + fighter.temporary_hp
