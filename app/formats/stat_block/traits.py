"""Finds a pasted trait among those of the SRD's monsters, and gives it the pasted figures."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from app.formats.stat_block.layout import Entry
from app.formats.stat_block.notation import (
    ABILITY,
    AMOUNT,
    DAMAGE_TYPE,
    ability_of,
    dice_of,
    pattern,
)
from app.rules.core.caching import cached
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.own_content.battle_checks import battle_problem
from app.rules.own_content.references import parts_of
from app.rules.schema.actions import Attack, Damage, Effect, Heal, Save, Trait, Trigger
from app.rules.schema.compendium import Compendium
from app.rules.schema.damage_types import DAMAGE_TYPES, DamageType
from app.rules.schema.traversal import every_effect, rewritten

_AMOUNT = pattern(
    rf"(?:\b({AMOUNT}) (?:({DAMAGE_TYPE}) )?(?:damage|(?:temporary )?hit points)"
    r"|adds (\d{1,2}) to)"
)
_SAVE = pattern(rf"DC (\d{{1,2}}) ({ABILITY}) sav|({ABILITY}) saving throw: DC (\d{{1,2}})")
_TYPE = pattern(rf"\b{DAMAGE_TYPE}\b")
_RISES = pattern(r"dies only if")


class _Figures(NamedTuple):
    """The figures in a trait's text, in their order."""

    amounts: list[tuple[Dice, DamageType | None]]
    saves: list[tuple[Ability, int]]
    types: tuple[str, ...]


def known_trait(entry: Entry, compendium: Compendium) -> Trait | None:
    """Return the SRD's trait of this name, if there is one that the text has the figures for."""
    figures = _figures_in(entry.text)
    namesakes = _by_name(compendium.base).get(entry.name, ())
    fitting = [trait for trait in namesakes if _fits(trait, figures, entry.text)]
    if not fitting:
        return None
    best = max(fitting, key=lambda trait: (trait.played, _likeness(trait, figures)))
    trait = _refitted(best, figures, entry.text)
    return None if any(map(battle_problem, parts_of(trait))) else trait


@cached(max_entries=2)
def _by_name(base: Compendium) -> Mapping[str, list[Trait]]:
    traits: dict[str, list[Trait]] = {}
    for trait in dict.fromkeys(it for monster in base.bestiary.values() for it in monster.traits):
        # An attack in a trait is that monster's own.
        if not any(isinstance(part, Attack) for part in parts_of(trait)):
            traits.setdefault(trait.name, []).append(trait)
    return traits


def _figures_in(text: str) -> _Figures:
    types: dict[str, DamageType] = {name: name for name in DAMAGE_TYPES}
    return _Figures(
        [
            (dice_of(amount or added), types.get(damage_type.lower()))
            for amount, damage_type, added in _AMOUNT.findall(text)
            if amount != "0"
        ],
        [(ability_of(it[1] or it[2]), int(it[0] or it[3])) for it in _SAVE.findall(text)],
        tuple(dict.fromkeys(_TYPE.findall(text.lower()))),
    )


def _effects(trait: Trait) -> Iterator[Effect]:
    for effects in (*(it.effects for it in trait.triggers), *(it.effects for it in trait.actions)):
        yield from every_effect(effects)


def _needs(trait: Trait) -> tuple[int, int]:
    """Return how many amounts and how many saves a trait has."""
    rolled = sum(isinstance(effect, Damage | Heal) for effect in _effects(trait))
    added = sum(bool(trigger.plus or any(trigger.dice)) for trigger in trait.triggers)
    return rolled + added, sum(isinstance(effect, Save) for effect in _effects(trait))


def _fits(trait: Trait, figures: _Figures, text: str) -> bool:
    amounts, saves = _needs(trait)
    # A troll's regeneration brings it back from 0 hit points, and an oni's does not.
    rises = trait.name == "regeneration" and any(it.on == "drop" for it in trait.triggers)
    has_figures = amounts <= len(figures.amounts) and min(saves, 1) <= len(figures.saves)
    return has_figures and (not rises or bool(_RISES.search(text)))


def _likeness(trait: Trait, figures: _Figures) -> tuple[int, int, int]:
    return sum(_needs(trait)), len(trait.triggers), sum(it in trait.summary for it in figures.types)


def _refitted(trait: Trait, figures: _Figures, text: str) -> Trait:
    amounts = iter(figures.amounts)

    def refit(effect: Effect) -> Effect:
        match effect:
            case Damage():
                dice, damage_type = next(amounts)
                return replace(effect, dice=dice, damage_type=damage_type or effect.damage_type)
            case Heal():
                return replace(effect, dice=next(amounts)[0])
            case Save():
                ability, dc = figures.saves[0]
                return replace(effect, ability=ability, dc=dc, half="half as much" in text)
        return effect

    def refit_trigger(trigger: Trigger) -> Trigger:
        if trigger.plus:
            trigger = replace(trigger, plus=int(next(amounts)[0].average))
        elif any(trigger.dice):
            trigger = replace(trigger, dice=next(amounts)[0])
        if trigger.name == "regeneration" or set(trigger.names) & set(DAMAGE_TYPES):
            trigger = replace(trigger, names=figures.types)
        elif trigger.when == "charge":
            trigger = replace(trigger, names=())  # they are the other monster's attacks
        return replace(trigger, effects=rewritten(trigger.effects, refit))

    return replace(
        trait,
        triggers=tuple(map(refit_trigger, trait.triggers)),
        actions=tuple(replace(it, effects=rewritten(it.effects, refit)) for it in trait.actions),
    )
