from app.rules.adventure.shop_advice import compare_cart
from app.rules.content import SRD
from app.rules.encounters.lineup import lineup_of
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.sheet.sheet import sheet_of
from tests.rules.engine.staging import quick


def test_no_cache_key_holds_text_that_a_player_wrote():
    plain, hoarder = quick("fighter"), quick("fighter")
    names = [f"{number:080}" for number in range(700)]
    hoarder["Inventory"] += names
    hoarder["Spent"] = dict.fromkeys(names[:100], 1)
    assert build_key(SRD, hoarder) == build_key(SRD, plain)
    assert lineup_of(SRD, hoarder, None, ["rat"]) == lineup_of(SRD, plain, None, ["rat"])
    assert compare_cart(SRD, hoarder, {"dagger": 1}) is compare_cart(SRD, plain, {"dagger": 1})


def test_a_key_counts_items_instead_of_listing_them():
    character = quick("fighter")
    character["Inventory"] += ["torch"] * 900
    key = build_key(SRD, character)
    assert key.json.count(b"torch") == 1
    assert cached_sheet(key).load == sheet_of(SRD, character).load
