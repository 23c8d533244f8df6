"""What a spell rolls at the table, with its caster's numbers, its level and their features."""

from collections.abc import Sequence

from msgspec.structs import replace

from app.rules.core.caching import cached
from app.rules.core.dice import Dice
from app.rules.core.roller import Roller
from app.rules.encounters.profiles import preparations_of
from app.rules.encounters.spell_boosts import boosted, spell_boosts
from app.rules.engine.binding import Effects, SpellCast
from app.rules.engine.mechanics.variants import amend
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Action, Heal, Special, Trigger
from app.rules.schema.features import SpellBoost
from app.rules.schema.spells import Spell
from app.rules.schema.traversal import every_effect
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
    return boosted(effects, boosts_of(build), cast)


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
    return spell_boosts(cached_sheet(build))


@cached(max_entries=48)
def _preparations(build: BuildKey) -> Sequence[Trigger]:
    return tuple(preparations_of(cached_sheet(build)))
