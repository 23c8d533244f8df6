import pytest

from app.formats.hero_file import read_hero, write_hero
from app.rules.content import SRD
from tests.visitor import words

PAGE = "/character/companions"


def add(visitor, **fields):
    visitor.get(PAGE)
    return visitor.submit(PAGE, **fields)


def hit_points(page):
    bar = page.soup.select_one("#companions progress")
    return int(bar["value"]), int(bar["max"])


@pytest.fixture
def ranger(visitor):
    visitor.quick_hero(class_name="ranger")
    add(visitor, kind="wolf", name="Ash")
    return visitor


def test_the_sheet_has_the_stat_block(ranger):
    text = words(ranger.page.soup.select_one("#companions"))
    assert all(part in text for part in ("Ash", "Armour class 13", "Bite", "Pack tactics"))


@pytest.mark.parametrize(("damage", "left", "rested"), [(8, 3, 11), (50, 0, 0)])
def test_a_long_rest_heals_one_who_is_still_standing(ranger, damage, left, rested):
    assert hit_points(ranger.submit(f"{PAGE}/damage", points=damage)) == (left, 11)
    assert hit_points(ranger.submit("/character/rest/long")) == (rested, 11)


def test_healing_stops_at_the_maximum(ranger):
    ranger.submit(f"{PAGE}/damage", points=8)
    fields = ranger.page.fields(f"{PAGE}/damage", points=20)
    assert hit_points(ranger.post(f"{PAGE}/heal", fields)) == (11, 11)


def test_a_name_alone_makes_an_own_stat_block(visitor):
    visitor.quick_hero()
    page = add(visitor, **{"else:kind": "Clockwork Newt"})
    assert "Add what it does" in page.text
    assert visitor.character["Companions"][0]["kind"] == "clockwork newt"


def test_parting_can_be_undone(ranger):
    ranger.get(PAGE)
    ranger.submit(f"{PAGE}/remove", companion="Ash")
    assert ranger.character["Companions"] == []
    ranger.submit("/character/undo")
    assert ranger.character["Companions"][0]["name"] == "Ash"


def test_companions_and_adjustments_travel_in_the_hero_file(ranger):
    ranger.change(Adjustments=[{"figure": "speed", "amount": 5, "reason": "long legs"}])
    assert read_hero(SRD, write_hero(SRD, ranger.character)) == ranger.character
