"""Damage and what follows from it: lost concentration, dropping to 0 hit points, and death."""

from collections.abc import Sequence

from app.rules.core.caching import cached
from app.rules.core.d20 import NO_ADJUSTMENTS
from app.rules.core.dying import concentration_dc, wakes, wound_from
from app.rules.core.events import Died
from app.rules.core.fight import FOES
from app.rules.engine.events import (
    ConditionEnded,
    DamageTaken,
    DeathSaveRolled,
    Dropped,
    Healed,
    Spoiled,
    Stabilized,
    StruckDown,
)
from app.rules.engine.rolls import d20, fire_triggers, roll_damage, saving_throw
from app.rules.engine.state import Battle, Combatant, EffectContext, Events
from app.rules.schema.actions import Damage, Ending, Save


def deal_damage(damages: Sequence[Damage], context: EffectContext) -> Events:
    """Roll all the damage of one hit, and deal it as one amount."""
    target, triggers = context.target, context.target.stats.triggers
    damage_rolls, total = [], 0
    for damage in damages:
        damage_rolls.append(rolled := roll_damage(damage, damages[0], context))
        total += rolled.suffered
    context.damage_rolls, context.damage = damage_rolls, total
    context.damage_adjustments = NO_ADJUSTMENTS
    if context.attack and "about to take damage" in triggers:
        yield from fire_triggers("about to take damage", target, context)
    wound = wound_from(context.damage, target.hp, target.max_hp, target.temporary_hp)
    if not wound.hp and not wound.kills_outright and "drop" in triggers:
        context.damage_types = tuple(each.damage_type for each in damage_rolls)
        yield from fire_triggers("drop", target, context)
    hp = 1 if context.spared else wound.hp
    yield DamageTaken(
        context.actor,
        target,
        damage_rolls,
        context.damage,
        wound.temporary_hp,
        hp,
        target.temporary_hp,
        target.hp,
        context.damage_adjustments,
    )
    if damages[0].drains:
        yield regain_hit_points(context.actor, context.damage // 2)
    if not target.hp:
        yield from drop_to_zero(context, outright=wound.kills_outright)
    elif context.damage:
        yield from _after_damage(context)
    if "struck" in triggers:
        yield from fire_triggers("struck", target, context)


def regain_hit_points(
    target: Combatant, amount: int, sides: int = 0, faces: Sequence[int] = ()
) -> Healed:
    """Return the event that heals the target up to their maximum, unless they cannot be healed."""
    blocked = "no healing" in target.stats.states
    gain = 0 if blocked else max(0, min(amount, target.max_hp - target.hp))
    wasted = max(0, amount - gain)
    return Healed(target, sides, list(faces), gain, target.hp + gain, False, wasted, blocked)


def drop_to_zero(context: EffectContext, *, outright: bool = False) -> Events:
    """Drop the target. A foe dies, a companion is out, and a hero is dying or killed outright."""
    target, killer = context.target, context.actor
    dies = target.side == FOES or (target.is_hero and outright)
    # Death triggers fire first, since the death itself may end the battle.
    if dies and "death" in target.stats.triggers:
        yield from fire_triggers("death", target, context.between(killer, target))
    if target.hp:
        yield StruckDown(target, target.hp)
    yield Died(target, killer) if dies else Dropped(target, dying=target.is_hero)
    for bearer, active in context.battle.caused_by(target):
        if active.concentration or "source falls" in active.condition.ends_on:
            yield ConditionEnded(bearer, active)
    for active in target.conditions:
        if not (active.condition.lasting or active.condition.has_state("swallowed")):
            yield ConditionEnded(target, active)
    if "kill" in killer.stats.triggers and killer.hp:
        yield from fire_triggers("kill", killer, context)


def death_save(context: EffectContext) -> Events:
    """Roll a death saving throw for the actor."""
    hero = context.actor
    if "stabilizes" in hero.stats.states:
        yield Stabilized(hero)
        return
    roll = d20(context, hero, bonus=0, extra_sides=hero.stats.save_die)
    saves = hero.death_saves.after_roll(roll.natural, roll.total)
    yield DeathSaveRolled(hero, roll, saves)
    if wakes(roll.natural):
        yield Healed(hero, sides=0, faces=[], amount=1, after=1)
    elif saves.dead:
        yield Died(hero, None)


def end_on(ending: Ending, bearer: Combatant) -> Events:
    """End those of the bearer's conditions that have this ending."""
    for active in bearer.conditions:
        if ending in active.condition.ends_on:
            yield ConditionEnded(bearer, active)


def lose_concentration(battle: Battle, caster: Combatant) -> Events:
    """End whatever the caster is concentrating on."""
    for bearer, active in battle.caused_by(caster):
        if active.concentration:
            yield ConditionEnded(bearer, active)


def is_concentrating(battle: Battle, caster: Combatant) -> bool:
    """Return whether the caster is concentrating on a spell."""
    for bearer in battle.fighters:
        for active in bearer.conditions:
            if active.concentration and active.source == caster.index:
                return True
    return False


@cached(max_entries=64)
def _concentration_save(dc: int) -> Save:
    """Return the same row each time, since what is cached about a row is found by its identity."""
    return Save("Constitution", (), dc=dc)


def _after_damage(context: EffectContext) -> Events:
    target = context.target
    action = target.announced_action() if target.stats.announced else None
    if action and action.announced and 0 < action.announced.breaks_at <= target.staggered:
        yield Spoiled(target, action)
    if target.conditions:
        yield from end_on("damage", target)
        if not target.temporary_hp:
            yield from end_on("no temporary hit points", target)
    if is_concentrating(context.battle, target):
        save = _concentration_save(concentration_dc(context.damage))
        if not (yield from saving_throw(context, target, save, "concentration")):
            yield from lose_concentration(context.battle, target)
    if context.attack and "took damage" in target.stats.triggers:
        yield from fire_triggers("took damage", target, context)
