"""Unusual bodies: swarms, trolls, hydras, and hides that drink damage or turn spells."""

from app.rules.core.dice import Dice
from app.rules.engine.damage import drop_to_zero, regain_hit_points
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import HeadsChanged, Triggered, Unaffected
from app.rules.engine.mechanics.monsters.common import apart, damage_reaches, set_counter, turn_of
from app.rules.engine.mechanics.triggers import raise_armor_class
from app.rules.engine.rolls import roll_dice
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Apply, Damage, Trigger

# A hydra's pools. Each of its bites spends a ready head, as an arrow is spent.
HEADS, READY_HEADS, LOST_HEADS = HeadsChanged.POOL, "ready heads", "lost heads"
MAX_HEADS = 24
REFLECTING_FACE = 6
_PARRIED = "turn of the last parry"


def thin_out(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Halve a hit's damage, if the owner has no more than half of its hit points."""
    if owner.hp * 2 <= owner.max_hp:
        yield Triggered(owner, trigger)
        context.halved_by = trigger.name


def absorb(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Heal by the damage of the named types that was rolled against the owner."""
    rolls = [rolled for rolled in context.damage_rolls if rolled.damage_type in trigger.names]
    amount = sum(sum(rolled.faces) + rolled.bonus for rolled in rolls)
    if amount > 0 and owner.hp < owner.max_hp:
        yield Triggered(owner, trigger)
        yield regain_hit_points(owner, amount // 2 if context.halved_by else amount)


def recoil(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve the effects on the owner, if it has just taken damage of a named type."""
    if any(it.suffered and it.damage_type in trigger.names for it in context.damage_rolls):
        yield Triggered(owner, trigger)
        yield from resolve_effects(trigger.effects, apart(context, owner, owner))


def transfer_damage(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Pass half of an attack's damage to a victim on whom the owner has put a named condition."""
    caused = context.battle.caused_by(owner)
    victims = [victim for victim, active in caused if active.condition.name in trigger.names]
    if victims and (share := context.damage // 2):
        yield Triggered(owner, trigger)
        context.reduce_damage(trigger.name, share)
        passed_on = Damage(Dice(0, 0, share), "")
        yield from resolve_effects((passed_on,), apart(context, owner, victims[0]))


def lie_felled(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Fall with 1 hit point, unless already felled or burnt by a named damage type this round."""
    felled = [effect.condition.name for effect in trigger.effects if isinstance(effect, Apply)]
    burnt = not set(trigger.names).isdisjoint((*context.damage_types, *owner.used))
    if not burnt and owner.stats.condition_names.isdisjoint(felled):
        context.spared = True
        yield from resolve_effects(trigger.effects, apart(context, owner, owner))


def parry_each_turn(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Raise armour class against one hit in each foe's turn."""
    turn, stats = turn_of(context), owner.stats
    if owner.uses_left.get(_PARRIED) != turn and stats.can_act:
        before = context.armor_class
        yield from raise_armor_class(trigger, owner, context)
        if context.armor_class != before:
            yield set_counter(owner, _PARRIED, turn)


def ignore_spell(trigger: Trigger, owner: Combatant, _context: EffectContext) -> Events:
    """Be untouched by a spell that the trigger wards off."""
    yield Triggered(owner, trigger)
    yield Unaffected(owner)


def reflect_spell(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Be untouched by a spell that the trigger wards off, and on a 6 send it back at its caster."""
    yield from ignore_spell(trigger, owner, context)
    if not context.action:
        return
    face = yield from roll_dice(context, owner, trigger.name, Dice(1, 6), REFLECTING_FACE)
    if face == REFLECTING_FACE:
        for effect in context.action.effects:
            if not effect.on_self:
                yield from resolve_effects((effect,), apart(context, owner, context.actor))


def lose_head(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Lose a head once a turn's damage reaches the trigger's bonus, and die with the last."""
    if owner.uses_left.get(HEADS) and (yield from damage_reaches(trigger.dice.bonus, context)):
        yield HeadsChanged(owner, -1)
        yield set_counter(owner, LOST_HEADS, owner.uses_left.get(LOST_HEADS, 0) + 1)
        if not owner.uses_left[HEADS]:
            yield from drop_to_zero(context)


def ready_heads(_trigger: Trigger, owner: Combatant, _context: EffectContext) -> Events:
    """Give each head its bite for the turn."""
    yield set_counter(owner, READY_HEADS, owner.uses_left.get(HEADS, 0))


def regrow_heads(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Bite with the heads that the action left over, then grow two for each that was lost.

    Each new head heals by the trigger's bonus. Damage of a named type sears the stumps.
    """
    uses, bite = owner.uses_left, owner.stats.best_melee_attack()
    attacked = uses.get(READY_HEADS, 0) < uses.get(HEADS, 0)
    for _ in range(min(MAX_HEADS, uses.get(READY_HEADS, 0)) if attacked else 0):
        foes = context.battle.foes_of(owner)
        if bite and foes and owner.hp and owner.stats.can_act:
            yield from resolve_effects((bite,), apart(context, owner, context.roller.pick(foes)))
    grown = min(2 * uses.get(LOST_HEADS, 0), MAX_HEADS - uses.get(HEADS, 0))
    if grown > 0 and owner.hp and set(trigger.names).isdisjoint(context.damage_types):
        yield HeadsChanged(owner, grown)
        yield regain_hit_points(owner, grown * trigger.dice.bonus)
    yield set_counter(owner, LOST_HEADS, 0)
    yield from ready_heads(trigger, owner, context)
