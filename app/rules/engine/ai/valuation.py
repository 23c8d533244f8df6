"""How a fight looks to one combatant, and what things are worth in it.

A fight is a race. Everything is priced in damage: a round in which the foes do nothing is worth a
round of our own damage, and so is healing that undoes a round of theirs.
"""

from functools import cached_property, lru_cache

from app.rules.engine.advantage import situation
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import Apply, Condition, Cure, Heal

MAX_ROUNDS_AHEAD = 5  # rounds
ROUNDS_TO_ESCAPE = 2
MIN_THREAT = 0.5
# Healing waits until this share of the maximum is gone.
HURT = 0.5


@lru_cache(maxsize=1024)
def threat(mine: EffectiveStats, theirs: EffectiveStats) -> float:
    """Give the damage to expect in a round from what costs nothing."""
    now = situation(False, True, False)
    best = [
        max(
            (forecast(a, mine, theirs, now).damage for a in actions if not a.costs + a.reserves),
            default=0,
        )
        for actions in (mine.actions.values(), mine.bonus_actions.values())
    ]
    return max(MIN_THREAT, sum(best))


@lru_cache(maxsize=512)
def _is_outdone(condition: Condition, stats: EffectiveStats) -> bool:
    """Say whether it offers a new armour class that is no better than the present one."""
    formulas = ("unarmored armor class", "least armor class")
    if not any(change.stat in formulas for change in condition.modifiers):
        return False
    return (
        effective_stats(stats.profile, (*stats.conditions, condition)).armor_class
        <= stats.armor_class
    )


class Valuation:
    """One combatant's reading of the fight. Each figure is worked out only if it is needed."""

    def __init__(self, battle: Battle, actor: Combatant, foes: list[Combatant]) -> None:
        self.battle, self.actor, self.foes = battle, actor, foes

    @cached_property
    def friends(self) -> list[Combatant]:
        """List the actor's side, as far as it is standing."""
        return [ally for ally in self.battle.sides[self.actor.side] if ally.hp]

    @cached_property
    def our_damage(self) -> float:
        """Give our side's damage in a round."""
        return sum(self.strength(ally) for ally in self.friends)

    @cached_property
    def their_damage(self) -> float:
        """Give the foes' damage in a round."""
        return sum(self.strength(foe) for foe in self.foes)

    @cached_property
    def rounds_to_win(self) -> float:
        """Guess how long the foes will last."""
        return sum(foe.hp for foe in self.foes) / self.our_damage

    @cached_property
    def danger(self) -> float:
        """Guess the share of the actor's hit points that a plain win would cost."""
        share = self.their_damage / len(self.friends)
        return self.rounds_to_win * share / (self.actor.hp + self.actor.temporary_hp)

    def strength(self, fighter: Combatant) -> float:
        """Give someone's damage in a round."""
        other = self.foes[0] if fighter.side == self.actor.side else self.actor
        return threat(fighter.stats, other.stats)

    def round_without(self, foe: Combatant) -> float:
        """Price one round in which this foe does nothing."""
        return self.our_damage * self.strength(foe) / self.their_damage

    def condition(self, apply: Apply, bearer: Combatant, *, late: bool) -> float:
        """Price a condition. A ``late`` boon took the action, so it helps from the next round."""
        condition, stats = apply.condition, bearer.stats
        if (
            condition.name in stats.condition_names
            or stats.is_immune_to(condition)
            or not bearer.hp
        ):
            return 0.0
        rounds = min(self._span(apply), self.rounds_to_win + 0.5)
        if bearer.side != self.actor.side:
            return condition.worth * self.round_without(bearer) * rounds * stats.can_act
        if _is_outdone(condition, stats):
            return 0.0
        return condition.worth * self.strength(bearer) * max(0, rounds - late)

    def healing(self, heal: Heal, bearer: Combatant) -> float:
        """Price healing by the time that it buys, which matters only as far as there is danger."""
        if heal.temporary:
            gain = heal.dice.average - bearer.temporary_hp * 2
        elif bearer.hp > bearer.max_hp * HURT or "no healing" in bearer.stats.states:
            return 0.0
        else:
            gain = min(heal.dice.average, bearer.max_hp - bearer.hp)
        urgency = (
            min(1.0, self.danger) if bearer is self.actor else 1.0 if bearer.index == 0 else 0.5
        )
        revived = 0.0 if bearer.hp else self.strength(bearer) * min(2, self.rounds_to_win)
        return max(0.0, gain) / self.their_damage * self.our_damage * urgency + revived

    def cure(self, cure: Cure, bearer: Combatant) -> float:
        """Price the end of some conditions."""
        ills = [
            condition.worth
            for condition in bearer.stats.conditions
            if not condition.form and {condition.name, condition.counts_as} & {*cure.conditions}
        ]
        return sum(ills) * self.strength(bearer) * min(ROUNDS_TO_ESCAPE, self.rounds_to_win)

    def _span(self, apply: Apply) -> float:
        endings = apply.condition.ends_on
        if not {"turn", "attack", "attacked"}.isdisjoint(endings):
            return 1
        if "damage" in endings and len(self.foes) == 1:
            return 1
        return min(apply.rounds, ROUNDS_TO_ESCAPE if apply.repeat else MAX_ROUNDS_AHEAD)
