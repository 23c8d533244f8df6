"""Figures that a sheet shows about its spells."""

from collections import Counter
from typing import NamedTuple

from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage
from app.rules.schema.amounts import Variables
from app.rules.schema.features import SpellChoice
from app.rules.schema.spells import Spell
from app.rules.schema.traversal import every_effect
from app.rules.sheet.sheet import Sheet


class CantripGrowth(NamedTuple):
    """A cantrip's number of attacks at the caster's level, and its damage dice if they grew."""

    attacks: int = 1
    dice: Dice | None = None


def count_prepared(sheet: Sheet) -> Counter[str]:
    """Count each class's spells that are prepared by choice, and not always prepared."""
    daily = {
        choice.key
        for choice in sheet.choices
        if isinstance(choice, SpellChoice) and choice.prepared
    }
    prepared = (spell for spell in sheet.spells if spell.source in daily and spell.how == "slot")
    return Counter(spell.class_name for spell in prepared)


def cantrip_growth(spell: Spell, variables: Variables) -> CantripGrowth:
    """Return how far a cantrip has grown with its caster's level. Other spells never grow."""
    if spell.level or not spell.actions:
        return CantripGrowth()
    action = spell.actions[0]
    attacks = variables.evaluate(action.repeats)
    for effect in every_effect(action.effects):
        if isinstance(effect, Damage) and (number := variables.evaluate(effect.number)) > 1:
            return CantripGrowth(attacks, Dice(number, effect.dice.sides))
    return CantripGrowth(attacks)


def can_recover_slots(sheet: Sheet) -> bool:
    """Return whether a feature, such as Arcane Recovery, gives back slots on a short rest."""
    benefits = (feature.short_rest_benefit for feature in sheet.features)
    return any(benefit and benefit.gives == "slots" for benefit in benefits)
