"""Turning lasting effects on and off from the sheet."""

import json

from app.formats.hero_file.reader import read_hero
from app.rules.content import SRD

USE, RECEIVE, END = (f"/character/active/{verb}" for verb in ("use", "receive", "end"))


def test_rage_is_turned_on_halves_damage_and_ends_by_a_tap(visitor):
    visitor.quick_hero(class_name="barbarian")
    assert not visitor.get("/character").soup.select("#damage_type")
    page = visitor.submit(USE, effect="rage")
    assert "Rage is on. Rage: 1 left." in page.text
    half = page.soup.select("#damage_type option")[1]
    assert half.text == "Half damage: bludgeoning, piercing, slashing"
    page = visitor.submit("/character/damage", amount=9, damage_type=half["value"])
    assert "9 damage becomes 4." in page.text
    page = visitor.submit(END)
    assert "That ends rage." in page.text
    assert page.mark("active") is None
    assert visitor.submit("/character/undo").mark("active") == "rage"


def test_a_friends_spell_changes_the_figures_until_a_rest(visitor):
    visitor.quick_hero(class_name="wizard")
    visitor.get("/character")
    assert "Speed 30 becomes 60." in visitor.submit(RECEIVE, effect="Haste").text
    assert visitor.character["Spent"] == {}
    assert "That ends haste." in visitor.submit("/character/rest/short").text


def test_a_spell_with_several_effects_asks_which_and_keeps_what_was_typed(player):
    player.get("/character")
    page = player.submit(RECEIVE, effect="enlarge/reduce")
    assert "Say which: enlarge, reduce." in page.alert
    assert page.fields(RECEIVE)["effect"] == "enlarge/reduce"


def test_a_wild_shape_shows_the_beast_and_survives_the_hero_file(visitor):
    visitor.quick_hero(class_name="druid", level=2)
    visitor.get("/character")
    visitor.submit(USE, effect="wild shape: wolf")
    page = visitor.submit("/character/damage", amount=3)
    assert "8 of 11 hit points in wolf form" in page.text
    assert "Bite" in page.soup.select_one("#attacks").text
    file = visitor.client.get("/character.json").data
    assert json.loads(file)["sheet"]["speed"] == 30
    assert read_hero(SRD, file)["Active"] == visitor.character["Active"]
