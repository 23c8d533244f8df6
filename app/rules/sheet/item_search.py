"""Looking through the items that a player can add to a pack."""

from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item


def search_items(
    compendium: Compendium, text: str = "", rarity: str = "", kind_of: str = ""
) -> list[Item]:
    """Return the items that pass each filter given, by name. Part of a word is enough.

    Where a general item is found, it stands for its kinds.
    """
    words = text.lower().replace("armour", "armor").replace("’", "'").replace(",", " ").split()
    found = {
        name: item
        for name, item in compendium.items.items()
        if all(word in name for word in words)
        and rarity in ("", item.rarity)
        and kind_of in ("", item.kind_of)
    }
    listed = (item for item in found.values() if item.kind_of not in found)
    return sorted(listed, key=lambda item: (bool(item.kind_of), item.name))
