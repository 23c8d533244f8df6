"""Adding, renaming and deleting own rows, and what that does to a character."""

import pytest
from msgspec.structs import replace

from app.rules.builder.choices import answer, problems
from app.rules.builder.creation import complete, quick_character
from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.own_content.library import renames_for, with_new_rows, with_row, without_row
from app.rules.own_content.refitting import refit
from app.rules.own_content.renaming import copy_of, rename_in
from app.rules.own_content.rows import blank_row, key_of, own_rows, rows_used_by
from app.rules.schema.amounts import Sum
from app.rules.schema.characters import Feat
from app.rules.schema.compendium import rows_to_json
from app.rules.schema.features import ProficiencyChoice, SpellGrant, Uses
from app.rules.schema.modifiers import Modifier
from app.rules.sheet.sheet import sheet_of
from tests.rules.characters import classic

MOTH = blank_row(SRD, "race", "moth")
TINKER = blank_row(SRD, "class", "tinker")
SPARK = blank_row(SRD, "spell", "spark", "tinker")
BLADE = copy_of(SRD.items["longsword"], "moon blade")
HARDY = Feat(
    "hardy",
    "",
    bonuses={"Strength": 1},
    modifiers=(Modifier("hit points", Sum(level=2)),),
    uses=Uses("hardy", 3),
    choices=(ProficiencyChoice("hardy skill", "", among={"arcana": "", "nature": ""}),),
)
OWN = with_new_rows(SRD, [MOTH, TINKER, SPARK, BLADE, HARDY])[0]


@pytest.fixture
def character():
    character = quick_character(OWN, "Tam", "moth", "tinker", 4)
    answer(OWN, character, {"level 4 improvement": "hardy"})
    answer(OWN, character, {"hardy skill": "nature"})
    character["Inventory"].append("moon blade")
    character["Equipped"], character["Spent"] = ["moon blade"], {"hardy": 2}
    return character


def rename(character, row, name):
    renamed = replace(row, name=name)
    rename_in(character, renames_for(OWN, renamed, row.name))
    return with_row(OWN, renamed, row.name)


def test_a_character_uses_only_some_rows(character):
    names = [row.name for row in rows_used_by(OWN, character)]
    assert names == ["moth", "tinker", "moon blade", "hardy"]


def test_an_own_item_is_never_in_the_merchants_list():
    assert OWN.stock == SRD.stock


def test_identical_rows_are_reused():
    assert with_new_rows(OWN, [MOTH, BLADE, HARDY]) == (OWN, {})


def test_a_different_row_is_renamed_with_all_that_names_it_and_only_once():
    theirs = [replace(SPARK, level=2), replace(HARDY, grants=(SpellGrant({1: ("spark",)}),))]
    merged, renames = with_new_rows(OWN, theirs)
    assert renames == {("spell", "spark"): "spark (2)", ("feat", "hardy"): "hardy (2)"}
    assert rows_to_json(own_rows(merged)[:5]) == rows_to_json(own_rows(OWN))
    copy = merged.feats["hardy (2)"]
    assert copy.grants[0].spells == {1: ("spark (2)",)}
    assert (copy.uses.pool, copy.choices[0].key) == ("hardy (2)", "hardy (2) skill")
    assert with_new_rows(merged, theirs) == (merged, renames)


def test_a_new_name_is_not_that_of_another_new_row():
    theirs = [replace(MOTH, speed=35), replace(MOTH, name="moth (2)", speed=40)]
    merged, _ = with_new_rows(OWN, theirs)
    assert [merged.races[name].speed for name in ("moth", "moth (2)", "moth (3)")] == [30, 40, 35]


def test_renaming_a_feat_keeps_its_answers_and_spent_uses(character):
    after = rename(character, HARDY, "stout")
    assert character["Choices"]["level 4 improvement"] == "stout"
    assert (character["Choices"]["stout skill"], character["Spent"]) == ("nature", {"stout": 2})
    assert not problems(after, character)


def test_renaming_a_feat_leaves_a_skill_of_its_name_alone(character):
    own = rename(character, HARDY, "nature")
    rename_in(character, renames_for(own, replace(HARDY, name="wild"), "nature"))
    assert character["Choices"]["wild skill"] == "nature"


def test_renaming_a_class_reaches_its_spells(character):
    after = rename(character, TINKER, "smith")
    assert after.spells["spark"].classes == ("smith",)
    assert sheet_of(after, character).classes == {"smith": 4}


def test_renaming_an_item_renames_it_in_the_pack(character):
    after = rename(character, BLADE, "sun blade of mine")
    assert sheet_of(after, character).attacks[0].name == "sun blade of mine"


def test_an_own_races_first_subrace_is_given_to_its_heroes(character):
    after = with_row(OWN, blank_row(OWN, "subrace", "dusk moth", "moth"))
    assert refit(OWN, after, character) == ["now has dusk moth"]


def test_a_name_that_is_taken_is_refused():
    with pytest.raises(Refusal, match="already have the race moth"):
        with_row(with_row(OWN, replace(MOTH, name="owl")), MOTH, "owl")


def test_an_edit_moves_scores_and_hit_points_and_keeps_wounds(character):
    maximum, constitution = character["HP"][0], character["Constitution"]
    character["HP"][1] -= 5
    after = with_row(OWN, replace(MOTH, bonuses={"Constitution": 2}))
    after = with_row(after, replace(TINKER, hit_die=10))
    after = with_row(after, replace(HARDY, modifiers=(), uses=Uses("hardy", 1)))
    notes = refit(OWN, after, character)
    # 4 from Constitution and 5 from the die, less the feat's 8.
    assert character["HP"] == [maximum + 1, maximum - 4]
    assert character["Spent"] == {"hardy": 1}
    assert notes == [
        f"Constitution {constitution} is now {constitution + 2}",
        f"hit point maximum {maximum} is now {maximum + 1}",
    ]


def test_filling_in_an_imported_heros_rows_leaves_their_numbers_as_given():
    character = complete(OWN, classic("moth", "tinker", Choices={"added feats": ["hardy"]}))
    after = with_row(OWN, replace(MOTH, bonuses={"Constitution": 2}))
    after = with_row(after, replace(HARDY, bonuses={"Strength": 2}, modifiers=()))
    assert refit(OWN, after, character, imported=True) == []


@pytest.mark.parametrize(
    ("row", "note"),
    [
        (MOTH, "race moth is now human"),
        (TINKER, "class tinker is now bard"),
        (HARDY, "lost hardy, nature"),
        (BLADE, "now a keepsake: moon blade"),
    ],
)
def test_deleting_a_row_leaves_a_legal_character_and_says_what_changed(character, row, note):
    after = without_row(OWN, *key_of(row))
    assert note in refit(OWN, after, character)
    assert not problems(after, character)
    assert sheet_of(after, character).level == 4


def test_deleting_a_feat_takes_back_its_bonuses(character):
    after = without_row(OWN, "feat", "hardy")
    refit(OWN, after, character)
    plain = quick_character(after, "Tam", "moth", "tinker", 4)
    assert (character["Strength"], character["HP"]) == (plain["Strength"], plain["HP"])


def test_a_row_that_another_needs_cannot_be_deleted():
    own = with_row(OWN, blank_row(OWN, "subclass", "clockwork", "tinker"))
    with pytest.raises(Refusal, match="needed by the subclass clockwork"):
        without_row(own, "class", "tinker")
