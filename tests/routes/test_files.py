import json
from io import BytesIO

import pytest

from app.rules.content import SRD
from app.rules.core.character import ABILITIES, ClassicCharacter
from tests.storage.old_databases import CASES
from tests.visitor import Visitor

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
    [
        (json.dumps(BARE | {"Wisdom": "<b>"}).encode(), "Wisdom must be"),
        (b"x" * (5 * 2**20 + 1), "5 MB"),
    ],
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


@pytest.mark.slow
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


STATED = BARE | {
    "Race": "Moth <b>Folk",
    "Class": "paladin",
    "HP": [60, 50],
    "Classes": {"paladin": 6, "warlock": 2},
    "Subclasses": {"warlock": "the lantern"},
    "Background": "lamplighter",
    "Feats": ["keen nose"],
    "Skills": ["arcana", "stealth"],
    "Spells": ["odo's tiny hut", "eldritch blast", "bless"],
}


def blanks(page):
    return [link.get_text() for link in page.soup.select("[data-blank] a")]


def exported(visitor):
    return json.loads(visitor.client.get("/character.json").data)


def test_the_page_after_an_import_lists_what_is_to_be_filled_in(visitor):
    page = upload(visitor, json.dumps(STATED).encode())
    names = {"moth <b>folk", "the lantern", "lamplighter", "keen nose", "odo's tiny hut"}
    assert set(blanks(page)) == names
    assert "XP went from 0 to 34,000" in visitor.get(page.path).text
    for link in page.soup.select("[data-blank] a"):
        assert visitor.get(link["href"]).soup.h1.get_text().lower() == link.get_text()
    fields = visitor.page.fields(action := visitor.page.soup.select_one("#fields")["action"])
    assert visitor.post(action, fields | {"go": "done"}).path == page.path


def test_one_press_takes_the_srds_name_and_a_second_is_refused(visitor):
    fields = upload(visitor, json.dumps(STATED).encode()).fields("/character/imported")
    before = exported(visitor)
    page = visitor.post("/character/imported", fields | {"meant": "tiny hut"})
    assert page.worked
    assert "odo's tiny hut" not in blanks(page)
    after = exported(visitor)
    assert set(after["sheet"].pop("spells")) ^ set(before["sheet"].pop("spells")) == {
        "odo's tiny hut",
        "tiny hut",
    }
    assert after["sheet"] == before["sheet"]
    assert visitor.post("/character/imported", fields | {"meant": "tiny hut"}).status == 409


def test_a_corrected_class_takes_its_subclass_along(visitor):
    misspelt = {"Class": "wizzard", "XP": 900, "Subclasses": {"wizzard": "evocation"}}
    fields = upload(visitor, json.dumps(BARE | misspelt).encode()).fields("/character/imported")
    assert blanks(visitor.post("/character/imported", fields | {"meant": "wizard"})) == []
    assert exported(visitor)["sheet"]["subclasses"] == {"wizard": "school of evocation"}
    with visitor.session() as session:
        assert session.compendium.own == ()


def test_a_format_2_file_comes_back_the_same_here_and_in_another_browser(app, visitor):
    upload(visitor, json.dumps(STATED).encode())
    data, character = visitor.client.get("/character.json").data, visitor.character
    for browser in (visitor, Visitor(app)):
        upload(browser, data)
        assert browser.character == character
        assert browser.client.get("/character.json").data == data


def test_a_files_row_never_overwrites_the_players_own(visitor):
    upload(visitor, json.dumps(STATED).encode())
    first, document = visitor.save["adventure"]["id"], exported(visitor)
    theirs = document | {"rows": [row | {"summary": "Theirs."} for row in document["rows"]]}
    assert "a different feat called keen nose" in upload(visitor, json.dumps(theirs).encode()).text
    sheet = exported(visitor)["sheet"]
    assert (sheet["feats"], sheet["race"]) == (["keen nose (2)"], "moth <b>folk (2)")
    assert sheet["subclasses"] == {"warlock": "the lantern (2)"}
    assert json.loads(visitor.client.get(f"/character.json?hero={first}").data) == document


def test_a_stated_hero_survives_a_backup(app, visitor):
    upload(visitor, json.dumps(STATED).encode())
    backup, other = visitor.client.get("/saves/backup.json").data, Visitor(app)
    other.get("/saves")
    assert other.submit("/saves/restore", file=(BytesIO(backup), "backup.json")).worked
    assert exported(other) == exported(visitor)


def test_a_file_larger_than_other_uploads_is_taken(visitor):
    assert upload(visitor, json.dumps(BARE | {"sheet": "x" * 4_500_000}).encode()).worked


def test_a_full_roster_gains_no_rows(player, monkeypatch):
    monkeypatch.setattr("app.storage.roster.MAX_HEROES", 1)
    assert upload(player, json.dumps(STATED).encode()).status == 422
    with player.session() as session:
        assert session.compendium.own == ()


def play_on(visitor):
    """Level up, confirm every choice, rest and fight."""
    before = exported(visitor)["sheet"]
    page = visitor.get("/character")
    assert page.status == 200
    page = visitor.get("/character/choices")
    for path in {link["href"] for link in page.soup.select("a[href^='/character/choices/']")}:
        form = visitor.get(path).soup.select_one("main form[method=post]")
        assert visitor.submit(form["action"]).worked, (path, visitor.page.alert)
    assert exported(visitor)["sheet"] == before
    visitor.get("/character")
    visitor.submit("/character/milestone")
    visitor.get("/character/level")
    assert visitor.submit(f"/character/level/{before['level'] + 1}").worked, visitor.page.alert
    after = exported(visitor)["sheet"]
    assert set(before["spells"]) <= set(after["spells"])
    assert before["subclasses"].items() <= after["subclasses"].items()
    assert (after["race"], after["feats"]) == (before["race"], before["feats"])
    visitor.change(HP=[visitor.character["HP"][0], 1])
    visitor.get("/character")
    assert visitor.submit("/character/rest/long").worked
    visitor.get("/combat")
    assert visitor.submit("/combat/start", opponent="goblin").worked
    if visitor.page.forms("/combat/finish"):
        assert visitor.submit("/combat/finish").worked
    assert visitor.save["adventure"]["fight"]["outcome"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [{}, {"Class": "tinker", "Classes": {"tinker": 2}, "Subclasses": {"tinker": "cogwright"}}],
    ids=["two classes", "unknown class"],
)
def test_a_stated_hero_can_be_played(visitor, changes):
    upload(visitor, json.dumps(STATED | changes).encode())
    play_on(visitor)


def test_simulate_takes_a_hero_with_own_rows(app):
    file = str(CASES / "hero-2.json")
    result = app.test_cli_runner().invoke(args=["simulate", file, "rat", "--fights=20", "--json"])
    assert json.loads(result.stdout)["win"] == 1
