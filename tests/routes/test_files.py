import json
from io import BytesIO

import pytest

from app.rules.content import SRD
from app.rules.core.character import ABILITIES, ClassicCharacter

BARE = {"Name": "Bo", "Race": "elf", "Class": "wizard", "HP": [6, 4]}
BARE |= dict.fromkeys(ABILITIES, 12) | {"XP": 0, "Inventory": ["dagger", "lucky pebble"]}


def upload(visitor, data):
    visitor.get("/character/import")
    return visitor.submit("/character/import", file=(BytesIO(data), "hero.json"))


def test_the_export_has_the_classic_keys_first_and_the_sheets_figures(visitor):
    visitor.quick_hero(class_name="wizard", level=3)
    response = visitor.client.get("/character.json")
    document = json.loads(response.data)
    assert list(document) == ["format", "character", "sheet"]
    assert list(document["character"])[:12] == list(ClassicCharacter.__annotations__)
    assert document["sheet"]["spell_slots"] == {"1": 4, "2": 2}
    assert (response.mimetype, response.headers["Cache-Control"]) == (
        "application/json",
        "no-store",
    )


@pytest.mark.parametrize(
    ("name", "disposition"),
    [
        ('../a"; b=\\c', "attachment; filename=fighter-a-b-c.json"),
        ("李", "attachment; filename=fighter-.json; filename*=UTF-8''fighter-%E6%9D%8E.json"),
        ("???", "attachment; filename=fighter.json"),
    ],
)
def test_any_name_makes_a_safe_download(visitor, name, disposition):
    visitor.roll_hero(name)
    assert visitor.client.get("/character.json").headers["Content-Disposition"] == disposition


def test_with_no_hero_there_is_nothing_to_export(visitor):
    assert visitor.get("/character.json").status == 404


def test_an_export_comes_back_as_a_new_and_identical_hero(player):
    before = player.save
    page = upload(player, player.client.get("/character.json").data)
    assert (page.worked, page.path) == (True, "/character")
    assert player.character == before["character"]
    assert player.save["adventure"]["id"] != before["adventure"]["id"]
    assert player.save["adventure"]["marks"] == ["imported"]
    assert len(player.get("/roster").soup.select("[data-hero]")) == 2


def test_a_pasted_dictionary_is_taken_and_its_keepsakes_named(visitor):
    visitor.get("/character/import")
    page = visitor.submit("/character/import", text=repr(BARE))
    assert "Kept as keepsakes: lucky pebble." in page.text
    assert visitor.character["HP"] == [6, 4]


@pytest.mark.parametrize(
    ("data", "reason"),
    [(json.dumps(BARE | {"Wisdom": "<b>"}).encode(), "Wisdom must be"), (b"x" * 2**21, "1 MB")],
    ids=["wrong", "huge"],
)
def test_a_bad_file_is_refused_and_changes_nothing(player, data, reason):
    before = player.save
    page = upload(player, data)
    assert (page.status, player.save) == (422, before)
    assert reason in page.alert
    assert not page.soup.select("[role=alert] b")


def test_a_bad_paste_comes_back_as_it_was_typed(visitor):
    visitor.get("/character/import")
    page = visitor.submit("/character/import", text="{'Name': 'Bo'}")
    assert "no Race" in page.alert
    assert page.fields("/character/import")["text"] == "{'Name': 'Bo'}"


def test_sending_nothing_asks_for_a_file(visitor):
    visitor.get("/character/import")
    assert "Choose a file" in visitor.submit("/character/import").alert


def test_a_full_roster_takes_no_import(player, monkeypatch):
    monkeypatch.setattr("app.storage.roster.MAX_HEROES", 1)
    assert "Retire one" in upload(player, json.dumps(BARE).encode()).alert
    assert player.character["Name"] == "Aka"


@pytest.mark.parametrize(
    "extremes",
    [
        dict.fromkeys(ABILITIES, 1) | {"HP": [1, 0], "XP": 10**7, "Class": "paladin"},
        dict.fromkeys(ABILITIES, 30) | {"HP": [999, 999], "Purse": 10**9, "Class": "monk"},
        {
            "Inventory": list(SRD.items),
            "Equipped": list(SRD.items),
            "Spent": {"arrow": 20, "club": 1},
        },
        {"Dead": True, "DeathSaves": [3, 3], "Concentration": "<i>", "Conditions": ["mage armor"]},
        {"Spent": {"slot 1": 999, "hit dice": 999, "what": 1}, "Rolls": {"HP 2": [6]}},
        {"Choices": {"scores as given": "cantrips", "grip": [], "cantrips": ["wish", "wish"]}},
    ],
    ids=["feeble", "mighty", "laden", "dead", "spent", "confused"],
)
def test_whoever_gets_in_can_walk_through_every_room(visitor, extremes):
    assert upload(visitor, json.dumps(BARE | extremes).encode()).worked
    rooms = ("/character/rolled", "/character/level", "/shop", "/shop/sell", "/inn", "/combat")
    assert {room: visitor.get(room).status for room in rooms} == dict.fromkeys(rooms, 200)
