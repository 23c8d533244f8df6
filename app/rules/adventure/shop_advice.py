"""Advice in the shop: which items suit a character badly, and what a cart would change."""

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
    """Return each item on sale that would suit the character badly, with the reason."""
    return _cautions(build_key(compendium, character))


def compare_cart(compendium: Compendium, character: Character, cart: Cart) -> CartComparison:
    """Return the character's sheet without and with the cart's items."""
    spent = tuple(character["Spent"].items())
    return _comparison(build_key(compendium, character), spent, tuple(cart.items()))


@lru_cache(maxsize=128)
def _cautions(build: BuildKey) -> Cautions:
    character, sheet = build.character(), cached_sheet(build)
    found = (
        (item.name, " ".join(cautions(build.compendium, character, item, sheet)))
        for item in build.compendium.stock
    )
    return tuple((name, reason) for name, reason in found if reason)


@lru_cache(maxsize=128)
def _comparison(
    build: BuildKey, spent: tuple[tuple[str, int], ...], cart: tuple[tuple[str, int], ...]
) -> CartComparison:
    character = build.character()
    character["Spent"] = dict(spent)
    buyer = after_buying(build.compendium, character, dict(cart))
    return CartComparison(cached_sheet(build), cached_sheet(build_key(build.compendium, buyer)))
