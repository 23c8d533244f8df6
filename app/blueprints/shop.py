"""The shop: its goods, the cart and selling."""

from collections.abc import Hashable
from itertools import groupby
from operator import attrgetter
from typing import Any, get_args

from flask import Blueprint, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from jinja2 import Environment
from markupsafe import Markup
from wtforms import StringField

from app.rules.adventure import shop
from app.rules.adventure.shop_advice import Cautions, compare_cart, stock_cautions
from app.rules.adventure.shop_picks import picks_for
from app.rules.core.caching import cached
from app.rules.core.character import MAX_ITEMS
from app.rules.core.money import coins
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import CHALICE, Category
from app.rules.sheet.gear import stacks_of
from app.web.compendium import current_compendium
from app.web.forms import Form, NumberField, clean_line, form_for
from app.web.heroes import acting_hero, current_hero, find_blocker, new_roller
from app.web.moves import move
from app.web.shown import require_shown

blueprint = Blueprint("shop", __name__, url_prefix="/shop")
CATEGORIES = get_args(Category)
MAX_ANSWER_LENGTH = 80


def _clean_input(text: str | None) -> str:
    return clean_line((text or "")[:MAX_ANSWER_LENGTH])


class CartForm(Form):
    """The merchant's prompt. Each row's Add button answers it too."""

    item = StringField("What would you like to buy (-1 to finish):", filters=[_clean_input])
    quantity = NumberField("How many", 1, shop.MAX_QUANTITY, default=1)
    suggestion = StringField(filters=[_clean_input])


class RemoveForm(Form):
    """An item to take out of the cart: ``remove`` takes all of it, and ``fewer`` one."""

    remove = StringField(filters=[_clean_input])
    fewer = StringField(filters=[_clean_input])


class SellForm(Form):
    """An item to sell, or to buy back."""

    name = StringField(filters=[_clean_input])


@blueprint.get("")
def show() -> str:
    """Show the goods and the cart."""
    hero, filters = current_hero(), _filters()
    character, cart = hero.character, hero.adventure["cart"]
    category, search = filters.get("category", ""), filters.get("q", "")
    templates = current_app.jinja_env
    picks = () if filters else picks_for(hero.compendium, character)
    lines = shop.cart_lines(hero.compendium, cart)
    return render_template(
        "shop/show.html",
        form=form_for(CartForm),
        filters=filters,
        search=_render(
            templates, "shop/search.html", categories=CATEGORIES, chosen=category, search=search
        ),
        goods=_render_goods(
            templates, hero.compendium, category, search, stock_cautions(hero.compendium, character)
        ),
        picks=_render(templates, "shop/picks.html", picks=picks),
        lines=lines,
        basket=_render(templates, "shop/basket.html", lines=lines),
        total=shop.cart_total(hero.compendium, cart),
        fingerprint=shop.cart_fingerprint(cart),
        left=shop.purse_after(hero),
        comparison=compare_cart(hero.compendium, character, cart),
        has_chalice=CHALICE in character["Inventory"],
        blocker=find_blocker(hero.require_alive_in_town),
    )


@blueprint.post("/cart")
@move(CartForm, show)
def add(form: CartForm) -> ResponseReturnValue:
    """Add to the cart, or on -1 check out."""
    answer = form.suggestion.data or form.item.data or ""
    if answer == shop.FINISH:
        return _check_out()
    item = shop.find_item(current_compendium(), answer)
    shop.add_to_cart(acting_hero(), item, form.quantity.number)
    # Only the prompt asks how many. Without JavaScript, the anchor keeps the player's place.
    anchor = "item" if form.quantity.raw_data else f"add-{item.number}"
    return redirect(url_for("shop.show", **_filters(), _anchor=anchor), 303)


@blueprint.post("/cart/remove")
@move(RemoveForm, show)
def remove(form: RemoveForm) -> ResponseReturnValue:
    """Take an item out of the cart."""
    quantity = 1 if form.fewer.data else MAX_ITEMS
    shop.take_from_cart(acting_hero(), form.fewer.data or form.remove.data or "", quantity)
    return redirect(url_for("shop.show", **_filters(), _anchor="cart"), 303)


@blueprint.post("/checkout")
@move(Form, show)
def checkout(_form: Form) -> ResponseReturnValue:
    """Buy the cart."""
    return _check_out()


@blueprint.get("/sell")
def sale_prices() -> str:
    """Show what the merchant would pay for each item in the pack."""
    hero = current_hero()
    stacks = [
        (stack, shop.sale_price(hero.compendium, hero.character, stack.name))
        for stack in stacks_of(hero.compendium, hero.character)
    ]
    blocker = find_blocker(hero.require_alive_in_town)
    sold = shop.buy_back_prices(hero)
    return render_template("shop/sell.html", stacks=stacks, sold=sold, blocker=blocker)


@blueprint.post("/sell")
@move(SellForm, sale_prices)
def sell(form: SellForm) -> ResponseReturnValue:
    """Sell one item."""
    paid = shop.sell(acting_hero("town"), form.name.data or "")
    flash(f"Sold: {form.name.data}, for {coins(paid)}. You can buy it back below.")
    return redirect(url_for("shop.sale_prices"), 303)


@blueprint.post("/buy-back")
@move(SellForm, sale_prices)
def buy_back(form: SellForm) -> ResponseReturnValue:
    """Undo a sale."""
    flash(_describe(shop.buy_back(acting_hero("town"), form.name.data or "")))
    return redirect(url_for("shop.sale_prices"), 303)


@blueprint.post("/chalice")
@move(Form, show)
def drink(_form: Form) -> ResponseReturnValue:
    """Drink from the chalice of becoming."""
    ability, was, faces, now = shop.drink_chalice(acting_hero("town"), new_roller())
    result = f"rises from {was} to {now}" if now > was else f"stays at {was}"
    rolled = f"{' + '.join(map(str, faces))} = {sum(faces)}"
    flash(f"The chalice crumbles as you drain it. The dice show {rolled}: {ability} {result}.")
    return redirect(url_for("shop.show"), 303)


def _check_out() -> ResponseReturnValue:
    hero = acting_hero("checkout")
    require_shown(
        "cart",
        shop.cart_fingerprint(hero.adventure["cart"]),
        "Your cart has changed since that page, so nothing was bought. This is what it holds now.",
    )
    receipt = shop.check_out(hero)
    flash(_describe(receipt) if receipt.total else "Your cart was empty.")
    return redirect(url_for("shop.show"), 303)


def _describe(receipt: shop.Receipt) -> str:
    equipped, put_away, packed = receipt.delivery
    unused = [
        f"{name}, with your {' and '.join(others)} in the way" if others else name
        for name, others in packed.items()
    ]
    lists = {"Now equipped": equipped, "Put away": put_away, "Not equipped": unused}
    sentences = [f"{label}: {'; '.join(names)}." for label, names in lists.items() if names]
    advice = ["You can change that on your sheet."] if put_away or packed else []
    return " ".join([f"Bought, for {coins(receipt.total)}.", *sentences, *advice])


def _filters() -> dict[str, Any]:
    """Return the category and the search, which every form carries so that adding keeps them."""
    category = request.values.get("category", "")
    filters = {
        "category": category if category in CATEGORIES else "",
        "q": _clean_input(request.values.get("q")),
    }
    return {key: value for key, value in filters.items() if value}


@cached(max_entries=128)
def _render(templates: Environment, name: str, **values: Hashable) -> Markup:
    """Render a part of the page that depends on nothing but these values."""
    return Markup(templates.get_template(name).render(values))


@cached(max_entries=32)
def _render_goods(
    templates: Environment, compendium: Compendium, category: str, search: str, cautions: Cautions
) -> Markup:
    """Render the list of goods. It is cached, since it is most of the page's work."""
    items = shop.on_sale(compendium, category, search)
    by_category = groupby(items, attrgetter("category"))
    shelves = (
        [items] if (search or category) and items else [list(shelf) for _, shelf in by_category]
    )
    return Markup(
        templates.get_template("shop/goods.html").render(shelves=shelves, cautions=dict(cautions))
    )
