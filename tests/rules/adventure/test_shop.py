from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.adventure import shop
from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from tests.scripted import at_play, classic_character, scripted


def worth(hero):
    return hero.character["Purse"] + sum(
        SRD.items[name].price for name in hero.character["Inventory"]
    )


def test_items_are_numbered_from_1_with_no_gap_and_keep_their_numbers():
    assert [item.number for item in SRD.stock] == list(range(1, len(SRD.stock) + 1))
    landmarks = {
        1: "sword",
        25: "longsword",
        53: "shield",
        58: "potion of healing",
        194: "woodcarver's tools",
    }
    assert {number: SRD.stock[number - 1].name for number in landmarks} == landmarks


@pytest.mark.parametrize("answer", ["14", " 14. ", "crossbow, light", "Light Crossbow"])
def test_an_item_is_found_by_its_number_or_its_name(answer):
    assert shop.find_item(SRD, answer).name == "crossbow, light"


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["add", "remove", "buy", "sell"]),
            st.sampled_from(SRD.stock[:60:6]),
            st.integers(1, 3),
        )
    )
)
def test_gold_is_conserved_but_for_the_merchants_half(moves):
    hero = at_play(classic_character())
    expected = worth(hero)
    for move, item, quantity in moves:
        with suppress(Refusal):
            if move == "add":
                shop.add_to_cart(hero, item, quantity)
            elif move == "remove":
                shop.take_from_cart(hero, item.name, quantity)
            elif move == "buy":
                shop.check_out(hero)
            else:
                expected += shop.sell(hero, item.name) - item.price
        assert worth(hero) == expected
        assert hero.character["Purse"] >= 0


def test_the_merchant_pays_half_rounded_down():
    hero = at_play(classic_character(Inventory=["dart"], Purse=0))
    assert shop.sell(hero, "dart") == hero.character["Purse"] == 2


def test_a_keepsake_and_an_opened_bundle_cannot_be_sold_but_a_whole_one_can():
    hero = at_play(
        classic_character(Inventory=["arrow", "arrow", "mum's locket"], Spent={"arrow": 3})
    )
    assert shop.sell(hero, "arrow") == 50
    for name in ("arrow", "mum's locket"):
        with pytest.raises(Refusal, match="neither keepsakes nor opened bundles"):
            shop.sell(hero, name)


@pytest.mark.parametrize(("faces", "after"), [((6, 5, 4), 15), ((1, 1, 2), 7)])
def test_the_chalice_rerolls_the_lowest_score_once_and_keeps_the_better(faces, after):
    hero = at_play(classic_character(Wisdom=7, Inventory=["chalice of becoming"]))
    shop.drink_chalice(hero, scripted(*faces))
    assert (hero.character["Wisdom"], hero.character["Inventory"]) == (after, [])


def test_arrows_bought_later_put_the_bow_in_hand():
    hero = at_play(classic_character(Inventory=["longbow"]))
    shop.add_to_cart(hero, SRD.items["arrow"], 1)
    assert shop.check_out(hero).delivery.equipped == ["longbow"]
