"""A hero's spells as the sheet lists them: by level, each once, however many ways it is cast."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.rules.schema.amounts import Variables
from app.rules.schema.spells import Spell
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.spell_counts import cantrip_growth, count_prepared
from app.rules.sheet.spellcasting import CastableSpell

_UNPREPARED = ("not prepared",)


class ListedSpell(NamedTuple):
    """A spell, with remarks on how it is cast. One that is not ready is only in the spellbook."""

    spell: Spell
    ready: bool
    remarks: tuple[str, ...]


class SpellList(NamedTuple):
    """The spells under their levels, and each class's count of those that it has prepared."""

    levels: dict[int, list[ListedSpell]]
    prepared: Mapping[str, int]


def spell_list(sheet: Sheet) -> SpellList:
    """List every spell, the ready ones first. A level with slots is there even with no spells."""
    castables: dict[Spell, list[CastableSpell]] = {}
    for castable in sheet.spells:
        castables.setdefault(castable.spell, []).append(castable)
    listed = [ListedSpell(spell, True, _remarks(castables[spell], sheet)) for spell in castables]
    listed += [
        ListedSpell(spell, False, _UNPREPARED)
        for spell in sheet.spellbook
        if spell not in castables
    ]
    slots = sheet.shared_slots or sheet.pact_slots
    levels = sorted({*slots, *(entry.spell.level for entry in listed)})
    return SpellList(
        {level: [entry for entry in listed if entry.spell.level == level] for level in levels},
        count_prepared(sheet),
    )


def _remarks(castables: Sequence[CastableSpell], sheet: Sheet) -> tuple[str, ...]:
    remarks = (
        remark
        for castable in castables
        for remark in (
            _class_remark(castable, sheet),
            _method_remark(castable),
            _ability_remark(castable, sheet),
        )
    )
    return tuple(
        dict.fromkeys(filter(None, (*remarks, _growth_remark(castables[0].spell, sheet.variables))))
    )


def _growth_remark(spell: Spell, variables: Variables) -> str:
    """Describe how far a cantrip has grown, since its summary has only its starting dice."""
    attacks, dice = cantrip_growth(spell, variables)
    if attacks > 1:
        return f"now {attacks} attacks"
    return f"now {dice}" if dice else ""


def _class_remark(castable: CastableSpell, sheet: Sheet) -> str:
    """Name the class whose spell it is, if more than one class casts."""
    return castable.class_name if len(sheet.casting) > 1 else ""


def _method_remark(castable: CastableSpell) -> str:
    """Describe how a spell is cast, unless that is the usual way."""
    once = f"once per {castable.rest} rest"
    higher = f", at level {castable.level}" if castable.level > castable.spell.level else ""
    words = {
        "slot": "always prepared" if castable.always_prepared else "",
        "at will": "at will" if castable.spell.level else "",
        "pool": f"{once} with no slot{higher}",
        "slot and pool": f"{once}, with a slot",
        "ritual": "only as a ritual",
    }
    return words[castable.how]


def _ability_remark(castable: CastableSpell, sheet: Sheet) -> str:
    """Describe the DC and attack bonus of a spell that is not cast with the class's ability."""
    own = sheet.casting.get(castable.class_name)
    shown = [own] if own else sheet.casting.values()
    if {casting.save_dc.value for casting in shown} == {castable.save_dc}:
        return ""
    return f"{castable.ability}: DC {castable.save_dc}, {castable.attack_bonus:+} to hit"
