"""What the merchant can tell a customer: what suits them, and what a cart would change."""

from functools import lru_cache
from typing import NamedTuple

from app.rules.adventure.shop import Cart, after_buying
from app.rules.content.srd51.equipment import STOCK
from app.rules.core.character import Character
from app.rules.sheet.cache import build_key, cached_sheet, character_from_key
from app.rules.sheet.gear import cautions
from app.rules.sheet.sheet import Sheet

Cautions = tuple[tuple[str, str], ...]


class CartComparison(NamedTuple):
    """The sheet before and after a purchase."""

    before: Sheet
    after: Sheet


def stock_cautions(character: Character) -> Cautions:
    """List each item on sale that would serve the hero badly, with the reason."""
    return _cautions(build_key(character))


def compare_cart(character: Character, cart: Cart) -> CartComparison:
    """Try the cart on."""
    return _fitting(build_key(character), tuple(character["Spent"].items()), tuple(cart.items()))


@lru_cache(maxsize=128)
def _cautions(key: str) -> Cautions:
    character, sheet = character_from_key(key), cached_sheet(key)
    found = ((item.name, " ".join(cautions(character, item, sheet))) for item in STOCK)
    return tuple((name, reason) for name, reason in found if reason)


@lru_cache(maxsize=128)
def _fitting(
    key: str, spent: tuple[tuple[str, int], ...], cart: tuple[tuple[str, int], ...]
) -> CartComparison:
    character = character_from_key(key)
    character["Spent"] = dict(spent)
    buyer = after_buying(character, dict(cart))
    return CartComparison(cached_sheet(key), cached_sheet(build_key(buyer)))
