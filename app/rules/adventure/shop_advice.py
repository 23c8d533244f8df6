"""What the merchant can tell a customer: what suits them, and what a cart would change."""

from functools import lru_cache
from typing import NamedTuple

from app.rules.adventure.shop import Cart, after_buying
from app.rules.core.character import Character
from app.rules.schema.compendium import Compendium
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet
from app.rules.sheet.gear import cautions
from app.rules.sheet.sheet import Sheet

Cautions = tuple[tuple[str, str], ...]


class CartComparison(NamedTuple):
    """The sheet before and after a purchase."""

    before: Sheet
    after: Sheet


def stock_cautions(compendium: Compendium, character: Character) -> Cautions:
    """List each item on sale that would serve the hero badly, with the reason."""
    return _cautions(build_key(compendium, character))


def compare_cart(compendium: Compendium, character: Character, cart: Cart) -> CartComparison:
    """Try the cart on."""
    return _fitting(
        build_key(compendium, character), tuple(character["Spent"].items()), tuple(cart.items())
    )


@lru_cache(maxsize=128)
def _cautions(key: BuildKey) -> Cautions:
    character, sheet = key.character(), cached_sheet(key)
    found = (
        (item.name, " ".join(cautions(key.compendium, character, item, sheet)))
        for item in key.compendium.stock
    )
    return tuple((name, reason) for name, reason in found if reason)


@lru_cache(maxsize=128)
def _fitting(
    key: BuildKey, spent: tuple[tuple[str, int], ...], cart: tuple[tuple[str, int], ...]
) -> CartComparison:
    character = key.character()
    character["Spent"] = dict(spent)
    buyer = after_buying(key.compendium, character, dict(cart))
    return CartComparison(cached_sheet(key), cached_sheet(build_key(key.compendium, buyer)))
