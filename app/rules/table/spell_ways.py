"""The ways in which a hero can pay for a spell: a slot, a free use, a ritual or an item."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from app.rules.core.caching import cached
from app.rules.core.character import Character
from app.rules.core.pools import is_pact_pool, slot_level
from app.rules.core.refusal import Refusal
from app.rules.encounters.item_spells import item_casts
from app.rules.encounters.profiles import best_spells, caster_of, owner_of, payable_from
from app.rules.engine.binding import Owner, SpellCast, slot_pools
from app.rules.schema.actions import Cost
from app.rules.schema.spells import Spell
from app.rules.sheet import tracking
from app.rules.sheet.cache import BuildKey, cached_sheet
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.spellcasting import CastableSpell

Payment = Literal["at will", "free", "pact", "slot", "item", "ritual"]
# A ritual takes ten minutes, and an item's charges are slow to return, so they come last.
_PREFERENCE: dict[Payment, int] = {
    "at will": 0,
    "free": 1,
    "pact": 2,
    "slot": 2,
    "item": 3,
    "ritual": 4,
}


class Way(NamedTuple):
    """One way to cast a spell."""

    payment: Payment
    cast: SpellCast
    item: str = ""

    @property
    def key(self) -> str:
        """Return its name in a form, such as "3", "pact 3", "ritual" or "wand of web 2"."""
        level = self.cast.level
        keys = {"slot": str(level), "pact": f"pact {level}", "item": f"{self.item} {level}"}
        return keys.get(self.payment, self.payment)

    def is_affordable(self, character: Character, sheet: Sheet) -> bool:
        """Return whether the character has all that it costs."""
        return all(
            tracking.uses_left(sheet.compendium, character, cost.pool, sheet) >= cost.uses
            for cost in self.cast.costs
        )


@cached(max_entries=48)
def ways_by_spell(build: BuildKey) -> Mapping[str, Sequence[Way]]:
    """Return the ways to cast each spell that a hero can cast, the cheapest first."""
    ways: dict[str, dict[str, Way]] = {}
    for way in sorted(_all_ways(cached_sheet(build)), key=_expense):
        ways.setdefault(way.cast.spell.name, {}).setdefault(way.key, way)
    return {name: tuple(by_key.values()) for name, by_key in ways.items()}


def usual_way(ways: Sequence[Way], character: Character, sheet: Sheet) -> Way | None:
    """Return the cheapest way that the character can afford.

    An item or a ritual is used unasked only for a spell that has no better way at all.
    """
    worst = max(_PREFERENCE["slot"], _PREFERENCE[ways[0].payment])
    usual = (way for way in ways if _PREFERENCE[way.payment] <= worst)
    return next((way for way in usual if way.is_affordable(character, sheet)), None)


def choose_way(ways: Sequence[Way], slot: str, character: Character, sheet: Sheet) -> Way:
    """Return the way that ``slot`` names: a level, a way's key, or blank for the usual one."""
    spell = ways[0].cast.spell
    asked = _matching(ways, slot) if slot else ways
    if not asked and spell.level:
        choices = ", ".join(way.key for way in ways)
        raise Refusal(f"You cannot cast {spell.name} that way. Choose from: {choices}.")
    if way := usual_way(asked or ways, character, sheet):
        return way
    others = ", ".join(way.key for way in ways if way.is_affordable(character, sheet))
    instead = f" You can still choose: {others}." if others else ""
    lacking = _lacking(asked[0], character, sheet, at_its_level=bool(slot))
    raise Refusal(f"You have {lacking} left for {spell.name}.{instead}")


def _matching(ways: Sequence[Way], slot: str) -> list[Way]:
    """Return the ways with a key. A level stands for any other way at it, if no slot has it."""
    named = [way for way in ways if way.key == slot]
    pact = [way for way in ways if way.key == f"pact {slot}"]
    return [*named, *pact] or [way for way in ways if str(way.cast.level) == slot]


def _lacking(way: Way, character: Character, sheet: Sheet, at_its_level: bool) -> str:
    if way.item:
        return f"too few charges of the {way.item}"
    pool = way.cast.costs[-1].pool
    if not slot_level(pool) and not tracking.uses_left(sheet.compendium, character, pool, sheet):
        return "no use"
    return f"no level {way.cast.level} slot" if at_its_level else "no slot"


def _expense(way: Way) -> tuple[int, ...]:
    cast = way.cast
    return (
        _PREFERENCE[way.payment],
        cast.level,
        len(cast.costs),
        way.payment != "pact",
        -cast.owner.dc,
    )


def _all_ways(sheet: Sheet) -> Iterator[Way]:
    for castable in best_spells(sheet):
        yield from _own_ways(castable, sheet)
    for castable in sheet.spells:
        if _allows_ritual(castable, sheet):
            yield _ritual(castable.spell, caster_of(castable, sheet))
    for spell in sheet.spellbook:
        if spell.ritual:
            yield _ritual(spell, owner_of(sheet, _class_with_book(sheet)))
    for item, cast in item_casts(sheet, owner_of(sheet)):
        yield Way("item", cast, item.name)


def _own_ways(castable: CastableSpell, sheet: Sheet) -> Iterator[Way]:
    costs = (Cost(castable.pool),) if castable.pool else ()
    cast = SpellCast(castable.spell, caster_of(castable, sheet), castable.level, costs)
    if castable.how in ("at will", "pool"):
        yield Way("free" if costs else "at will", cast)
    elif castable.how != "ritual":
        for pool in slot_pools(payable_from(castable, sheet), castable.spell.level):
            paid = dataclasses.replace(cast, level=slot_level(pool), costs=(Cost(pool), *costs))
            yield Way("pact" if is_pact_pool(pool) else "slot", paid)


def _allows_ritual(castable: CastableSpell, sheet: Sheet) -> bool:
    """Return whether its class casts rituals. For a spell that no class gave, any class will do."""
    if castable.how != "slot" or not castable.spell.ritual:
        return castable.how == "ritual"
    own = sheet.casting.get(castable.class_name)
    return any(casting.rituals for casting in ([own] if own else sheet.casting.values()))


def _class_with_book(sheet: Sheet) -> str:
    return next((name for name in sheet.casting if sheet.picked("spellbook", name)), "")


def _ritual(spell: Spell, owner: Owner) -> Way:
    return Way("ritual", SpellCast(spell, owner, spell.level, ()))
