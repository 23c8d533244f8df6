"""A hero's spells as the sheet lists them: by level, each once, however many ways it is cast."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.narration.casting import abbreviate_dice, abbreviate_way, describe_dice, describe_way
from app.rules.adventure import spells_at_table
from app.rules.adventure.hero import Hero
from app.rules.core.caching import cached
from app.rules.schema.actions import Attack
from app.rules.schema.amounts import Variables
from app.rules.schema.spells import Spell
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.spell_counts import cantrip_growth, count_prepared
from app.rules.sheet.spellcasting import CastableSpell
from app.rules.table import casting
from app.rules.table.follow_ups import Healing, SaveOwed
from app.rules.table.spell_rolls import bound_effects, table_action, without_healing
from app.rules.table.spell_ways import Way, usual_way, ways_by_spell


class ListedWay(NamedTuple):
    """A way to cast a spell, with its words for a button."""

    way: Way
    label: str
    short_label: str
    dice: str
    short_dice: str


class ListedSpell(NamedTuple):
    """A spell, with remarks on how it is cast. One that is not ready is only in the spellbook."""

    spell: Spell
    ready: bool
    remarks: tuple[str, ...]
    ways: Sequence[ListedWay]
    attacks: bool
    effects: Sequence[str]  # that it can leave on its caster
    usual_effect: str
    # These two depend on what the hero has spent.
    affordable: Sequence[ListedWay] = ()
    usual: ListedWay | None = None


class SpellList(NamedTuple):
    """The spells under their levels, and what the hero's casting has left to be settled."""

    levels: dict[int, list[ListedSpell]]
    prepared: Mapping[str, int]  # each class's count
    hindrance: str
    ongoing: Mapping[str, str]  # the dice of each spell that can be rolled again
    healing: Sequence[Healing]
    saves: Sequence[SaveOwed]


def spell_list(hero: Hero) -> SpellList:
    """List every spell, the ready ones first. A level with slots is there even with no spells."""
    build = build_key(hero.compendium, hero.character)
    sheet = cached_sheet(build)
    listed = [_with_what_is_left(entry, hero, sheet) for entry in _listed_spells(build)]
    slots = sheet.shared_slots or sheet.pact_slots
    levels = sorted({*slots, *(entry.spell.level for entry in listed)})
    return SpellList(
        {level: [entry for entry in listed if entry.spell.level == level] for level in levels},
        count_prepared(sheet),
        casting.hindrance_to_casting(hero.compendium, hero.character) if listed else "",
        {
            name: describe_dice(without_healing(bound_effects(build, way.cast)))
            for name, way in spells_at_table.ongoing_spells(hero).items()
        },
        spells_at_table.healing_offered(hero),
        spells_at_table.saves_owed(hero),
    )


def _with_what_is_left(entry: ListedSpell, hero: Hero, sheet: Sheet) -> ListedSpell:
    if not entry.ways:
        return entry
    usual = usual_way([listed.way for listed in entry.ways], hero.character, sheet)
    affordable = [it for it in entry.ways if it.way.is_affordable(hero.character, sheet)]
    return entry._replace(
        affordable=affordable, usual=next((it for it in affordable if it.way is usual), None)
    )


@cached(max_entries=48)
def _listed_spells(build: BuildKey) -> Sequence[ListedSpell]:
    sheet, ways = cached_sheet(build), ways_by_spell(build)
    castables: dict[Spell, list[CastableSpell]] = {}
    for castable in sheet.spells:
        castables.setdefault(castable.spell, []).append(castable)
    remarks = {spell: _remarks(castables[spell], sheet) for spell in castables}
    for way in (way for each in ways.values() for way in each if way.item):
        remarks[way.cast.spell] = (*remarks.get(way.cast.spell, ()), way.item)
    return (
        *(_listed(build, spell, True, tuple(dict.fromkeys(remarks[spell]))) for spell in remarks),
        *(
            _listed(build, spell, False, ("not prepared",))
            for spell in sheet.spellbook
            if spell not in remarks
        ),
    )


def _listed(build: BuildKey, spell: Spell, ready: bool, remarks: tuple[str, ...]) -> ListedSpell:
    usual_effect = casting.usual_effect(build.compendium, spell)
    return ListedSpell(
        spell,
        ready,
        remarks,
        ways=[_listed_way(build, way) for way in ways_by_spell(build).get(spell.name, ())],
        attacks=any(isinstance(effect, Attack) for effect in table_action(spell).effects),
        effects=[effect.name for effect in casting.effects_for_caster(build.compendium, spell)],
        usual_effect=usual_effect.name if usual_effect else "",
    )


def _listed_way(build: BuildKey, way: Way) -> ListedWay:
    effects = bound_effects(build, way.cast)
    dice = describe_dice(effects), abbreviate_dice(effects)
    return ListedWay(way, describe_way(way), abbreviate_way(way), *dice)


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
    if {numbers.save_dc.value for numbers in shown} == {castable.save_dc}:
        return ""
    return f"{castable.ability}: DC {castable.save_dc}, {castable.attack_bonus:+} to hit"
