"""Rounds and turns of a battle."""

from dataclasses import dataclass
from itertools import chain
from typing import Final, Protocol

from app.rules.core.caching import cached
from app.rules.core.character import Ability
from app.rules.core.d20 import Roll
from app.rules.core.events import Drawn, TurnOrderSet
from app.rules.core.fight import FOES, PARTY
from app.rules.core.roller import Roller, roll_d20
from app.rules.engine.advantage import advantage_on
from app.rules.engine.ai.targeting import monster_target, most_hurt_ally, priority_target
from app.rules.engine.damage import death_save, end_on
from app.rules.engine.effects import opportunity_attack, resolve_action
from app.rules.engine.events import (
    ConditionEnded,
    DiceRolled,
    InitiativeRolled,
    Intercepted,
    OrderFailed,
    OrdersSet,
    Spoiled,
    Triggered,
    TurnBegan,
    TurnLost,
    UsesSpent,
)
from app.rules.engine.orders import (
    aimed_at,
    is_available,
    is_melee_weapon,
    is_possible,
    is_ranged_attack,
    is_shove,
    place_in_round,
)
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

DRAW_ROUND: Final = 50
OPPORTUNITY_ATTACK = Trigger("opportunity attack", on="about to be attacked", reaction=True)


class Chooser(Protocol):
    """What chooses for those who have no orders: the tactics, or a benchmark's stand-in."""

    def plan(
        self,
        battle: Battle,
        actor: Combatant,
        round_number: int,
        target: Combatant | None = None,
        *,
        on_turn: bool = False,
    ) -> Orders:
        """Choose orders for a round, against the given target or else the best one."""

    def plan_legendary(self, battle: Battle, actor: Combatant, target: Combatant) -> Orders:
        """Choose a legendary action, or none."""


@dataclass(frozen=True)
class BattleRules:
    """The rules that ``play_round`` uses for a battle, given the mechanics and the tactics."""

    mechanics: Mechanics
    tactics: Chooser

    def open_round(self, battle: Battle, roller: Roller) -> Events:
        """Set the turn order. Announced actions come last, and in round 1 ranged attacks first."""
        if battle.round >= DRAW_ROUND:
            yield Drawn()
            return
        yield from self._missing_intents(battle, battle.round)
        for actor in _early_planners(battle):
            if actor.orders is None and actor.hp and battle.has_foe(actor):
                yield OrdersSet(actor, self.tactics.plan(battle, actor, battle.round))
        if battle.round == 1:
            yield self._initiative(battle, roller)
            yield TurnOrderSet(sorted(battle.order, key=_place_in_volley))
            for actor in battle.fighters:
                if "battle starts" in actor.stats.triggers:
                    context = EffectContext(battle, roller, self.mechanics, actor, actor)
                    yield from fire_triggers("battle starts", actor, context)
        elif battle.round == 2 or battle.announcers:
            yield TurnOrderSet(sorted(battle.fighters, key=place_in_round))

    def close_round(self, battle: Battle, roller: Roller) -> Events:
        """Roll the recharges, and then let each foe decide what it will do next round."""
        for actor in battle.fighters:
            if actor.hp and actor.stats.recharging:
                yield from _recharge(actor, roller)
            if actor.side == FOES and actor.hp and battle.has_foe(actor):
                yield OrdersSet(actor, self._intend(battle, actor, battle.round + 1, roller))

    def announce(self, battle: Battle) -> Battle:
        """Give an intent to each foe who has none, as before round 1. This rolls no dice."""
        for event in () if battle.outcome else self._missing_intents(battle, battle.round + 1):
            event.apply(battle)
        return battle

    def _missing_intents(self, battle: Battle, round_number: int) -> Events:
        for foe in battle.sides[FOES]:
            if foe.orders is None and foe.hp and battle.has_foe(foe):
                yield OrdersSet(foe, self._intend(battle, foe, round_number, None))

    def _intend(
        self, battle: Battle, foe: Combatant, round_number: int, roller: Roller | None
    ) -> Orders:
        """Return a foe's intent: the first announced action that it can take, or else its plan."""
        target = monster_target(battle, foe, roller)
        for action in foe.stats.announced.values() if foe.stats.can_act else ():
            aim = _victim(action, foe, target, battle)
            seen = foe.stats.can_aim(action, aim.stats if action.aim == "foe" else foe.stats)
            if seen and is_available(action, foe, battle, round_number):
                return Orders(action.name, "", aim.index, most_hurt_ally(battle, foe).index)
        return self.tactics.plan(battle, foe, round_number, target)

    def take_turn(self, battle: Battle, fighter: Combatant, roller: Roller) -> Events:
        """Play one turn: its start, an action and a bonus action, and its end."""
        caused = battle.caused_by(fighter)
        if fighter.dead and not (caused or fighter.orders or fighter.conditions):
            return
        context = EffectContext(battle, roller, self.mechanics, fighter, fighter)
        stats = fighter.stats
        if (
            caused
            or fighter.used
            or stats.conditions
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
            if ready and legend.side != context.actor.side and battle.has_foe(legend):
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
        return self.tactics.plan(battle, actor, battle.round, target, on_turn=True)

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
        if not battle.has_foe(actor):
            return
        orders = actor.orders
        if orders and actor.side == FOES:
            orders = _redirected(orders, actor, battle, context.roller)
        if orders and not _still_possible(orders, actor, battle):
            if spoilt := _announced_row(orders, actor):
                yield Spoiled(actor, spoilt, broken=False)
                return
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
    """Return those of the party who choose as the round opens. The rest choose on their turns.

    A lone hero's player gives orders before the round, and a simulation must know no more.
    """
    if battle.round == 1:
        return battle.sides[PARTY]
    return battle.heroes if len(battle.heroes) == 1 else []


def _roll_initiative(fighter: Combatant, roller: Roller) -> Roll:
    advantage = advantage_on(fighter.stats, "checks", "Dexterity checks", "initiative")
    return roll_d20(roller, fighter.profile.initiative, advantage, lucky=fighter.stats.lucky)


def _place_in_volley(actor: Combatant) -> int:
    """Return 0 for a ranged attack, 2 for an announced action, and 1 for anything else."""
    action = actor.stats.actions.get(actor.orders.action) if actor.orders else None
    return 2 if action and action.announced else 0 if is_ranged_attack(action) else 1


def _redirected(orders: Orders, foe: Combatant, battle: Battle, roller: Roller) -> Orders | None:
    """Return a foe's intent with a new target if its own is gone, or None to choose afresh."""
    target, friend = battle.fighters[orders.target], battle.fighters[orders.friend]
    gone = not target.hp or target.stats.absent
    if not (gone or friend.dead):
        return orders
    if gone and foe.announced_action():
        return orders._replace(target=monster_target(battle, foe, roller).index)
    chosen = foe.stats.actions.get(orders.action), foe.stats.bonus_actions.get(orders.bonus)
    aims = {action.aim for action in chosen if action and not action.announced}
    return None if (gone and "foe" in aims) or (friend.dead and "ally" in aims) else orders


def _victim(action: Action, foe: Combatant, usual: Combatant, battle: Battle) -> Combatant:
    """Return whom an announced action is aimed at: the usual target, unless it seeks a hero."""
    if usual.is_hero or not (action.announced and action.announced.at_hero):
        return usual
    return next((each for each in battle.foes_of(foe) if each.is_hero), usual)


def _announced_row(orders: Orders, actor: Combatant) -> Action | None:
    """Return the announced action that orders name, even if what it needs has been lost."""
    rows = actor.stats.profile.actions
    return next((row for row in rows if row.announced and row.name == orders.action), None)


def _still_possible(orders: Orders, actor: Combatant, battle: Battle) -> bool:
    action = actor.stats.actions.get(orders.action)
    if actor.stats.announced and actor.is_waiting():
        return False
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
    name: str, actions: dict[str, Action], orders: Orders, context: EffectContext
) -> Events:
    battle, actor, action = context.battle, context.actor, actions.get(name)
    if battle.outcome or not (actor.hp and actor.stats.can_act):
        return iter(())
    if action is None or not _can_take(action, orders, actor, battle):
        return iter((OrderFailed(actor, name),))
    aim = _aim(action, orders, actor, battle)
    if action.aim == "foe" and (not aim.hp or aim.stats.absent):
        return iter(())
    if aim.conditions and (guard := _guard_of(aim, action, battle)):
        return chain(
            [Intercepted(guard, aim)], resolve_action(action, context.between(actor, guard))
        )
    if aim.stats.profile.back_rank and action.time == "action" and _is_hand_to_hand(action):
        return _attack_back_rank(action, context.between(actor, aim))
    return resolve_action(action, context.between(actor, aim))


def _is_hand_to_hand(action: Action) -> bool:
    return is_melee_weapon(action) or is_shove(action)


def _guard_of(aim: Combatant, action: Action, battle: Battle) -> Combatant | None:
    """Return the ally who stands in the way of an action that is aimed at one foe."""
    if "guarded" in aim.stats.states and action.aim == "foe" and action.targets == 1:
        for active in aim.conditions:
            guard = battle.fighters[active.source]
            able = guard.hp and guard.stats.can_act and not guard.stats.absent
            if able and guard is not aim and active.condition.has_state("guarded"):
                return guard
    return None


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
        if spent := _legendary_uses_spent(actor):
            yield UsesSpent(actor, Cost(LEGENDARY_POOL, -spent))
        yield from fire_triggers("turn", actor, context)


def _recharge(actor: Combatant, roller: Roller) -> Events:
    for action in actor.stats.recharging:
        if not actor.uses_left.get(action.name):
            face = roller.die(6)
            yield DiceRolled(actor, f"{action.name} recharge", 6, [face], 0, action.recharge)
            if face >= action.recharge:
                yield UsesSpent(actor, Cost(action.name, -1), action.name)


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
