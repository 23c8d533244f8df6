"""What the pages show of a hero with several classes."""

import pytest

from tests.rules.characters import multiclass
from tests.visitor import words


@pytest.fixture
def pact_knight(player):
    player.change(**multiclass({"paladin": 6, "warlock": 2}, HP=[60, 1], Charisma=16))
    return player


def test_the_sheet_and_the_roster_name_both_classes(pact_knight):
    page = pact_knight.get("/character")
    assert "Level 8 human paladin 6 / warlock 2, oath of devotion, the fiend" in page.text
    assert "Pact magic warlock 1" in page.text
    assert "Level 8 human paladin 6 / warlock 2" in pact_knight.get("/heroes").text


def test_each_class_has_its_own_dc(player):
    player.change(**multiclass({"ranger": 4, "wizard": 3}, Wisdom=14, Intelligence=16))
    ranger, wizard = map(words, player.get("/character").soup.select(".casting"))
    assert "DC 13" in ranger
    assert "Ranger spells are cast with Wisdom. Change spells" in ranger
    assert "DC 14" in wizard
    assert "6 prepared, of 10 in your spellbook" in wizard


def test_pact_slots_are_spent_and_refilled_apart_from_the_others(pact_knight):
    pact_knight.get("/character")
    page = pact_knight.submit("/character/spend", pool="pact slot 1")
    assert "Level 1 pact slots: 1 left." in page.text
    pact_knight.submit("/character/spend", pool="slot 1")
    page = pact_knight.submit("/character/rest/short", hit_dice=0)
    assert "Regained: level 1 pact slots (1)." in page.text
    assert pact_knight.character["Spent"] == {"slot 1": 1}


def test_a_short_rest_asks_how_many_dice_of_each_size(pact_knight):
    page = pact_knight.get("/character")
    assert "d10s to spend d8s to spend" in page.text
    refused = pact_knight.submit("/character/rest/short", hit_dice=1, d8_hit_dice=3)
    assert "You can spend from 0 to 2 d8 hit dice." in refused.alert
    pact_knight.submit("/character/rest/short", hit_dice=1, d8_hit_dice=2)
    assert pact_knight.character["Spent"] == {"hit dice": 1, "d8 hit dice": 2}
