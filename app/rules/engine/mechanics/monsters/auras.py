"""Auras, death bursts and gazes, and saves that leave their target immune."""

from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import Triggered
from app.rules.engine.mechanics.monsters.common import apart, saves_in, set_counter, worth_of
from app.rules.engine.rolls import saving_throw
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Effect, Special, Trigger


def aura(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve the effects on every foe, unless the owner is in a named state."""
    return _radiate(trigger, owner, context.battle.foes_of(owner), context)


def close_aura(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve the effects on the foes' front rank, or on one of them if they have none."""
    foes = context.battle.foes_of(owner)
    front = [foe for foe in foes if not foe.stats.profile.back_rank]
    nearest = [context.actor] if context.actor in foes else foes[:1]
    return _radiate(trigger, owner, front or nearest, context)


def gaze(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve the effects on the foes who meet the owner's eyes, unless all are looking away."""
    stats = owner.stats
    if stats.can_act and not stats.unseen:
        foes = context.battle.foes_of(owner)
        looking = [foe for foe in foes if foe.stats.sees(stats) and stats.sees(foe.stats)]
        yield from _radiate(trigger, owner, looking, context)


def _radiate(
    trigger: Trigger, owner: Combatant, foes: list[Combatant], context: EffectContext
) -> Events:
    outward = [effect for effect in trigger.effects if not effect.on_self]
    victims = [foe for foe in foes if any(_can_affect(effect, owner, foe) for effect in outward)]
    if victims and owner.stats.states.isdisjoint(trigger.names):
        yield Triggered(owner, trigger)
        for foe in victims:
            yield from resolve_effects(outward, apart(context, owner, foe))
        inward = [effect for effect in trigger.effects if effect.on_self]
        yield from resolve_effects(inward, apart(context, owner, owner))


def _can_affect(effect: Effect, actor: Combatant, target: Combatant) -> bool:
    immune = isinstance(effect, Special) and _is_immune(effect, actor, target)
    return target.stats.is_affected_by(effect) and not immune


def until_saved(special: Special, context: EffectContext) -> Events:
    """Force a save. Whoever makes it is immune from then on, to this actor's ``pool``."""
    return _save_unless_immune(special, context, either_way=False)


def once_each(special: Special, context: EffectContext) -> Events:
    """Force a save once on each target, since a success and the effect's end both give immunity."""
    return _save_unless_immune(special, context, either_way=True)


def unless_immune_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as its save, against anyone who is not yet immune."""
    if _is_immune(special, valuation.actor, target):
        return 0.0
    return worth_of(special.effects, valuation, target)


def _save_unless_immune(special: Special, outer: EffectContext, *, either_way: bool) -> Events:
    actor, target = outer.actor, outer.target
    if _is_immune(special, actor, target):
        return
    for save in saves_in(special.effects):
        context = outer.between(actor, target)
        context.save = save
        made = yield from saving_throw(context, target, save)
        if made or either_way:
            yield set_counter(actor, _immunity(special, target), 1)
        if not made:
            yield from resolve_effects(save.on_fail, context)


def _is_immune(special: Special, actor: Combatant, target: Combatant) -> bool:
    return bool(actor.uses_left.get(_immunity(special, target)))


def _immunity(special: Special, target: Combatant) -> str:
    return f"{special.pool} spares {target.index}"
