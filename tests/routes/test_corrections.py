"""Undo, correcting the XP, and level pages that say what they do."""

import pytest

from app.rules.builder.choices import problems
from app.rules.content import SRD

LEVEL, UNDO, XP = "/character/level", "/character/undo", "/character/experience"


def picks_on(page, level, key):
    return page.fields(f"{LEVEL}/{level}")[key]


@pytest.mark.parametrize(
    ("page", "path", "typed"),
    [
        ("", "/xp", {"xp": 45000}),
        ("", "/xp", {"xp": 5}),
        ("", "/milestone", {}),
        ("", "/scores", {"Wisdom": 8}),
        ("/experience?xp=0", "/experience", {}),
        ("/choices/race", "/choices/race", {"race": "elf"}),
        ("/choices/class", "/choices/class", {"class": "rogue"}),
        ("/choices/skills", "/choices/skills", {"skills": ["history", "persuasion"]}),
    ],
)
def test_a_change_can_be_undone_from_the_page_that_it_leads_to(visitor, page, path, typed):
    visitor.quick_hero(race="dwarf", class_name="cleric", level=2)
    before = visitor.character
    visitor.get(f"/character{page}")
    visitor.submit(f"/character{path}", **typed)
    assert visitor.character != before
    assert not visitor.submit(UNDO).forms(UNDO)
    assert (visitor.character, visitor.save["adventure"]["marks"]) == (before, [])


def test_undo_ends_once_the_tavern_changes_anything(visitor):
    visitor.quick_hero()
    old = visitor.submit("/character/milestone").fields(UNDO)
    visitor.change(Purse=1)
    assert not visitor.get("/character").forms(UNDO)
    before = visitor.character
    assert (visitor.post(UNDO, old).status, visitor.character) == (409, before)


def test_an_old_undo_button_does_not_undo_a_later_change(visitor):
    visitor.quick_hero()
    old = visitor.submit("/character/xp", xp=1).fields(UNDO)
    visitor.submit("/character/xp", xp=2)
    assert (visitor.post(UNDO, old).status, visitor.character["XP"]) == (409, 3)


def test_lowering_the_xp_first_says_what_goes(visitor):
    visitor.quick_hero(class_name="wizard", level=5)
    before = visitor.character
    said = visitor.get(f"{XP}?xp=900").text
    for loss in ("Level: 5 →becomes 3", "Level 3 spell slots: 2 →becomes 0", "fireball"):
        assert loss in said
    assert "Level 4 improvement lost: Intelligence +2" in said
    assert visitor.character == before
    assert "900 XP, and is level 3" in visitor.submit(XP).text
    assert problems(SRD, visitor.character) == []


def test_a_correction_is_refused_if_the_xp_has_changed_since(visitor):
    visitor.quick_hero(level=2)
    old = visitor.get(f"{XP}?xp=0").fields(XP)
    visitor.change(XP=400)
    assert (visitor.post(XP, old).status, visitor.character["XP"]) == (409, 400)


@pytest.mark.parametrize("typed", ["-1", "lots", "10000001"])
def test_a_total_that_cannot_be_is_explained(player, typed):
    page = player.get(f"{XP}?xp={typed}")
    assert ("from 0 to 10,000,000" in page.text, page.forms(XP)) == (True, [])


def test_a_hill_dwarfs_level_page_shows_the_hit_points_gained(visitor):
    visitor.quick_hero(race="dwarf", class_name="cleric")
    before = visitor.character["HP"][0]
    page = visitor.submit("/character/milestone")
    assert visitor.character["HP"][0] - before == 9
    assert "+9 hit points +5 for your hit die, +3 for Constitution, +1 for dwarven" in page.text


def test_a_levels_tab_saves_its_picks(visitor):
    visitor.quick_hero(level=4)
    visitor.get(LEVEL)
    page = visitor.submit(f"{LEVEL}/4", go=2, **{"level 4 improvement": "Wisdom +2"})
    assert page.path == f"{LEVEL}/2"
    assert picks_on(visitor.get(LEVEL), 4, "level 4 improvement") == "Wisdom +2"


@pytest.fixture
def nine_spells(visitor):
    """Nine spells for a level 5 cleric on the level 4 page, one of them newly picked."""
    visitor.quick_hero(class_name="cleric", level=5)
    page = visitor.get(f"{LEVEL}/4")
    free = page.soup.select_one("[name='prepared spells']:not([checked], [disabled])")["value"]
    return [free, *picks_on(page, 4, "prepared spells")[1:]]


def lower_wisdom(visitor, spells):
    typed = {"level 4 improvement": "Strength +2", "prepared spells": spells}
    return visitor.submit(f"{LEVEL}/4", **typed)


def test_picks_that_were_right_as_asked_are_cut_to_fit_and_the_loss_named(visitor, nine_spells):
    page = lower_wisdom(visitor, nine_spells)
    assert f"you lost {nine_spells[-1]}" in page.text
    assert ("Pick 8" in page.text, "Pick 9" in page.text) == (True, False)


def test_a_refusal_asks_for_as_many_picks_as_the_question_does(visitor, nine_spells):
    page = lower_wisdom(visitor, nine_spells[:7])
    assert ("Pick 9" in page.alert, "Pick 8" in page.text) == (True, False)


def test_editing_a_score_names_the_spells_that_it_unprepares(visitor):
    visitor.quick_hero(class_name="cleric")
    prepared = visitor.character["Choices"]["prepared spells"]
    page = visitor.submit("/character/scores", Wisdom=12)
    assert f"Prepared spells changed to fit: you lost {', '.join(prepared[2:])}." in page.text
