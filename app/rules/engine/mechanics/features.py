"""The triggers of heroes' features and magic items. Each decides whether firing is worthwhile.

Where a mechanic reads ``names`` as cases, a case is one word or several joined by "and", such as
"fey and charmed". The words for a save are its ability, its damage types and conditions, the
creature type of whoever forces it, "magic", "spell", and "alone" if it has no other target.
"""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from app.rules.core.events import TurnOrderSet
from app.rules.engine.ai.targeting import priority_target
from app.rules.engine.damage import regain_hit_points
from app.rules.engine.effects import attack_hits, resolve_effects
from app.rules.engine.events import ConditionEnded, DiceRolled, SaveRolled, Triggered, UsesSpent
from app.rules.engine.mechanics.triggers import apply_effects, is_grave, new_context
from app.rules.engine.ranks import usual_targets
from app.rules.engine.rolls import d20, roll_dice, roll_save, saving_throw
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Apply, Cost, Damage, Save, Trigger, TriggerTime

# An aura of this many feet covers both ranks. A smaller one covers only its owner's.
WIDE_AURA = 30
# A hero spends a use to escape a lasting condition that is worth this much.
MIN_FEARED_WORTH = 0.3
RISING_DC, RISING_DC_STEP = 10, 5


def extend_aura(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Give the effects to allies who lack them, within the trigger's bonus in feet."""
    for ally in context.battle.sides[owner.side]:
        if ally is owner or not ally.hp or not _applied(trigger) - ally.stats.condition_names:
            continue
        same_rank = ally.stats.profile.back_rank == owner.stats.profile.back_rank
        has_own = any(own.name == trigger.name for own in ally.profile.triggers)
        if (same_rank or trigger.dice.bonus >= WIDE_AURA) and not has_own:
            yield from resolve_effects(trigger.effects, new_context(context, owner, ally))


def regain_if_empty(trigger: Trigger, owner: Combatant, _context: EffectContext) -> Events:
    """Put the trigger's bonus into each named pool that is empty."""
    for pool in trigger.names:
        if owner.uses_left.get(pool) == 0:
            yield Triggered(owner, trigger)
            yield UsesSpent(owner, Cost(pool, -min(trigger.dice.bonus, owner.profile.pools[pool])))


def second_turn(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Take another turn at the end of the first round."""
    yield Triggered(owner, trigger)
    yield TurnOrderSet([*context.battle.order, owner])


def heal_below_half(trigger: Trigger, owner: Combatant, _context: EffectContext) -> Events:
    """Heal by the trigger's bonus, at half of the maximum or less."""
    if owner.hp * 2 <= owner.max_hp:
        yield Triggered(owner, trigger)
        yield regain_hit_points(owner, trigger.dice.bonus)


def strike_one(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve each effect on the priority target, as a summoned creature's attacks."""
    battle = context.battle
    for index, effect in enumerate(trigger.effects):
        if battle.outcome or not (owner.hp and (foes := battle.foes_of(owner))):
            return
        if not index:
            yield Triggered(owner, trigger)
        target = priority_target(usual_targets(battle, owner, foes), owner)
        yield from resolve_effects((effect,), new_context(context, owner, target))


def survive_on_rising_save(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Stay at 1 hit point on a Constitution save, whose DC rises with each use that is spent."""
    if context.spared or (trigger.needs and trigger.needs not in owner.stats.condition_names):
        return
    pools = [cost.pool for cost in trigger.costs]
    spent = sum(owner.profile.pools.get(pool, 0) - owner.uses_left[pool] for pool in pools)
    yield Triggered(owner, trigger)
    save = Save("Constitution", (), dc=RISING_DC + RISING_DC_STEP * spent)
    context.spared = yield from saving_throw(context, owner, save, trigger.name)


def reroll_save(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Roll a failed save again, in any of the named cases or else in all."""
    save, roll = context.save, context.roll
    could_succeed = save and roll and roll.bonus + max(0, roll.extra_sides) + 20 >= save.dc
    if save and could_succeed and _deserves_rescue(trigger, save, context):
        yield Triggered(owner, trigger)
        yield (again := roll_save(context, owner, save, context.reason))
        context.saved, context.roll = again.made, again.roll


def add_to_save(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Add a roll to a failed save, if it has at least an even chance to be enough.

    A condition of the trigger's name is used up.
    """
    save, roll = context.save, context.roll
    if not (save and roll and save.dc - roll.total <= trigger.dice.average + 0.5):
        return
    if _deserves_rescue(trigger, save, context):
        yield Triggered(owner, trigger)
        added = yield from roll_dice(context, owner, trigger.name, trigger.dice)
        context.roll = roll = replace(roll)  # The first event keeps the roll as it fell.
        roll.adjust(trigger.name, added)
        context.saved = roll.total >= save.dc
        yield SaveRolled(owner, save.ability, roll, save.dc, context.saved, context.reason)
        for active in owner.conditions:
            if active.condition.name == trigger.name:
                yield ConditionEnded(owner, active)


def succeed_against(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Turn a failed save into a success, in any of the named cases."""
    if context.save and _deserves_rescue(trigger, context.save, context):
        yield Triggered(owner, trigger)
        context.saved = True


def absorb_spell(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Foil a spell that has one target, up to the bonus in level, for a named pool's use a level.

    It acts once the spell's attack has hit, or its save has failed.
    """
    spell = context.action
    level = (spell.spell_level or 0) if spell and spell.targets == 1 else 0
    costs = tuple(Cost(pool, level) for pool in trigger.names)
    if 0 < level <= trigger.dice.bonus and owner.can_pay(costs):
        yield Triggered(owner, trigger)
        yield from (UsesSpent(owner, cost) for cost in costs)
        context.saved = context.foiled = True
        context.decided_by = trigger.name


def hit_instead(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Turn a miss into a hit."""
    if not (context.foiled or attack_hits(context)):
        yield Triggered(owner, trigger)
        context.lands, context.decided_by = True, trigger.name


def reroll_attack(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Roll a missed attack again."""
    if context.attack and context.roll and not (context.foiled or attack_hits(context)):
        yield Triggered(owner, trigger)
        yield DiceRolled(owner, "first try", 20, [context.roll.natural])
        bonus, extra_sides = context.attack.bonus, owner.stats.attack_die
        context.roll = d20(context, owner, bonus, min(0, context.advantage), extra_sides)


def add_to_attack(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Add the trigger's bonus to a miss on a named type of creature, if that makes it a hit."""
    roll, bonus = context.roll, trigger.dice.bonus
    enough = roll and roll.natural > 1 and 0 < context.armor_class - roll.total <= bonus
    if roll and enough and not context.foiled and _is_named(context.target, trigger):
        yield Triggered(owner, trigger)
        roll.adjust(trigger.name, bonus)


def effects_against(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Apply the effects only against a named type of creature."""
    if _is_named(context.target, trigger):
        yield from apply_effects(trigger, owner, context)


def after_hit(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Follow a hit with the effects, if the foe still has more hit points than the bonus.

    ``names`` are the attacks or the creature types that will do. It waits while a foe has one of
    its conditions.
    """
    attack, target = context.attack, context.target
    if not (attack and attack_hits(context) and target.hp > max(0, trigger.dice.bonus)):
        return
    fits = not trigger.names or attack.name in trigger.names or _is_named(target, trigger)
    borne = {it.condition.name for foe, it in context.battle.caused_by(owner) if foe is not owner}
    if fits and borne.isdisjoint(_applied(trigger)):
        yield Triggered(owner, trigger)
        yield from resolve_effects(trigger.effects, new_context(context, owner, target))


def hamper_attacker(trigger: Trigger, _owner: Combatant, context: EffectContext) -> Events:
    """Give an attack disadvantage, if it is by a named type of creature or none is named."""
    if not trigger.names or _is_named(context.actor, trigger):
        context.disadvantage = True
    return iter(())


def deter_attacker(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Foil an attack unless its maker saves. One who does gains the trigger's conditions.

    Those then exempt it. With ``names``, only those types of creature have to save.
    """
    attacker = context.actor
    exempt = not attacker.stats.condition_names.isdisjoint(_applied(trigger))
    if exempt or (trigger.names and not _is_named(attacker, trigger)):
        return
    yield Triggered(owner, trigger)
    warding = new_context(context, owner, attacker)
    for effect in trigger.effects:
        if isinstance(effect, Save):
            if not (yield from saving_throw(warding, attacker, effect)):
                context.foiled, context.decided_by = True, trigger.name
        elif not context.foiled:
            yield from resolve_effects((effect,), warding)


def guard_after_hit(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Mark an attacker who hits, and add the bonus to armour class against one who is marked."""
    attacker, marks = context.actor, _applied(trigger)
    if any(it.source == owner.index and it.condition.name in marks for it in attacker.conditions):
        context.raise_armor_class(trigger.name, trigger.dice.bonus)
        if not attack_hits(context):
            yield Triggered(owner, trigger)
    else:
        yield from resolve_effects(trigger.effects, new_context(context, owner, attacker))


def redirect_miss(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Make a foe who has missed repeat the attack on one of its own side."""
    attacker = context.actor
    others = [foe for foe in context.battle.foes_of(owner) if foe is not attacker]
    if context.attack and others and attacker.hp and not attack_hits(context):
        yield Triggered(owner, trigger)
        victim = priority_target(others, owner)
        yield from resolve_effects((context.attack,), new_context(context, attacker, victim))


def _applied(trigger: Trigger) -> set[str]:
    return {effect.condition.name for effect in trigger.effects if isinstance(effect, Apply)}


def _is_named(creature: Combatant, trigger: Trigger) -> bool:
    return not creature.stats.descriptors.isdisjoint(trigger.names)


def _deserves_rescue(trigger: Trigger, save: Save, context: EffectContext) -> bool:
    """Return whether a save is one of the trigger's cases, and is worth whatever it costs."""
    if trigger.names and not _is_any_case(trigger.names, set(_words_for(save, context))):
        return False
    lasting = (it for it in save.on_fail if isinstance(it, Apply) and it.rounds > 1)
    feared = any(effect.condition.worth >= MIN_FEARED_WORTH for effect in lasting)
    return not trigger.costs or feared or is_grave(save, context.target)


def _is_any_case(cases: Collection[str], words: set[str]) -> bool:
    return any(words.issuperset(case.split(" and ")) for case in cases)


def _words_for(save: Save, context: EffectContext) -> Iterator[str]:
    # A save that has a reason is to end a condition or to keep concentration: nobody forces it.
    if context.reason:
        return
    action = context.action
    yield save.ability
    yield from context.actor.stats.profile.creature_types
    yield from ["magic"] * save.magic
    if action:
        yield from ["spell"] * (action.kind == "spell") + ["alone"] * (action.targets == 1)
    for effect in save.on_fail:
        if isinstance(effect, Damage):
            yield effect.damage_type
        elif isinstance(effect, Apply):
            yield effect.condition.counts_as or effect.condition.name


TRIGGERS = {
    "extend_aura": extend_aura,
    "regain_if_empty": regain_if_empty,
    "second_turn": second_turn,
    "heal_below_half": heal_below_half,
    "strike_one": strike_one,
    "survive_on_rising_save": survive_on_rising_save,
    "reroll_save": reroll_save,
    "add_to_save": add_to_save,
    "succeed_against": succeed_against,
    "absorb_spell": absorb_spell,
    "hit_instead": hit_instead,
    "reroll_attack": reroll_attack,
    "add_to_attack": add_to_attack,
    "effects_against": effects_against,
    "after_hit": after_hit,
    "hamper_attacker": hamper_attacker,
    "deter_attacker": deter_attacker,
    "guard_after_hit": guard_after_hit,
    "redirect_miss": redirect_miss,
}
# The times at which a mechanic makes sense. A player's own row may use it at no other.
TIMES: dict[str, tuple[TriggerTime, ...]] = {
    **dict.fromkeys(("extend_aura", "regain_if_empty"), ("battle starts", "turn")),
    "second_turn": ("battle starts",),
    **dict.fromkeys(("heal_below_half", "strike_one"), ("turn",)),
    "survive_on_rising_save": ("drop",),
    **dict.fromkeys(("reroll_save", "add_to_save", "succeed_against"), ("failed save",)),
    "absorb_spell": ("failed save", "about to be hit"),
    **dict.fromkeys(("hit_instead", "reroll_attack", "add_to_attack"), ("about to miss",)),
    "effects_against": ("hit",),
    "after_hit": ("has attacked",),
    **dict.fromkeys(("hamper_attacker", "deter_attacker"), ("about to be attacked",)),
    "guard_after_hit": ("about to be hit",),
    "redirect_miss": ("was attacked",),
}
