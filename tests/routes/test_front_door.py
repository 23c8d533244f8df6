"""The home page, "Play now", and the rooms as someone with no hero finds them."""

import pytest

from app.storage import roster
from tests.routes.delving import doors


def heroes(visitor):
    return len(visitor.get("/roster").soup.select("a[href$='/retire']"))


def test_the_home_page_says_what_it_is_and_has_a_way_in_for_everyone(visitor):
    page = visitor.get("/")
    assert "D&D" in page.soup.h1.text
    links = {link["href"] for link in page.soup.select("main a")}
    assert {"/character/new", "/character/quick", "/lab", "/dungeon/daily", "/snowman"} <= links
    for link in links:
        assert not visitor.get(link).forms("/character/ready"), link


def test_play_now_is_one_press_to_the_first_doors(visitor):
    visitor.get("/")
    page = visitor.submit("/play")
    assert (page.worked, page.path, len(doors(page))) == (True, "/dungeon", 3)
    assert visitor.character["Name"] in page.text
    assert visitor.character["Equipped"]
    assert visitor.save["adventure"]["hireling"]["kind"] == "guard"


def test_a_double_tap_makes_one_hero_and_a_fresh_press_another(visitor):
    for expected in (1, 2):
        fields = visitor.get("/").fields("/play")
        assert doors(visitor.post("/play", fields)) == doors(visitor.post("/play", fields))
        assert heroes(visitor) == expected


def test_a_hero_in_mid_fight_waits_on_the_roster(visitor):
    visitor.get("/")
    visitor.submit("/play")
    visitor.submit("/dungeon/door", door=1)
    first = visitor.save["adventure"]
    assert visitor.get("/").soup.select_one("main .primary")["href"] == "/combat"
    assert "waits on your roster" in visitor.submit("/play").text
    visitor.get("/roster")
    visitor.submit(f"/roster/{first['id']}/switch")
    assert visitor.save["adventure"] == first


def test_a_full_roster_says_so_and_leads_there(player, monkeypatch):
    monkeypatch.setattr(roster, "MAX_HEROES", 1)
    player.get("/")
    page = player.submit("/play")
    assert (page.status, "Retire one" in page.alert) == (422, True)
    assert page.soup.select("main a[href='/roster']")


@pytest.mark.parametrize("room", ["/character", "/shop?q=rope", "/combat", "/inn", "/temple"])
def test_a_room_offers_a_ready_hero_and_comes_back(visitor, room):
    fields = visitor.get(room).fields("/character/ready")
    for _ in range(2):
        page = visitor.post("/character/ready", fields)
        assert page.response.request.full_path.rstrip("?") == room
        assert not page.forms("/character/ready")
    assert heroes(visitor) == 1


def test_a_stale_offer_is_made_again_for_the_same_room(visitor):
    fields = visitor.get("/shop").fields("/character/ready", csrf_token="stale")
    assert "gone stale" in visitor.post("/character/ready", fields).alert
    assert visitor.submit("/character/ready").path == "/shop"


def test_the_dungeon_offers_its_doors(visitor):
    visitor.get("/dungeon")
    assert len(doors(visitor.submit("/play"))) == 3


def test_a_link_to_another_players_hero_still_leads_in(visitor):
    visitor.get("/shop?hero=abc")
    assert visitor.submit("/character/ready").worked


@pytest.mark.parametrize("room", ["//example.invalid", "/\\example.invalid", "/\t/a", "shop", ""])
def test_only_an_address_on_this_site_is_a_room(visitor, room):
    fields = visitor.get("/shop").fields("/character/ready", room=room)
    assert visitor.client.post("/character/ready", data=fields).location == "/character"


def test_the_classic_game_leads_from_the_roll_to_the_dungeon(player):
    path = "/character/rolled"
    for expected in ("/shop", "/combat", "/dungeon"):
        path = player.get(path).soup.select_one("[aria-current=step] + a")["href"]
        assert path == expected
    assert player.get(path).soup.select_one("[aria-current=step]").text == "4. Delve"


def test_the_arena_offers_a_hero_with_gear_the_fight_in_which_it_counts(player):
    assert not player.get("/combat").soup.select("#match")
    player.quick_hero(level=3)
    offer = player.get("/combat").soup.select_one("#match")
    assert "to win" in player.get(offer.select_one("[data-odds]")["href"]).text
    fields = {field["name"]: field["value"] for field in offer.select("input")}
    assert player.post("/combat/start", fields).worked
    fight = player.save["adventure"]["fight"]
    assert fight["state"]["foes"] == [fields["opponent"]] * int(fields["count"])
