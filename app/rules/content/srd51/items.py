"""Every item that the rules know, by name and by what people call it."""

from collections.abc import Iterator

from app.rules.content.srd51.equipment import STOCK
from app.rules.content.srd51.magic_items import TREASURE
from app.rules.schema.items import Item

ITEMS = {item.name: item for item in (*STOCK, *TREASURE)}


def _spellings(name: str) -> Iterator[str]:
    plain = name.partition(" (")[0]
    thing, _, sort = plain.partition(", ")
    for spelling in (plain, f"{sort} {thing}".strip(), plain.removesuffix(" armor")):
        yield from (spelling, f"{spelling}s", spelling.replace("armor", "armour"))


_CALLED = {spelling: item for item in ITEMS.values() for spelling in _spellings(item.name)} | ITEMS


def find_item_named(text: str) -> Item | None:
    """Find an item by its name, however it is cased, turned round or made plural.

    >>> [find_item_named(text).name for text in ("Light Crossbow", "arrows", "plate armour")]
    ['crossbow, light', 'arrow', 'plate armor']
    """
    return _CALLED.get(" ".join(text.lower().replace("’", "'").split()))
