"""Magic items in the pack, and the catalogue."""

import pytest

FOUR = ["cloak of protection", "ring of protection", "stone of good luck", "bracers of defense"]


@pytest.fixture
def fighter(visitor):
    visitor.quick_hero()
    return visitor


def test_an_item_is_found_added_and_worn_and_the_page_says_what_changed(fighter):
    assert "Uncommon, needs attunement" in fighter.get("/character/items?q=gaunt").text
    fighter.submit("/character/items", item="gauntlets of ogre power")
    page = fighter.submit("/character/equip", item="gauntlets of ogre power")
    assert f"Strength {fighter.character['Strength']} becomes 19." in page.text
    assert "Attuned 1 of 3" in page.text


def test_a_general_item_becomes_the_kind_that_is_chosen(fighter):
    assert "Choose its kind" in fighter.submit("/character/item", item="Flame Tongue").text
    fighter.get("/character/items?kind_of=flame+tongue&choose=1")
    fighter.submit("/character/items/kind", item="flame tongue rapier")
    assert [name for name in fighter.character["Inventory"] if "flame" in name] == [
        "flame tongue rapier"
    ]


def test_charges_are_spent_on_the_sheet_and_come_back_at_the_inn(fighter):
    wand = "wand of magic missiles"
    assert "1d6+1 back at a long rest" in fighter.submit("/character/item", item=wand).text
    fighter.change(Spent={wand: 2})
    fighter.get("/inn")
    fighter.submit("/inn")
    assert fighter.character["Spent"] == {}


def test_a_hero_over_the_limit_is_warned_and_can_undo_taking_one_off(fighter):
    fighter.change(Inventory=FOUR, Equipped=FOUR)
    assert "more than the rules allow" in fighter.get("/character").text
    assert "Undo taking off" in fighter.submit("/character/unequip", item=FOUR[0]).text
    assert "attuned to 3 items" in fighter.submit("/character/equip", item=FOUR[0]).text


def test_a_search_that_finds_nothing_says_so(fighter):
    assert "Nothing has such a name" in fighter.get("/character/items?q=%3Cb%3Ezz").text
