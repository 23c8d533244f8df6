import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.builder.choices import problems
from app.rules.builder.creation import complete, quick_character
from app.rules.builder.outfitting import outfit
from app.rules.content import SRD
from app.rules.core.character import ABILITIES, Character
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.core.refusal import Refusal
from app.rules.sheet.gear import cautions
from app.rules.sheet.sheet import sheet_of
from tests.rules.characters import classic, scores

CLASSICS = st.builds(
    classic,
    st.sampled_from(list(SRD.races)),
    st.sampled_from(list(SRD.classes)),
    st.integers(1, 20),
    Inventory=st.lists(st.sampled_from([*list(SRD.items)[:58], "lucky pebble"]), max_size=6),
    **dict.fromkeys(ABILITIES, st.integers(1, 30)),
)


@pytest.mark.slow
@pytest.mark.parametrize("class_name", SRD.classes)
def test_every_race_class_and_level_makes_a_legal_character(class_name):
    for race in SRD.races:
        for level in XP_FOR_LEVEL:
            character = quick_character(SRD, "Tam", race, class_name, level)
            sheet, case = sheet_of(SRD, character), (race, level)
            assert problems(SRD, character) == [], case
            assert sheet.level == level, case
            assert max(scores(character)) <= (
                24 if (class_name, level) == ("barbarian", 20) else 20
            ), case
            assert sheet.load <= sheet.capacity, case
            assert not any(
                cautions(SRD, character, SRD.items[name], sheet) for name in character["Inventory"]
            ), case


@given(CLASSICS)
def test_completing_a_character_keeps_what_was_given_and_makes_the_rest_legal(partial):
    untouched = deepcopy(partial)
    character = complete(SRD, partial)
    assert partial == untouched == {key: character[key] for key in partial}
    assert list(character) == [key for key in Character.__annotations__ if key != "Active"]
    assert problems(SRD, character) == []
    assert json.dumps(complete(SRD, json.loads(json.dumps(character)))) == json.dumps(character)


@pytest.mark.parametrize("class_name", SRD.classes)
def test_completing_a_complete_character_changes_nothing(class_name):
    character = quick_character(SRD, "Tam", "half-elf", class_name, 20)
    assert complete(SRD, character) == character


def test_a_bare_character_gets_100_gp_and_wears_the_best_that_they_own():
    inventory = ["dagger", "leather armor", "shield", "plate armor", "scale mail", "longsword"]
    character = complete(SRD, classic(Inventory=inventory, Strength=14))
    assert (character["Purse"], character["Made"]) == (10_000, "classic")
    assert sorted(character["Equipped"]) == ["longsword", "scale mail", "shield"]


def test_an_impossible_loadout_is_put_right():
    inventory = ["greatsword", "shield", "hide armor", "ring mail", "pebble"]
    character = complete(
        SRD, classic(Inventory=inventory, Equipped=[*inventory, "greatsword", "maul"])
    )
    assert character["Equipped"] == ["greatsword", "hide armor"]


def test_illegal_choices_give_way_to_the_defaults_and_legal_ones_stay():
    choices = {"fighting style": "juggling", "skills": ["history", "arcana"], "pet": "owl"}
    kept = complete(SRD, classic(Choices=choices))["Choices"]
    assert (kept["fighting style"], kept["skills"]) == ("dueling", ["history", "athletics"])
    assert "pet" not in kept


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        (("Tam", "orc", "bard", 1), "race"),
        (("Tam", "elf", "cook", 1), "class"),
        (("Tam", "elf", "bard", 0), "level"),
        (("Tam", "elf", "bard", 21), "level"),
        (("T" * 41, "elf", "bard", 1), "name"),
    ],
)
def test_a_quick_character_is_refused_with_the_field_at_fault(arguments, field):
    with pytest.raises(Refusal) as refusal:
        quick_character(SRD, *arguments)
    assert refusal.value.field == field


def test_a_quick_hill_dwarf_druid_has_12_hit_points():
    druid = quick_character(SRD, "Tam", "dwarf", "druid", 1)
    assert (druid["Constitution"], druid["HP"], druid["Purse"]) == (16, [12, 12], 1500)


def test_a_quick_caster_is_ready_for_a_fight():
    warlock, wizard = (
        quick_character(SRD, "Tam", "human", "warlock", 2),
        quick_character(SRD, "Tam", "human", "wizard", 5),
    )
    assert warlock["Choices"]["invocations"][0] == "agonizing blast"
    assert {"magic missile", "scorching ray", "fireball"} <= {*wizard["Choices"]["prepared spells"]}


def test_outfitting_gives_a_kit_and_full_hit_points_once():
    fighter = complete(SRD, classic(HP=[2, 1], Strength=15, Constitution=14))
    changes = outfit(SRD, fighter)
    assert (fighter["HP"], fighter["Made"], fighter["Purse"]) == ([12, 11], "outfitted", 10_000)
    assert changes[-2:] == ["Armour class: 10 becomes 18.", "Maximum hit points: 2 becomes 12."]
    with pytest.raises(Refusal, match="only once"):
        outfit(SRD, fighter)


def test_outfitting_never_lowers_hit_points_or_changes_a_score():
    wizard = complete(SRD, classic("elf", "wizard", HP=[6, 6], Constitution=3))
    outfit(SRD, wizard)
    assert (wizard["HP"], scores(wizard)) == ([6, 6], [10, 10, 3, 10, 10, 10])


@pytest.mark.parametrize("class_name", ["fighter", "paladin"])
def test_the_kit_suits_a_nimble_weakling(class_name):
    character = complete(SRD, classic("human", class_name, Strength=7, Dexterity=15))
    outfit(SRD, character)
    assert {"rapier", "scale mail", "shield"} <= set(character["Equipped"])
    assert sheet_of(SRD, character).speed.value == 30
