"""Swallowing and engulfing. A swallowed creature is absent to all but its swallower."""

from app.rules.core.events import Died
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import ConditionEnded, HurtWhileDying, Triggered
from app.rules.engine.mechanics.monsters.common import apart, damage_reaches, saves_in
from app.rules.engine.rolls import saving_throw
from app.rules.engine.state import ActiveCondition, Combatant, EffectContext, Events
from app.rules.schema.actions import Trigger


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
