"""Mechanics that wait for a moment of the fight. Each decides whether it is worth firing."""

from app.rules.engine.ai.tactics import priority_target
from app.rules.engine.damage import regain_hit_points
from app.rules.engine.effects import attack_hits, resolve_effects
from app.rules.engine.events import Triggered
from app.rules.engine.rolls import saving_throw
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Save, Trigger

FORTITUDE_DC = 5
# The lowest d20 that sends a blow at an image, by the number of images left.
DECOY_ROLLS = {1: 11, 2: 8, 3: 6}


def effects(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Run the trigger's effects: with the blow on a hit, and otherwise on the other party."""
    yield Triggered(owner, trigger)
    if trigger.on == "hit":
        context.riders += trigger.effects
        return
    if all(effect.on_self for effect in trigger.effects):
        others = [owner]
    elif trigger.on == "turn":
        others = context.battle.foes_of(owner)
    else:
        others = [context.target if owner is context.actor else context.actor]
    for other in others:
        yield from resolve_effects(trigger.effects, _aside(context, owner, other))


def suffer(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Take the effects of a condition, from whoever caused it."""
    cause = next(it for it in owner.conditions if it.condition.name == trigger.name)
    source = context.battle.fighters[cause.source]
    yield Triggered(source, trigger)
    yield from resolve_effects(trigger.effects, _aside(context, source, owner))


def strike(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Make one more weapon attack: at the attacker, or else at the most pressing foe."""
    attack, foes = owner.stats.strike(melee=True), context.battle.foes_of(owner)
    target = priority_target(foes, owner) if foes and owner is context.actor else context.actor
    if attack and target in foes and owner.stats.can_act:
        yield Triggered(owner, trigger)
        yield from resolve_effects((attack,), _aside(context, owner, target))


def sweep(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Make the same attack again, on another foe."""
    others = [foe for foe in context.battle.foes_of(owner) if foe is not context.target]
    if context.attack and others:
        yield Triggered(owner, trigger)
        yield from resolve_effects(
            (context.attack,), _aside(context, owner, priority_target(others, owner))
        )


def protect(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Give disadvantage to an attack on an ally."""
    if owner is not context.target:
        yield Triggered(owner, trigger)
        context.disadvantage = True


def ward(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Raise armour class against a hit, but only when that turns it into a miss."""
    context.armor_class += trigger.dice.bonus
    if attack_hits(context):
        context.armor_class -= trigger.dice.bonus
        return
    yield Triggered(owner, trigger, trigger.dice.bonus)
    yield from resolve_effects(trigger.effects, _aside(context, owner, owner))


def jeer(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Take a die off an attack roll, when that has at least an even chance to spoil it."""
    roll, sides = context.roll, trigger.dice.bonus
    if roll and roll.natural < 20 and roll.total - context.armor_class < sides / 2:
        cut = context.roller.die(sides)
        yield Triggered(owner, trigger, cut)
        roll.bonus -= cut


def decoy(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Let an image take the hit."""
    images = min(owner.uses_left[trigger.costs[0].pool], max(DECOY_ROLLS))
    if context.roller.die(20) >= DECOY_ROLLS[images]:
        yield Triggered(owner, trigger)
        context.foiled = True


def halve(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Take half of an attack's damage."""
    if context.damage > 1:
        yield Triggered(owner, trigger, context.damage - context.damage // 2)
        context.damage //= 2


def deflect(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Take a roll off an attack's damage."""
    caught = max(0, min(context.damage, context.roller.roll(trigger.dice)))
    yield Triggered(owner, trigger, caught)
    context.damage -= caught


def endure(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Stay up at 1 hit point, unless the blow is larger than the trigger allows."""
    if not 0 < trigger.dice.bonus < context.damage:
        yield Triggered(owner, trigger)
        context.spared = True


def fortitude(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Stay up at 1 hit point on a save, unless the blow is critical or of a fatal kind."""
    if not context.critical and set(trigger.names).isdisjoint(context.damage_types):
        save = Save("Constitution", (), dc=FORTITUDE_DC + context.damage)
        yield (saved := saving_throw(context, owner, save, trigger.name))
        context.spared = saved.made


def regenerate(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Heal, unless burned since the last turn by a kind of damage that stops it."""
    if owner.hp < owner.max_hp and set(trigger.names).isdisjoint(context.damage_types):
        yield Triggered(owner, trigger)
        yield regain_hit_points(owner, trigger.dice.bonus)


def _aside(context: EffectContext, actor: Combatant, target: Combatant) -> EffectContext:
    """Start a scene that owes nothing to the spell being cast in this one."""
    aside = context.between(actor, target)
    aside.concentration = False
    return aside


TRIGGERS = {
    mechanic.__name__: mechanic
    for mechanic in (
        *(effects, suffer, strike, sweep, protect, ward, jeer, decoy),
        *(halve, deflect, endure, fortitude, regenerate),
    )
}
