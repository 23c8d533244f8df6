"""The d20, damage dice, and the firing of triggers."""

from collections.abc import Generator

from app.rules.core.d20 import Roll
from app.rules.core.dice import Dice
from app.rules.core.events import Event
from app.rules.core.roller import Roller, roll_d20
from app.rules.engine.advantage import filter_matches, save_advantage
from app.rules.engine.events import DamageRoll, DiceRolled, SaveRolled
from app.rules.engine.state import REACTION, Combatant, EffectContext, Events
from app.rules.schema.actions import Damage, Save, Trigger, TriggerTime


def d20(
    context: EffectContext,
    creature: Combatant,
    bonus: int,
    advantage: int = 0,
    extra_sides: int = 0,
) -> Roll:
    """Roll a d20 for a creature."""
    return roll_d20(context.roller, bonus, advantage, extra_sides, lucky=creature.stats.lucky)


def saving_throw(
    context: EffectContext, target: Combatant, save: Save, reason: str = ""
) -> Generator[Event, None, bool]:
    """Make a saving throw, with whatever can rescue a failed one. Return whether it is made."""
    yield (rolled := roll_save(context, target, save, reason))
    if context.save is save:
        context.roll = rolled.roll
    if rolled.made or "failed save" not in target.stats.triggers:
        return rolled.made
    rescue = context.between(context.actor, target)
    rescue.save, rescue.roll, rescue.reason = save, rolled.roll, reason
    for trigger in target.stats.triggers["failed save"]:
        if not rescue.saved:
            yield from fire_trigger(trigger, target, rescue)
    return rescue.saved


def roll_save(
    context: EffectContext, target: Combatant, save: Save, reason: str = ""
) -> SaveRolled:
    """Roll the d20 of a saving throw."""
    stats = target.stats
    if f"{save.ability} saves" in stats.fails:
        return SaveRolled(target, save.ability, roll=None, dc=save.dc, made=False, reason=reason)
    advantage = save_advantage(save, stats)
    roll = d20(context, target, stats.saves[save.ability], advantage, stats.save_die)
    return SaveRolled(target, save.ability, roll, save.dc, roll.total >= save.dc, reason)


def roll_damage(damage: Damage, weapon: Damage, context: EffectContext) -> DamageRoll:
    """Roll damage against the target. It never goes below 0."""
    typed = damage if damage.damage_type else weapon
    _, sides, bonus = damage.dice
    faces, rerolled = damage_faces(damage, context.critical, context.roller)
    rolled = max(0, sum(faces) + bonus) // (2 if context.halved_by else 1)
    stats, damage_type = context.target.stats, typed.damage_type
    taken = stats.damage_taken(rolled, damage_type, typed.magic)
    defenses = () if taken == rolled else stats.defenses_against(damage_type, typed.magic)
    return DamageRoll(
        damage_type, sides, faces, bonus, taken, rerolled, context.halved_by, defenses
    )


def roll_dice(
    context: EffectContext, actor: Combatant, name: str, dice: Dice, needed: int = 0
) -> Generator[Event, None, int]:
    """Roll dice in the open, for something that has no event of its own. Return the total."""
    faces = context.roller.dice(dice.number, dice.sides)
    yield (rolled := DiceRolled(actor, name, dice.sides, faces, dice.bonus, needed))
    return rolled.total


def damage_faces(damage: Damage, critical: bool, roller: Roller) -> tuple[list[int], list[int]]:
    """Return the faces that count, and any that were rerolled. A critical hit doubles the dice."""
    number, sides, _ = damage.dice
    faces = roller.dice(number + extra_dice(damage) if critical else number, sides)
    return faces, _reroll_low(faces, damage, roller) if damage.reroll else []


def extra_dice(damage: Damage) -> int:
    """Return how many dice a critical hit adds."""
    return damage.dice.number + damage.critical_dice


def fire_triggers(time: TriggerTime, owner: Combatant, context: EffectContext) -> Events:
    """Fire those of the owner's triggers for this time that apply and can be paid for."""
    for trigger in owner.stats.triggers.get(time, ()):
        yield from fire_trigger(trigger, owner, context)


def fire_trigger(trigger: Trigger, owner: Combatant, context: EffectContext) -> Events:
    """Fire a trigger, if it applies and can be paid for."""
    able = owner.hp or trigger.on == "death"
    if able and _is_ready(trigger, owner) and _applies(trigger, owner, context):
        return context.mechanics.triggers[trigger.mechanic](trigger, owner, context)
    return iter(())


def _reroll_low(faces: list[int], damage: Damage, roller: Roller) -> list[int]:
    low = sorted((face, index) for index, face in enumerate(faces) if face <= damage.reroll)
    for _, index in low[: damage.max_rerolls]:
        faces[index] = roller.die(damage.dice.sides)
    return [face for face, _ in low[: damage.max_rerolls]]


def can_react(fighter: Combatant) -> bool:
    """Return whether a combatant has their reaction, and is able to use it."""
    stats = fighter.stats
    return stats.can_act and "no reactions" not in stats.states and REACTION not in fighter.used


def _is_ready(trigger: Trigger, owner: Combatant) -> bool:
    if trigger.once and trigger.name in owner.used:
        return False
    if trigger.reaction and REACTION in owner.used:
        return False
    return owner.can_pay(trigger.costs)


def _applies(trigger: Trigger, owner: Combatant, context: EffectContext) -> bool:
    actor, target, battle = context.actor, context.target, context.battle
    if owner is not actor and owner is not target and not trigger.allies:
        return False
    if trigger.sight and not owner.stats.sees(context.attacker or actor.stats):
        return False
    if not (trigger.when and context.attack):
        return not trigger.when
    attack, situation = context.attack, battle.situation(actor, target, battle.round)
    return filter_matches(trigger, attack, context.advantage, actor.stats, target.stats, situation)
