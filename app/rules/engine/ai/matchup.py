"""How hard each combatant of a lineup hits, and what a condition changes about that."""

from collections import Counter
from typing import Final, NamedTuple

from app.rules.core.caching import BUDGET, cached
from app.rules.core.fight import FOES, PARTY
from app.rules.engine.advantage import Situation, shared_situation
from app.rules.engine.ai.forecast import Forecast, forecast
from app.rules.engine.ai.harm import MIN_THREAT, harm_in_round, raw_damage, regeneration, staples_of
from app.rules.engine.ai.output import Output, output_of
from app.rules.engine.profile import Profile
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import Condition, Damage, Trigger
from app.rules.schema.traversal import every_effect

# An area catches no more of a larger crowd than this, as far as the damage in a round goes.
MAX_CROWD_CAUGHT: Final = 8
MIN_EASE: Final = 0.3
MAX_EASE: Final = 2.5
# The share of the damage from attacks that gets past a reaction such as shield or uncanny dodge.
UNPARRIED_SHARE: Final = 0.78
MAX_DEFLECTED: Final = 0.9

# About what a creature's stats under a condition take, with what is cached for them.
_STATS_BYTES: Final = 8000
_BYTES_PER_ACTION: Final = 100
_DEFLECTING_TIMES = ("about to be attacked", "about to be hit")
_MEASURED_STATES = frozenset(
    {"incapacitated", "helpless", "blind", "no reactions", "no spells", "held", "absent"}
    | {"disengaged", "magic weapons", "evasion", "flying", "sees the unseen"}
)


class Impact(NamedTuple):
    """What a condition does to its bearer in one lineup."""

    dealt: float  # multiplies the damage that it deals while it can act
    added: float  # to that damage in a round, if it adds any
    taken: float  # multiplies the damage that it takes
    disables: bool
    removes: bool  # the bearer is best left alone: it is absent, or damage would wake it
    deflected: float  # the share of the attacks on it that its triggers turn aside
    unmeasured: float  # the condition's own ``worth``, if it does more than these figures show


class Matchup:
    """The figures of a lineup that no wound changes. The lists go by the combatants' indexes."""

    def __init__(self, profiles: tuple[Profile, ...], party_size: int) -> None:
        self._kinds = Counter(profiles[:party_size]), Counter(profiles[party_size:])
        self._impacts: dict[tuple[Condition, Profile, int], Impact] = {}
        members = [(row, PARTY if at < party_size else FOES) for at, row in enumerate(profiles)]
        self._outputs: dict[tuple[Profile, int, int], Output] = {}
        self._best_gains: dict[tuple[Condition, int], tuple[float, float]] = {}
        kinds = {(row, side): effective_stats(row, ()) for row, side in members}
        dealt = {kind: self._dealt(stats, kind[1], True) for kind, stats in kinds.items()}
        self._base_damage = dealt
        taken = {kind: self._taken(stats, kind[1]) for kind, stats in kinds.items()}
        totals = [
            sum([dealt[kind] for kind in members if kind[1] == side]) for side in (FOES, PARTY)
        ]
        self.damage = [dealt[kind] for kind in members]  # in a round, with every slot and use
        self.regeneration = [regeneration(kinds[kind]) for kind in members]  # in a round
        self.unparried = [_unparried(row) if side == PARTY else 1.0 for row, side in members]
        # The damage that each takes, as a multiple of what the usual member of its side would.
        self.ease = [
            min(MAX_EASE, max(MIN_EASE, share * taken[kind] / totals[kind[1]]))
            for kind, share in zip(members, self.unparried, strict=True)
        ]
        # By side: the damage of one hit, on average over all the damage that the side does.
        self.blow = [
            sum(
                [dealt[kind] * self._blow(kinds[kind], side) for kind in members if kind[1] == side]
            )
            / totals[1 - side]
            for side in (PARTY, FOES)
        ]

    def output(self, fighter: Combatant, crowd: int) -> Output:
        """Return the damage that a combatant can keep up against so many of the other side."""
        key = fighter.profile, fighter.side, min(crowd, MAX_CROWD_CAUGHT)
        return self._outputs.get(key) or self._outputs.setdefault(key, self._output(*key))

    def impact(self, condition: Condition, bearer: Combatant) -> Impact:
        """Return what a condition does to a combatant who has no other."""
        key = condition, bearer.profile, bearer.side
        return self._impacts.get(key) or self._impacts.setdefault(key, self._measure(*key))

    def best_gains(self, condition: Condition, side: int) -> tuple[float, float]:
        """Return the most damage that a condition adds to anyone of a side, and share it stops."""
        if (condition, side) not in self._best_gains:
            impacts = {row: self._measure(condition, row, side) for row in self._kinds[side]}
            added = max(
                max(impact.added, impact.unmeasured * self._base_damage[row, side])
                for row, impact in impacts.items()
            )
            stopped = max(1 - impact.taken * (1 - impact.deflected) for impact in impacts.values())
            self._best_gains[condition, side] = max(0.0, added), max(0.0, stopped)
        return self._best_gains[condition, side]

    def _output(self, profile: Profile, side: int, crowd: int) -> Output:
        stats = effective_stats(profile, ())
        return output_of(stats, self._foes(side), self._situation(side), crowd)

    def _measure(self, condition: Condition, profile: Profile, side: int) -> Impact:
        BUDGET.spend(_STATS_BYTES + _BYTES_PER_ACTION * len(profile.actions))
        before, after = effective_stats(profile, ()), effective_stats(profile, (condition,))
        deflects = any(trigger.on in _DEFLECTING_TIMES for trigger in condition.triggers)
        usual, changed = self._dealt(before, side, True), self._dealt(after, side, True)
        added = changed - usual
        if any(row.needs == condition.key for row in after.bonus_actions.values()):
            # A bonus action for nothing is a gain, even if a slot could have bought as much.
            added = max(added, self._dealt(after, side, False) - self._dealt(before, side, False))
        return Impact(
            dealt=changed / usual,
            added=max(0.0, added),
            taken=self._taken(after, side) / self._taken(before, side),
            disables=after.absent or not after.can_act,
            removes=after.absent or "damage" in condition.ends_on,
            deflected=min(MAX_DEFLECTED, max(0.0, condition.worth)) if deflects else 0.0,
            unmeasured=0.0 if deflects or _is_measured(condition, profile) else condition.worth,
        )

    def _foes(self, side: int) -> dict[EffectiveStats, float]:
        """Return each kind on the other side with its share. A monster counts by its hit points."""
        weights = {
            effective_stats(foe, ()): count * (foe.max_hp if side == PARTY else 1)
            for foe, count in self._kinds[1 - side].items()
        }
        total = max(1, sum(weights.values()))
        return {foe: weight / total for foe, weight in weights.items()}

    def _situation(self, side: int) -> Situation:
        return shared_situation(self._kinds[side].total() > 1, True, True)

    def _dealt(self, attacker: EffectiveStats, side: int, spends: bool) -> float:
        """Return the mean damage to the other side, with or without slots and uses."""
        foes = self._foes(side).items()
        total = sum([share * self._rate(attacker, foe, side, spends) for foe, share in foes])
        return total or MIN_THREAT

    def _taken(self, defender: EffectiveStats, side: int) -> float:
        """Return the damage in a round if the whole of the other side went for the defender."""
        return sum(
            [
                count * self._rate(effective_stats(foe, ()), defender, 1 - side, True)
                for foe, count in self._kinds[1 - side].items()
            ]
        )

    def _blow(self, attacker: EffectiveStats, side: int) -> float:
        defender = effective_stats(next(iter(self._kinds[1 - side])), ())
        situation = self._situation(side)
        free = (action for action, turns in staples_of(attacker)[0] if turns == 1)
        forecasts = [forecast(action, attacker, defender, situation) for action in free]
        best = max(forecasts, key=lambda expected: expected.damage, default=Forecast())
        return best.damage / max(0.25, best.chance * max(1, best.rolls))

    def _rate(
        self, attacker: EffectiveStats, defender: EffectiveStats, side: int, spends: bool
    ) -> float:
        crowd = self._kinds[1 - side].total()
        return harm_in_round(attacker, defender, self._situation(side), crowd, spends)


def matchup_of(battle: Battle) -> Matchup:
    """Return the matchup of a battle's lineup."""
    return _matchup(tuple([each.profile for each in battle.fighters]), len(battle.sides[PARTY]))


_matchup = cached(max_entries=64)(Matchup)


def _unparried(profile: Profile) -> float:
    times = {it.on for it in profile.triggers if it.reaction and not (it.allies or it.when)}
    return 1.0 if times.isdisjoint(("about to be hit", "about to take damage")) else UNPARRIED_SHARE


def _is_measured(condition: Condition, profile: Profile) -> bool:
    """Return whether all that the condition does shows in the damage dealt and taken."""
    states = {modifier.of for modifier in condition.modifiers if modifier.stat == "state"}
    enables = any(row.needs == condition.key and raw_damage(row) for row in profile.actions)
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
