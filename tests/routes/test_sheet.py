"""What the sheet shows."""

import pytest

from app.rules.content import SRD
from app.rules.sheet.sheet import sheet_of
from tests.visitor import words


def texts(page, selector):
    return [words(element) for element in page.soup.select(selector)]


def test_with_no_hero_the_sheet_leads_to_the_builder(visitor):
    assert "First, a hero" in visitor.get("/character").text


def test_each_derived_number_says_where_it_comes_from(visitor):
    shown = texts(visitor.quick_hero(), ".tile, .check, .attack")
    assert "Armour class 18 16 chain mail, +2 shield" in shown
    assert "Athletics Str, proficient +3 Strength, +2 proficiency Roll athletics: +5" in shown
    assert "Passive Perception 13 10 base, +1 Wisdom, +2 proficiency" in shown
    sword = next(line for line in shown if line.startswith("Longsword"))
    assert sword.endswith("Roll longsword: +5 Roll longsword damage: 1d8+5")
    assert "Damage: +3 Strength, +2 dueling." in sword


@pytest.mark.slow
@pytest.mark.parametrize("class_name", SRD.classes)
def test_every_feature_spell_and_pool_of_a_level_20_hero_is_there(visitor, class_name):
    page = visitor.quick_hero(race="tiefling", class_name=class_name, level=20)
    sheet, text = sheet_of(SRD, visitor.character), page.text
    rows = [*(entry.feature for entry in sheet.feature_lines), *sheet.spellbook]
    rows += [castable.spell for castable in sheet.spells]
    assert [row.name for row in rows if row.summary not in text] == []
    pools = {field["value"] for field in page.soup.select("[name=pool]")}
    assert pools == {name for name, pool in sheet.pools.items() if not pool.unlimited}


def test_a_wizard_sees_which_spells_are_prepared(visitor):
    page = visitor.quick_hero(class_name="wizard")
    assert "4 prepared, of 6 in your spellbook" in page.text
    assert len(page.soup.select(".unprepared")) == 2
    assert texts(page, "#spells .tile b") == ["13", "Roll wizard spell attack: +5"]


def test_domain_spells_are_always_prepared_and_not_counted(visitor):
    page = visitor.quick_hero(class_name="cleric")
    assert "4 prepared" in page.text
    assert texts(page, "#spells .tag") == ["always prepared"] * 2


def test_a_cantrip_shows_the_dice_of_the_heros_level(visitor):
    assert "Fire bolt now 3d10" in visitor.quick_hero(class_name="wizard", level=11).text
    assert "Eldritch blast now 2 attacks" in visitor.quick_hero(class_name="warlock", level=5).text


def test_a_races_spell_has_its_own_figures(visitor):
    page = visitor.quick_hero(race="tiefling", level=3)
    assert "once per long rest with no slot, at level 2 Charisma: DC 11, +3 to hit" in page.text


def test_the_sheet_says_nothing_of_what_fights_play(visitor):
    visitor.quick_hero(race="elf")
    visitor.change(Inventory=["wand of polymorph"])
    text = visitor.get("/character").text
    assert "Trance" in text
    assert [mark for mark in ("†", "not played", "Battles do not") if mark in text] == []


def test_gear_is_stacked_and_weighed(player):
    player.change(Inventory=["dagger", "dagger", "arrow", "arrow"], Purse=430, Strength=10)
    page = player.get("/character")
    assert texts(page, ".pack b") == ["dagger ×2", "40 arrows"]
    assert "Coins 4 gp 3 sp Load 4 of 150 lb" in page.text


def test_a_lasting_spell_is_shown_and_counts(player):
    player.change(Conditions=["mage armor"], Dexterity=14)
    page = player.get("/character")
    assert texts(page, "#vitals .tile")[0] == "Armour class 15 15 mage armor"
    assert texts(page, ".states b") == ["Mage armor."]


def test_the_players_words_stay_text(player):
    mischief = "<marquee>"
    extras = [{"kind": "spell", "name": mischief, "text": mischief}]
    player.change(Name=mischief, Inventory=[mischief], Notes=f"</textarea>{mischief}")
    player.change(Concentration=mischief, Extras=extras)
    page = player.get("/character")
    assert not page.soup.select("marquee")
    assert texts(page, "h1, #spells .extra b") == [mischief] * 2


@pytest.mark.parametrize(
    ("changes", "address"),
    [
        ({}, "/shop"),
        ({"Inventory": ["club"]}, "/combat"),
        ({"HP": [9, 2]}, "/inn"),
        ({"HP": [9, 0], "Dead": True}, "/temple"),
    ],
)
def test_there_is_one_next_step(player, changes, address):
    player.change(**changes)
    assert [link["href"] for link in player.get("/character").soup.select("#errand")] == [address]
