"""The keys that only import takes, and format 2."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.formats.hero_file import (
    close_names,
    hero_document,
    import_hero,
    read_hero,
    with_name_replaced,
    write_hero,
)
from app.formats.text import Unreadable
from app.rules.builder import choices, respec
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.own_content.rows import key_of
from app.rules.sheet.sheet import sheet_of

BARE = {"Name": "Aka", "Race": "human", "Class": "fighter", "HP": [30, 28], "XP": 2700}
BARE |= dict.fromkeys(ABILITIES, 14) | {"Inventory": []}


def bring(compendium=SRD, **changes):
    return import_hero(compendium, json.dumps(BARE | changes).encode())


def summary(imported):
    return hero_document(imported.compendium, imported.character)["sheet"]


def skills(imported):
    return sheet_of(imported.compendium, imported.character).proficiencies & SRD.skills.keys()


def made(imported):
    return [key_of(row) for row in imported.rows]


def check_round_trip(imported):
    written = write_hero(imported.compendium, imported.character)
    for compendium in (SRD, imported.compendium):
        again = import_hero(compendium, written)
        assert again.character == imported.character
        assert write_hero(again.compendium, again.character) == written


@pytest.mark.slow
@pytest.mark.parametrize("number", range(60))
def test_a_real_players_character_comes_in_as_given(number):
    if not (folder := os.environ.get("CASES_DIR")):
        pytest.skip("No real characters. Set CASES_DIR to the folder with real-characters.json")
    case = json.loads(Path(folder, "real-characters.json").read_text("utf-8"))[number]
    stated = case["character"]
    imported = import_hero(SRD, json.dumps(stated).encode())
    sheet, character = summary(imported), imported.character
    keys = ("Race", "Subclasses", "Background", "Feats")
    expected = case["sheet"] | {key.lower(): stated[key] for key in keys}
    assert {key: sheet[key] for key in expected} == expected
    assert skills(imported) == set(stated["Skills"])
    assert set(stated["Spells"]) <= set(sheet["spells"])
    assert all(character[key] == stated[key] for key in (*ABILITIES, "HP", "XP"))
    assert choices.problems(imported.compendium, character) == []
    check_round_trip(imported)


@pytest.mark.parametrize(
    ("written", "race", "shown", "rows"),
    [
        ("Hill Dwarf", "dwarf", "hill dwarf", []),
        ("Dwarf (Hill)", "dwarf", "hill dwarf", []),
        ("LIGHTFOOT", "halfling", "lightfoot halfling", []),
        ("ＨＵＭＡＮ", "human", "human", []),
        ("half elf", "half-elf", "half-elf", []),
        ("elf", "elf", "elf", []),
        ("Moss Elf", "elf", "moss elf", [("subrace", "moss elf")]),
        ("moss half elf", "moss half elf", "moss half elf", [("race", "moss half elf")]),
        ("Mothfolk", "mothfolk", "mothfolk", [("race", "mothfolk")]),
    ],
)
def test_a_race_may_be_a_subrace_or_unknown(written, race, shown, rows):
    imported = bring(Race=written, Feats=[])
    assert (imported.character["Race"], summary(imported)["race"]) == (race, shown)
    assert made(imported) == rows
    assert imported.character["Wisdom"] == 14
    check_round_trip(imported)


def test_with_only_the_classic_keys_a_race_gets_its_usual_subrace():
    assert summary(bring(Race="elf"))["race"] == "high elf"


def test_classes_decide_the_level_and_the_move_of_xp_is_reported():
    imported = bring(Class="Paladin", Classes={"WARLOCK": "2", "paladin": 6})
    sheet = summary(imported)
    assert list(sheet["classes"].items()) == [("paladin", 6), ("warlock", 2)]
    assert (sheet["spell_slots"], sheet["pact_slots"]) == ({"1": 6, "2": 2}, {"1": 2})
    assert "so XP went from 2,700 to 34,000" in imported.remarks[0]
    assert imported.character["HP"] == [30, 28]
    check_round_trip(imported)


def test_xp_that_fits_the_classes_is_kept():
    assert bring(XP=3000, Classes={"fighter": 4}).character["XP"] == 3000


def test_classes_stand_in_for_class_and_xp():
    character = bring(Class=None, XP=None, Classes={"monk": 2, "rogue": 1}).character
    assert (character["ClassByLevel"], character["XP"]) == (["monk", "monk", "rogue"], 900)


def test_an_unknown_class_has_a_d8_and_no_slots():
    imported = bring(Class="Tinker", Classes={"tinker": 5}, Subclasses={"Tinker": "Cogwright"})
    assert made(imported) == [("class", "tinker"), ("subclass", "cogwright")]
    assert (imported.rows[0].hit_die, summary(imported)["spell_slots"]) == (8, {})
    check_round_trip(imported)


@pytest.mark.parametrize(
    ("class_name", "written", "subclass"),
    [
        ("cleric", "Life", "life domain"),
        ("warlock", "fiend patron", "the fiend"),
        ("monk", "open hand", "way of the open hand"),
        ("sorcerer", "draconic", "draconic bloodline"),
        ("fighter", "thief", "thief (fighter)"),
    ],
)
def test_a_subclass_is_found_by_its_short_name_within_its_class(class_name, written, subclass):
    imported = bring(Class=class_name, Subclasses={class_name: written})
    assert summary(imported)["subclasses"] == {class_name: subclass}


def test_a_subclass_named_before_its_level_is_shown_and_then_taken():
    imported = bring(XP=0, Subclasses={"fighter": "lancer"})
    assert summary(imported)["subclasses"] == {"fighter": "lancer"}
    check_round_trip(imported)
    character = imported.character | {"XP": XP_FOR_LEVEL[3]}
    choices.fill_in(imported.compendium, character)
    assert character["Choices"]["subclass"] == "lancer"
    assert "early subclasses" not in character["Choices"]


def test_a_subclass_that_is_not_named_is_left_open_until_the_player_picks_one():
    imported = bring(Subclasses={})
    character = imported.character
    assert summary(imported)["subclasses"] == {}
    assert "Left open: subclass." in imported.remarks
    respec.change_answers(SRD, character, {"fighting style": "archery"})
    assert character["Choices"]["subclass"] == []
    respec.change_answers(SRD, character, {"subclass": "champion"})
    assert hero_document(SRD, character)["format"] == 1


def test_a_default_is_reported():
    assert "champion (subclass)" in " ".join(bring(Feats=[]).remarks)


def test_there_may_be_more_feats_than_improvements():
    imported = bring(XP=0, Strength=8, Feats="Grappler, Keen Nose; keen nose")
    assert summary(imported)["feats"] == ["grappler", "keen nose"]
    assert made(imported) == [("feat", "keen nose")]


@pytest.mark.parametrize("stated", [[], ["arcana"], list(SRD.skills)], ids=len)
def test_the_skills_are_exactly_those_given(stated):
    imported = bring(Race="elf", Class="rogue", Background="acolyte", Skills=stated)
    assert skills(imported) == set(stated)
    assert choices.problems(SRD, imported.character) == []
    check_round_trip(imported)


def test_names_with_no_place_are_reported():
    imported = bring(Skills=["Sleight-of-Hand", "baking"], Subclasses={"bard": "lore"})
    assert skills(imported) == {"sleight of hand"}
    assert "lore (bard, in Subclasses); baking (in Skills)" in imported.remarks[-1]


@pytest.mark.parametrize("class_name", ["fighter", "wizard", "cleric", "sorcerer"])
def test_the_spells_are_all_on_the_sheet_whatever_the_class_allows(class_name):
    spells = ["wish", "cure wounds", "fire bolt", "shield", "sleep", "moth swarm"]
    imported = bring(Class=class_name, Spells=spells, Subclasses={})
    listed = sheet_of(imported.compendium, imported.character).spells
    assert sorted(each.spell.name for each in listed if each.how != "ritual") == sorted(spells)
    check_round_trip(imported)


def test_spells_that_come_with_a_default_are_traceable_to_a_remark():
    imported = bring(Class="warlock", Spells=["eldritch blast"], Subclasses={})
    listed = sheet_of(SRD, imported.character).spells
    sources = {each.source for each in listed if each.spell.name != "eldritch blast"}
    assert sources
    assert all(source in imported.remarks[0] for source in sources)


def test_a_hero_whom_format_1_can_hold_is_written_in_it():
    document = hero_document(bring(Feats=["keen nose"]).compendium, bring().character)
    assert (document["format"], list(document)) == (1, ["format", "character", "sheet"])
    assert list(document["character"])[-1] == "Notes"


def test_a_known_own_row_is_used_and_not_made_again():
    compendium = bring(Race="mothfolk").compendium
    assert made(bring(compendium, Race="Moth-Folk")) == []


def test_a_strict_reading_makes_no_blank_rows():
    with pytest.raises(Unreadable, match="Race “mothfolk” is unknown"):
        read_hero(SRD, json.dumps(BARE | {"Race": "mothfolk"}).encode())


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("feat", "rows must be"),
        ([{"type": "feat", "name": 3}], "Entry 1"),
        ([{"type": "skill", "name": "baking"}], "Entry 1"),
        ([{"type": "feat", "name": "grappler", "summary": ""}], "already have"),
        ([{"type": "feat", "name": "x", "summary": ""}] * 2, "same name"),
    ],
)
def test_a_bad_row_refuses_the_file(rows, reason):
    document = hero_document(SRD, quick_character(SRD, "Aka", "human", "monk")) | {"rows": rows}
    with pytest.raises(Unreadable, match=reason):
        import_hero(SRD, json.dumps(document).encode())


@pytest.mark.parametrize(
    ("changes", "close"),
    [
        ({"Race": "teifling"}, ["tiefling"]),
        ({"Race": "island human"}, ["human"]),
        ({"Race": "moss elf"}, []),
        ({"Class": "wizzard"}, ["wizard"]),
        ({"Subclasses": {"fighter": "the champoin"}}, ["champion"]),
        ({"Background": "acolite"}, ["acolyte"]),
        ({"Spells": ["odo's tiny hut"]}, ["tiny hut"]),
        ({"Spells": ["fire balls"]}, ["fireball"]),
        ({"Spells": ["spread fear"]}, []),
        ({"Spells": ["veil of thorns"]}, []),
    ],
)
def test_the_srds_name_is_offered_where_one_is_close(changes, close):
    imported = bring(**changes)
    assert close_names(imported.compendium, imported.rows[0]) == close


@pytest.mark.parametrize(
    ("key", "wrong", "right"),
    [
        ("Race", "hil dwarf", "hill dwarf"),
        ("Class", "wizzard", "wizard"),
        ("Background", "acolite", "acolyte"),
        ("Feats", "grapler", "grappler"),
        ("Spells", "odo's tiny hut", "tiny hut"),
    ],
)
def test_a_corrected_name_gives_the_sheet_that_the_right_one_would_have(key, wrong, right):
    stated = {"Skills": ["arcana", "insight"], "Subclasses": {}, "Spells": ["sleep"]}
    first = bring(**stated | {key: wrong})
    compendium, row = first.compendium, first.rows[0]
    corrected = with_name_replaced(compendium, first.character, first.stated, row, right)
    assert summary(corrected) == summary(bring(**stated | {key: right}))


def some(names, max_size):
    return st.lists(st.sampled_from(sorted(names)), max_size=max_size, unique=True)


@pytest.mark.slow
@given(
    race=st.sampled_from([*SRD.races, *SRD.subraces, "moss elf", "mothfolk"]),
    classes=st.dictionaries(
        st.sampled_from([*SRD.classes, "tinker"]), st.integers(1, 6), min_size=1, max_size=3
    ),
    feats=some(["grappler", "keen nose"], 2),
    trained=some(SRD.skills, 18),
    spells=some([*SRD.spells, "moth swarm"], 25),
    data=st.data(),
)
def test_any_stated_hero_is_legal_and_has_what_was_stated(
    race, classes, feats, trained, spells, data
):
    subclasses = {}
    for name in classes:
        usual = (row.name for row in SRD.subclasses.values() if row.of == name)
        if subclass := data.draw(st.sampled_from(["", f"lantern {name}", *usual])):
            subclasses[name] = subclass
    stated = {"Race": race, "Classes": classes, "Subclasses": subclasses, "Feats": feats}
    imported = bring(Class=None, Skills=trained, Spells=spells, **stated)
    sheet = summary(imported)
    assert {key: sheet[key.lower()] for key in stated} == stated
    assert skills(imported) == set(trained)
    assert set(spells) <= set(sheet["spells"])
    assert choices.problems(imported.compendium, imported.character) == []
    check_round_trip(imported)
