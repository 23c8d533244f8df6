"""Finding an item by any common spelling of its name."""

from collections.abc import Iterator, Mapping

from app.rules.core.caching import cached
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item


def find_item_named(compendium: Compendium, text: str) -> Item | None:
    """Return the item with this name, whatever its case, word order or plural.

    "Light Crossbow" finds "crossbow, light", and "plate armour" finds "plate armor".
    """
    return _by_spelling(compendium).get(" ".join(text.lower().replace("’", "'").split()))


@cached(max_entries=32)
def _by_spelling(compendium: Compendium) -> Mapping[str, Item]:
    items = compendium.items
    variants = {spelling: item for item in items.values() for spelling in _spellings(item.name)}
    return {**variants, **items}


def _spellings(name: str) -> Iterator[str]:
    plain = name.partition(" (")[0]
    noun, _, adjective = plain.partition(", ")
    for spelling in (plain, f"{adjective} {noun}".strip(), plain.removesuffix(" armor")):
        yield from (spelling, f"{spelling}s", spelling.replace("armor", "armour"))
