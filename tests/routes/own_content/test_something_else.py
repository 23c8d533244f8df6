"""A name typed at the end of a list is enough to go on with."""

import pytest

from tests.routes.own_content.author import LIBRARY, add_effect, follow, part, press

GUIDED = "/character/guided"


def start_draft(visitor, **race):
    visitor.get(GUIDED)
    return visitor.submit(f"{GUIDED}/race", **race)


def test_a_quick_build_takes_a_new_race_and_class_with_the_rest_of_its_form(visitor):
    visitor.get("/character/quick")
    typed = {"else:race": "Moth  Folk", "else:class": "tinker", "name": "Aka", "level": 3}
    page = visitor.submit("/character/quick", **typed)
    assert "Aka Level 3 moth folk tinker" in page.text
    assert page.text.count("Add what it does") == 2


def test_the_half_built_hero_shows_the_change_and_done_leads_back(visitor):
    page = start_draft(visitor, go="race", **{"else:race": "moth folk"})
    assert page.fields(f"{GUIDED}/race")["race"] == "moth folk"
    follow(visitor, "Add what it does")
    add_effect(visitor, "score", ability="Strength", bonus=2)
    assert "On your new hero’s sheet Strength: 15 →becomes 17" in part(visitor, "#preview")
    assert press(visitor, "Done").path == f"{GUIDED}/race"


def test_a_subrace_is_picked_for_the_draft_with_no_word_of_a_repair(visitor):
    start_draft(visitor, race="elf")
    page = visitor.submit(f"{GUIDED}/lineage", go="lineage", **{"else:subrace": "dusk elf"})
    assert page.fields(f"{GUIDED}/lineage")["subrace"] == "dusk elf"
    assert "Subrace changed to fit" not in page.text


def test_a_level_keeps_its_other_picks_and_a_spell_gets_its_level(visitor):
    visitor.quick_hero(class_name="sorcerer", level=4)
    level = "/character/level/4"
    last = visitor.get(level).fields(level)["spells known"][-1]
    typed = {"else:level 4 improvement": "oaken", "else:spells known": "thorn coat"}
    page = visitor.submit(level, **typed, **{"level:spells known": 2})
    choices = visitor.character["Choices"]
    assert choices["level 4 improvement"] == "oaken"
    assert set(choices["spells known"]) & {"thorn coat", last} == {"thorn coat"}
    assert f"takes the place of {last}" in page.text
    assert follow(visitor, "Edit thorn coat").fields("/content/row")["level"] == "2"


def test_a_refused_page_makes_no_row_and_keeps_the_name(visitor):
    visitor.quick_hero(class_name="sorcerer", level=4)
    visitor.get(level := "/character/level/4")
    page = visitor.submit(level, cantrips="light", **{"else:level 4 improvement": "oaken"})
    assert page.status == 422
    assert page.fields(level)["else:level 4 improvement"] == "oaken"
    assert "oaken" not in page.soup.select_one("#ask-level-4-improvement .picks").text.lower()
    assert "Nothing here yet" in visitor.get(LIBRARY).text


@pytest.mark.parametrize("meant", ["tiefling", "teifling"])
def test_a_name_close_to_one_of_ours_asks_which_was_meant(visitor, meant):
    visitor.get("/character/quick")
    page = visitor.submit("/character/quick", name="Aka", **{"else:race": "Teifling"})
    assert (page.status, "Did you mean tiefling?" in page.alert) == (422, True)
    assert visitor.submit("/character/quick", **{"meant:race": meant}).worked
    assert (visitor.character["Name"], visitor.character["Race"]) == ("Aka", meant)


def test_one_of_our_names_is_simply_picked(visitor):
    visitor.get("/character/quick")
    visitor.submit("/character/quick", **{"else:race": "Gnome"})
    assert visitor.character["Race"] == "gnome"
    assert "Nothing here yet" in visitor.get(LIBRARY).text


@pytest.mark.parametrize("odd", [{"kind": "floor"}, {"of": "no such class"}, {"else": "a" * 200}])
def test_odd_input_is_refused_beside_its_question(visitor, odd):
    visitor.quick_hero(level=3)
    visitor.get(path := "/character/choices/subclass")
    typed = {f"{name}:subclass": it for name, it in ({"else": "tactician"} | odd).items()}
    page = visitor.submit(path, **typed)
    assert (page.status, bool(page.soup.select("#ask-subclass .error"))) == (422, True)
    assert "Nothing here yet" in visitor.get(LIBRARY).text
