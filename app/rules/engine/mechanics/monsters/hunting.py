"""How hunters pick their moment and their prey: ambushes, rampages and blows at a second foe."""

from app.rules.engine.ai.conditions import USUAL_HIT_CHANCE
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import Triggered
from app.rules.engine.mechanics.monsters.common import apart, worth_of
from app.rules.engine.ranks import within_reach
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Attack, Special, Trigger


def strike_first(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve the effects on the owner, if its target in the first round has yet to act."""
    battle = context.battle
    if battle.round == 1 and owner.orders:
        target = battle.fighters[owner.orders.target]
        if target in battle.order[battle.order.index(owner) :]:
            yield Triggered(owner, trigger)
            yield from resolve_effects(trigger.effects, apart(context, owner, owner))


def attack_next(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """After a kill, resolve the effects on another foe within reach."""
    if foe := _another_foe(owner, context):
        yield Triggered(owner, trigger)
        yield from resolve_effects(trigger.effects, apart(context, owner, foe))


def at_another(special: Special, context: EffectContext) -> Events:
    """Resolve the effects on a foe other than the action's target, if one is within reach."""
    if foe := _another_foe(context.actor, context):
        yield from resolve_effects(special.effects, context.between(context.actor, foe))


def at_another_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as its attacks, on some other foe."""
    other = next((foe for foe in valuation.foes if foe is not target), None)
    hits = [it for attack in special.effects if isinstance(attack, Attack) for it in attack.on_hit]
    return USUAL_HIT_CHANCE * worth_of(hits, valuation, other) if other else 0.0


def _another_foe(actor: Combatant, context: EffectContext) -> Combatant | None:
    battle = context.battle
    others = [foe for foe in battle.foes_of(actor) if foe is not context.target]
    return context.roller.pick(within_reach(battle, actor, others)) if others else None
