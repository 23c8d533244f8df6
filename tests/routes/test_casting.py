"""Casting from the sheet."""

import pytest

from app.rules.content import SRD
from app.rules.sheet.additions import ADDED_SPELLS
from tests.routes.sharing import share
from tests.routes.test_saves import backup_of, restore
from tests.visitor import Visitor, words

CAST, SAVE = "/character/cast", "/character/concentration/save"


@pytest.fixture
def cleric(visitor):
    """A level 3 cleric who is hurt, and too sturdy to fall."""
    visitor.quick_hero(class_name="cleric", level=3)
    choices = visitor.character["Choices"] | {ADDED_SPELLS: ["shield of faith"]}
    visitor.change(HP=[99, 50], Choices=choices)
    visitor.get("/character")
    return visitor


def test_a_spell_is_cast_in_any_letter_case_with_the_slot_asked_for(cleric):
    page = cleric.submit(CAST, spell="Cure WOUNDS", slot=2)
    assert "Cast cure wounds (level 2 slot). Heals 2d8+" in page.text
    assert (cleric.character["Spent"], cleric.character["HP"]) == ({"slot 2": 1}, [99, 50])


def test_the_healing_is_taken_once(cleric):
    rolled = int(cleric.submit(CAST, spell="cure wounds").mark("roll-total"))
    page = cleric.submit(f"{CAST}/heal", source="cure wounds")
    assert (cleric.character["HP"][1], page.forms(f"{CAST}/heal")) == (50 + rolled, [])


def test_healing_that_went_to_a_friend_is_not_offered_after_the_next_move(cleric):
    cleric.submit(CAST, spell="cure wounds")
    assert not cleric.submit("/character/damage", amount=1).forms(f"{CAST}/heal")


def test_a_refusal_keeps_what_was_typed(cleric):
    page = cleric.submit(CAST, spell="wish", slot=1)
    assert (page.status, cleric.character["Spent"]) == (422, {})
    assert "“wish” is not among your spells" in page.alert
    assert page.fields(CAST)["spell"] == "wish"


def test_the_page_says_before_and_after_what_concentration_ends(cleric):
    assert "ends bless" in cleric.submit(CAST, spell="bless").text
    assert "That ends bless." in cleric.submit(CAST, spell="shield of faith").text


@pytest.mark.parametrize(("result", "kept"), [("made", "bless"), ("failed", "")])
def test_damage_offers_the_concentration_save(cleric, result, kept):
    cleric.submit(CAST, spell="bless")
    assert "Roll DC 15" in cleric.submit("/character/damage", amount=30).text
    page = cleric.submit(SAVE, result=result)
    assert (cleric.character["Concentration"], page.forms(SAVE)) == (kept, [])


def test_a_rolled_save_decides_by_its_total(cleric):
    cleric.submit(CAST, spell="bless")
    cleric.submit("/character/damage", amount=30)
    total = int(cleric.submit(SAVE).mark("roll-total"))
    assert bool(cleric.character["Concentration"]) == (total >= 15)


def test_undoing_the_damage_withdraws_the_save_and_undoing_the_cast_returns_the_slot(cleric):
    cleric.submit(CAST, spell="bless")
    cleric.submit("/character/damage", amount=30)
    assert not cleric.submit("/character/undo").forms(SAVE)
    cleric.submit("/character/undo")
    assert (cleric.character["Spent"], cleric.character["Concentration"]) == ({}, "")


def test_a_spiritual_weapon_strikes_again_until_a_rest(cleric):
    assert "Spiritual weapon again" not in cleric.submit(CAST, spell="spiritual weapon").text
    assert cleric.submit(f"{CAST}/again").mark("roll-d20")
    assert cleric.character["Spent"] == {"slot 2": 1}
    assert not cleric.submit("/character/rest/long").forms(f"{CAST}/again")


def test_an_ongoing_spell_and_a_save_that_is_owed_survive_a_backup(app, cleric):
    for spell in ("spiritual weapon", "bless"):
        cleric.submit(CAST, spell=spell)
    cleric.submit("/character/damage", amount=30)
    other = Visitor(app)
    restore(other, backup_of(cleric))
    page = other.get("/character")
    assert "Roll DC 15" in page.text
    assert page.forms(f"{CAST}/again")


def test_a_shared_sheet_has_the_text_and_no_way_to_cast(app, cleric):
    cleric.submit(CAST, spell="spiritual weapon")
    page = Visitor(app).get(share(cleric))
    assert SRD.spells["bless"].details in page.text
    assert not page.soup.select("#spells form, #spells button, #ongoing")


def test_the_spells_print_in_full_under_the_heros_name(cleric):
    page, spell = cleric.get("/character/spells"), SRD.spells["cure wounds"]
    assert words(page.soup.h1) == "Aka’s spells"
    assert spell.details in page.text
    assert spell.higher in page.text
