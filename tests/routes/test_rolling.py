"""The roll form, and the rolls in the sheet's dock."""

import pytest

from app.rules.adventure.roll_log import MAX_ROLLS
from app.rules.content import SRD
from app.rules.table.named_rolls import roll_named
from tests.routes.test_backups import read
from tests.routes.test_saves import backup_of
from tests.scripted import Script, seeded

ROLL, ADD = "/character/roll", "/character/roll/add"


@pytest.fixture
def dice(app, monkeypatch):
    return lambda *faces: monkeypatch.setitem(app.config, "DICE", Script(*faces))


@pytest.fixture
def paladin(visitor):
    visitor.quick_hero(class_name="paladin", level=2)
    visitor.change(Inventory=["mace"], Equipped=["mace"])
    visitor.get("/character")
    return visitor


def marks(page):
    return [page.mark(f"roll-{name}") for name in ("total", "d20", "mode")]


def test_the_latest_roll_comes_first_with_its_marks(paladin, dice):
    dice(14, 3, 2, 5)
    page = paladin.submit(ROLL, roll="D20+1", mode="ADVANTAGE")
    assert marks(page) == ["15", "14 3", "advantage"]
    assert marks(paladin.submit(ROLL, roll="2d6+3")) == ["10", "", ""]
    assert paladin.save["adventure"]["marks"] == []


def test_every_press_counts_and_only_the_latest_are_kept(paladin):
    fields = paladin.page.fields(ROLL, roll="d6")
    for _ in range(MAX_ROLLS + 1):
        paladin.post(ROLL, fields)
    numbers = [roll["number"] for roll in paladin.save["adventure"]["rolls"]]
    assert numbers == list(range(MAX_ROLLS + 1, 1, -1))


def test_a_figure_returns_to_its_button_and_keeps_what_was_typed(paladin):
    fields = paladin.page.fields(ROLL, roll="8d") | {"figure": "animal handling"}
    location = paladin.client.post(ROLL, data=fields).location
    page = paladin.get(location)
    assert page.soup.find(id=location.partition("#")[2])["value"] == "animal handling"
    assert page.fields(ROLL)["roll"] == "8d"


@pytest.mark.parametrize("class_name", ["rogue", "wizard"])
def test_every_figure_on_the_sheet_can_be_rolled(visitor, class_name):
    page, character = visitor.quick_hero(class_name=class_name), visitor.character
    names = [button["value"] for button in page.soup.select("button[name=figure]")]
    titles = {roll_named(SRD, character, name, 0, seeded())["title"] for name in names}
    assert len(titles) == len(names) > 30


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"roll": ""}, "Type dice"),
        ({"roll": "999999999d6"}, "at most 100 dice"),
        ({"roll": "<b>x</b>"}, "Name a skill"),
        ({"roll": "d6", "mode": "twice"}, "Choose advantage"),
    ],
)
def test_a_refusal_rolls_nothing_and_keeps_the_text(paladin, typed, reason):
    page = paladin.submit(ROLL, **typed)
    assert (page.status, page.mark("roll-total")) == (422, None)
    assert reason in page.alert
    assert page.fields(ROLL)["roll"] == typed["roll"]


def test_a_smite_is_added_once_and_its_slot_can_be_had_back(paladin, dice):
    dice(10, 4, 8, 7, 1)
    paladin.submit(ROLL, roll="Mace")
    fields = paladin.page.fields(ADD, offer="divine smite (level 1)")
    assert "15 radiant" in paladin.post(ADD, fields).text
    assert paladin.post(ADD, fields).status == 409
    assert paladin.character["Spent"] == {"slot 1": 1}
    page = paladin.submit("/character/undo")
    assert "15 radiant" not in page.text
    assert page.soup.select("[name=offer][value^=divine]")
    assert (paladin.character["Spent"], paladin.save["adventure"]["marks"]) == ({}, [])


def test_an_offer_is_only_for_the_roll_that_it_was_shown_with(paladin, dice):
    dice(10, 4, 11, 4)
    fields = paladin.submit(ROLL, roll="mace").fields(ADD, offer="divine smite (level 1)")
    del fields["turn"]
    paladin.submit(ROLL, roll="mace")
    assert "another roll since" in paladin.post(ADD, fields).alert
    assert paladin.character["Spent"] == {}


def test_a_short_rest_takes_real_dice(paladin, dice):
    paladin.change(HP=[20, 1], Constitution=12)
    dice()
    paladin.submit("/character/rest/short", hit_dice=2, own_total=9)
    assert paladin.character["HP"] == [20, 12]


def test_rolls_are_in_a_backup(paladin):
    for roll in ("mace damage", "100d6", "stealth"):
        paladin.submit(ROLL, roll=roll)
    assert read(backup_of(paladin)).heroes[-1].adventure == paladin.save["adventure"]
