"""Resolve an action into events, one effect at a time."""

from collections.abc import Callable, Sequence
from typing import Any

from app.rules.core.character import Ability
from app.rules.engine.advantage import attack_advantage
from app.rules.engine.damage import deal_damage, end_on, lose_concentration, regain_hit_points
from app.rules.engine.events import (
    ActionTaken,
    AttackRolled,
    ConditionApplied,
    ConditionEnded,
    Healed,
    Spoiled,
    Triggered,
    Unaffected,
    UsesSpent,
)
from app.rules.engine.intents import spoils
from app.rules.engine.orders import is_ranged_attack
from app.rules.engine.ranks import in_sight, targets_of, usual_targets
from app.rules.engine.rolls import d20, fire_triggers, saving_throw
from app.rules.engine.state import ActiveCondition, Battle, Combatant, EffectContext, Events
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Cost,
    Cure,
    Damage,
    Effect,
    Heal,
    Paid,
    Save,
    Special,
    Trigger,
)

EVASION = Trigger("evasion", on="struck")


def resolve_action(action: Action, context: EffectContext) -> Events:
    """Take an action. Attacks left over when a foe falls go to the next foe."""
    actor, battle = context.actor, context.battle
    yield ActionTaken(actor, action, context.target)
    if action.concentration:
        yield from lose_concentration(battle, actor)
    context.action = action
    if action.kind == "spell":
        yield from _foes_react_to_spell(context)
        if context.foiled:
            return
    for index, target in enumerate(targets_of(action, battle, actor, context.target)):
        if "spell aimed" in target.stats.triggers and (ward := target.stats.ward_against(action)):
            warded = context.between(actor, target)
            yield from context.mechanics.triggers[ward.mechanic](ward, target, warded)
            continue
        for effect in action.effects:
            if not target.hp and action.aim == "foe" and action.targets == 1:
                target = _next_target(action, actor, battle) or target
            able = actor.hp and actor.stats.can_act and not battle.outcome
            if able and not (index and effect.on_self):
                yield from _resolve_step(effect, context.between(actor, target))
    if actor.conditions and action.aim == "foe":
        yield from end_on("hostility", actor)


def _resolve_step(effect: Effect, context: EffectContext) -> Events:
    """Resolve one effect of an action. The commonest kind needs none of the usual sorting."""
    plain = context.target.hp and not (effect.only or effect.never or effect.on_self)
    if plain and isinstance(effect, Attack):
        return _attack(effect, context)
    return resolve_effects((effect,), context)


def _next_target(action: Action, actor: Combatant, battle: Battle) -> Combatant | None:
    foes = battle.foes_of(actor)
    reached = foes if is_ranged_attack(action) else usual_targets(battle, actor, foes)
    return next(iter(in_sight(action, actor, reached)), None)


def _foes_react_to_spell(context: EffectContext) -> Events:
    for foe in context.battle.foes_of(context.actor):
        if "foe casts" in foe.stats.triggers and not context.foiled:
            reaction = context.between(context.actor, foe)
            yield from fire_triggers("foe casts", foe, reaction)
            context.foiled = reaction.foiled
            if reaction.saved:
                return  # The spell has been put beyond anyone's reach.


def resolve_effects(effects: Sequence[Effect], context: EffectContext) -> Events:
    """Resolve effects that happen together: first all their damage at once, then the rest."""
    target = context.target
    damages, others = [], []
    for effect in effects:
        if (effect.only or effect.never) and not target.stats.is_affected_by(effect):
            if len(effects) == 1 and not effect.on_self:
                yield Unaffected(target)
        elif isinstance(effect, Damage):
            if context.critical or not effect.critical_only:
                damages.append(effect)
        else:
            others.append(effect)
    if damages and target.hp:
        yield from deal_damage(damages, context)
    for effect in others:
        if effect.on_self:
            on_actor = context.between(context.actor, context.actor)
            yield from _RESOLVERS[type(effect)](effect, on_actor)
        elif target.hp or _reaches_fallen(effect, context.actor, target):
            yield from _RESOLVERS[type(effect)](effect, context)


def _reaches_fallen(effect: Effect, actor: Combatant, fallen: Combatant) -> bool:
    """Return whether an effect works on someone at 0 hit points. Only a special raises the dead."""
    if fallen.side != actor.side:
        return isinstance(effect, Special) and effect.on_fallen and not fallen.dead
    return not fallen.dead or isinstance(effect, Special)


def _attack(attack: Attack, outer: EffectContext) -> Events:
    actor, target, battle = outer.actor, outer.target, outer.battle
    if attack.ammunition:
        if not actor.uses_left.get(attack.ammunition):
            return
        yield UsesSpent(actor, Cost(attack.ammunition))
    context = outer if outer.attack is None and outer.save is None else outer.between(actor, target)
    context.attack, context.attacker = attack, actor.stats
    defenders = battle.sides[target.side]
    for defender in defenders:
        if "about to be attacked" in defender.stats.triggers:
            yield from fire_triggers("about to be attacked", defender, context)
    situation = battle.situation(actor, target, battle.round)
    context.advantage = attack_advantage(
        attack, actor.stats, target.stats, situation, context.disadvantage
    )
    roll = d20(context, actor, attack.bonus, context.advantage, actor.stats.attack_die)
    context.roll = roll
    context.armor_class = target.stats.armor_class
    hit = attack_hits(context)
    if not hit and "about to miss" in actor.stats.triggers:
        yield from fire_triggers("about to miss", actor, context)
        roll, hit = context.roll, attack_hits(context)
    for defender in defenders if hit else ():
        if hit and "about to be hit" in defender.stats.triggers:
            yield from fire_triggers("about to be hit", defender, context)
            hit = attack_hits(context)
    context.critical = hit and _is_critical(attack, roll.natural, actor, target)
    yield AttackRolled(
        actor,
        target,
        attack,
        roll,
        context.armor_class,
        hit,
        context.critical,
        context.armor_adjustments,
        context.decided_by,
    )
    yield from _after_attack_roll(attack, context, hit)


def _after_attack_roll(attack: Attack, context: EffectContext, hit: bool) -> Events:
    actor, target = context.actor, context.target
    if hit and "hit" in actor.stats.triggers:
        yield from fire_triggers("hit", actor, context)
    if actor.conditions or target.conditions:
        yield from end_on("attack", actor)
        yield from end_on("attacked", target)
        yield from end_on("hit", actor) if hit else ()
    if hit:
        yield from resolve_effects(attack.on_hit + context.riders, context)
    if "was attacked" in target.stats.triggers:
        yield from fire_triggers("was attacked", target, context)
    if "has attacked" in actor.stats.triggers:
        yield from fire_triggers("has attacked", actor, context)


def attack_hits(context: EffectContext) -> bool:
    """Return whether the attack roll hits, as things stand."""
    roll = context.roll
    if roll is None or context.foiled:
        return False
    if context.lands or roll.natural == 1:
        return context.lands
    return roll.natural >= context.actor.stats.lowest_critical or roll.total >= context.armor_class


def opportunity_attack(attack: Attack, context: EffectContext) -> Events:
    """Make an opportunity attack."""
    context.disadvantage = "opportunity attacks against" in context.target.stats.disadvantage
    return resolve_effects((attack,), context)


def _is_critical(attack: Attack, natural: int, actor: Combatant, target: Combatant) -> bool:
    helpless = not attack.ranged and "helpless" in target.stats.states
    in_range = natural >= actor.stats.lowest_critical
    return (helpless or in_range) and "never critically hit" not in target.stats.states


def _save(save: Save, outer: EffectContext) -> Events:
    context = outer.between(outer.actor, outer.target)
    context.save = save
    evades = context.target.stats.evades(save)
    if not (yield from saving_throw(context, context.target, save)):
        context.halved_by = "evasion" if evades else ""
        yield from resolve_effects(save.on_fail, context)
    elif evades:
        yield Triggered(context.target, EVASION)
    elif save.half:
        context.halved_by = "the save"
        damages = [effect for effect in save.on_fail if isinstance(effect, Damage)]
        yield from resolve_effects(damages, context)


def _heal(heal: Heal, context: EffectContext) -> Events:
    target, (number, sides, bonus) = context.target, heal.dice
    highest = "highest healing" in target.stats.states and not heal.temporary
    faces = [sides] * number if highest else context.roller.dice(number, sides)
    amount = max(0, sum(faces) + bonus)
    if heal.temporary:
        yield Healed(target, sides, faces, amount, max(amount, target.temporary_hp), temporary=True)
    else:
        yield regain_hit_points(target, amount, sides, faces)
        if heal.in_return and target is not context.actor:
            yield regain_hit_points(context.actor, heal.in_return)


def _apply(apply: Apply, context: EffectContext) -> Events:
    target, save, action = context.target, context.save, context.action
    if target.stats.is_immune_to(apply.condition) or not target.hp:
        yield Unaffected(target)
        return
    repeat_save = (save.ability, save.dc, save.magic) if save and apply.repeat else None
    if apply.escape_dc:
        saves = target.stats.saves
        ability: Ability = "Strength" if saves["Strength"] >= saves["Dexterity"] else "Dexterity"
        repeat_save = ability, apply.escape_dc, False
    active = ActiveCondition(
        apply.condition,
        source=context.actor.index,
        rounds=apply.rounds,
        lingers=apply.lingers,
        concentration=bool(action and action.concentration),
        repeat_save=repeat_save,
        spell_level=action.spell_level if action else None,
    )
    announced = target.announced_action()
    yield ConditionApplied(target, active)
    if announced and target is not context.actor and spoils(apply.condition, announced):
        yield Spoiled(target, announced)
    if not target.stats.can_act or "no spells" in target.stats.states:
        yield from lose_concentration(context.battle, target)


def _cure(cure: Cure, context: EffectContext) -> Events:
    for active in context.target.conditions:
        condition = active.condition
        if condition.name in cure.conditions or condition.counts_as in cure.conditions:
            yield ConditionEnded(context.target, active)


def _paid(paid: Paid, context: EffectContext) -> Events:
    on_fail = [effect for save in paid.effects if isinstance(save, Save) for effect in save.on_fail]
    present = context.target.stats.condition_names
    needless = any(
        effect.condition.name in present for effect in on_fail if isinstance(effect, Apply)
    )
    if context.actor.can_pay((paid.cost,)) and not needless:
        yield UsesSpent(context.actor, paid.cost, paid.name)
        # It shares the hit's critical, but must not fire the target's triggers as a second hit.
        rider_context = context.between(context.actor, context.target)
        rider_context.critical = context.critical
        yield from resolve_effects(paid.effects, rider_context)


def _special(special: Special, context: EffectContext) -> Events:
    return context.mechanics.specials[special.mechanic](special, context)


_RESOLVERS: dict[type[Effect], Callable[[Any, EffectContext], Events]] = {
    Attack: _attack,
    Save: _save,
    Heal: _heal,
    Apply: _apply,
    Cure: _cure,
    Paid: _paid,
    Special: _special,
}
