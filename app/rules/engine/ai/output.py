"""The damage that a combatant can keep up for a few rounds, with the uses that it has left."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from app.rules.engine.advantage import Situation
from app.rules.engine.ai.harm import (
    MIN_THREAT,
    harm_in_round,
    harm_of,
    own_costs,
    raw_damage,
    usual_blows,
)
from app.rules.engine.profile import Profile
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Action

# Uses are taken to be spent, the best first, over this many rounds.
ROUNDS_AHEAD: Final = 5.0
# This share of them goes on damage.
SPENT_SHARE: Final = 0.8
# So many of the actions that a pool pays for, the most damaging, stand for them all.
ACTIONS_PER_POOL: Final = 4


@dataclass(frozen=True)
class Spending:
    """An action that adds ``gain`` to the damage of a turn, for as long as it can be paid for."""

    gain: float
    pool: str
    uses: int  # that it takes
    recharged: float  # the times that it should come back in the rounds ahead


@dataclass(frozen=True)
class Output:
    """A creature's damage in a round if it spends nothing, and the ways to add to that."""

    free: float
    spendings: list[list[Spending]]  # on actions and on bonus actions, each with the best first

    def spent(self, uses_left: dict[str, int]) -> float:
        """Return what these uses add to an average round."""
        total = 0.0
        for spendings in self.spendings:
            turns = ROUNDS_AHEAD
            for spending in spendings:
                times = uses_left.get(spending.pool, 0) // spending.uses + spending.recharged
                if times >= turns:
                    total += spending.gain * turns
                    break
                total += spending.gain * times
                turns -= times
        return SPENT_SHARE * total / ROUNDS_AHEAD


def output_of(
    stats: EffectiveStats, foes: Mapping[EffectiveStats, float], situation: Situation, crowd: int
) -> Output:
    """Return a creature's output against a crowd, given the share of each kind of foe in it."""

    def harm(action: Action) -> float:
        return sum(
            [share * harm_of(action, stats, it, situation, crowd) for it, share in foes.items()]
        )

    free = [share * harm_in_round(stats, it, situation, crowd, False) for it, share in foes.items()]
    spendings = (
        _spendings(actions.values(), stats.profile, harm)
        for actions in (stats.actions, stats.bonus_actions)
    )
    return Output(max(MIN_THREAT, sum(free)), [each for each in spendings if each])


def _spendings(
    actions: Iterable[Action], profile: Profile, harm: Callable[[Action], float]
) -> list[Spending]:
    """Return the best use of each pool, where that beats every action that costs nothing."""
    by_pool: defaultdict[str, list[Action]] = defaultdict(list)
    for action in sorted(usual_blows(actions, profile), key=raw_damage, reverse=True):
        costs = own_costs(action, profile)
        by_pool[costs[0].pool if costs else ""].append(action)
    free, found = max(map(harm, by_pool.pop("", [])), default=0.0), []
    for rivals in by_pool.values():
        best = max(rivals[:ACTIONS_PER_POOL], key=harm)
        if (gain := harm(best) - free) > 0:
            # Of several pools, the one that runs out first.
            cost = min(
                own_costs(best, profile), key=lambda it: profile.pools[it.pool] / (it.uses or 1)
            )
            recharged = (7 - best.recharge) / 6 * (ROUNDS_AHEAD - 1) if best.recharge else 0.0
            found.append(Spending(gain, cost.pool, cost.uses or 1, recharged))
    return sorted(found, key=lambda spending: -spending.gain)
