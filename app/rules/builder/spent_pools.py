"""Keeping uses spent when a change of classes renames their pools."""

from app.rules.core.character import Character
from app.rules.core.pools import slot_pool
from app.rules.sheet.sheet import Sheet


def rename_spent(character: Character, before: Sheet, after: Sheet) -> None:
    """Keep hit dice and pact slots spent, though their pools' names depend on the other classes."""
    old, new = _pools_by_kind(before), _pools_by_kind(after)
    renamed = {old[kind]: new[kind] for kind in old.keys() & new.keys()}
    spent = character["Spent"]
    moved = {renamed[pool]: spent.pop(pool) for pool in list(spent) if pool in renamed}
    spent |= moved


def _pools_by_kind(sheet: Sheet) -> dict[str, str]:
    pools = {f"d{dice.sides}": pool for pool, dice in sheet.hit_dice.items()}
    for spell_level in sheet.pact_slots:
        pools["pact"] = slot_pool(spell_level, pact=bool(sheet.shared_slots))
    return pools
