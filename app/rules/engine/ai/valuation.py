"""What conditions and healing are worth to one combatant, in the present battle.

Everything is valued in damage. A round in which the foes do nothing is worth a round of our own
damage, and so is healing that undoes a round of theirs.
"""

from collections.abc import Iterable
from functools import cached_property

from app.rules.core.caching import cached
from app.rules.engine.advantage import shared_situation
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import Action, Apply, Condition, Cure, Heal

MAX_ROUNDS_AHEAD = 5
ROUNDS_TO_ESCAPE = 2
MIN_THREAT = 0.5
# Healing is worth nothing to a creature with more than this share of its hit points.
HEALING_THRESHOLD = 0.5


@cached(max_entries=1024)
def threat(attacker: EffectiveStats, defender: EffectiveStats) -> float:
    """Return the damage to expect in a round from actions that cost nothing."""
    situation = shared_situation(False, True, False)  # no ally, in melee, the target unhurt

    def best(actions: Iterable[Action]) -> float:
        free = (action for action in actions if not action.costs + action.reserves)
        damages = (forecast(action, attacker, defender, situation).damage for action in free)
        return max(damages, default=0)

    return max(MIN_THREAT, best(attacker.actions.values()) + best(attacker.bonus_actions.values()))


@cached(max_entries=512)
def _is_useless_armor(condition: Condition, stats: EffectiveStats) -> bool:
    """Return whether the condition sets an armour class no better than the present one."""
    formulas = ("unarmored armor class", "least armor class")
    if not any(modifier.stat in formulas for modifier in condition.modifiers):
        return False
    with_condition = effective_stats(stats.profile, (*stats.conditions, condition))
    return with_condition.armor_class <= stats.armor_class


class Valuation:
    """One combatant's view of the battle. Each number is computed only if it is needed."""

    def __init__(self, battle: Battle, actor: Combatant, foes: list[Combatant]) -> None:
        self.battle, self.actor, self.foes = battle, actor, foes

    @cached_property
    def friends(self) -> list[Combatant]:
        """Return those on the actor's side who are standing."""
        return [ally for ally in self.battle.sides[self.actor.side] if ally.hp]

    @cached_property
    def our_damage(self) -> float:
        """Return our side's damage in a round."""
        return sum(self.damage_per_round(ally) for ally in self.friends)

    @cached_property
    def their_damage(self) -> float:
        """Return the foes' damage in a round."""
        return sum(self.damage_per_round(foe) for foe in self.foes)

    @cached_property
    def rounds_to_win(self) -> float:
        """Estimate how many rounds the foes will last."""
        return sum(foe.hp for foe in self.foes) / self.our_damage

    @cached_property
    def danger(self) -> float:
        """Estimate the share of the actor's hit points that a win would cost with no uses spent."""
        share = self.their_damage / len(self.friends)
        return self.rounds_to_win * share / (self.actor.hp + self.actor.temporary_hp)

    def damage_per_round(self, fighter: Combatant) -> float:
        """Return a combatant's expected damage in a round."""
        other = self.foes[0] if fighter.side == self.actor.side else self.actor
        return threat(fighter.stats, other.stats)

    def lost_turn(self, foe: Combatant) -> float:
        """Value one round in which this foe does nothing."""
        return self.our_damage * self.damage_per_round(foe) / self.their_damage

    def condition(self, apply: Apply, bearer: Combatant, *, late: bool) -> float:
        """Value a condition. A ``late`` one uses up the action, so it helps from the next round."""
        condition, stats = apply.condition, bearer.stats
        if (
            condition.name in stats.condition_names
            or stats.is_immune_to(condition)
            or not bearer.hp
        ):
            return 0.0
        rounds = min(self._expected_rounds(apply), self.rounds_to_win + 0.5)
        if bearer.side != self.actor.side:
            return condition.worth * self.lost_turn(bearer) * rounds * stats.can_act
        if _is_useless_armor(condition, stats):
            return 0.0
        return condition.worth * self.damage_per_round(bearer) * max(0, rounds - late)

    def healing(self, heal: Heal, bearer: Combatant) -> float:
        """Value healing by the time that it buys, which matters only as far as there is danger."""
        if heal.temporary:
            gain = heal.dice.average - bearer.temporary_hp * 2
        elif bearer.hp > bearer.max_hp * HEALING_THRESHOLD or "no healing" in bearer.stats.states:
            return 0.0
        else:
            gain = min(heal.dice.average, bearer.max_hp - bearer.hp)
        importance = 1.0 if bearer.is_hero else 0.5
        urgency = min(1.0, self.danger) if bearer is self.actor else importance
        revived = 0.0 if bearer.hp else self.damage_per_round(bearer) * min(2, self.rounds_to_win)
        return max(0.0, gain) / self.their_damage * self.our_damage * urgency + revived

    def cure(self, cure: Cure, bearer: Combatant) -> float:
        """Value the end of some conditions."""
        worths = [
            condition.worth
            for condition in bearer.stats.conditions
            if not condition.form and {condition.name, condition.counts_as} & {*cure.conditions}
        ]
        return (
            sum(worths) * self.damage_per_round(bearer) * min(ROUNDS_TO_ESCAPE, self.rounds_to_win)
        )

    def _expected_rounds(self, apply: Apply) -> float:
        endings = apply.condition.ends_on
        if not {"turn", "attack", "attacked"}.isdisjoint(endings):
            return 1
        if "damage" in endings and len(self.foes) == 1:
            return 1
        return min(apply.rounds, ROUNDS_TO_ESCAPE if apply.repeat else MAX_ROUNDS_AHEAD)
