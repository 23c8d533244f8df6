import re

import pytest

from app.rules.core.character import ABILITIES

CLASSIC_KEYS = ["Name", "Race", "Class", "HP", *ABILITIES, "XP", "Inventory"]


def hero_ids(visitor):
    return [card["data-hero"] for card in visitor.get("/roster").soup.select("[data-hero]")]


def test_the_home_page_has_one_obvious_way_in(visitor):
    page = visitor.get("/")
    assert [control.text for control in page.soup.select(".primary.big")] == ["Play now"]
    assert "CC BY 4.0" in page.soup.footer.text


def test_every_race_and_class_is_a_card_that_says_what_it_means(visitor):
    soup = visitor.get("/character/new").soup
    cards = [*soup.select("#race .card"), *soup.select("#class .card, #calling .card")]
    assert len(cards) == 9 + 12
    assert all(len(card.select("span")[-1].text) > 20 for card in cards)


def test_a_new_hero_is_shown_the_dice_that_made_them(visitor):
    page = visitor.roll_hero(race="half-orc", class_name="wizard")
    character = visitor.character
    faces = [[int(die.text) for die in row.select(".die")] for row in page.soup.select(".rolls tr")]
    assert page.worked
    assert list(map(sum, faces)) == [*(character[it] for it in ABILITIES), character["HP"][0]]
    assert (character["Race"], character["Inventory"], character["Purse"]) == (
        "half-orc",
        [],
        10_000,
    )


def test_the_classic_keys_keep_their_order_through_the_session_and_the_export(player):
    assert list(player.character)[:12] == CLASSIC_KEYS
    assert list(player.client.get("/character.json").json["character"])[:12] == CLASSIC_KEYS


def test_a_blank_name_is_generated_from_so_many_syllables(visitor):
    visitor.get("/character/new")
    visitor.submit("/character/new", name="  ", syllables=4)
    assert re.fullmatch("[A-Z][a-z]{7}", visitor.character["Name"])


@pytest.mark.parametrize("name", ["李小龍", "محمد", '<b>Bob</b> & "co" {0}', "é" * 40])
def test_a_name_in_any_script_stays_text_on_every_page(visitor, name):
    visitor.roll_hero(name)
    visitor.get("/combat")
    visitor.submit("/combat/start")
    assert name in visitor.submit("/combat/finish").text
    for path in ("/character", "/roster", "/temple"):
        assert name in visitor.get(path).text


@pytest.mark.parametrize(
    ("field", "typed"),
    [("name", "x" * 41), ("race", "orc"), ("class", ""), ("syllables", "0"), ("syllables", "two")],
)
def test_a_mistake_comes_back_beside_its_field_with_what_was_typed(visitor, field, typed):
    fields = visitor.get("/character/new").fields("/character/new", name="Aka") | {field: typed}
    page = visitor.post("/character/new", fields)
    target = page.soup.select_one(page.soup.select_one("[role=alert] a")["href"])
    assert page.status == 422
    assert field in {target.get("name"), *(it["name"] for it in target.select("input"))}
    assert page.soup.select_one(".error").text == page.alert
    assert page.fields("/character/new")["name"] == fields["name"]
    assert "character" not in visitor.save


def test_a_quick_hero_is_complete_at_the_chosen_level(visitor):
    assert visitor.quick_hero(race="elf", class_name="wizard", level=7).path == "/character"
    sheet = visitor.client.get("/character.json").json["sheet"]
    assert (sheet["level"], sheet["spell_slots"]["4"]) == (7, 1)
    assert "spellbook" in visitor.character["Inventory"]


def test_a_new_hero_never_overwrites_an_old_one(player):
    aka = player.character
    player.roll_hero("Bolo")
    player.submit(f"/roster/{hero_ids(player)[0]}/switch")
    assert player.character == aka


def test_a_resting_hero_can_be_renamed(player):
    player.roll_hero("Bolo")
    path = f"/roster/{hero_ids(player)[0]}/rename"
    player.get(path)
    assert player.submit(path, name=" ").status == 422
    page = player.submit(path, name="Aka the Bold")
    assert [name.text for name in page.soup.select("[data-hero] bdi")] == ["Aka the Bold", "Bolo"]


def test_retiring_asks_first_and_brings_the_next_hero_in(player):
    player.roll_hero("Bolo")
    aka, bolo = hero_ids(player)
    fields = player.get(f"/roster/{bolo}/retire").fields(f"/roster/{bolo}/retire")
    assert player.character["Name"] == "Bolo"
    assert player.post(f"/roster/{bolo}/retire", fields).worked
    assert "no longer on your roster" in player.post(f"/roster/{bolo}/retire", fields).alert
    assert (hero_ids(player), player.character["Name"]) == ([aka], "Aka")


def test_a_roster_holds_20(visitor):
    fields = visitor.get("/character/new").fields("/character/new")
    statuses = [visitor.client.post("/character/new", data=fields).status_code for _ in range(21)]
    assert statuses == [303] * 20 + [422]
    assert len(hero_ids(visitor)) == 20


@pytest.mark.parametrize("path", ["/character", "/shop", "/combat", "/dungeon", "/inn"])
def test_without_a_hero_a_room_leads_to_the_builder(visitor, path):
    assert visitor.get(path).soup.select("main a[href='/character/new']")


def test_an_error_page_leads_somewhere(visitor):
    page = visitor.get("/cellar")
    assert (page.status, page.soup.select_one("main a")["href"]) == (404, "/")
