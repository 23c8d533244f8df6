"""Rounds and turns of a battle."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from app.rules.core.caching import cached
from app.rules.core.character import Ability
from app.rules.core.d20 import Roll, roll_d20
from app.rules.core.dice import Roller
from app.rules.core.events import Drawn, TurnOrderSet
from app.rules.core.fight import FOES, Fight
from app.rules.engine.advantage import advantage_on
from app.rules.engine.ai.tactics import Tactics
from app.rules.engine.ai.targeting import monster_target, priority_target
from app.rules.engine.damage import death_save, end_on
from app.rules.engine.effects import opportunity_attack, resolve_action
from app.rules.engine.events import (
    ConditionEnded,
    InitiativeRolled,
    OrderFailed,
    OrdersSet,
    Triggered,
    TurnBegan,
    TurnLost,
    UsesSpent,
)
from app.rules.engine.orders import aimed_at, is_melee_weapon, is_possible, is_ranged_attack
from app.rules.engine.ranks import usual_targets, within_reach
from app.rules.engine.rolls import can_react, fire_triggers, saving_throw
from app.rules.engine.state import (
    ActiveCondition,
    Battle,
    Combatant,
    EffectContext,
    Events,
    Mechanics,
    Orders,
)
from app.rules.schema.actions import LEGENDARY_POOL, Action, Apply, Condition, Cost, Save, Trigger

DRAW_ROUND = 50
OPPORTUNITY_ATTACK = Trigger("opportunity attack", on="about to be attacked", reaction=True)


@dataclass(frozen=True)
class BattleRules:
    """The rules that ``play_round`` uses for a battle, given the mechanics and the tactics."""

    mechanics: Mechanics
    tactics: Tactics

    def open_round(self, fight: Fight[Combatant], roller: Roller) -> Events:
        """Set the turn order. In the first round, ranged attackers go before everyone else."""
        battle = cast(Battle, fight)
        if battle.round >= DRAW_ROUND:
            yield Drawn()
            return
        for actor in _early_planners(battle):
            if actor.orders is None and actor.hp and battle.foes_of(actor):
                yield OrdersSet(actor, self._plan(battle, actor, roller))
        if battle.round == 1:
            yield self._initiative(battle, roller)
            yield TurnOrderSet(sorted(battle.order, key=lambda actor: not _shoots(actor)))
            for actor in battle.fighters:
                if "battle starts" in actor.stats.triggers:
                    context = EffectContext(battle, roller, self.mechanics, actor, actor)
                    yield from fire_triggers("battle starts", actor, context)
        elif battle.round == 2:
            yield TurnOrderSet(sorted(battle.fighters, key=lambda actor: actor.initiative_rank))

    def take_turn(self, fight: Fight[Combatant], fighter: Combatant, roller: Roller) -> Events:
        """Play one turn: its start, an action and a bonus action, and its end."""
        battle = cast(Battle, fight)
        caused = battle.caused_by(fighter)
        if fighter.dead and not (caused or fighter.orders or fighter.conditions):
            return
        context = EffectContext(battle, roller, self.mechanics, fighter, fighter)
        stats = fighter.stats
        if (
            caused
            or fighter.used
            or stats.conditions
            or stats.recharging
            or stats.legendary_actions
            or "turn" in stats.triggers
        ):
            yield from _begin_turn(context, caused)
        if fighter.hp and not battle.outcome:
            yield from self._act(context)
        elif not (fighter.out or battle.outcome):
            yield from death_save(context)
        if fighter.orders:
            yield OrdersSet(fighter, None)
        if (caused or fighter.conditions or "turn ends" in stats.triggers) and not battle.outcome:
            yield from _end_turn(context)
        if battle.legends and not fighter.out:
            yield from self._legendary_actions(context)

    def _legendary_actions(self, context: EffectContext) -> Events:
        """After a turn, let each legendary foe of whoever took it use one legendary action."""
        battle = context.battle
        for legend in battle.legends:
            ready = legend.hp and legend.stats.can_act and legend.uses_left[LEGENDARY_POOL]
            if ready and legend.side != context.actor.side and battle.foes_of(legend):
                target = monster_target(battle, legend, context.roller)
                orders = self.tactics.plan_legendary(battle, legend, target)
                if orders.action:
                    actions, own = legend.stats.legendary_actions, context.between(legend, legend)
                    yield from _carry_out(orders.action, actions, orders, own)

    def _initiative(self, battle: Battle, roller: Roller) -> InitiativeRolled:
        rolls = [(fighter, _roll_initiative(fighter, roller)) for fighter in battle.fighters]
        # The sort is stable, so the party wins a tie.
        return InitiativeRolled(sorted(rolls, key=lambda rolled: -rolled[1].total))

    def _plan(self, battle: Battle, actor: Combatant, roller: Roller) -> Orders:
        target = monster_target(battle, actor, roller) if actor.side == FOES else None
        return self.tactics.plan(battle, actor, battle.round, target)

    def _act(self, context: EffectContext) -> Events:
        battle, actor = context.battle, context.actor
        if not actor.stats.can_act:
            causes = (
                condition
                for condition in actor.stats.conditions
                if condition.has_state("incapacitated")
            )
            yield TurnLost(actor, next(causes))
            return
        if not battle.foes_of(actor):
            return
        orders = actor.orders
        if orders and not _still_possible(orders, actor, battle):
            yield OrderFailed(actor, orders.action)
            orders = None
        orders = orders or self._plan(battle, actor, context.roller)
        bonus = actor.stats.bonus_actions.get(orders.bonus)
        if orders.bonus and not (bonus and bonus.after_action):
            yield from _carry_out(orders.bonus, actor.stats.bonus_actions, orders, context)
        if orders.action:
            yield from _carry_out(orders.action, actor.stats.actions, orders, context)
        if bonus and bonus.after_action:
            yield from _carry_out(orders.bonus, actor.stats.bonus_actions, orders, context)


def _early_planners(battle: Battle) -> list[Combatant]:
    """Return those who choose as the round opens. Anyone else chooses on their own turn.

    A lone hero's player gives orders before the round, and a simulation must know no more.
    """
    if battle.round == 1:
        return battle.fighters
    return battle.heroes if len(battle.heroes) == 1 else []


def _roll_initiative(fighter: Combatant, roller: Roller) -> Roll:
    advantage = advantage_on(fighter.stats, "checks", "Dexterity checks", "initiative")
    return roll_d20(roller, fighter.profile.initiative, advantage, lucky=fighter.stats.lucky)


def _shoots(actor: Combatant) -> bool:
    orders = actor.orders
    return orders is not None and is_ranged_attack(actor.stats.actions.get(orders.action))


def _still_possible(orders: Orders, actor: Combatant, battle: Battle) -> bool:
    action = actor.stats.actions.get(orders.action)
    return _can_take(action, orders, actor, battle) if action else not orders.action


def _can_take(action: Action, orders: Orders, actor: Combatant, battle: Battle) -> bool:
    return is_possible(action, actor, battle, battle.round) and (
        not action.sight or actor.stats.can_aim(action, _aim(action, orders, actor, battle).stats)
    )


def _aim(action: Action, orders: Orders, actor: Combatant, battle: Battle) -> Combatant:
    """Return whom the action goes to. Another foe takes the place of one who has fallen."""
    target, friend = battle.fighters[orders.target], battle.fighters[orders.friend]
    gone = not target.hp or target.stats.absent or actor.stats.absent
    if gone and (foes := battle.foes_of(actor)):
        target = priority_target(usual_targets(battle, actor, foes), actor)
    apart = actor.stats.absent or friend.stats.absent
    return aimed_at(action, actor, target, actor if apart else friend)


def _carry_out(
    name: str, actions: Mapping[str, Action], orders: Orders, context: EffectContext
) -> Events:
    battle, actor, action = context.battle, context.actor, actions.get(name)
    if battle.outcome or not (actor.hp and actor.stats.can_act):
        return iter(())
    if action is None or not _can_take(action, orders, actor, battle):
        return iter((OrderFailed(actor, name),))
    aim = _aim(action, orders, actor, battle)
    if action.aim == "foe" and (not aim.hp or aim.stats.absent):
        return iter(())
    if aim.stats.profile.back_rank and action.time == "action" and is_melee_weapon(action):
        return _attack_back_rank(action, context.between(actor, aim))
    return resolve_action(action, context.between(actor, aim))


def _attack_back_rank(action: Action, context: EffectContext) -> Events:
    """Make a melee attack on the back rank. Slipping past a front rank costs a blow from it."""
    battle, actor = context.battle, context.actor
    near = within_reach(battle, actor, battle.foes_of(actor))
    if context.target not in near and "disengaged" not in actor.stats.states:
        for guard in near:
            attack = guard.stats.best_melee_attack()
            if attack and can_react(guard) and guard.stats.sees(actor.stats):
                yield Triggered(guard, OPPORTUNITY_ATTACK)
                yield from opportunity_attack(attack, context.between(guard, actor))
                break
    if actor.hp and actor.stats.can_act:
        yield from resolve_action(action, context)


def _begin_turn(context: EffectContext, caused: list[tuple[Combatant, ActiveCondition]]) -> Events:
    actor = context.actor
    # Regeneration needs the damage types in ``used``, which TurnBegan clears.
    context.damage_types = tuple(actor.used)
    yield TurnBegan(actor, caused)
    for bearer, active in caused:
        if active.rounds <= 0 and not active.lingers:
            yield ConditionEnded(bearer, active)
    if actor.hp:
        yield from end_on("turn", actor)
        for action in actor.stats.recharging:
            if not actor.uses_left.get(action.name) and context.roller.die(6) >= action.recharge:
                yield UsesSpent(actor, Cost(action.name, -1), action.name)
        if spent := _legendary_uses_spent(actor):
            yield UsesSpent(actor, Cost(LEGENDARY_POOL, -spent))
        yield from fire_triggers("turn", actor, context)


def _legendary_uses_spent(actor: Combatant) -> int:
    return actor.profile.pools.get(LEGENDARY_POOL, 0) - actor.uses_left.get(LEGENDARY_POOL, 0)


@cached(max_entries=256)
def _repeated_save(condition: Condition, ability: Ability, dc: int, magic: bool) -> Save:
    return Save(ability, (Apply(condition),), dc=dc, magic=magic)


def _end_turn(context: EffectContext) -> Events:
    actor = context.actor
    yield from fire_triggers("turn ends", actor, context)
    for bearer, active in context.battle.caused_by(actor):
        if active.rounds <= 0:
            yield ConditionEnded(bearer, active)
    for active in actor.conditions:
        if active.repeat_save:
            save = _repeated_save(active.condition, *active.repeat_save)
            if (yield from saving_throw(context, actor, save, active.condition.name)):
                yield ConditionEnded(actor, active)
