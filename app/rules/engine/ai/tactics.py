"""The suggested tactics: take the pair of actions that is worth most after what it costs.

Monsters, hirelings, "fight to the end" and every estimate of the odds all use them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from app.rules.core.fight import FOES
from app.rules.engine.ai.forecast import Forecast, forecast
from app.rules.engine.ai.valuation import Outlook, threat
from app.rules.engine.damage import is_concentrating
from app.rules.engine.effects import caught
from app.rules.engine.orders import clash, is_open, is_volley
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.actions import Action, Apply, Cost, Cure, Heal, Special

Appraisal = Callable[[Special, Outlook, Combatant], float]

# In a safe fight, each level of a slot must earn this share of a round's damage.
THRIFT = 0.6
# It must also spare this share of the caster's hit points, so that none is spent on vermin.
WOUNDS_SPARED = 0.12
# At this danger nothing is held back.
DESPERATE = 0.9
# Shooting in the first round goes first, and a foe who falls to it never swings.
FIRST_VOLLEY = 2
LEAST_CHANCE = 0.05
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
        target = target or most_pressing(foes, actor)
        friend = neediest(battle, actor)
        planner = _Planner(self, Outlook(battle, actor, foes), target, friend, round_number)
        return Orders(*planner.best_pair(), target.place, friend.place)


def most_pressing(foes: list[Combatant], actor: Combatant) -> Combatant:
    """Pick the foe who does the most harm for the work of killing them. Let sleepers lie."""
    if len(foes) == 1:
        return foes[0]
    awake = [foe for foe in foes if not any("damage" in it.ends_on for it in foe.stance.borne)]
    return max(awake or foes, key=lambda foe: threat(foe.stance, actor.stance) / foe.hp)


def neediest(battle: Battle, actor: Combatant) -> Combatant:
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
    outlook: Outlook
    target: Combatant
    friend: Combatant
    round: int

    def best_pair(self) -> tuple[str, str]:
        actor = self.outlook.actor
        actions = self._ranked(actor.stance.actions)
        best, pair = (actions[0][0], (actions[0][1].name, "")) if actions else (0.0, ("", ""))
        for extra, bonus in self._ranked(actor.stance.bonus_actions):
            if extra <= 0:
                break
            for worth, action in actions:
                if worth + extra <= best:
                    break
                if not clash(action, bonus, actor) and not _at_odds(action, bonus):
                    best, pair = worth + extra, (action.name, bonus.name)
        return pair

    def _ranked(self, actions: Mapping[str, Action]) -> list[tuple[float, Action]]:
        actor, battle = self.outlook.actor, self.outlook.battle
        scored = [
            (self._worth(action), action)
            for action in actions.values()
            if _presses_on(action) and is_open(action, actor, battle, self.round)
        ]
        return sorted(scored, key=_first, reverse=True)

    def _worth(self, action: Action) -> float:
        outlook = self.outlook
        actor, battle = outlook.actor, outlook.battle
        if action.concentration and is_concentrating(battle, actor):
            return -1.0
        worth = 0.0
        aim = aimed_at(action, actor, self.target, self.friend)
        for target in caught(action, battle, aim):
            now = battle.situation(actor, target, self.round)
            expected = forecast(action, actor.stance, target.stance, now)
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
        on_a_hit = expected.damage / max(expected.chance, LEAST_CHANCE)
        if on_a_hit < target.hp or action.needs == "attack":
            return min(expected.damage, target.hp)
        spills = len(action.effects) > 1 and action.targets == 1
        room = sum(foe.hp for foe in self.outlook.foes) if spills else target.hp
        lands = 1 - (1 - expected.chance) ** expected.blows if expected.blows else 1.0
        kills = lands * on_a_hit / (on_a_hit + target.hp)
        rounds = FIRST_VOLLEY if self.round == 1 and is_volley(action) else 1
        return min(expected.damage, room * lands) + kills * rounds * self.outlook.round_without(
            target
        )

    def _other(
        self, effect: Apply | Heal | Cure | Special, action: Action, aim: Combatant
    ) -> float:
        outlook = self.outlook
        bearer = outlook.actor if effect.on_self else aim
        match effect:
            case Apply():
                late = action.time == "action" and action.aim != "foe"
                return outlook.condition(effect, bearer, late=late)
            case Heal():
                healing = outlook.healing(effect, bearer)
                return healing * PATCHING_UP if action.time == "action" and bearer.hp else healing
            case Cure():
                return outlook.cure(effect, bearer)
            case Special():
                return self.tactics.appraisals[effect.mechanic](effect, outlook, bearer)

    def _price(self, action: Action) -> float:
        """Price what cannot be had back. Monsters have no tomorrow to save for."""
        if self.outlook.actor.side == FOES or (is_volley(action) and not action.costs):
            return 0.0
        levels = sum(_weight(cost) for cost in action.costs + action.reserves)
        caution = max(0.1, 1 - self.outlook.danger / DESPERATE)
        outlook = self.outlook
        spared = WOUNDS_SPARED * outlook.actor.max_hp / outlook.their_damage * outlook.our_damage
        return levels * caution * max(THRIFT * outlook.strength(outlook.actor), spared)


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
