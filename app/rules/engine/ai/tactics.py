"""The suggested tactics: take the pair of actions that is worth most after what it costs.

Monsters, hirelings, "fight to the end" and every estimate of the odds all use them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from app.rules.core.fight import FOES
from app.rules.engine.ai.forecast import Forecast, forecast
from app.rules.engine.ai.valuation import Valuation, threat
from app.rules.engine.damage import is_concentrating
from app.rules.engine.effects import targets_of
from app.rules.engine.orders import conflict_between, is_available, is_ranged_attack
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.actions import Action, Apply, Cost, Cure, Heal, Special

Appraisal = Callable[[Special, Valuation, Combatant], float]

# In a safe fight, each level of a slot must earn this share of a round's damage.
THRIFT = 0.6
# It must also spare this share of the caster's hit points, so that none is spent on vermin.
WOUNDS_SPARED = 0.12
# At this danger nothing is held back.
DESPERATE = 0.9
# Shooting in the first round goes first, and a foe who falls to it never swings.
FIRST_VOLLEY = 2
MIN_CHANCE = 0.05
# Blows come in lumps, so healing in place of attacking buys less time than its size suggests.
PATCHING_UP = 0.6


@dataclass(frozen=True)
class Tactics:
    """Chooses orders. ``appraisals`` price the special effects."""

    appraisals: Mapping[str, Appraisal]

    def plan(
        self, battle: Battle, actor: Combatant, round_number: int, target: Combatant | None = None
    ) -> Orders:
        """Choose orders for a round, against the target or else the most pressing foe."""
        foes = battle.foes_of(actor)
        target = target or priority_target(foes, actor)
        friend = most_hurt_ally(battle, actor)
        planner = _Planner(self, Valuation(battle, actor, foes), target, friend, round_number)
        return Orders(*planner.best_pair(), target.index, friend.index)


def priority_target(foes: list[Combatant], actor: Combatant) -> Combatant:
    """Pick the foe who does the most harm for the work of killing them. Let sleepers lie."""
    if len(foes) == 1:
        return foes[0]
    awake = [foe for foe in foes if not any("damage" in it.ends_on for it in foe.stats.conditions)]
    return max(awake or foes, key=lambda foe: threat(foe.stats, actor.stats) / foe.hp)


def most_hurt_ally(battle: Battle, actor: Combatant) -> Combatant:
    """Pick the friend in the worst shape, and among equals the actor."""
    side = battle.sides[actor.side]
    if len(side) == 1:
        return actor
    alive = (ally for ally in side if not ally.dead)
    return min(alive, key=lambda ally: (ally.hp / ally.max_hp, ally is not actor))


def aimed_at(action: Action, actor: Combatant, target: Combatant, friend: Combatant) -> Combatant:
    """Give whom an action is aimed at."""
    return target if action.aim == "foe" else friend if action.aim == "ally" else actor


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
                if not conflict_between(action, bonus, actor) and not _at_odds(action, bonus):
                    best, pair = worth + extra, (action.name, bonus.name)
        return pair

    def _ranked(self, actions: Mapping[str, Action]) -> list[tuple[float, Action]]:
        actor, battle = self.valuation.actor, self.valuation.battle
        scored = [
            (self._worth(action), action)
            for action in actions.values()
            if _presses_on(action) and is_available(action, actor, battle, self.round)
        ]
        return sorted(scored, key=_first, reverse=True)

    def _worth(self, action: Action) -> float:
        valuation = self.valuation
        actor, battle = valuation.actor, valuation.battle
        if action.concentration and is_concentrating(battle, actor):
            return -1.0
        worth = 0.0
        aim = aimed_at(action, actor, self.target, self.friend)
        for target in targets_of(action, battle, aim):
            now = battle.situation(actor, target, self.round)
            expected = forecast(action, actor.stats, target.stats, now)
            if expected.damage:
                worth += self._damage(expected, action, target)
            for effect, chance in expected.others:
                if target is aim or not effect.on_self:
                    worth += chance * self._other(effect, action, target)
        if worth <= 0 and action.time == "bonus":
            return worth  # It will not be taken, whatever it costs.
        return worth - self._price(action) if action.costs or action.reserves else worth

    def _damage(self, expected: Forecast, action: Action, target: Combatant) -> float:
        """Count damage up to what there is to kill, and a likely kill as a round of peace."""
        on_a_hit = expected.damage / max(expected.chance, MIN_CHANCE)
        if on_a_hit < target.hp or action.needs == "attack":
            return min(expected.damage, target.hp)
        spills = len(action.effects) > 1 and action.targets == 1
        room = sum(foe.hp for foe in self.valuation.foes) if spills else target.hp
        lands = 1 - (1 - expected.chance) ** expected.blows if expected.blows else 1.0
        kills = lands * on_a_hit / (on_a_hit + target.hp)
        rounds = FIRST_VOLLEY if self.round == 1 and is_ranged_attack(action) else 1
        return min(expected.damage, room * lands) + kills * rounds * self.valuation.round_without(
            target
        )

    def _other(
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
                return healing * PATCHING_UP if action.time == "action" and bearer.hp else healing
            case Cure():
                return valuation.cure(effect, bearer)
            case Special():
                return self.tactics.appraisals[effect.mechanic](effect, valuation, bearer)

    def _price(self, action: Action) -> float:
        """Price what cannot be had back. Monsters have no tomorrow to save for."""
        if self.valuation.actor.side == FOES or (is_ranged_attack(action) and not action.costs):
            return 0.0
        levels = sum(_weight(cost) for cost in action.costs + action.reserves)
        caution = max(0.1, 1 - self.valuation.danger / DESPERATE)
        valuation = self.valuation
        spared = (
            WOUNDS_SPARED * valuation.actor.max_hp / valuation.their_damage * valuation.our_damage
        )
        return levels * caution * max(THRIFT * valuation.strength(valuation.actor), spared)


def _weight(cost: Cost) -> float:
    """Count a slot by its level, and a use of anything else as half a level."""
    level = cost.pool.removeprefix("slot ")
    return int(level) if level.isdigit() else 0.5


def _presses_on(action: Action) -> bool:
    """Leave dodging, hiding and fleeing with the action to the player: none wins a fight."""
    return action.kind != "basic" or action.time == "bonus"


def _at_odds(action: Action, bonus: Action) -> bool:
    return action.concentration and bonus.concentration


def _first(scored: tuple[float, Action]) -> float:
    return scored[0]
