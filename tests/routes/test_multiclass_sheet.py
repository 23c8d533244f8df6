"""What the pages show of a hero with several classes."""

import pytest

from app.rules.adventure.dungeon.hall_of_fame import entry_for
from app.rules.adventure.hero import Hero
from app.rules.content import SRD
from tests.routes.test_saves import backup_of, restore
from tests.rules.characters import multiclass
from tests.visitor import Visitor, words


@pytest.fixture
def pact_knight(player):
    player.change(**multiclass({"paladin": 6, "warlock": 2}, HP=[60, 1], Charisma=16))
    return player


def test_the_sheet_and_the_roster_name_both_classes(pact_knight):
    page = pact_knight.get("/character")
    assert "Level 8 human paladin 6 / warlock 2, oath of devotion, the fiend" in page.text
    assert "Dark one's blessing 5 hit points warlock 1" in page.text
    assert "Level 8 human paladin 6 / warlock 2" in pact_knight.get("/roster").text


def test_each_class_has_its_own_dc(player):
    player.change(**multiclass({"ranger": 4, "wizard": 3}, Wisdom=14, Intelligence=16))
    ranger, wizard = map(words, player.get("/character").soup.select(".casting"))
    assert "Ranger save DC 13" in ranger
    assert "Cast with Wisdom. Change spells" in ranger
    assert "Wizard save DC 14" in wizard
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


def test_the_hall_of_fame_names_both_classes_after_a_backup(pact_knight, app):
    pact_knight.get("/dungeon")
    pact_knight.submit("/dungeon/enter")
    with pact_knight.session() as session:
        hero = Hero(SRD, session["character"], session["adventure"])
        session["hall"] = [entry_for(hero, hero.adventure["run"] | {"trail": [{"danger": 1}]})]
    phone = Visitor(app)
    restore(phone, backup_of(pact_knight))
    assert "Human paladin 6 / warlock 2, level 8." in phone.get("/dungeon/hall").text


def test_a_pact_slot_spent_in_a_battle_is_spent_on_the_sheet(pact_knight):
    pact_knight.change(HP=[60, 60])
    pact_knight.get("/combat")
    pact_knight.submit("/combat/start", opponent="ogre", count=1)
    pact_knight.submit("/combat/round", action="bless (level 1 pact slot)", bonus="")
    assert pact_knight.character["Spent"]["pact slot 1"] >= 1
    assert "slot 1" not in pact_knight.character["Spent"]
