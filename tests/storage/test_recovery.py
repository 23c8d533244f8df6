import json

import pytest
from sqlalchemy import update

from app.formats import saves
from app.rules.adventure import shop
from app.storage.database import POOL_SIZE
from app.storage.recovery import recover
from app.storage.roster import Roster
from app.storage.tables import damaged_saves, heroes
from tests.storage.rows import (
    cookie_of,
    everything,
    hero_row,
    names_on_roster,
    open_session,
    player_row,
    rows,
    run,
    store,
)

NOT_SAVES = ["", '{"format":1,"charac', "[1]", "null", "{}", '{"format":0}', '{"format":true}']
WRONG_SHAPES = {
    "no adventure": lambda save: save.pop("adventure"),
    "another id": lambda save: save["adventure"].update(id="0" * 16),
    "no character": lambda save: save.pop("character"),
    "a character that is a list": lambda save: save.update(character=[]),
    "no name": lambda save: save["character"].pop("Name"),
    "XP as text": lambda save: save["character"].update(XP="lots"),
    "one hit point figure": lambda save: save["character"].update(HP=[3]),
    "a fight that is a number": lambda save: save["adventure"].update(fight=7),
}


@pytest.fixture
def player(player):
    """Aka and Bo are on the roster, and Cy is current."""
    player.roll_hero("Bo")
    player.roll_hero("Cy")
    return player


def spoilt(text, how):
    if how in NOT_SAVES:
        return how
    WRONG_SHAPES[how](save := json.loads(text))
    return json.dumps(save)


def change_hero(app, name, change):
    row = hero_row(app, name)
    text = change(row.save)
    run(app, update(heroes).where(heroes.c.id == row.id).values(save=text))
    return text


@pytest.mark.parametrize("text", [*NOT_SAVES, '{"format":2,"character":{}}'])
def test_a_damaged_session_is_set_aside_and_costs_no_hero(app, player, text):
    store(player, text)
    assert player.get("/roster").status == 409
    assert [row.save for row in rows(app, damaged_saves)] == [text]
    assert (names_on_roster(player), player.character["Name"]) == (["Aka", "Bo", "Cy"], "Cy")


def test_a_request_that_read_the_damage_before_its_repair_reports_it_too(app, player):
    change_hero(app, "Cy", lambda save: spoilt(save, "XP as text"))
    sessions = [open_session(player), open_session(player)]
    assert [recover(session, {}) for session in sessions] == [True, True]
    assert len(rows(app, damaged_saves)) == 1


@pytest.mark.parametrize("how", [*NOT_SAVES, *WRONG_SHAPES])
def test_a_damaged_current_hero_is_set_aside_and_the_other_heroes_play_on(app, player, how):
    cookie, text = cookie_of(player), change_hero(app, "Cy", lambda save: spoilt(save, how))
    page = player.get("/roster")
    assert (page.status, "kept aside" in page.alert) == (409, True)
    assert page.soup.main.select("a[href='/roster']")
    assert [row.save for row in rows(app, damaged_saves)] == [text]
    assert names_on_roster(player) == ["Aka", "Bo"]
    player.get("/shop")
    assert player.submit("/shop/cart", item="dagger").worked
    assert cookie_of(player) == cookie


@pytest.mark.parametrize("how", [NOT_SAVES[1], *WRONG_SHAPES])
def test_a_damaged_other_hero_is_set_aside_and_the_others_play_on(app, player, how):
    text = change_hero(app, "Aka", lambda save: spoilt(save, how))
    assert player.get("/roster").status == 409
    assert names_on_roster(player) == ["Bo", "Cy"]
    assert "1 save could not be read" in player.get("/saves").text
    assert player.client.get("/saves/kept-aside.txt").text == text


def test_a_failed_read_leaves_no_connection_looking_at_the_past(app, player):
    change_hero(app, "Aka", lambda _save: "{oops")
    with pytest.raises(saves.DamagedSave) as held_by_a_log:
        Roster(open_session(player)).all_heroes()
    database = app.extensions["database"]
    with database.reading(), database.reading():
        pass
    for xp in range(POOL_SIZE):
        player.change(XP=xp)
        assert [open_session(player)["character"]["XP"] for _ in range(POOL_SIZE)] == [
            xp
        ] * POOL_SIZE
    assert held_by_a_log.value


def test_a_damaged_other_hero_is_found_when_chosen_in_the_arena(app, player):
    change_hero(app, "Aka", lambda save: save[:40])
    partner = player.get("/combat").soup.select_one("#partner option")["value"]
    assert player.submit("/combat/start", opponent=partner).status == 409
    assert [it.text for it in player.get("/combat").soup.select("#partner option")] == [
        "Bo, fighter"
    ]


def test_a_move_on_a_damaged_session_does_not_overwrite_it(app, player):
    player.get("/shop")
    store(player, "{oops")
    assert player.submit("/shop/cart", item="dagger").status == 409
    assert [row.save for row in rows(app, damaged_saves)] == ["{oops"]
    assert player.save["adventure"]["cart"] == {}


def test_a_player_with_no_other_hero_can_start_again(visitor):
    visitor.get("/character/new")
    store(visitor, "[" * 100_000)
    assert visitor.get("/").status == 409
    assert visitor.roll_hero().worked


def test_a_damaged_word_game_costs_no_hero_and_leads_to_no_other_room(player):
    store(player, json.loads(player_row(player).session) | {"words": {"seats": 3}})
    page = player.get("/snowman")
    assert {link["href"] for link in page.soup.select("a")} == {"#main", "/snowman"}
    assert player.get("/snowman").status == 200
    assert names_on_roster(player) == ["Aka", "Bo", "Cy"]


def test_a_fault_of_our_own_sets_nothing_aside(app, player, monkeypatch):
    before = everything(app)
    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    monkeypatch.setattr(shop, "cart_total", lambda _cart: 1 / 0)
    page = player.get("/shop")
    assert (page.status, "The fault is ours" in page.alert) == (500, True)
    assert everything(app) == before


def test_a_session_from_a_newer_tavern_is_left_untouched(app, player):
    fields = player.get("/shop").fields("/shop/cart", item="dagger")
    store(player, {"format": saves.FORMAT + 1, "heroes": "in some new way"})
    before = everything(app)
    for page in (player.get("/shop"), player.post("/shop/cart", fields)):
        assert (page.status, page.response.headers.get("Set-Cookie")) == (503, None)
    assert everything(app) == before


def test_a_hero_from_a_newer_tavern_is_left_untouched(app, player):
    change_hero(app, "Aka", lambda _save: json.dumps({"format": saves.FORMAT + 1}))
    before = everything(app)
    assert player.get("/roster").status == 503
    assert everything(app) == before


@pytest.mark.parametrize("opponent", ["1", "goblin"])
def test_a_fight_that_will_not_open_is_set_aside_and_its_hero_plays_on(app, player, opponent):
    player.get("/combat")
    player.submit("/combat/start", opponent=opponent)
    save = json.loads(hero_row(app, "Cy").save)
    save["adventure"]["fight"]["state"] = {}
    text = change_hero(app, "Cy", lambda _save: json.dumps(save))
    assert player.get("/combat").status == 409
    assert [row.save for row in rows(app, damaged_saves)] == [text]
    assert player.get("/combat").forms("/combat/start")
    assert player.character == save["character"]
