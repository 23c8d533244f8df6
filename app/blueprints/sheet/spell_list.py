"""A hero's spells as the sheet lists them: by level, each once, however many ways it is cast."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.rules.schema.actions import Damage
from app.rules.schema.amounts import Variables
from app.rules.schema.heroes import SpellChoice
from app.rules.schema.nesting import every_effect
from app.rules.schema.spells import Spell
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.spellcasting import CastableSpell

_UNPREPARED = ("not prepared",)


class Listed(NamedTuple):
    """A spell, and what to say of how it is cast. One that is not ready is only in the book."""

    spell: Spell
    ready: bool
    remarks: tuple[str, ...]


class SpellList(NamedTuple):
    """The spells under their levels, and how many of them count as prepared."""

    levels: dict[int, list[Listed]]
    prepared: int


@lru_cache(maxsize=128)
def spell_list(sheet: Sheet) -> SpellList:
    """List every spell, the ready ones first. A level with slots is there even with no spells."""
    ways: dict[Spell, list[CastableSpell]] = {}
    for way in sheet.spells:
        ways.setdefault(way.spell, []).append(way)
    listed = [Listed(spell, True, _remarks(ways[spell], sheet)) for spell in ways]
    listed += [Listed(spell, False, _UNPREPARED) for spell in sheet.spellbook if spell not in ways]
    levels = sorted({*sheet.spell_slots, *(entry.spell.level for entry in listed)})
    return SpellList(
        {level: [entry for entry in listed if entry.spell.level == level] for level in levels},
        _count_prepared(sheet),
    )


def _count_prepared(sheet: Sheet) -> int:
    choices = (choice for feature in sheet.features for choice in feature.choices)
    daily = {
        choice.key for choice in choices if isinstance(choice, SpellChoice) and choice.prepared
    }
    return sum(way.source in daily and way.how == "slot" for way in sheet.spells)


def _remarks(ways: Sequence[CastableSpell], sheet: Sheet) -> tuple[str, ...]:
    remarks = (remark for way in ways for remark in (_how(way), _own_figures(way, sheet)))
    return tuple(dict.fromkeys(filter(None, (*remarks, _growth(ways[0].spell, sheet.variables)))))


def _growth(spell: Spell, variables: Variables) -> str:
    """Say how far a cantrip has grown, since its summary gives the dice that it starts with."""
    if spell.level or not spell.actions:
        return ""
    casting = spell.actions[0]
    if (attacks := variables.evaluate(casting.repeats)) > 1:
        return f"now {attacks} attacks"
    for effect in every_effect(casting.effects):
        if isinstance(effect, Damage) and (dice := variables.evaluate(effect.number)) > 1:
            return f"now {dice}d{effect.dice.sides}"
    return ""


def _how(way: CastableSpell) -> str:
    """Say how a spell is cast, unless that is the usual way."""
    once = f"once per {way.rest} rest"
    higher = f", at level {way.level}" if way.level > way.spell.level else ""
    words = {
        "slot": "always prepared" if way.always_prepared else "",
        "at will": "at will" if way.spell.level else "",
        "pool": f"{once} with no slot{higher}",
        "slot and pool": f"{once}, with a slot",
        "ritual": "only as a ritual",
    }
    return words[way.how]


def _own_figures(way: CastableSpell, sheet: Sheet) -> str:
    """Give the figures of a spell that is not cast with the class's ability."""
    if sheet.spell_save_dc and sheet.spell_save_dc.value == way.save_dc:
        return ""
    return f"{way.ability}: DC {way.save_dc}, {way.attack_bonus:+} to hit"
