"""The Olde Tyme Merchant: the cart, an all-or-nothing checkout, and selling items back."""

import zlib
from copy import deepcopy
from difflib import get_close_matches
from typing import NamedTuple

from app.rules.adventure.hero import Hero
from app.rules.builder.levelling import set_score
from app.rules.core.character import ABILITIES, MAX_ITEMS, Ability, Character, add_coins
from app.rules.core.money import coins
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import CHALICE, Item
from app.rules.sheet import auto_equip, gear
from app.rules.sheet.item_names import find_item_named, items_fitting

FINISH = "-1"
MAX_QUANTITY = 999
MAX_BUY_BACKS = 5

Cart = dict[str, int]


class Delivery(NamedTuple):
    """What new items did to the gear in use."""

    equipped: list[str]  # as clear upgrades
    put_away: list[str]  # to make room for those
    packed: dict[str, list[str]]  # new gear that was not equipped, and anything in its way


class Receipt(NamedTuple):
    """What a purchase cost, and what became of the items."""

    total: int
    delivery: Delivery


class ChaliceResult(NamedTuple):
    """The score that the chalice rerolled, before and after."""

    ability: Ability
    was: int
    faces: list[int]
    now: int


def on_sale(compendium: Compendium, category: str = "", search: str = "") -> list[Item]:
    """Return the stock, filtered by a category and by every word of a search."""
    words = search.lower().replace("armour", "armor").split()
    exact = find_item_named(compendium, search)
    return [
        item
        for item in compendium.stock
        if category in ("", item.category)
        and (item is exact or all(word in f"{item.name} {item.number}" for word in words))
    ]


def find_item(compendium: Compendium, answer: str) -> Item:
    """Return the item on sale with this number or name, or raise Refusal."""
    number = answer.strip().removesuffix(".").lstrip("0")
    by_number = (item for item in compendium.stock if str(item.number) == number)
    item = next(by_number, None) or find_item_named(compendium, answer)
    if item and item.number:
        return item
    if item:
        raise Refusal(f"The merchant has no {item.name} for sale.", "item")
    if fitting := items_fitting(compendium.stock, answer):
        raise Refusal(
            f"Did you mean {'this' if len(fitting) == 1 else 'one of these'}?", "item", fitting
        )
    names = [item.name for item in compendium.stock]
    advice = f"Enter a number from 1 to {len(names)}, the name of an item, or -1 to finish."
    closest = get_close_matches(answer.lower(), names, n=1, cutoff=0.75)
    raise Refusal(f"{advice} Did you mean {closest[0]}?" if closest else advice, "item", closest)


def cart_lines(compendium: Compendium, cart: Cart) -> tuple[tuple[Item, int], ...]:
    """Return the items in a cart, each with its quantity."""
    return tuple((compendium.items[name], quantity) for name, quantity in cart.items())


def cart_total(compendium: Compendium, cart: Cart) -> int:
    """Return the price of a cart, in copper."""
    return sum(item.price * quantity for item, quantity in cart_lines(compendium, cart))


def cart_fingerprint(cart: Cart) -> int:
    """Return a number that changes with the cart's contents."""
    return zlib.crc32(repr(sorted(cart.items())).encode())


def purse_after(hero: Hero) -> int:
    """Return what the purse would hold after checkout, which may be negative."""
    return hero.character["Purse"] - cart_total(hero.compendium, hero.adventure["cart"])


def add_to_cart(hero: Hero, item: Item, quantity: int) -> None:
    """Put items in the cart. It may hold more than the hero can pay for."""
    hero.require_alive_in_town()
    cart = hero.adventure["cart"]
    _require_space(hero.character, sum(cart.values()) + quantity)
    cart[item.name] = cart.get(item.name, 0) + quantity


def take_from_cart(hero: Hero, name: str, quantity: int) -> None:
    """Remove items from the cart."""
    cart = hero.adventure["cart"]
    if name not in cart:
        raise Refusal("That is not in your cart.")
    cart[name] -= quantity
    if cart[name] <= 0:
        del cart[name]


def check_out(hero: Hero) -> Receipt:
    """Buy everything in the cart, or nothing."""
    hero.require_alive_in_town()
    character, cart = hero.character, hero.adventure["cart"]
    total = cart_total(hero.compendium, cart)
    if total > character["Purse"]:
        raise Refusal(
            f"{coins(total - character['Purse'])} is missing, so nothing was bought. "
            f"The cart comes to {coins(total)}, and you have {coins(character['Purse'])}."
        )
    _require_space(character, sum(cart.values()))
    character["Purse"] -= total
    hero.adventure["cart"] = {}
    return Receipt(total, deliver(hero.compendium, character, cart))


def after_buying(compendium: Compendium, character: Character, cart: Cart) -> Character:
    """Return a copy of the character who owns the cart's items, affordable or not."""
    buyer = deepcopy(character)
    deliver(compendium, buyer, cart)
    return buyer


def deliver(compendium: Compendium, character: Character, cart: Cart) -> Delivery:
    """Add a cart's items to the pack, and equip those that are clear upgrades."""
    bought = [name for name, quantity in cart.items() for _ in range(quantity)]
    character["Inventory"] += bought
    # New ammunition can make a weapon that is already owned worth equipping.
    loaded = [
        name
        for name in dict.fromkeys(character["Inventory"])
        if name in compendium.items
        and (weapon := compendium.items[name].weapon)
        and weapon.ammunition in cart
    ]
    before = list(character["Equipped"])
    equipped = auto_equip.equip_best(compendium, character, [*bought, *loaded])
    packed = {
        name: gear.in_the_way(compendium, character, name)
        for name in cart
        if compendium.items[name].equippable and name not in character["Equipped"]
    }
    put_away = [name for name in dict.fromkeys(before) if name not in character["Equipped"]]
    return Delivery(equipped, put_away, packed)


def sale_price(compendium: Compendium, character: Character, name: str) -> int | None:
    """Return half of an item's price, or None for a keepsake or an opened bundle."""
    opened = bool(character["Spent"].get(name))
    unopened = character["Inventory"].count(name) - opened
    return (
        _half_price(compendium.items[name]) if name in compendium.items and unopened > 0 else None
    )


def sell(hero: Hero, name: str) -> int:
    """Sell one item and return the price paid."""
    hero.require_alive_in_town()
    if name not in hero.character["Inventory"]:
        raise Refusal(f"{hero.name} has nothing of that name to sell.")
    price = sale_price(hero.compendium, hero.character, name)
    if price is None:
        raise Refusal("The merchant buys neither keepsakes nor opened bundles.")
    gear.remove_item(hero.compendium, hero.character, name)
    add_coins(hero.character, price)
    hero.adventure["sold"] = [name, *hero.adventure.get("sold", [])][:MAX_BUY_BACKS]
    return price


def buy_back_prices(hero: Hero) -> dict[str, int]:
    """Return the latest items sold, each with what the merchant paid for it."""
    items, sold = hero.compendium.items, hero.adventure.get("sold", [])
    return {name: _half_price(items[name]) for name in sold if name in items}


def buy_back(hero: Hero, name: str) -> Receipt:
    """Undo a recent sale, at the price that the merchant paid."""
    hero.require_alive_in_town()
    character, price = hero.character, buy_back_prices(hero).get(name)
    if price is None:
        raise Refusal("The merchant no longer has that.")
    if price > character["Purse"]:
        raise Refusal(f"{coins(price - character['Purse'])} is missing, so nothing was bought.")
    _require_space(character, 1)
    character["Purse"] -= price
    hero.adventure["sold"].remove(name)
    return Receipt(price, deliver(hero.compendium, character, {name: 1}))


def drink_chalice(hero: Hero, roller: Roller) -> ChaliceResult:
    """Use up the chalice to reroll the lowest score on 3d6, keeping the better result."""
    hero.require_alive_in_town()
    character = hero.character
    if CHALICE not in character["Inventory"]:
        raise Refusal(f"{hero.name} has no {CHALICE}.")
    scores = {ability: character[ability] for ability in ABILITIES}
    ability = min(scores, key=scores.__getitem__)
    was, faces = character[ability], roller.dice(3, 6)
    gear.remove_item(hero.compendium, character, CHALICE)
    set_score(hero.compendium, character, ability, max(was, sum(faces)))
    return ChaliceResult(ability, was, faces, character[ability])


def _half_price(item: Item) -> int:
    return item.price // 2


def _require_space(character: Character, quantity: int) -> None:
    if len(character["Inventory"]) + quantity > MAX_ITEMS:
        raise Refusal(f"A hero can carry at most {MAX_ITEMS:,} things, cart included.", "quantity")
