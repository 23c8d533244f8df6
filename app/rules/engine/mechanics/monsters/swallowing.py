"""Swallowing and engulfing. A swallowed creature is absent to all but its swallower."""

from app.rules.core.events import Died
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import ConditionEnded, HurtWhileDying, Triggered
from app.rules.engine.mechanics.monsters.common import apart, damage_reaches, saves_in, worth_of
from app.rules.engine.rolls import saving_throw
from app.rules.engine.state import ActiveCondition, Combatant, EffectContext, Events
from app.rules.schema.actions import Special, Trigger

# The tactics count on a victim staying inside for this many of the swallower's turns.
ROUNDS_INSIDE = 2


def swallow(special: Special, context: EffectContext) -> Events:
    """Let go of the target, and apply the effects that put it inside."""
    target = context.target
    for active in target.conditions:
        if active.source == context.actor.index and active.condition.has_state("held"):
            yield ConditionEnded(target, active)
    yield from resolve_effects(special.effects, context)


def swallow_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as its condition, and the digestion that follows."""
    turns = valuation.actor.stats.triggers.get("turn", ())
    acid = [
        effect for trigger in turns if trigger.mechanic == "digest" for effect in trigger.effects
    ]
    digested = min(target.hp, ROUNDS_INSIDE * worth_of(acid, valuation, target))
    return digested + worth_of(special.effects, valuation, target)


def digest(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve the effects on everyone inside the owner. A dying hero fails a death save."""
    for victim, _ in _swallowed_by(owner, context):
        if victim.hp:
            yield Triggered(owner, trigger)
            yield from resolve_effects(trigger.effects, apart(context, owner, victim))
        elif victim.is_hero and not victim.dead:
            yield HurtWhileDying(victim, victim.death_saves.after_damage(critical=False))
            if victim.death_saves.dead:
                yield Died(victim, owner)


def regurgitate(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Free everyone on a failed save, once a turn's damage from inside reaches the bonus."""
    inside = _swallowed_by(owner, context)
    from_inside = any(victim is context.actor for victim, _ in inside)
    if not (from_inside and (yield from damage_reaches(trigger.dice.bonus, context))):
        return
    for save in saves_in(trigger.effects):
        if not (yield from saving_throw(context, owner, save, "regurgitation")):
            for victim, active in inside:
                yield ConditionEnded(victim, active)
                if victim.hp:
                    yield from resolve_effects(save.on_fail, apart(context, owner, victim))


def _swallowed_by(
    owner: Combatant, context: EffectContext
) -> list[tuple[Combatant, ActiveCondition]]:
    caused = context.battle.caused_by(owner)
    return [
        (victim, active) for victim, active in caused if active.condition.has_state("swallowed")
    ]
