"""What the merchant can tell a customer: what suits them, and what a cart would change."""

from functools import lru_cache
from typing import NamedTuple

from app.rules.adventure.shop import Cart, after_buying
from app.rules.content.srd51.equipment import STOCK
from app.rules.core.character import Character
from app.rules.sheet.cache import build_key, built_from, kept_sheet
from app.rules.sheet.gear import cautions
from app.rules.sheet.sheet import Sheet

Cautions = tuple[tuple[str, str], ...]


class Fitting(NamedTuple):
    """The sheet before and after a purchase."""

    before: Sheet
    after: Sheet


def stock_cautions(character: Character) -> Cautions:
    """List each item on sale that would serve the hero badly, with the reason."""
    return _cautions(build_key(character))


def fitting(character: Character, cart: Cart) -> Fitting:
    """Try the cart on."""
    return _fitting(build_key(character), tuple(character["Spent"].items()), tuple(cart.items()))


@lru_cache(maxsize=128)
def _cautions(key: str) -> Cautions:
    character, sheet = built_from(key), kept_sheet(key)
    found = ((item.name, " ".join(cautions(character, item, sheet))) for item in STOCK)
    return tuple((name, reason) for name, reason in found if reason)


@lru_cache(maxsize=128)
def _fitting(
    key: str, spent: tuple[tuple[str, int], ...], cart: tuple[tuple[str, int], ...]
) -> Fitting:
    character = built_from(key)
    character["Spent"] = dict(spent)
    buyer = after_buying(character, dict(cart))
    return Fitting(kept_sheet(key), kept_sheet(build_key(buyer)))
