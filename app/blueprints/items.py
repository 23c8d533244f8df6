"""The catalogue, where a player looks up an item and adds it to the pack."""

from typing import get_args

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import StringField

from app.rules.schema.items import Rarity
from app.rules.sheet import gear
from app.rules.sheet.item_search import search_items
from app.web.forms import Form
from app.web.heroes import current_hero
from app.web.moves import move
from app.web.table import back_to_sheet, table_change

MAX_LISTED = 120
FILTERS = ("q", "rarity", "kind_of")
RARITIES = tuple(filter(None, get_args(Rarity)))

blueprint = Blueprint("items", __name__, url_prefix="/character/items")


class PickForm(Form):
    """The item whose button was pressed."""

    item = StringField(default="", id="found")


@blueprint.get("")
def show() -> str:
    """List the items that fit a search, a rarity or a general item."""
    hero = current_hero()
    text, rarity, kind_of = (
        request.args.get(key, "")[: gear.MAX_ITEM_NAME_LENGTH].strip() for key in FILTERS
    )
    asked = bool(text or rarity or kind_of)
    found = search_items(hero.compendium, text, rarity, kind_of) if asked else []
    return render_template(
        "sheet/catalogue.html",
        text=text,
        rarity=rarity,
        kind_of=kind_of,
        asked=asked,
        choosing="choose" in request.args and kind_of in hero.character["Inventory"],
        found=found[:MAX_LISTED],
        left_off=max(0, len(found) - MAX_LISTED),
        rarities=RARITIES,
    )


@blueprint.post("")
@move(PickForm, show)
def add(form: PickForm) -> ResponseReturnValue:
    """Add one of an item to the pack."""
    with table_change(f"adding {form.item.data}") as hero:
        name = gear.add_item(hero.compendium, hero.character, form.item.data or "")
    return back_to_sheet("gear", f"Now in the pack: {name}.")


@blueprint.post("/kind")
@move(PickForm, show)
def choose_kind(form: PickForm) -> ResponseReturnValue:
    """Say which kind a general item in the pack is."""
    with table_change(f"choosing {form.item.data}") as hero:
        general = gear.choose_kind(hero.compendium, hero.character, form.item.data or "")
    return back_to_sheet("gear", f"Now in the pack, in place of {general}: {form.item.data}.")
