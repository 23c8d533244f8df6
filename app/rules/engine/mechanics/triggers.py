"""Mechanics that fire during a battle. Each one decides whether firing is worthwhile."""

from app.rules.core.dice import Dice
from app.rules.engine.ai.targeting import priority_target
from app.rules.engine.damage import regain_hit_points
from app.rules.engine.effects import attack_hits, resolve_effects
from app.rules.engine.events import Triggered
from app.rules.engine.ranks import within_reach
from app.rules.engine.rolls import roll_dice, saving_throw
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Apply, Damage, Save, Special, Trigger

FORTITUDE_DC = 5
GRAVE_DAMAGE_SHARE = 0.25
GRAVE_CONDITION_WORTH = 0.5
# The lowest d20 that sends an attack to an image, by the number of images left.
IMAGE_ROLLS = {1: 11, 2: 8, 3: 6}


def apply_effects(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Add the effects to a hit, or at any other time resolve them on the other creature."""
    yield Triggered(owner, trigger)
    if trigger.on == "hit":
        context.riders += trigger.effects
        return
    if all(effect.on_self for effect in trigger.effects):
        others = [owner]
    elif trigger.on in ("turn", "turn ends"):
        others = context.battle.foes_of(owner)
    else:
        others = [context.target if owner is context.actor else context.actor]
    for other in others:
        yield from resolve_effects(trigger.effects, new_context(context, owner, other))


def affect_bearer(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve a condition's effects on its bearer, as if its source had acted."""
    causes = [active for active in owner.conditions if active.condition.name == trigger.name]
    if not causes:
        return  # An earlier trigger has ended it.
    source = context.battle.fighters[causes[0].source]
    yield Triggered(source, trigger)
    yield from resolve_effects(trigger.effects, new_context(context, source, owner))


def extra_attack(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Make one more weapon attack: on the attacker, or else on the priority target."""
    attack, foes = owner.stats.best_melee_attack(), context.battle.foes_of(owner)
    near = within_reach(context.battle, owner, foes)
    target = priority_target(near, owner) if near and owner is context.actor else context.actor
    if attack and target in foes and owner.stats.can_act:
        yield Triggered(owner, trigger)
        yield from resolve_effects((attack,), new_context(context, owner, target))


def attack_another(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Make the same attack again, on another foe."""
    others = [foe for foe in context.battle.foes_of(owner) if foe is not context.target]
    if context.attack and others:
        yield Triggered(owner, trigger)
        target = priority_target(others, owner)
        yield from resolve_effects((context.attack,), new_context(context, owner, target))


def protect_ally(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Give disadvantage to an attack on an ally, unless another protector has."""
    if owner is not context.target and not context.disadvantage:
        yield Triggered(owner, trigger)
        context.disadvantage = True


def raise_armor_class(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Raise armour class against a hit, but only when that turns it into a miss."""
    context.armor_class += trigger.dice.bonus
    in_vain = attack_hits(context)
    context.armor_class -= trigger.dice.bonus
    if in_vain:
        return
    context.raise_armor_class(trigger.name, trigger.dice.bonus)
    yield Triggered(owner, trigger)
    yield from resolve_effects(trigger.effects, new_context(context, owner, owner))


def reduce_attack_roll(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Subtract a die from an attack roll, if that has at least an even chance to make it miss.

    It does nothing to an attacker who is immune to a named condition.
    """
    roll, sides = context.roll, trigger.dice.bonus
    heeds = sides > 0 and context.actor.stats.immunities.isdisjoint(trigger.names)
    if heeds and roll and roll.natural < 20 and roll.total - context.armor_class < sides / 2:
        yield Triggered(owner, trigger)
        penalty = yield from roll_dice(context, owner, trigger.name, Dice(1, sides))
        roll.adjust(trigger.name, -penalty)


def redirect_to_image(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Roll to send the hit to an image instead, as mirror image does."""
    images = min(owner.uses_left[trigger.costs[0].pool], max(IMAGE_ROLLS))
    needed = IMAGE_ROLLS[images]
    if (yield from roll_dice(context, owner, trigger.name, Dice(1, 20), needed)) >= needed:
        yield Triggered(owner, trigger)
        context.foiled, context.decided_by = True, trigger.name


def halve_damage(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Take half of an attack's damage."""
    if context.damage > 1:
        yield Triggered(owner, trigger)
        context.reduce_damage(trigger.name, context.damage - context.damage // 2)


def reduce_damage(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Subtract a roll from an attack's damage."""
    yield Triggered(owner, trigger)
    rolled = yield from roll_dice(context, owner, trigger.name, trigger.dice)
    context.reduce_damage(trigger.name, max(0, min(context.damage, rolled)))


def survive(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Stay at 1 hit point, unless the trigger has a bonus and the damage exceeds it."""
    if not (context.spared or 0 < trigger.dice.bonus < context.damage):
        yield Triggered(owner, trigger)
        context.spared = True


def survive_on_save(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Stay at 1 hit point on a save, unless the hit is critical or of a named damage type."""
    if not context.critical and set(trigger.names).isdisjoint(context.damage_types):
        save = Save("Constitution", (), dc=FORTITUDE_DC + context.damage)
        context.spared = yield from saving_throw(context, owner, save, trigger.name)


def succeed_instead(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Turn a failed save into a success, as legendary resistance does, if much is at stake."""
    if context.save and is_grave(context.save, owner):
        yield Triggered(owner, trigger)
        context.saved = True


def is_grave(save: Save, target: Combatant) -> bool:
    """Return whether failing costs turns, or a large part of the target's hit points."""
    damage = sum(effect.dice.average for effect in save.on_fail if isinstance(effect, Damage))
    at_stake = damage / 2 if save.half else damage
    return at_stake >= GRAVE_DAMAGE_SHARE * target.hp or any(
        isinstance(effect, Special)
        or (isinstance(effect, Apply) and effect.condition.worth >= GRAVE_CONDITION_WORTH)
        for effect in save.on_fail
    )


def regenerate(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Heal, unless damage of a named type was taken since the owner's last turn."""
    if owner.hp < owner.max_hp and set(trigger.names).isdisjoint(context.damage_types):
        yield Triggered(owner, trigger)
        yield regain_hit_points(owner, trigger.dice.bonus)


def new_context(context: EffectContext, actor: Combatant, target: Combatant) -> EffectContext:
    """Return a new context whose effects are no part of the actor's action."""
    fresh = context.between(actor, target)
    fresh.action = None
    return fresh


TRIGGERS = {
    "effects": apply_effects,
    "affect_bearer": affect_bearer,
    "extra_attack": extra_attack,
    "attack_another": attack_another,
    "protect_ally": protect_ally,
    "raise_armor_class": raise_armor_class,
    "reduce_attack_roll": reduce_attack_roll,
    "redirect_to_image": redirect_to_image,
    "halve_damage": halve_damage,
    "reduce_damage": reduce_damage,
    "survive": survive,
    "survive_on_save": survive_on_save,
    "succeed_instead": succeed_instead,
    "regenerate": regenerate,
}
