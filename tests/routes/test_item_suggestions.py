import json

import pytest

from app.formats.hero_file import import_hero
from app.rules.builder.creation import quick_character
from app.rules.content import SRD


def suggested(page):
    return [button["value"] for button in page.soup.select("button[name=suggestion]")]


def test_the_merchant_offers_what_fits_and_one_press_buys_that_many(visitor):
    visitor.quick_hero()
    visitor.get("/shop")
    page = visitor.submit("/shop/cart", item="crossbow", quantity=2)
    assert page.status == 422
    assert {"crossbow, light", "crossbow, heavy"} <= set(suggested(page))
    visitor.submit("/shop/cart", suggestion="crossbow, light")
    assert visitor.save["adventure"]["cart"] == {"crossbow, light": 2}


def test_the_merchant_says_what_he_does_not_sell(visitor):
    visitor.quick_hero()
    visitor.get("/shop")
    assert "no longbow +1 for sale" in visitor.submit("/shop/cart", item="+1 Longbow").alert


@pytest.mark.parametrize("pressed", ["potion of greater healing", "potion"])
def test_the_pack_offers_what_fits_or_a_keepsake(visitor, pressed):
    visitor.quick_hero()
    visitor.get("/character")
    assert pressed in suggested(visitor.submit("/character/item", item="potion"))
    visitor.submit("/character/item", suggestion=pressed)
    assert visitor.character["Inventory"][-1] == pressed


def test_an_import_keeps_an_unclear_name_and_offers_what_fits():
    character = quick_character(SRD, "Aka", "human", "fighter")
    file = json.dumps(character | {"Inventory": ["Torches", "crossbow"], "Equipped": []})
    imported = import_hero(SRD, file.encode())
    assert imported.character["Inventory"] == ["torch", "crossbow"]
    assert "crossbow, heavy" in " ".join(imported.remarks)
