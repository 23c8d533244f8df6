"""The spells that equipped wands, staffs and the like cast."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from app.rules.engine.binding import Owner, SpellCast
from app.rules.schema.actions import Action, Cost
from app.rules.schema.items import Item, ItemSpell
from app.rules.schema.spells import Spell
from app.rules.sheet.sheet import Sheet

BASE_DC = 8
MAX_SPELL_LEVEL = 9


def item_spell_actions(sheet: Sheet, owner: Owner) -> Iterator[Action]:
    """Yield each way to cast a played spell from an item, named apart from the owner's own."""
    for item, cast in item_casts(sheet, owner):
        for action in cast.actions():
            yield replace(action, name=f"{action.name} from the {item.name}")


def item_casts(sheet: Sheet, owner: Owner) -> Iterator[tuple[Item, SpellCast]]:
    """Yield each way to cast a spell from an equipped item, with the item."""
    for item in sheet.equipped:
        for row in item.spells:
            if spell := sheet.compendium.spells.get(row.spell):
                for cast in _casts(item, row, spell, _caster(row, owner)):
                    yield item, cast


def _caster(row: ItemSpell, owner: Owner) -> Owner:
    """Return the owner with the item's numbers. One who casts no spells has only proficiency."""
    if owner.dc and not row.dc:
        return owner
    dc = row.dc or BASE_DC + owner.variables.proficiency
    return dataclasses.replace(owner, dc=dc, spell_attack=dc - BASE_DC)


def _casts(item: Item, row: ItemSpell, spell: Spell, caster: Owner) -> list[SpellCast]:
    level = max(row.level, spell.level)
    if not (item.charges and row.charges):
        return [SpellCast(spell, caster, level, ())]
    spare = min(item.charges.size - row.charges, MAX_SPELL_LEVEL - level) if row.upcasts else 0
    return [
        SpellCast(spell, caster, level + extra, (Cost(item.name, row.charges + extra),))
        for extra in range(spare + 1)
    ]
