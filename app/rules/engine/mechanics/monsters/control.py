"""Charms that harm may break, and victims who are made to attack their friends."""

from msgspec.structs import replace

from app.rules.engine.ai.forecast import forecast
from app.rules.engine.damage import drop_to_zero
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import ConditionEnded, Triggered
from app.rules.engine.mechanics.monsters.common import apart, cause_of, saves_in
from app.rules.engine.rolls import saving_throw
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Apply, Attack, Trigger


def save_again(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """After damage, repeat the save against the trigger's condition."""
    active = cause_of(trigger, owner)
    if active and context.damage:
        for save in saves_in(trigger.effects):
            against = replace(save, on_fail=(Apply(active.condition),))
            if (yield from saving_throw(context, owner, against, trigger.name)):
                yield ConditionEnded(owner, active)


def turn_on_friends(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Make the bearer of the trigger's condition attack one of its own side."""
    active = cause_of(trigger, owner)
    if active and (friends := _free_friends(owner, context)):
        yield Triggered(context.battle.fighters[active.source], trigger)
        yield from _strike(owner, context.roller.pick(friends), context)


def ride_host(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Play a possessor's turn: its host attacks a friend, and friends with no other foe hit back.

    The possessor returns when its host drops. A host whom nobody is left to free is lost.
    """
    host = _host_of(owner, context)
    if host and (friends := _free_friends(host, context)):
        yield Triggered(owner, trigger)
        yield from _strike(host, context.roller.pick(friends), context)
        for friend in friends:
            if friend.stats.can_act and not context.battle.foes_of(friend):
                yield from _strike(friend, host, context)
    elif host:
        yield from drop_to_zero(apart(context, owner, host))
    if not _host_of(owner, context) and (active := cause_of(trigger, owner)):
        yield ConditionEnded(owner, active)


def _host_of(possessor: Combatant, context: EffectContext) -> Combatant | None:
    caused = context.battle.caused_by(possessor)
    hosts = (host for host, active in caused if active.condition.has_state("dominated"))
    return next(hosts, None)


def _free_friends(thrall: Combatant, context: EffectContext) -> list[Combatant]:
    return [
        ally
        for ally in context.battle.sides[thrall.side]
        if ally.hp and ally is not thrall and ally.stats.states.isdisjoint(("absent", "dominated"))
    ]


def _strike(actor: Combatant, target: Combatant, context: EffectContext) -> Events:
    """Make the attacks of the most damaging weapon action that costs nothing."""
    battle = context.battle
    situation = battle.situation(actor, target, battle.round)
    weapons = [
        action
        for action in actor.stats.actions.values()
        if action.kind == "weapon" and not action.costs and actor.can_pay(action.reserves)
    ]
    if not weapons:
        return
    best = max(weapons, key=lambda it: forecast(it, actor.stats, target.stats, situation).damage)
    for attack in best.effects:
        if isinstance(attack, Attack) and actor.hp and target.hp:
            yield from resolve_effects((attack,), apart(context, actor, target))
