"""The triggers of spells: counterspell, and what a lasting spell does from turn to turn."""

from app.rules.core.pools import slot_level
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import ConditionEnded, SpellChecked, Triggered
from app.rules.engine.mechanics.monsters.common import apart
from app.rules.engine.ranks import targets_of
from app.rules.engine.rolls import d20, fire_triggers, roll_dice, saving_throw
from app.rules.engine.state import ActiveCondition, Combatant, EffectContext, Events
from app.rules.schema.actions import (
    MINUTE,
    Action,
    Apply,
    Damage,
    Save,
    Trigger,
    TriggerTime,
)
from app.rules.schema.traversal import every_effect

COUNTERSPELL_LEVEL = 3
SPELL_CHECK_DC = 10  # plus the level of the spell


def counterspell(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Foil a spell that is worth a slot, from the cheapest slot that is sure to do it.

    With no such slot, it takes the cheapest of all and a check with the trigger's bonus.
    """
    spell = context.action
    if not spell or context.saved or not _is_worth_countering(spell, owner, context):
        return
    yield from fire_triggers("about to be countered", context.actor, context)
    if context.saved:
        return
    level = spell.spell_level or 0
    ways = (way for way in owner.stats.triggers.get(trigger.on, ()) if way.name == trigger.name)
    sure = next((way for way in ways if _level(way) >= level and owner.can_pay(way.costs)), None)
    yield Triggered(owner, sure or trigger)
    roll, dc = None if sure else d20(context, owner, trigger.dice.bonus), SPELL_CHECK_DC + level
    context.foiled = roll is None or roll.total >= dc
    yield SpellChecked(owner, spell.name, roll, dc, broken=context.foiled)


def cast_subtly(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Keep a spell from being countered."""
    yield Triggered(owner, trigger)
    context.saved = True


def _level(trigger: Trigger) -> int:
    return max([COUNTERSPELL_LEVEL, *(slot_level(cost.pool) for cost in trigger.costs)])


def _is_worth_countering(spell: Action, owner: Combatant, context: EffectContext) -> bool:
    """Return whether a spell is as great as a counterspell, or may take someone out of the fight.

    A cantrip never is, since its caster loses nothing by it.
    """
    level = spell.spell_level or 0
    if not level or level >= COUNTERSPELL_LEVEL or spell.aim != "foe":
        return level >= COUNTERSPELL_LEVEL
    effects = list(every_effect(spell.effects))
    damage = sum(effect.dice.average for effect in effects if isinstance(effect, Damage))
    return any(0 < ally.hp <= damage for ally in context.battle.sides[owner.side]) or any(
        isinstance(effect, Apply) and effect.condition.has_state("helpless") for effect in effects
    )


def strike_area(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve the effects on an area of foes, the front rank first. The bonus is its size."""
    yield from _strike(Action(trigger.name, trigger.effects), trigger, owner, context)


def strike_in_stages(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Strike an area with one effect in each round of a minute. The last one is repeated."""
    if (active := _bearing(trigger, owner)) and trigger.effects:
        stage = max(0, min(MINUTE - active.rounds, len(trigger.effects)) - 1)
        yield from _strike(Action(trigger.name, (trigger.effects[stage],)), trigger, owner, context)


def _strike(blow: Action, trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    foes = context.battle.foes_of(owner)
    if not (foes and blow.effects):
        return
    area = Action(blow.name, blow.effects, targets=max(1, trigger.dice.bonus))
    nearest = min(foes, key=lambda foe: foe.stats.profile.back_rank)
    yield Triggered(owner, trigger)
    for foe in targets_of(area, context.battle, owner, nearest):
        yield from resolve_effects(area.effects, apart(context, owner, foe))


def save_or_suffer(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Repeat a save against the condition. A success ends it, and a failure has its effects."""
    active, save = _bearing(trigger, owner), next(iter(trigger.effects), None)
    if not (active and isinstance(save, Save)):
        return
    from_source = apart(context, context.battle.fighters[active.source], owner)
    if (yield from saving_throw(from_source, owner, save, active.condition.name)):
        yield ConditionEnded(owner, active)
    else:
        yield Triggered(from_source.actor, trigger)
        yield from resolve_effects(save.on_fail, from_source)


def in_last_round(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """End the condition in its last round, and then resolve the effects on its bearer."""
    if (active := _bearing(trigger, owner)) and active.rounds <= 1:
        yield from _run_its_course(active, trigger, owner, context)


def return_when_alone(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """End an absence in its last round, or once no ally is left for the foes to fight."""
    allies = (ally for ally in context.battle.sides[owner.side] if ally is not owner)
    alone = not any(ally.hp and not ally.stats.absent for ally in allies)
    if (active := _bearing(trigger, owner)) and (alone or active.rounds <= 1):
        yield from _run_its_course(active, trigger, owner, context)


def _run_its_course(
    active: ActiveCondition, trigger: Trigger, owner: Combatant, context: EffectContext
) -> Events:
    effects = [effect for effect in trigger.effects if owner.stats.is_affected_by(effect)]
    source = context.battle.fighters[active.source]
    yield from resolve_effects(effects, apart(context, source, owner))
    if active in owner.conditions:
        yield ConditionEnded(owner, active)


def by_chance(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Resolve the effects on the bearer, if the trigger's dice come to more than 0."""
    if (yield from roll_dice(context, owner, trigger.name, trigger.dice, needed=1)) > 0:
        yield from resolve_effects(trigger.effects, apart(context, owner, owner))


def survive_once(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Stay at 1 hit point, which ends the condition."""
    if (active := _bearing(trigger, owner)) and not context.spared:
        yield Triggered(owner, trigger)
        yield ConditionEnded(owner, active)
        context.spared = True


def deter_attack(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Waste an attack on the bearer, unless its maker passes the save among the effects."""
    save = next(iter(trigger.effects), None)
    if isinstance(save, Save) and owner is context.target:
        yield Triggered(owner, trigger)
        if not (yield from saving_throw(context, context.actor, save)):
            context.foiled, context.decided_by = True, trigger.name


def share_damage(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Deal the damage just taken to the source of the condition as well."""
    if (active := _bearing(trigger, owner)) and context.damage:
        source = context.battle.fighters[active.source]
        yield Triggered(source, trigger)
        shared = Damage(trigger.dice.plus(context.damage), "", magic=True)
        yield from resolve_effects((shared,), apart(context, source, source))


def _bearing(trigger: Trigger, owner: Combatant) -> ActiveCondition | None:
    """Return the condition that gives a combatant a trigger, unless it has just ended."""
    for active in owner.conditions:
        if any(row.name == trigger.name for row in active.condition.triggers):
            return active
    return None


TRIGGERS = {
    "counterspell": counterspell,
    "cast_subtly": cast_subtly,
    "strike_area": strike_area,
    "strike_in_stages": strike_in_stages,
    "save_or_suffer": save_or_suffer,
    "in_last_round": in_last_round,
    "return_when_alone": return_when_alone,
    "by_chance": by_chance,
    "survive_once": survive_once,
    "deter_attack": deter_attack,
    "share_damage": share_damage,
}
# When each of those makes sense. At another time it might set itself off without end.
TIMES: dict[str, tuple[TriggerTime, ...]] = {
    **dict.fromkeys(("strike_area", "strike_in_stages", "by_chance"), ("turn",)),
    **dict.fromkeys(("save_or_suffer", "in_last_round", "return_when_alone"), ("turn ends",)),
    "counterspell": ("foe casts",),
    "cast_subtly": ("about to be countered",),
    "survive_once": ("drop",),
    "deter_attack": ("about to be attacked",),
    "share_damage": ("took damage",),
}
