"""How hard each combatant of a lineup hits, and what a condition changes about that."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from app.rules.core.caching import BUDGET, cached
from app.rules.core.fight import FOES, PARTY
from app.rules.engine.advantage import Situation, shared_situation
from app.rules.engine.ai.forecast import Forecast, forecast
from app.rules.engine.orders import is_shove
from app.rules.engine.profile import Profile
from app.rules.engine.ranks import number_caught
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import LEGENDARY_POOL, Action, Apply, Condition, Damage, Trigger
from app.rules.schema.traversal import every_effect

MIN_THREAT = 0.5
# What each further target of an area adds, since damage that is spread out drops nobody sooner.
FURTHER_TARGET = 0.6
# The share of its turns on which a creature is taken to spend a slot or a use, for each one it has.
TURNS_PER_USE = 0.3
MAX_SPENDING_TURNS = 0.6
# So many of a creature's costly actions, the most damaging, stand for them all.
COSTLY_ACTIONS = 4
MIN_EASE, MAX_EASE = 0.3, 2.5

# About what a creature's stats under a condition take, with what is cached for them.
_STATS_BYTES, _BYTES_PER_ACTION = 8000, 100
_MEASURED_STATES = frozenset(
    {"incapacitated", "helpless", "blind", "no reactions", "no spells", "held", "absent"}
    | {"disengaged", "magic weapons", "evasion", "flying", "sees the unseen"}
)


class Impact(NamedTuple):
    """What a condition does to its bearer in one lineup."""

    dealt: float  # multiplies the damage that it deals while it can act
    taken: float  # multiplies the damage that it takes
    disables: bool
    removes: bool  # the bearer is best left alone: it is absent, or damage would wake it
    unmeasured: float  # the condition's own ``worth``, if it does more than these figures show


class Matchup:
    """The figures of a lineup that no wound changes. The lists go by the combatants' indexes."""

    def __init__(self, profiles: tuple[Profile, ...], party_size: int) -> None:
        self._kinds = Counter(profiles[:party_size]), Counter(profiles[party_size:])
        self._impacts: dict[tuple[Condition, Profile, int], Impact] = {}
        members = [(row, PARTY if at < party_size else FOES) for at, row in enumerate(profiles)]
        self._best_gains: dict[tuple[Condition, int], tuple[float, float]] = {}
        kinds = {(row, side): effective_stats(row, ()) for row, side in members}
        dealt = {kind: self._dealt(stats, kind[1]) for kind, stats in kinds.items()}
        self._base_damage = dealt
        taken = {kind: self._taken(stats, kind[1]) for kind, stats in kinds.items()}
        totals = [sum(dealt[kind] for kind in members if kind[1] == side) for side in (FOES, PARTY)]
        self.damage = [dealt[kind] for kind in members]  # in a round
        self.regeneration = [regeneration(kinds[kind]) for kind in members]  # in a round
        # How many times as long the party would take to win, if it spent nothing.
        rival = kinds[max(members[party_size:], key=lambda kind: kind[0].max_hp)]
        party = [kinds[kind] for kind in members[:party_size]]
        self.thrift = sum(self._rate(each, rival, PARTY) for each in party) / sum(
            self._rate(each, rival, PARTY, spends=False) for each in party
        )
        # The damage that each takes, as a multiple of what the usual member of its side would.
        self.ease = [
            min(MAX_EASE, max(MIN_EASE, taken[kind] / totals[kind[1]])) for kind in members
        ]
        # By side: the damage of one hit, on average over all the damage that the side does.
        self.blow = [
            sum(dealt[kind] * self._blow(kinds[kind], side) for kind in members if kind[1] == side)
            / totals[1 - side]
            for side in (PARTY, FOES)
        ]

    def impact(self, condition: Condition, bearer: Combatant) -> Impact:
        """Return what a condition does to a combatant who has no other."""
        key = condition, bearer.profile, bearer.side
        return self._impacts.get(key) or self._impacts.setdefault(key, self._measure(*key))

    def best_gains(self, condition: Condition, side: int) -> tuple[float, float]:
        """Return the most damage that a condition adds to anyone of a side, and share it stops."""
        if (condition, side) not in self._best_gains:
            impacts = {row: self._measure(condition, row, side) for row in self._kinds[side]}
            added = max(
                max(impact.dealt - 1, impact.unmeasured) * self._base_damage[row, side]
                for row, impact in impacts.items()
            )
            stopped = max(1 - impact.taken for impact in impacts.values())
            self._best_gains[condition, side] = max(0.0, added), max(0.0, stopped)
        return self._best_gains[condition, side]

    def _measure(self, condition: Condition, profile: Profile, side: int) -> Impact:
        BUDGET.spend(_STATS_BYTES + _BYTES_PER_ACTION * len(profile.actions))
        before, after = effective_stats(profile, ()), effective_stats(profile, (condition,))
        return Impact(
            dealt=self._dealt(after, side) / self._dealt(before, side),
            taken=self._taken(after, side) / self._taken(before, side),
            disables=after.absent or not after.can_act,
            removes=after.absent or "damage" in condition.ends_on,
            unmeasured=0.0 if _is_measured(condition, profile) else condition.worth,
        )

    def _dealt(self, attacker: EffectiveStats, side: int) -> float:
        """Return the mean damage to the other side, where a monster counts by its hit points."""
        weights = {
            foe: count * (foe.max_hp if side == PARTY else 1)
            for foe, count in self._kinds[1 - side].items()
        }
        total = sum(
            weight * self._rate(attacker, effective_stats(foe, ()), side)
            for foe, weight in weights.items()
        )
        return total / max(1, sum(weights.values())) or MIN_THREAT

    def _taken(self, defender: EffectiveStats, side: int) -> float:
        """Return the damage in a round if the whole of the other side went for the defender."""
        return sum(
            count * self._rate(effective_stats(foe, ()), defender, 1 - side)
            for foe, count in self._kinds[1 - side].items()
        )

    def _blow(self, attacker: EffectiveStats, side: int) -> float:
        defender = effective_stats(next(iter(self._kinds[1 - side])), ())
        situation = shared_situation(self._kinds[side].total() > 1, True, True)
        free = (action for action, turns in _staples(attacker)[0] if turns == 1)
        forecasts = [forecast(action, attacker, defender, situation) for action in free]
        best = max(forecasts, key=lambda expected: expected.damage, default=Forecast())
        return best.damage / max(0.25, best.chance * max(1, best.rolls))

    def _rate(
        self, attacker: EffectiveStats, defender: EffectiveStats, side: int, *, spends: bool = True
    ) -> float:
        has_ally, crowd = self._kinds[side].total() > 1, self._kinds[1 - side].total()
        return _round_of(attacker, defender, shared_situation(has_ally, True, True), crowd, spends)


def matchup_of(battle: Battle) -> Matchup:
    """Return the matchup of a battle's lineup."""
    return _matchup(tuple([each.profile for each in battle.fighters]), len(battle.sides[PARTY]))


_matchup = cached(max_entries=64)(Matchup)


@cached(max_entries=1024)
def threat(attacker: EffectiveStats, defender: EffectiveStats) -> float:
    """Return the damage to expect in a round from actions that cost nothing."""
    situation = shared_situation(False, True, False)  # no ally, in melee, the target unhurt

    def best(actions: Iterable[Action]) -> float:
        free = (action for action in actions if not action.costs + action.reserves)
        damages = (forecast(action, attacker, defender, situation).damage for action in free)
        return max(damages, default=0)

    return max(MIN_THREAT, best(attacker.actions.values()) + best(attacker.bonus_actions.values()))


def harm_per_round(attacker: EffectiveStats, defender: EffectiveStats, *, has_ally: bool) -> float:
    """Return the harm to one foe in an average round, by a creature that spends its uses."""
    return _round_of(attacker, defender, shared_situation(has_ally, True, True), 1, True)


def breadth(action: Action, crowd: int) -> float:
    """Return how many single targets an action is as good as, against a crowd."""
    return 1 + FURTHER_TARGET * (min(crowd, number_caught(action, crowd)) - 1)


@cached(max_entries=2048)
def _round_of(
    attacker: EffectiveStats,
    defender: EffectiveStats,
    situation: Situation,
    crowd: int,
    spends: bool,
) -> float:
    """Return the harm that a creature does in an average round, with or without its uses."""

    def harm(action: Action) -> float:
        expected = forecast(action, attacker, defender, situation)
        hindrance = sum(
            chance * effect.condition.worth
            for effect, chance in expected.others
            if isinstance(effect, Apply)
            and not (effect.on_self or defender.is_immune_to(effect.condition))
        )
        return expected.damage * (1 + min(1.0, max(0.0, hindrance))) * breadth(action, crowd)

    total = 0.0
    for staples in _staples(attacker):
        free = max((harm(action) for action, turns in staples if turns == 1), default=0.0)
        gains = ((harm(row) - free) * turns for row, turns in staples if spends and turns < 1)
        total += free + max([0.0, *gains])
    legendary = (harm(row) / legendary_uses(row) for row in attacker.legendary_actions.values())
    total += max(legendary, default=0.0) * attacker.profile.pools.get(LEGENDARY_POOL, 0)
    return max(MIN_THREAT, total + sum(map(harm, _unbidden(attacker))))


def legendary_uses(action: Action) -> int:
    """Return how many of a round's legendary actions this one takes."""
    return max(1, sum(cost.uses for cost in action.costs if cost.pool == LEGENDARY_POOL))


@cached(max_entries=512)
def _staples(stats: EffectiveStats) -> list[list[tuple[Action, float]]]:
    """Return the main actions, then bonus actions, each with the share of turns it can fill."""
    staples = []
    for actions in (stats.actions, stats.bonus_actions):
        hostile = [row for row in actions.values() if row.aim == "foe" and row.needs != "range"]
        hostile = [row for row in hostile if not (row.kind == "basic" or is_shove(row))]
        shares = [(row, _share_of_turns(row, stats.profile)) for row in hostile]
        costly = [(row, share) for row, share in shares if 0 < share < 1]
        costly.sort(key=lambda pair: -_raw_damage(pair[0]) * pair[1])
        staples.append([*(pair for pair in shares if pair[1] == 1), *costly[:COSTLY_ACTIONS]])
    return staples


def regeneration(stats: EffectiveStats) -> int:
    """Return the hit points that a creature regains on each of its turns."""
    triggers = stats.triggers.get("turn", ())
    return sum(row.dice.bonus for row in triggers if row.mechanic == "regenerate")


def _share_of_turns(action: Action, profile: Profile) -> float:
    if action.kind == "item" and action.costs and action.costs[0].pool not in profile.pools:
        return 0.0
    costs = [cost for cost in action.costs + action.reserves if cost.pool in profile.pools]
    if not costs:
        return 1.0
    if action.announced and action.recharge:
        return min(MAX_SPENDING_TURNS, (7 - action.recharge) / 6)  # The first use is seen coming.
    uses = min(profile.pools[cost.pool] / max(1, cost.uses) for cost in costs)
    return min(MAX_SPENDING_TURNS, (uses + bool(action.recharge) / 2) * TURNS_PER_USE)


def _raw_damage(action: Action) -> float:
    damages = (effect for effect in every_effect(action.effects) if isinstance(effect, Damage))
    return sum(damage.dice.average for damage in damages) * min(2, action.targets)


@cached(max_entries=512)
def _unbidden(stats: EffectiveStats) -> list[Action]:
    """Return, as actions, what a creature's triggers do to its foes on each of its turns."""
    actions = []
    for trigger in (*stats.triggers.get("turn", ()), *stats.triggers.get("turn ends", ())):
        if trigger.mechanic in ("effects", "aura", "close_aura") and trigger.effects:
            actions.append(Action(trigger.name, trigger.effects, targets=99))
        elif trigger.mechanic == "strike_area" and trigger.effects:
            actions.append(
                Action(trigger.name, trigger.effects, targets=max(1, trigger.dice.bonus))
            )
        elif trigger.mechanic == "extra_attack" and (attack := stats.best_melee_attack()):
            actions.append(Action(trigger.name, (attack,)))
    return actions


def _is_measured(condition: Condition, profile: Profile) -> bool:
    """Return whether all that the condition does shows in the damage dealt and taken."""
    states = {modifier.of for modifier in condition.modifiers if modifier.stat == "state"}
    enables = any(row.needs == condition.key and _raw_damage(row) for row in profile.actions)
    does_something = condition.modifiers or condition.triggers or condition.unseen or enables
    return bool(
        (does_something or condition.form)
        and states <= _MEASURED_STATES
        and all(map(_only_deals_damage, condition.triggers))
    )


def _only_deals_damage(trigger: Trigger) -> bool:
    if trigger.on not in ("hit", "turn", "turn ends"):
        return False
    damages = any(isinstance(effect, Damage) for effect in every_effect(trigger.effects))
    return trigger.mechanic == "extra_attack" or (
        trigger.mechanic in ("effects", "strike_area") and damages
    )
