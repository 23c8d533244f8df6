"""Harm that is more than damage: drained life and strength, petrification and sudden death."""

from app.rules.core.events import Died
from app.rules.core.fight import FOES
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.damage import drop_to_zero, regain_hit_points
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import (
    ConditionEnded,
    Dropped,
    MaximumChanged,
    StrengthDrained,
    StruckDown,
    Triggered,
)
from app.rules.engine.mechanics.monsters.common import apart, cause_of, saves_in, worth_of
from app.rules.engine.rolls import roll_dice, saving_throw
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Special, Trigger

BAD_FAILURE = 5
# About this share of failed saves fail badly.
BAD_FAILURE_SHARE = 0.5
# A drain adds nothing to the wound, and only keeps it from being healed.
DRAIN_WORTH = 2.0


def if_failed_badly(special: Special, context: EffectContext) -> Events:
    """Resolve the effects if the save that this follows was failed by 5 or more."""
    roll, save = context.roll, context.save
    if save and (roll is None or roll.total <= save.dc - BAD_FAILURE):
        yield from resolve_effects(special.effects, context)


def if_failed_badly_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as a share of its effects."""
    return BAD_FAILURE_SHARE * worth_of(special.effects, valuation, target)


def drain_maximum(special: Special, context: EffectContext) -> Events:
    """Lower the target's maximum by the damage just dealt, unless it makes the save inside."""
    if not context.damage:
        return
    for save in saves_in(special.effects):
        if (yield from saving_throw(context, context.target, save)):
            return
    yield from _lower_maximum(context.damage, context)


def drink_blood(special: Special, context: EffectContext) -> Events:
    """Move the necrotic damage just dealt from the target's maximum to the actor's hit points."""
    rolls = context.damage_rolls
    necrotic = sum(rolled.suffered for rolled in rolls if rolled.damage_type == "necrotic")
    if necrotic:
        yield from _lower_maximum(necrotic, context)
        if context.actor.hp < context.actor.max_hp:
            yield regain_hit_points(context.actor, necrotic)


def drink_blood_worth(special: Special, valuation: Valuation, _target: Combatant) -> float:
    """Value it as a drain, and as healing by the special's dice."""
    actor = valuation.actor
    return DRAIN_WORTH + min(special.dice.average, actor.max_hp - actor.hp)


def drain_strength(special: Special, context: EffectContext) -> Events:
    """Take the special's dice off the target's Strength, and kill it at 0."""
    target = context.target
    drained = yield from roll_dice(context, context.actor, "strength drain", special.dice)
    yield StrengthDrained(target, drained)
    score = 10 + 2 * target.profile.owner.variables.modifiers["Strength"]
    if target.uses_left[StrengthDrained.COUNTER] >= score:
        yield from _kill(context)


def drain_worth(_special: Special, _valuation: Valuation, _target: Combatant) -> float:
    """Value a drain as a little more damage."""
    return DRAIN_WORTH


def _lower_maximum(amount: int, context: EffectContext) -> Events:
    target = context.target
    fatal = amount >= target.max_hp
    yield MaximumChanged(target, -amount, max(0, target.hp - max(1, target.max_hp - amount)))
    if fatal:
        yield from _kill(context)


def _kill(context: EffectContext) -> Events:
    target = context.target
    if target.hp:
        yield from drop_to_zero(context, outright=True)
    elif target.is_hero and not target.dead:
        yield Died(target, context.actor)


def worsen(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """End the trigger's condition, and resolve the effects on its bearer, as from its source."""
    if active := cause_of(trigger, owner):
        source = context.battle.fighters[active.source]
        yield Triggered(source, trigger)
        yield from resolve_effects(trigger.effects, apart(context, source, owner))
        if active in owner.conditions:
            yield ConditionEnded(owner, active)


def petrify(special: Special, context: EffectContext) -> Events:
    """Apply the effects, which make a statue. It is out of the battle, but not dead."""
    target = context.target
    yield from resolve_effects(special.effects, context)
    if not target.stats.absent:
        return
    if target.side == FOES:
        yield from drop_to_zero(context)
        return
    yield StruckDown(target, target.hp)
    yield Dropped(target, dying=False)
    for active in target.conditions:
        if active.repeat_save:
            yield ConditionEnded(target, active)


def petrify_worth(_special: Special, _valuation: Valuation, target: Combatant) -> float:
    """Value it as the damage that it saves dealing."""
    return 0 if "petrified" in target.stats.immunities else target.hp


def slay_weakened(special: Special, context: EffectContext) -> Events:
    """Kill a target with no more hit points than the special's bonus, unless it makes the save."""
    target = context.target
    if target.hp <= special.dice.bonus:
        for save in saves_in(special.effects):
            if (yield from saving_throw(context, target, save)):
                return
        yield from _kill(context)


def slay_weakened_worth(special: Special, _valuation: Valuation, target: Combatant) -> float:
    """Value it as an even chance of the damage that it saves dealing."""
    return target.hp / 2 if target.hp <= special.dice.bonus else 0.0


def consume_life(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Kill a hero who has just dropped, unless they make the save, and heal by the dice."""
    victim = context.target
    if victim.is_hero and not victim.dead:
        yield Triggered(owner, trigger)
        for save in saves_in(trigger.effects):
            if (yield from saving_throw(apart(context, owner, victim), victim, save)):
                return
        yield Died(victim, owner)
        life = yield from roll_dice(context, owner, trigger.name, trigger.dice)
        yield regain_hit_points(owner, max(0, life))
