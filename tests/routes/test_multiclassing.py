from io import BytesIO
from random import Random

import pytest

from app.rules.core.character import ABILITIES
from app.rules.core.levels import class_levels
from app.web.own_content import add_rows
from tests.routes.test_choices import LEVEL, asked_on, settle
from tests.routes.test_guided import START, begin, finish, press, six, step_of, use_method
from tests.rules.builder.test_multiclassing import BARE, WANDERER
from tests.scripted import Script
from tests.storage.test_own_rows import in_move

QUICK = "/character/quick"


def quick(visitor, class_name, level, **further):
    visitor.get(QUICK)
    return visitor.submit(QUICK, name="Aka", level=level, **{"class": class_name}, **further)


def take(visitor, level, class_name, **typed):
    return settle(visitor, level, **{"class": class_name}, **typed)


def test_a_level_can_go_to_another_class_and_be_undone(visitor):
    quick(visitor, "paladin", 2)
    before = visitor.character
    page = take(visitor, 2, "warlock")
    assert page.path == f"{LEVEL}/2"
    assert "Class: warlock 1" in page.text
    assert "warlock: subclass" in asked_on(page)
    assert visitor.character["HP"][0] == before["HP"][0] - 1
    visitor.submit("/character/undo")
    assert visitor.character == before


def test_an_unmet_prerequisite_is_refused_until_the_table_allows_it(visitor):
    quick(visitor, "sorcerer", 2)
    visitor.change(Strength=12)
    page = take(visitor, 2, "paladin")
    assert page.status == 422
    assert "needs Strength 13 and Charisma 13, and at level 1 you have Strength 12" in page.alert
    assert page.soup.select_one("#level-class[open] option[selected]")["value"] == "paladin"
    assert visitor.submit(f"{LEVEL}/2", table_allows="y").worked
    assert visitor.character["ClassByLevel"] == ["sorcerer", "paladin"]


def test_a_class_can_take_the_later_levels_too_or_the_first(visitor):
    quick(visitor, "fighter", 4)
    take(visitor, 3, "barbarian", onwards="y")
    take(visitor, 1, "rogue")
    assert visitor.character["ClassByLevel"] == ["rogue", "fighter", "barbarian", "barbarian"]


def test_an_old_level_page_does_not_put_its_class_back(visitor):
    quick(visitor, "fighter", 2)
    old = visitor.get(f"{LEVEL}/2").fields(f"{LEVEL}/2")
    take(visitor, 2, "barbarian")
    assert visitor.post(f"{LEVEL}/2", old).status == 409
    assert visitor.character["ClassByLevel"] == ["fighter", "barbarian"]


def test_a_level_can_go_to_a_class_that_is_only_a_name(visitor):
    quick(visitor, "fighter", 2)
    assert settle(visitor, 2, **{"else:class": "Lamplighter"}).worked
    assert visitor.character["ClassByLevel"] == ["fighter", "lamplighter"]


def test_a_later_classs_roll_survives_the_hero_file(visitor):
    quick(visitor, "wizard", 1, class_2="barbarian")
    visitor.app.config["DICE"] = Script(12)
    settle(visitor, 2, hit_points="rolled")
    visitor.app.config["DICE"] = Random(1)
    assert visitor.character["Rolls"] == {"HP 2 d12": [12]}
    before, file = visitor.character, BytesIO(visitor.client.get("/character.json").data)
    visitor.get("/character/import")
    assert visitor.submit("/character/import", file=(file, "hero.json")).worked
    assert visitor.character == before


def test_each_class_lists_its_own_always_prepared_spells(visitor):
    quick(visitor, "paladin", 3, class_2="cleric")
    listed = visitor.get("/character/choices/cleric-prepared-spells").soup
    assert listed.select_one("[data-always-prepared]").text.endswith(": bless, cure wounds.")


def test_quick_build_takes_further_classes(visitor):
    further = {"class_2": "warlock", "level_2": 2, "else:class_3": "lamplighter"}
    assert quick(visitor, "paladin", 6, **further).worked
    assert class_levels(visitor.character) == {"paladin": 6, "warlock": 2, "lamplighter": 1}
    assert "chain mail" in visitor.character["Equipped"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"class_2": "paladin"}, "List each class once"),
        ({"class_2": "plumber"}, "Choose a class"),
        ({"class_3": "bard", "level_3": 15}, "add up to 21"),
        ({"class_2": "bard", "level_2": 0}, "from 1 to 20"),
        ({"class_2": "monk", "class_3": "wizard", "race": "dwarf"}, "Multiclassing"),
    ],
)
def test_quick_build_refuses_further_classes_with_them_in_view(visitor, typed, reason):
    assert not visitor.get(QUICK).soup.select("#further[open]")
    page = quick(visitor, "paladin", 6, **typed)
    assert (page.status, reason in page.alert) == (422, True)
    assert page.soup.select("#further[open]")


@pytest.mark.slow
def test_the_guided_builder_asks_each_classs_questions(visitor):
    begin(visitor, class_name="paladin", level=6, then="class")
    page = visitor.submit(f"{START}/class", go="spells", class_2="warlock", level_2=2)
    assert {"prepared spells", "warlock: cantrips"} <= set(asked_on(page))
    assert "Paladin: prepared spells" in page.text
    finish(visitor)
    assert class_levels(visitor.character) == {"paladin": 6, "warlock": 2}


@pytest.mark.slow
def test_the_guided_builder_finishes_only_once_prerequisites_are_met_or_waived(visitor):
    begin(visitor, class_name="sorcerer", then="class")
    visitor.submit(f"{START}/class", go="scores", class_2="paladin")
    use_method(visitor, "typed")
    assert "you have Strength 12" in press(visitor, "name", **six(11, 10, 10, 10, 10, 16)).text
    assert "you have Strength 12" in press(visitor).alert
    assert step_of(press(visitor, "class")) == "class"
    visitor.submit(f"{START}/class", go="name", table_allows="y")
    assert press(visitor).path == "/character"
    assert [visitor.character[ability] for ability in ABILITIES] == [12, 11, 11, 11, 11, 17]


@pytest.mark.slow
def test_the_guided_builder_takes_an_own_race_with_picks_and_a_class_with_no_kit(visitor):
    with in_move(visitor):
        add_rows([*WANDERER.own, *BARE.own])
    page = begin(visitor, "wanderer", "lamplighter", then="bonuses")
    assert page.soup.select("#ask-wanderer-feat[open]")
    press(visitor, "race", wanderer_feat="hardy", wanderer_scores=["Strength +1", "Wisdom +1"])
    assert "Change what wanderer does" in visitor.page.text
    assert "No kit" in press(visitor, "gear").text
    finish(visitor)
    assert visitor.page.path == "/shop"
    assert [visitor.character[ability] for ability in ABILITIES] == [16, 14, 14, 12, 11, 8]
