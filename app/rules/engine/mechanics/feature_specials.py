"""Special effects of features and magic items, each followed by its value to the tactics."""

from collections.abc import Iterable

from app.rules.engine.ai.forecast import fail_chance
from app.rules.engine.ai.tactics import Appraisal
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.damage import drop_to_zero
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import (
    ConditionEnded,
    PercentileRolled,
    Triggered,
    Unaffected,
    UsesSpent,
)
from app.rules.engine.rolls import saving_throw
from app.rules.engine.state import ActiveCondition, Battle, Combatant, EffectContext, Events
from app.rules.schema.actions import (
    LEGENDARY_POOL,
    Apply,
    Cost,
    Damage,
    Effect,
    Heal,
    Save,
    Special,
    Trigger,
)

BEHEADING = Trigger("beheading stroke", on="hit")
NATURAL_20_CHANCE = 1 / 20
# The rounds for which a hostile spell would be expected to go on.
ROUNDS_SPARED = 2


def slay(special: Special, context: EffectContext) -> Events:
    """Drop the target to 0 hit points, for a use from the pool if one is named."""
    if special.pool:
        if not context.actor.uses_left.get(special.pool):
            return
        yield UsesSpent(context.actor, Cost(special.pool))
    if context.target.hp:
        yield from drop_to_zero(context)


def slay_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as the damage that it saves dealing."""
    return target.hp * bool(not special.pool or valuation.actor.uses_left.get(special.pool))


def behead(_special: Special, context: EffectContext) -> Events:
    """Slay on a natural 20, unless the target is legendary or immune to slashing."""
    if context.critical and context.roll and context.roll.natural == 20 and _mortal(context.target):
        yield Triggered(context.actor, BEHEADING)
        yield from drop_to_zero(context)


def behead_worth(_special: Special, _valuation: Valuation, target: Combatant) -> float:
    """Value it by the chance of a 20."""
    return NATURAL_20_CHANCE * target.hp * _mortal(target)


def on_critical(special: Special, context: EffectContext) -> Events:
    """Resolve the effects only on a critical hit."""
    if context.critical:
        yield from resolve_effects(special.effects, context.between(context.actor, context.target))


def on_critical_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value the effects by the chance of a 20."""
    return NATURAL_20_CHANCE * _worth(special.effects, valuation, target)


def if_weakened(special: Special, context: EffectContext) -> Events:
    """Resolve the effects only on a target with no more hit points than the special's bonus."""
    if context.target.hp <= special.dice.bonus:
        yield from resolve_effects(special.effects, context.between(context.actor, context.target))


def if_weakened_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value the effects if the target is weak enough already."""
    return _worth(special.effects, valuation, target) * (target.hp <= special.dice.bonus)


def end_vibrations(special: Special, context: EffectContext) -> Events:
    """End the actor's condition that the pool names, and make the foe who bore it save.

    A failure brings the save's effects, and a success the special's other effects.
    """
    actor, marked = context.actor, _marked(special, context.battle, context.actor)
    for bearer, active in context.battle.caused_by(actor):
        if active.condition.name == special.pool:
            yield ConditionEnded(bearer, active)
    saves, others = _saves_and_others(special)
    if not (marked and saves):
        yield Unaffected(context.target)
        return
    on_foe = context.between(actor, marked)
    made = yield from saving_throw(on_foe, marked, saves[0])
    yield from resolve_effects(others if made else saves[0].on_fail, on_foe)


def end_vibrations_worth(special: Special, valuation: Valuation, _target: Combatant) -> float:
    """Value both results of the save, on whichever foe bears the condition."""
    marked = _marked(special, valuation.battle, valuation.actor)
    saves, others = _saves_and_others(special)
    if not (marked and saves):
        return 0.0
    made = 1 - fail_chance(saves[0], marked.stats)
    return _worth(saves[:1], valuation, marked) + made * _worth(others, valuation, marked)


def end_spell(_special: Special, context: EffectContext) -> Events:
    """End the worst spell that a foe has put on anyone of the actor's side."""
    worst = _worst_spell(context.battle, context.actor)
    yield ConditionEnded(*worst) if worst else Unaffected(context.actor)


def end_spell_worth(_special: Special, valuation: Valuation, _target: Combatant) -> float:
    """Value the turns that it gives back."""
    if not (worst := _worst_spell(valuation.battle, valuation.actor)):
        return 0.0
    ally, active = worst
    rounds = min(ROUNDS_SPARED, valuation.rounds_to_win)
    return active.condition.worth * valuation.damage_per_round(ally) * rounds


def pray(special: Special, context: EffectContext) -> Events:
    """Roll a d100. On the special's bonus or less, every living ally gets the effects."""
    actor, roll = context.actor, context.roller.die(100)
    yield PercentileRolled(actor, roll, special.dice.bonus)
    if roll <= special.dice.bonus:
        for ally in _living_allies(context.battle, actor):
            yield from resolve_effects(special.effects, context.between(actor, ally))


def pray_worth(special: Special, valuation: Valuation, _target: Combatant) -> float:
    """Value the effects on each ally, by the chance of an answer."""
    allies = _living_allies(valuation.battle, valuation.actor)
    return special.dice.bonus / 100 * sum(_worth(special.effects, valuation, it) for it in allies)


def _worth(effects: Iterable[Effect], valuation: Valuation, target: Combatant) -> float:
    """Value the effects that are inside a special, where no forecast looks."""
    total = 0.0
    for effect in filter(target.stats.is_affected_by, effects):
        bearer = valuation.actor if effect.on_self else target
        match effect:
            case Damage(dice=dice):
                dealt = int(dice.average)
                total += min(bearer.hp, bearer.stats.damage_taken(dealt, effect.damage_type, True))
            case Save():
                total += fail_chance(effect, bearer.stats) * _worth(
                    effect.on_fail, valuation, bearer
                )
            case Apply():
                total += valuation.condition(effect, bearer, late=False)
            case Heal():
                total += valuation.healing(effect.dice.average, bearer, temporary=effect.temporary)
            case Special() if effect.mechanic in APPRAISALS:
                total += APPRAISALS[effect.mechanic](effect, valuation, bearer)
    return total


def _mortal(target: Combatant) -> bool:
    return LEGENDARY_POOL not in target.uses_left and "slashing" not in target.stats.immunities


def _marked(special: Special, battle: Battle, actor: Combatant) -> Combatant | None:
    foes = battle.foes_of(actor)
    bearers = (who for who, it in battle.caused_by(actor) if it.condition.name == special.pool)
    return next((bearer for bearer in bearers if bearer in foes), None)


def _saves_and_others(special: Special) -> tuple[list[Save], list[Effect]]:
    saves = [effect for effect in special.effects if isinstance(effect, Save)]
    return saves, [effect for effect in special.effects if not isinstance(effect, Save)]


def _living_allies(battle: Battle, actor: Combatant) -> list[Combatant]:
    return [ally for ally in battle.sides[actor.side] if not (ally.dead or ally.stats.absent)]


def _worst_spell(battle: Battle, actor: Combatant) -> tuple[Combatant, ActiveCondition] | None:
    spells = (
        (ally, active)
        for ally in _living_allies(battle, actor)
        for active in ally.conditions
        if active.spell_level is not None and battle.fighters[active.source].side != actor.side
    )
    return max(spells, key=lambda borne: borne[1].condition.worth, default=None)


SPECIALS = {
    "slay": slay,
    "behead": behead,
    "on_critical": on_critical,
    "if_weakened": if_weakened,
    "end_vibrations": end_vibrations,
    "end_spell": end_spell,
    "pray": pray,
}
APPRAISALS: dict[str, Appraisal] = {
    "slay": slay_worth,
    "behead": behead_worth,
    "on_critical": on_critical_worth,
    "if_weakened": if_weakened_worth,
    "end_vibrations": end_vibrations_worth,
    "end_spell": end_spell_worth,
    "pray": pray_worth,
}
