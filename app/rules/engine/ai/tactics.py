"""Choose the action and bonus action that are worth most, after their costs.

Monsters, hirelings, "fight to the end" and every estimate of the odds all use these tactics.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import itemgetter

from app.rules.core.fight import FOES
from app.rules.core.pools import slot_level
from app.rules.engine.ai.forecast import Forecast, forecast
from app.rules.engine.ai.targeting import most_hurt_ally, priority_target
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.damage import is_concentrating
from app.rules.engine.orders import aimed_at, conflict_between, is_available, is_ranged_attack
from app.rules.engine.ranks import targets_of, usual_targets
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.actions import LEGENDARY_POOL, Action, Apply, Cost, Cure, Heal, Special

Appraisal = Callable[[Special, Valuation, Combatant], float]

# In a safe battle, each level of a slot must be worth this share of a round's damage.
MIN_SLOT_WORTH = 0.6
# It must also save this share of the caster's hit points, so that none is spent on weak foes.
MIN_HP_SAVED = 0.12
# At this danger nothing is held back.
DESPERATE_DANGER = 0.9
# A ranged kill in the first round counts double, since that foe never gets a turn.
VOLLEY_KILL_ROUNDS = 2
MIN_CHANCE = 0.05
# Damage comes in lumps, so healing instead of attacking buys less time than its size suggests.
HEALING_ACTION_SHARE = 0.6


@dataclass(frozen=True)
class Tactics:
    """Chooses orders. ``appraisals`` gives the value of each special effect, by its mechanic."""

    appraisals: Mapping[str, Appraisal]

    def plan(
        self, battle: Battle, actor: Combatant, round_number: int, target: Combatant | None = None
    ) -> Orders:
        """Choose orders for a round, against the given target or else the priority target."""
        foes = battle.foes_of(actor)
        target = target or priority_target(usual_targets(battle, actor, foes), actor)
        friend = most_hurt_ally(battle, actor)
        planner = _Planner(self, Valuation(battle, actor, foes), target, friend, round_number)
        return Orders(*planner.best_pair(), target.index, friend.index)

    def plan_legendary(self, battle: Battle, actor: Combatant, target: Combatant) -> Orders:
        """Choose a legendary action. The orders name none if none is worth taking."""
        friend, valuation = (
            most_hurt_ally(battle, actor),
            Valuation(battle, actor, battle.foes_of(actor)),
        )
        planner = _Planner(self, valuation, target, friend, battle.round)
        return Orders(planner.best_legendary(), "", target.index, friend.index)


@dataclass(slots=True)
class _Planner:
    tactics: Tactics
    valuation: Valuation
    target: Combatant
    friend: Combatant
    round: int

    def best_pair(self) -> tuple[str, str]:
        actor = self.valuation.actor
        actions = self._ranked(actor.stats.actions)
        best, pair = (actions[0][0], (actions[0][1].name, "")) if actions else (0.0, ("", ""))
        for extra, bonus in self._ranked(actor.stats.bonus_actions):
            if extra <= 0:
                break
            for worth, action in actions:
                if worth + extra <= best:
                    break
                if not conflict_between(action, bonus, actor) and not _both_need_concentration(
                    action, bonus
                ):
                    best, pair = worth + extra, (action.name, bonus.name)
        return pair

    def best_legendary(self) -> str:
        ranked = self._ranked(self.valuation.actor.stats.legendary_actions)
        per_use = [(worth / _legendary_uses(action), action.name) for worth, action in ranked]
        worth, name = max(per_use, key=itemgetter(0), default=(0.0, ""))
        return name if worth > 0 else ""

    def _ranked(self, actions: Mapping[str, Action]) -> list[tuple[float, Action]]:
        actor, battle = self.valuation.actor, self.valuation.battle
        scored = [
            (self._worth(action), action)
            for action in actions.values()
            if _can_win(action)
            and is_available(action, actor, battle, self.round)
            and (not action.sight or self._can_aim(action))
        ]
        return sorted(scored, key=itemgetter(0), reverse=True)

    def _can_aim(self, action: Action) -> bool:
        actor = self.valuation.actor
        return actor.stats.can_aim(action, aimed_at(action, actor, self.target, self.friend).stats)

    def _worth(self, action: Action) -> float:
        valuation = self.valuation
        actor, battle = valuation.actor, valuation.battle
        if action.concentration and is_concentrating(battle, actor):
            return -1.0
        worth = 0.0
        aim = aimed_at(action, actor, self.target, self.friend)
        for target in targets_of(action, battle, actor, aim):
            situation = battle.situation(actor, target, self.round)
            expected = forecast(action, actor.stats, target.stats, situation)
            if expected.damage:
                worth += self._damage_worth(expected, action, target)
            for effect, chance in expected.others:
                if target is aim or not effect.on_self:
                    worth += chance * self._effect_worth(effect, action, target)
        if worth <= 0 and action.time == "bonus":
            return worth  # It will not be taken, whatever it costs.
        return worth - self._price(action) if action.costs or action.reserves else worth

    def _damage_worth(self, expected: Forecast, action: Action, target: Combatant) -> float:
        """Value damage up to the hit points left. A likely kill also saves that foe's next turn."""
        on_a_hit = expected.damage / max(expected.chance, MIN_CHANCE)
        if on_a_hit < target.hp or action.needs == "attack":
            return min(expected.damage, target.hp)
        spills = len(action.effects) > 1 and action.targets == 1
        hp_left = sum(foe.hp for foe in self.valuation.foes) if spills else target.hp
        lands = 1 - (1 - expected.chance) ** expected.rolls if expected.rolls else 1.0
        kills = lands * on_a_hit / (on_a_hit + target.hp)
        rounds = VOLLEY_KILL_ROUNDS if self.round == 1 and is_ranged_attack(action) else 1
        prevented = kills * rounds * self.valuation.lost_turn(target)
        return min(expected.damage, hp_left * lands) + prevented

    def _effect_worth(
        self, effect: Apply | Heal | Cure | Special, action: Action, aim: Combatant
    ) -> float:
        valuation = self.valuation
        bearer = valuation.actor if effect.on_self else aim
        match effect:
            case Apply():
                late = action.time == "action" and action.aim != "foe"
                return valuation.condition(effect, bearer, late=late)
            case Heal():
                healing = valuation.healing(effect, bearer)
                return (
                    healing * HEALING_ACTION_SHARE
                    if action.time == "action" and bearer.hp
                    else healing
                )
            case Cure():
                return valuation.cure(effect, bearer)
            case Special():
                return self.tactics.appraisals[effect.mechanic](effect, valuation, bearer)

    def _price(self, action: Action) -> float:
        """Return what the action's slots and uses are worth. Monsters never save theirs."""
        if self.valuation.actor.side == FOES or (is_ranged_attack(action) and not action.costs):
            return 0.0
        levels = sum(_slot_levels(cost) for cost in action.costs + action.reserves)
        caution = max(0.1, 1 - self.valuation.danger / DESPERATE_DANGER)
        valuation = self.valuation
        rounds_saved = MIN_HP_SAVED * valuation.actor.max_hp / valuation.their_damage
        saved = rounds_saved * valuation.our_damage
        return (
            levels
            * caution
            * max(MIN_SLOT_WORTH * valuation.damage_per_round(valuation.actor), saved)
        )


def _slot_levels(cost: Cost) -> float:
    """Count a slot by its level, and a use of anything else as half a level."""
    return slot_level(cost.pool) or 0.5


def _legendary_uses(action: Action) -> int:
    return max(1, sum(cost.uses for cost in action.costs if cost.pool == LEGENDARY_POOL))


def _can_win(action: Action) -> bool:
    """Return False for the Dodge, Hide and flee actions, since none of them wins a battle."""
    return action.kind != "basic" or action.time == "bonus"


def _both_need_concentration(action: Action, bonus: Action) -> bool:
    return action.concentration and bonus.concentration
