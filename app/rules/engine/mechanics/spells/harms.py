"""Special effects of spells against foes, each followed by the function that values it."""

from collections.abc import Sequence

from app.rules.core.dying import DECIDING_SAVES
from app.rules.core.fight import FOES
from app.rules.engine.ai.conditions import kept_up
from app.rules.engine.ai.forecast import fail_chance
from app.rules.engine.ai.options import Option, as_action, option_against
from app.rules.engine.ai.tactics import Appraisal
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.damage import drop_to_zero
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import ConditionEnded, DiceRolled, Dismissed, StruckDown, Unaffected
from app.rules.engine.mechanics.monsters.common import apart, saves_in
from app.rules.engine.rolls import fire_trigger, saving_throw
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.schema.actions import Apply, Effect, Special
from app.rules.schema.traversal import every_condition


def banish(special: Special, context: EffectContext) -> Events:
    """Resolve the effects. It is a special only so that it is valued by how it may end."""
    yield from resolve_effects(special.effects, context)


def banish_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as an absence, or as what comes of that if the caster keeps it up."""
    triggers = (row for it in every_condition(special.effects) for row in it.triggers)
    afterwards = [effect for row in triggers for effect in row.effects]
    absence = _worth(special.effects, valuation, target, concentration=True)
    place, share = valuation.place_of(target), valuation.damage_per_round(target)
    others = valuation.rounds_to_win - (place.end - place.start)
    kept: float = kept_up(valuation, 1 - share / valuation.their_damage) ** max(0.0, others)
    return absence + kept * max(0.0, _worth(afterwards, valuation, target) - absence)


def if_at_most(special: Special, context: EffectContext) -> Events:
    """Resolve the effects on a target with no more hit points than the special's bonus."""
    if context.target.hp <= special.dice.bonus:
        yield from resolve_effects(special.effects, context)
    elif not context.save:
        yield Unaffected(context.target)


def if_at_most_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as its effects, if the target is weak enough."""
    return _worth(special.effects, valuation, target) if target.hp <= special.dice.bonus else 0.0


def kill_outright(special: Special, context: EffectContext) -> Events:
    """Kill the target with no damage, unless a death ward takes the blow."""
    target, warded = context.target, context.between(context.actor, context.target)
    for trigger in target.stats.triggers.get("drop", ()):
        if trigger.mechanic == "survive_once":
            yield from fire_trigger(trigger, target, warded)
    if target.hp and not warded.spared:
        yield from drop_to_zero(context, outright=True)


def dismiss(special: Special, context: EffectContext) -> Events:
    """Put the target out of the battle alive. The effects say what has become of it."""
    target = context.target
    if not target.hp:
        return
    before = target.conditions
    # Apart from the spell, so that no lost concentration undoes it.
    yield from resolve_effects(special.effects, apart(context, context.actor, target))
    if target.conditions is before:
        return  # It is immune.
    for bearer, active in context.battle.caused_by(target):
        if "source falls" in active.condition.ends_on:
            yield ConditionEnded(bearer, active)
    for active in target.conditions:
        if active.concentration:
            yield ConditionEnded(target, active)
    if target.side == FOES:
        yield StruckDown(target, target.hp)
    yield Dismissed(target, beaten=target.side == FOES)


def removal_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value the end of a foe as a blow that is sure to drop it."""
    applied = (effect for effect in special.effects if isinstance(effect, Apply))
    immune = any(target.stats.is_immune_to(effect.condition) for effect in applied)
    if immune or target not in valuation.foes:
        return 0.0
    hp = target.hp + target.temporary_hp
    sure = Option(as_action(()), (), 0, False, (), damage=hp, lands=1, least=hp, most=hp + 1)
    return valuation.damage(sure, target)


def no_first_save(special: Special, context: EffectContext) -> Events:
    """Resolve saves as if they had been failed, so that only their repeats are rolled."""
    for save in saves_in(special.effects):
        failed = context.between(context.actor, context.target)
        failed.save = save
        yield from resolve_effects(save.on_fail, failed)


def no_first_save_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as what the saves are against."""
    return sum(_worth(save.on_fail, valuation, target) for save in saves_in(special.effects))


def three_saves(special: Special, context: EffectContext) -> Events:
    """Repeat a save until three are made or three are failed. Failure has the save's effects."""
    for save in saves_in(special.effects):
        made: list[bool] = []
        while max(made.count(True), made.count(False)) < DECIDING_SAVES:
            made.append((yield from saving_throw(context, context.target, save, "creeping")))
        if not made[-1]:
            yield from resolve_effects(save.on_fail, context)


def three_saves_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as if one save decided."""
    return sum(
        fail_chance(save, target.stats) * _worth(save.on_fail, valuation, target)
        for save in saves_in(special.effects)
    )


def random_ray(special: Special, context: EffectContext) -> Events:
    """Resolve the effect that a die picks. The face after the last gives two of them."""
    if not (rays := special.effects):
        return
    faces = context.roller.dice(1, len(rays) + 1)
    yield DiceRolled(context.actor, "choice of ray", len(rays) + 1, faces)
    if faces[0] > len(rays):
        faces = context.roller.dice(2, len(rays))
        yield from (DiceRolled(context.actor, "choice of ray", len(rays), [it]) for it in faces)
    for face in faces:
        yield from resolve_effects((rays[face - 1],), context)


def random_ray_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as the average ray, with the chance of a second."""
    rays = len(special.effects)
    share = (rays + 2) / (rays + 1) / max(1, rays)
    return share * sum(_worth((ray,), valuation, target) for ray in special.effects)


def _worth(
    effects: Sequence[Effect],
    valuation: Valuation,
    target: Combatant,
    *,
    concentration: bool = False,
) -> float:
    """Value some effects on a foe."""
    actor, battle = valuation.actor, valuation.battle
    if target not in valuation.foes:
        return 0.0
    situation = battle.situation(actor, target, valuation.round)
    option = option_against(as_action(tuple(effects)), actor.stats, target.stats, situation)
    worth = valuation.damage(option, target) if option.damage else 0.0
    for effect, chance in option.others:
        if isinstance(effect, Apply):
            worth += chance * valuation.condition(
                effect, target, late=False, concentration=concentration
            )
        elif isinstance(effect, Special) and effect.mechanic in APPRAISALS:
            worth += chance * APPRAISALS[effect.mechanic](effect, valuation, target)
    return worth


SPECIALS = {
    "banish": banish,
    "if_at_most": if_at_most,
    "kill_outright": kill_outright,
    "dismiss": dismiss,
    "no_first_save": no_first_save,
    "three_saves": three_saves,
    "random_ray": random_ray,
}
APPRAISALS: dict[str, Appraisal] = {
    "banish": banish_worth,
    "if_at_most": if_at_most_worth,
    "kill_outright": removal_worth,
    "dismiss": removal_worth,
    "no_first_save": no_first_save_worth,
    "three_saves": three_saves_worth,
    "random_ray": random_ray_worth,
}
