"""What a spell rolls at the table, with its caster's numbers, its level and their features."""

from collections.abc import Sequence

from msgspec.structs import replace

from app.rules.core.caching import cached
from app.rules.core.dice import Dice, Roller
from app.rules.encounters.profiles import preparations_of
from app.rules.engine.binding import Effects, SpellCast
from app.rules.engine.mechanics.variants import amend
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Action, Damage, Effect, Heal, Save, Special, Trigger
from app.rules.schema.features import SpellBoost
from app.rules.schema.spells import Spell
from app.rules.schema.traversal import every_effect, rewritten
from app.rules.sheet.breakdown import Term
from app.rules.sheet.cache import BuildKey, cached_sheet
from app.rules.table.effect_rolls import roll_effects
from app.rules.table.effects import effects_of_spell
from app.rules.table.rolls import TableRoll, dice_part, flat_parts, new_roll


def table_action(spell: Spell) -> Action:
    """Return the row that a spell is rolled from. It has no effects if there is nothing to roll."""
    reaction = tuple(effect for trigger in spell.triggers for effect in trigger.effects)
    return spell.at_table or next(iter(spell.actions), None) or Action(spell.name, reaction)


def bound_effects(build: BuildKey, cast: SpellCast) -> Effects:
    """Return a casting's effects, with every amount worked out."""
    spell = cast.spell
    row = replace(table_action(spell), name=spell.name, kind="spell", spell_level=cast.level)
    (action,) = amend([cast.caster().action(row)], _preparations(build))
    effects = action.effects
    if any(effect.hit_points for effect in effects_of_spell(build.compendium, spell.name)):
        # The lasting effect brings these hit points, as aid's does.
        effects = without_healing(effects)
    for boost in boosts_of(build):
        if boost.school in ("", spell.school.lower()):
            effects = _boosted(effects, boost, cast)
    return effects


def without_healing(effects: Effects) -> Effects:
    """Return all but the healing among some effects."""
    return tuple(effect for effect in effects if not isinstance(effect, Heal))


def plain_dice(effects: Effects) -> list[Dice]:
    """Return the dice among some effects that are neither damage nor healing."""
    specials = (effect for effect in every_effect(effects) if isinstance(effect, Special))
    return [special.dice for special in specials if special.dice.number]


def roll_spell(
    title: str, effects: Effects, stats: EffectiveStats, roller: Roller, mode: int = 0
) -> list[TableRoll]:
    """Roll a casting's effects. ``mode`` is the advantage that the player asks for."""
    rolls = roll_effects(title, effects, stats, roller, mode)
    for number, sides, bonus in plain_dice(effects):
        parts = [dice_part(sides, roller.dice(number, sides)), *flat_parts([Term(bonus, "")])]
        rolls.append(new_roll(title, parts))
    return rolls


@cached(max_entries=48)
def boosts_of(build: BuildKey) -> Sequence[SpellBoost]:
    """Return what a hero's features add to their spells at the table."""
    features = cached_sheet(build).features
    names = {feature.name for feature in features}
    boosts = (boost for feature in features for boost in feature.spell_boosts)
    return tuple(boost for boost in boosts if not boost.needs or boost.needs in names)


@cached(max_entries=48)
def _preparations(build: BuildKey) -> Sequence[Trigger]:
    return tuple(preparations_of(cached_sheet(build)))


def _boosted(effects: Effects, boost: SpellBoost, cast: SpellCast) -> Effects:
    match boost.gives:
        case "damage":
            bonus = cast.owner.variables.evaluate(boost.plus)
            return _with_one_bonus(effects, bonus, boost.damage_type)
        case "half damage" if not cast.spell.level:
            return rewritten(effects, _half_on_a_save)
        case "highest healing":
            return rewritten(effects, _highest_healing)
    return effects


def _with_one_bonus(effects: Effects, bonus: int, damage_type: str) -> Effects:
    """Return the effects with a bonus on their first damage roll of a type, or of any type."""
    bonuses = iter([bonus])

    def add(effect: Effect) -> Effect:
        if isinstance(effect, Damage) and damage_type in ("", effect.damage_type):
            return replace(effect, dice=effect.dice.plus(next(bonuses, 0)))
        return effect

    return rewritten(effects, add)


def _half_on_a_save(effect: Effect) -> Effect:
    return replace(effect, half=True) if isinstance(effect, Save) else effect


def _highest_healing(effect: Effect) -> Effect:
    if not isinstance(effect, Heal) or effect.temporary:
        return effect
    number, sides, bonus = effect.dice
    return replace(effect, dice=Dice(0, 0, number * sides + bonus))
