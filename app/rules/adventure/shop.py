"""The Olde Tyme Merchant: a running cart, an all-or-nothing checkout, and buying back."""

from copy import deepcopy
from difflib import get_close_matches
from typing import NamedTuple

from app.rules.adventure.hero import Hero
from app.rules.builder.levelling import set_score
from app.rules.core.character import ABILITIES, MAX_ITEMS, Ability, Character, add_coins
from app.rules.core.dice import Roller
from app.rules.core.money import coins
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import CHALICE, Item
from app.rules.sheet import gear
from app.rules.sheet.item_names import find_item_named

FINISH = "-1"
MAX_QUANTITY = 999

Cart = dict[str, int]


class Receipt(NamedTuple):
    """What a checkout cost, and what was equipped for being plainly better."""

    total: int
    equipped: list[str]


class ChaliceResult(NamedTuple):
    """What the chalice did."""

    ability: Ability
    was: int
    faces: list[int]
    now: int


def on_sale(compendium: Compendium, category: str = "", search: str = "") -> list[Item]:
    """List the stock, or the part of it in a category and with every word searched for."""
    words, exact = (
        search.lower().replace("armour", "armor").split(),
        find_item_named(compendium, search),
    )
    return [
        item
        for item in compendium.stock
        if category in ("", item.category)
        and (item is exact or all(word in f"{item.name} {item.number}" for word in words))
    ]


def find_item(compendium: Compendium, answer: str) -> Item:
    """Find what the customer means, by its number or its name."""
    number = answer.strip().removesuffix(".").lstrip("0")
    by_number = (item for item in compendium.stock if str(item.number) == number)
    item = next(by_number, None) or find_item_named(compendium, answer)
    if item and item.number:
        return item
    advice = (
        f"Enter a number from 1 to {len(compendium.stock)}, the name of an item, or -1 to finish."
    )
    likely = get_close_matches(
        answer.lower(), [item.name for item in compendium.stock], n=1, cutoff=0.75
    )
    raise Refusal(f"{advice} Did you mean {likely[0]}?" if likely else advice, "item")


def cart_lines(compendium: Compendium, cart: Cart) -> tuple[tuple[Item, int], ...]:
    """List the items in a cart, each with its quantity."""
    return tuple((compendium.items[name], quantity) for name, quantity in cart.items())


def cart_total(compendium: Compendium, cart: Cart) -> int:
    """Add a cart up, in copper."""
    return sum(item.price * quantity for item, quantity in cart_lines(compendium, cart))


def purse_after(hero: Hero) -> int:
    """Give what would be left in the purse, which is negative if the cart is too dear."""
    return hero.character["Purse"] - cart_total(hero.compendium, hero.adventure["cart"])


def add_to_cart(hero: Hero, item: Item, quantity: int) -> None:
    """Put items in the cart. It may hold more than the hero can pay for."""
    hero.require_alive_in_town()
    cart = hero.adventure["cart"]
    _require_room(hero.character, sum(cart.values()) + quantity)
    cart[item.name] = cart.get(item.name, 0) + quantity


def take_from_cart(hero: Hero, name: str, quantity: int) -> None:
    """Put items back on the shelf."""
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
    _require_room(character, sum(cart.values()))
    character["Purse"] -= total
    hero.adventure["cart"] = {}
    return Receipt(total, _deliver(hero.compendium, character, cart))


def after_buying(compendium: Compendium, character: Character, cart: Cart) -> Character:
    """Give the hero as they would be with the cart, whether or not they can afford it."""
    buyer = deepcopy(character)
    _deliver(compendium, buyer, cart)
    return buyer


def sale_price(compendium: Compendium, character: Character, name: str) -> int | None:
    """Give what the merchant pays: half price, and nothing for a keepsake or an opened bundle."""
    opened = bool(character["Spent"].get(name))
    whole = character["Inventory"].count(name) - opened
    return compendium.items[name].price // 2 if name in compendium.items and whole > 0 else None


def sell(hero: Hero, name: str) -> int:
    """Sell one item, and give what it fetched."""
    hero.require_alive_in_town()
    if name not in hero.character["Inventory"]:
        raise Refusal(f"{hero.name} has nothing of that name to sell.")
    offer = sale_price(hero.compendium, hero.character, name)
    if offer is None:
        raise Refusal("The merchant buys neither keepsakes nor opened bundles.")
    gear.remove_item(hero.compendium, hero.character, name)
    add_coins(hero.character, offer)
    return offer


def drink_chalice(hero: Hero, roller: Roller) -> ChaliceResult:
    """Drain the chalice: reroll the lowest score on 3d6, and keep the better."""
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


def _require_room(character: Character, things: int) -> None:
    if len(character["Inventory"]) + things > MAX_ITEMS:
        raise Refusal(f"A hero can carry at most {MAX_ITEMS:,} things, cart included.", "quantity")


def _deliver(compendium: Compendium, character: Character, cart: Cart) -> list[str]:
    bought = [name for name, quantity in cart.items() for _ in range(quantity)]
    character["Inventory"] += bought
    # New arrows can make an old bow worth holding.
    loaded = [
        name
        for name in dict.fromkeys(character["Inventory"])
        if name in compendium.items
        and (weapon := compendium.items[name].weapon)
        and weapon.ammunition in cart
    ]
    return gear.equip_best(compendium, character, [*bought, *loaded])
