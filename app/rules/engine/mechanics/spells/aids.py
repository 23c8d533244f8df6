"""Special effects of spells that aid the caster's side, each with the function that values it."""

from collections.abc import Iterator

from app.rules.engine.ai.matchup import matchup_of
from app.rules.engine.ai.tactics import Appraisal
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.damage import regain_hit_points
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import (
    ConditionEnded,
    Healed,
    MaximumChanged,
    Revived,
    SpellChecked,
    Stabilized,
    Unaffected,
    UsesSpent,
)
from app.rules.engine.mechanics.spells.triggers import SPELL_CHECK_DC
from app.rules.engine.rolls import d20
from app.rules.engine.state import ActiveCondition, Battle, Combatant, EffectContext, Events
from app.rules.schema.actions import Apply, Cost, Special
from app.rules.schema.amounts import SPELLCASTING

# By failed death saves, what a hero's life is worth in rounds of their side's damage.
STABILIZING_WORTH = (0.05, 0.15, 0.6)
# The share of new hit points that the foes are expected to use up.
HIT_POINTS_USED = 0.5


def best_ward(special: Special, context: EffectContext) -> Events:
    """Apply whichever one of the conditions wards off the most harm from these foes."""
    impact = matchup_of(context.battle).impact
    if wards := _applied(special):
        best = min(wards, key=lambda ward: impact(ward.condition, context.target).taken)
        yield from resolve_effects((best,), context)


def best_ward_worth(special: Special, valuation: Valuation, bearer: Combatant) -> float:
    """Value it as the best of its conditions, unless the bearer has one of them."""
    wards = _applied(special)
    if any(ward.condition.name in bearer.stats.condition_names for ward in wards):
        return 0.0
    return max((_boon_worth(ward, valuation, bearer) for ward in wards), default=0.0)


def _boon_worth(boon: Apply, valuation: Valuation, bearer: Combatant) -> float:
    late = bearer is valuation.actor and valuation.takes_action
    return valuation.condition(boon, bearer, late=late, concentration=True)


def transform(special: Special, context: EffectContext) -> Events:
    """Give a hero a form whose challenge is at most their level, and its hit points."""
    target = context.target
    if not (shape := _fitting_shape(special, target)):
        yield Unaffected(target)
        return
    yield from resolve_effects((shape,), context)
    hit_points = target.profile.forms[shape.condition.form].max_hp
    yield Healed(target, 0, [], hit_points, hit_points, temporary=True)


def transform_worth(special: Special, valuation: Valuation, bearer: Combatant) -> float:
    """Value a form by the damage that it adds, and by the blows that it takes for its bearer."""
    if not (shape := _fitting_shape(special, bearer)):
        return 0.0
    form = bearer.profile.forms[shape.condition.form]
    hit_points = form.max_hp
    if bearer is valuation.actor:  # Each blow on the form is one at its own concentration.
        hit_points = min(hit_points, int(valuation.concentration_lasts(form.saves["Constitution"])))
    spare = _spare_hit_points_worth(hit_points, valuation, bearer)
    return _boon_worth(shape, valuation, bearer) + spare


def _fitting_shape(special: Special, bearer: Combatant) -> Apply | None:
    if not bearer.hp or any(condition.form for condition in bearer.stats.conditions):
        return None
    forms, level = bearer.profile.forms, bearer.profile.owner.variables.level
    shapes = (shape for shape in _applied(special) if shape.condition.form in forms)
    return next((it for it in shapes if (forms[it.condition.form].challenge or 0) <= level), None)


def raise_maximum(special: Special, context: EffectContext) -> Events:
    """Add the bonus to hit points and their maximum. The pool counts what has been added."""
    target = context.target
    if target.dead or not (gain := _maximum_gained(special, target)):
        yield Unaffected(target)
        return
    yield UsesSpent(target, Cost(special.pool, -gain))
    yield MaximumChanged(target, gain)
    yield Healed(target, 0, [], gain, target.hp + gain)


def raise_maximum_worth(special: Special, valuation: Valuation, bearer: Combatant) -> float:
    """Value it as healing for the fallen, and as spare hit points for anyone else."""
    gain = 0 if bearer.dead else _maximum_gained(special, bearer)
    if gain and not bearer.hp:
        return valuation.healing(gain, bearer)
    return _spare_hit_points_worth(gain, valuation, bearer)


def _maximum_gained(special: Special, target: Combatant) -> int:
    return max(0, special.dice.bonus - target.uses_left.get(special.pool, 0))


def _spare_hit_points_worth(hit_points: int, valuation: Valuation, bearer: Combatant) -> float:
    return HIT_POINTS_USED * valuation.healing(hit_points, bearer, temporary=True)


def share_healing(special: Special, context: EffectContext) -> Events:
    """Share the bonus out as healing among the caster's side, to the most hurt first."""
    for ally, amount in _shares(special, context.battle, context.actor):
        yield regain_hit_points(ally, amount)
        yield from resolve_effects(special.effects, context.between(context.actor, ally))


def share_healing_worth(special: Special, valuation: Valuation, actor: Combatant) -> float:
    """Value it as the healing that each would get."""
    shares = _shares(special, valuation.battle, actor)
    return sum(valuation.healing(amount, ally) for ally, amount in shares)


def _shares(special: Special, battle: Battle, actor: Combatant) -> Iterator[tuple[Combatant, int]]:
    left = special.dice.bonus
    for ally in sorted(_present(battle.sides[actor.side]), key=lambda it: it.hp / it.max_hp):
        amount = min(left, ally.max_hp - ally.hp)
        if amount > 0 and not ally.dead and ally.stats.is_affected_by(special):
            left -= amount
            yield ally, amount


def revive(special: Special, context: EffectContext) -> Events:
    """Bring a dead hero of the caster's side back with 1 hit point."""
    dead = _dead_hero(context.battle, context.actor)
    yield Revived(dead, 1) if dead else Unaffected(context.target)


def revive_worth(special: Special, valuation: Valuation, actor: Combatant) -> float:
    """Value a life above a slot and a round of fighting, since the spell cannot wait for long."""
    dead = _dead_hero(valuation.battle, actor)
    return valuation.our_damage + dead.max_hp * valuation.exchange if dead else 0.0


def _dead_hero(battle: Battle, actor: Combatant) -> Combatant | None:
    return next((ally for ally in battle.sides[actor.side] if ally.is_hero and ally.dead), None)


def stabilize(special: Special, context: EffectContext) -> Events:
    """Stabilize the dying ally who is nearest to death."""
    dying = _nearest_death(context.battle, context.actor)
    yield Stabilized(dying) if dying else Unaffected(context.target)


def stabilize_worth(special: Special, valuation: Valuation, actor: Combatant) -> float:
    """Value it by how near to death the ally is."""
    dying = _nearest_death(valuation.battle, actor)
    return STABILIZING_WORTH[dying.death_saves.failures] * valuation.our_damage if dying else 0.0


def _nearest_death(battle: Battle, actor: Combatant) -> Combatant | None:
    dying = (ally for ally in battle.sides[actor.side] if not (ally.hp or ally.out))
    return max(dying, key=lambda ally: ally.death_saves.failures, default=None)


def dispel(special: Special, context: EffectContext) -> Events:
    """End the foes' spells on whoever bears the worst of them.

    A spell above the level in the special's bonus takes a check.
    """
    actor, battle = context.actor, context.battle
    bearer = max(_present(battle.fighters) or [actor], key=lambda it: _burden(it, actor, battle))
    if not (spells := _foes_spells(bearer, actor, battle)):
        yield Unaffected(context.target)
    for active in spells:
        level = active.spell_level or 0
        dc, sure = SPELL_CHECK_DC + level, level <= special.dice.bonus
        roll = None if sure else d20(context, actor, _casting_bonus(actor))
        broken = roll is None or roll.total >= dc
        yield SpellChecked(actor, f"spell on {bearer.name}", roll, dc, broken)
        if broken:
            yield ConditionEnded(bearer, active)


def dispel_worth(special: Special, valuation: Valuation, actor: Combatant) -> float:
    """Value it as the strength that the spells on one creature add or take, for two rounds."""
    battle, best = valuation.battle, 0.0
    for bearer in battle.fighters:
        if bearer.conditions and not bearer.stats.absent:
            share = sum(
                active.condition.worth * _dispel_chance(special, active, actor)
                for active in _foes_spells(bearer, actor, battle)
            )
            if share:
                is_ally = bearer.side == actor.side
                strength = valuation.damage_per_round if is_ally else valuation.lost_turn
                best = max(best, share * strength(bearer) * min(2, valuation.rounds_to_win))
    return best


def _dispel_chance(special: Special, active: ActiveCondition, actor: Combatant) -> float:
    level = active.spell_level or 0
    by_check = (21 + _casting_bonus(actor) - SPELL_CHECK_DC - level) / 20
    return 1.0 if level <= special.dice.bonus else max(0.0, min(1.0, by_check))


def _burden(bearer: Combatant, actor: Combatant, battle: Battle) -> tuple[float, int]:
    spells = _foes_spells(bearer, actor, battle)
    return sum(active.condition.worth for active in spells), len(spells)


def _foes_spells(bearer: Combatant, actor: Combatant, battle: Battle) -> list[ActiveCondition]:
    return [
        active
        for active in bearer.conditions
        if active.spell_level is not None and battle.fighters[active.source].side != actor.side
    ]


def _casting_bonus(actor: Combatant) -> int:
    return actor.profile.owner.variables.modifiers.get(SPELLCASTING, 0)


def _present(fighters: list[Combatant]) -> list[Combatant]:
    return [fighter for fighter in fighters if not fighter.stats.absent]


def _applied(special: Special) -> list[Apply]:
    return [effect for effect in special.effects if isinstance(effect, Apply)]


SPECIALS = {
    "best_ward": best_ward,
    "transform": transform,
    "raise_maximum": raise_maximum,
    "share_healing": share_healing,
    "revive": revive,
    "stabilize": stabilize,
    "dispel": dispel,
}
APPRAISALS: dict[str, Appraisal] = {
    "best_ward": best_ward_worth,
    "transform": transform_worth,
    "raise_maximum": raise_maximum_worth,
    "share_healing": share_healing_worth,
    "revive": revive_worth,
    "stabilize": stabilize_worth,
    "dispel": dispel_worth,
}
