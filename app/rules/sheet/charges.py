"""The charges of magic items. ``Spent`` holds those used under the item's name."""

from collections import Counter
from collections.abc import Iterable

from app.rules.core.character import Character
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import UNLIMITED
from app.rules.schema.items import Item


def most_spent(item: Item, entries: int) -> int:
    """Return how much can be spent of some entries of an item: their charges, or else their shots.

    Several of one item share a pool.
    """
    if item.charges:
        return min(entries * item.charges.size, UNLIMITED - 1)
    return entries * item.bundle


def charges_in(compendium: Compendium, inventory: Iterable[str]) -> dict[str, int]:
    """Return the charges of each item when full. They count whether or not it is equipped."""
    items = compendium.items
    charged = Counter(name for name in inventory if name in items and items[name].charges)
    return {name: most_spent(items[name], entries) for name, entries in charged.items()}


def recharge(compendium: Compendium, character: Character, roller: Roller) -> None:
    """Give each item back the charges that it regains overnight."""
    for name, spent in list(character["Spent"].items()):
        if name in compendium.items and (charges := compendium.items[name].charges):
            for _ in range(min(spent, character["Inventory"].count(name))):
                spent -= charges.size if charges.regain is None else roller.roll(charges.regain)
            character["Spent"][name] = spent
            if spent <= 0:
                del character["Spent"][name]
