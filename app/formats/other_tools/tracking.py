"""Carry over what a character has spent."""

from collections.abc import Iterator

from app.formats.other_tools.matching import Names
from app.formats.other_tools.outline import Outline
from app.rules.core.pools import hit_dice_pool, slot_pool
from app.rules.sheet.sheet import Sheet


def spent_pools(sheet: Sheet, outline: Outline) -> dict[str, int]:
    """Return what is spent from the sheet's pools of slots, hit dice, uses and charges."""
    spent: dict[str, int] = {}
    for pool, uses in (*_slots(sheet, outline), *_hit_dice(outline), *_uses(sheet, outline)):
        if pool in sheet.pools and uses > 0:
            spent[pool] = min(sheet.pools[pool].size, spent.get(pool, 0) + uses)
    return spent


def _slots(sheet: Sheet, outline: Outline) -> Iterator[tuple[str, int]]:
    def spent(size: int, counted: int) -> int:
        return size - counted if outline.counts_slots_left else counted

    for level, size in sheet.shared_slots.items():
        yield slot_pool(level), spent(size, outline.slots.get(level, 0))
    for level, size in sheet.pact_slots.items():
        yield slot_pool(level, pact=bool(sheet.shared_slots)), spent(size, outline.pact_slots)


def _hit_dice(outline: Outline) -> Iterator[tuple[str, int]]:
    for entry in outline.classes:
        yield hit_dice_pool(entry.hit_die, outline.classes[0].hit_die), entry.hit_dice_spent


def _uses(sheet: Sheet, outline: Outline) -> Iterator[tuple[str, int]]:
    """Yield uses by the name of the pool, or of the feature that has it."""
    by_name = {feature.name: feature.uses.pool for feature in sheet.features if feature.uses}
    by_name |= {f"{pool} {unit}": pool for pool in sheet.pools for unit in ("points", "pool")}
    by_name |= {pool: pool for pool in sheet.pools}
    names = Names(by_name)
    charges = {item.name: item.charges_spent for item in outline.items if item.charges_spent}
    for written, uses in (charges | outline.uses_spent).items():
        yield by_name.get(names.exactly(written), ""), uses
