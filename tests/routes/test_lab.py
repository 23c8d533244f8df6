"""The lab, as a game master without JavaScript uses it."""

from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from app.rules.content import SRD
from app.storage import lab_links
from tests.routes.sharing import guest_in, start_party, withdraw
from tests.visitor import Visitor, filled, words

SMALL = "/lab?who=fighter:1&monster=rat"


def press(visitor, name):
    """Press the button with this label or text."""
    buttons = visitor.page.soup.select("main button")
    button = next(it for it in buttons if name in (it.get("aria-label"), words(it)))
    form = (
        visitor.page.soup.find(id=button["form"])
        if button.get("form")
        else button.find_parent("form")
    )
    pressed = {button["name"]: button["value"]} if button.get("name") else {}
    return visitor.post(form["action"], filled(form) | pressed)


def follow(visitor, selector):
    return visitor.get(visitor.page.soup.select_one(selector)["href"])


def answer(visitor):
    return follow(visitor, "a[data-odds]")


def monsters(page):
    return [
        (it["data-monster"], int(it["data-count"])) for it in page.soup.select("[data-monster]")
    ]


def party(page):
    return [words(name) for name in page.soup.select("#party li bdi")]


def address(page):
    return page.response.request.full_path


def link_to(visitor):
    """Make the link of the set-up on the page, and return its address."""
    page = follow(visitor, "a[href^='/lab/share']")
    page = page if page.mark("lab-url") else press(visitor, "Make the link")
    return "?".join(filter(None, urlsplit(page.mark("lab-url"))[2:4]))


def give_own_monster(visitor, name, model):
    visitor.get("/lab")
    with visitor.session() as session:
        session.compendium = session.compendium.with_rows([replace(SRD.monsters[model], name=name)])
        session["last_list"] = {}


def test_a_first_visit_opens_on_the_example_with_its_answer(visitor):
    page = visitor.get("/lab")
    assert (page.status, page.redirects) == (200, [])
    assert party(page) == ["Fighter", "Cleric", "Rogue", "Wizard"]
    page = answer(visitor)
    assert "4 heroes of level 7 against a young green dragon and 6 kobolds" in page.text
    assert page.mark("rating") == "moderate"
    assert len(page.soup.select("[data-died]")) == 4
    for said in ("fight: the party", "margin of", "sound tactics", "no terrain", "poison breath"):
        assert said in page.text


def test_a_press_gives_a_new_address_and_coming_back_finds_the_last(visitor):
    first = address(visitor.get(SMALL))
    assert monsters(press(visitor, "One rat more")) == [("rat", 2)]
    assert "against 2 rats" in answer(visitor).text
    assert monsters(visitor.get("/lab")) == [("rat", 2)]
    assert monsters(visitor.get(first)) == [("rat", 1)]
    page = press(visitor, "Take out the rat")
    assert (monsters(page), page.soup.select("[data-odds]")) == ([], [])
    page = visitor.get("/lab?monster=troll")
    assert (party(page), monsters(page)) == (["Fighter"], [("troll", 1)])


def test_monsters_are_typed_and_a_near_miss_is_one_press_from_right(visitor):
    visitor.get(SMALL)
    page = visitor.submit("/lab/monsters", name="an ogre and 2 rats")
    assert monsters(page) == [("rat", 3), ("ogre", 1)]
    page = visitor.submit("/lab/monsters", name="4 gobilns")
    assert (page.status, page.fields("/lab/monsters")["name"]) == (422, "4 gobilns")
    assert monsters(press(visitor, "goblin")) == [("rat", 3), ("ogre", 1), ("goblin", 4)]
    page = visitor.submit("/lab/monsters", name="orc", count=17)
    assert (page.status, "at most 24" in page.alert, len(monsters(page))) == (422, True, 3)


def test_stand_ins_and_allies_join_and_leave(visitor):
    visitor.get(SMALL)
    assert party(visitor.submit("/lab/stand-ins", size=2)) == ["Fighter", "Cleric", "Rogue"]
    visitor.submit("/lab/stand-ins", size=1, class_name="cleric", level=7)
    page = visitor.submit("/lab/allies", ally="Guard")
    assert party(page) == ["Fighter", "Cleric 1", "Rogue", "Cleric 2", "Guard"]
    assert visitor.submit("/lab/stand-ins", size=4).status == 422
    press(visitor, "Take Rogue out")
    page = press(visitor, "Stand-ins a level higher")
    assert "2 heroes of level 2, a level 8 cleric and a guard" in page.text
    assert len(party(press(visitor, "Make them the party"))) == 4


def test_heroes_come_with_their_companions_rested_or_as_they_stand(visitor):
    visitor.quick_hero()
    visitor.change(HP=[12, 0], Companions=[{"name": "Rex", "kind": "mastiff", "damage": 2}])
    visitor.get("/lab")
    page = press(visitor, "Add Rex (with Aka)")
    assert ("12 HP" in page.text, "mastiff, 5 HP" in page.text) == (True, True)
    assert page.soup.select("[data-odds]")
    page = press(visitor, "As they stand")
    assert ("Aka has no hit points" in page.text, "mastiff, 3 HP" in page.text) == (True, True)
    assert not page.soup.select("[data-odds]")


@pytest.mark.slow
def test_a_shared_party_comes_from_its_page_and_only_for_its_game_master(app, visitor):
    path = start_party(visitor)
    guest, _ = guest_in(app, path), guest_in(app, path, "Cy", "cleric")
    visitor.get(path)
    page = follow(visitor, "#to-lab")
    assert party(page) == ["Bo", "Cy"]
    assert path.split("/")[-1] not in page.response.text
    theirs = guest.get(address(page))
    assert (party(theirs), "ask for the link" in theirs.alert) == ([], True)
    withdraw(guest)
    page = visitor.get("/lab")
    assert (party(page), bool(page.alert), page.soup.select("[data-odds]")) == (["Cy"], True, [])
    assert not visitor.get("/lab").alert


def test_a_day_reports_each_encounter_and_can_be_replayed(visitor):
    visitor.get("/lab?who=fighter:5&monster=rat")
    assert "Add a monster to encounter 2" in press(visitor, "Add an encounter to the day").text
    visitor.submit("/lab/monsters", name="2 goblins")
    assert "With no rest" in (press(visitor, "Straight on") and answer(visitor)).text
    assert len(visitor.page.soup.select("[data-rating]")) == 2
    page = follow(visitor, "#typical")
    assert [it["data-outcome"] for it in page.soup.select("[data-outcome]")] == ["won", "won"]
    assert "the second goblin" in page.text
    visitor.get("/lab")
    page = press(visitor, "Fight it: encounter 2")
    assert (page.path, "goblin" in page.text) == ("/lab/practice", True)


def test_the_worst_replay_is_the_wipe_that_was_counted(visitor):
    page = visitor.get("/lab/numbers?who=fighter:1&monster=orc")
    assert 0 < float(page.mark("wipe")) < 1
    assert visitor.get(address(page)).text == page.text
    assert follow(visitor, "#worst").mark("outcome") == "lost"
    visitor.get("/lab?who=fighter:1&monster=orc")
    assert (press(visitor, "Other dice") and answer(visitor)).text != page.text


def test_fighting_it_changes_no_hero_nor_which_is_in_play(visitor):
    visitor.quick_hero("Bolo", class_name="sorcerer", level=3)
    bolo = visitor.save["adventure"]["id"]
    visitor.quick_hero()
    before = visitor.client.get(f"/character.json?hero={bolo}").data
    visitor.get("/lab")
    page = visitor.submit("/lab/fight", who=bolo, monster=["ogre", "wolf"], hireling="acolyte")
    assert all(name in page.text.lower() for name in ("bolo", "acolyte", "ogre", "wolf"))
    assert visitor.submit("/lab/practice/finish").worked
    assert party(visitor.submit("/lab/practice/leave")) == ["Bolo", "Acolyte"]
    assert visitor.client.get(f"/character.json?hero={bolo}").data == before
    assert visitor.character["Name"] == "Aka"


def test_the_first_release_s_addresses_and_forms_still_work(player):
    who = player.save["adventure"]["id"]
    page = player.get(f"/lab?who={who}&monster=orc&monster=orc&monster=&hireling=guard&seed=5")
    assert (party(page), monsters(page)) == (["Aka", "Guard"], [("orc", 2)])
    assert "as it stands" in answer(player).text
    player.get("/lab")
    assert monsters(player.submit("/lab/run", monster="rat", seed=2)) == [("rat", 1)]


@pytest.mark.parametrize(
    "fields",
    [
        {"monster": [""]},
        {"monster": ["orc"] * 25},
        {"monster": "orc:99999999999999999999"},
        {"monster": "moon"},
        {"who": "cleric:21"},
        {"who": ["bard:1"] * 9},
        {"who": "party-0~"},
        {"seed": "²"},
        {"change": "more:7:rat"},
        {"change": "more:0:moon"},
        {"change": "join:link-0"},
        {"change": "sing"},
    ],
    ids=str,
)
def test_a_set_up_that_cannot_be_played_is_refused(visitor, fields):
    page = visitor.post("/lab/run", visitor.get(SMALL).fields("/lab/run") | fields)
    assert (page.status, bool(page.alert)) == (422, True)


def test_a_link_with_only_stand_ins_is_the_address_itself(app, visitor):
    visitor.get(SMALL)
    link = link_to(visitor)
    assert link.startswith("/lab?")
    assert monsters(Visitor(app).get(link)) == [("rat", 1)]


@pytest.mark.slow
def test_a_stored_link_gives_the_same_answer_anywhere_until_it_is_withdrawn(app, visitor):
    visitor.quick_hero("<Aka>", level=3)
    visitor.change(Notes="I am the traitor")
    give_own_monster(visitor, "moth king", "orc")
    setup = address(visitor.get("/lab?monster=moth king:2&hireling=guard"))
    ours = answer(visitor).text
    visitor.get(setup)
    link = link_to(visitor)
    visitor.get(setup)
    assert link_to(visitor) == link
    visitor.change(Name="Changed", HP=[1, 1])

    friend = Visitor(app)
    give_own_monster(friend, "moth king", "troll")
    page = friend.get(link)
    assert visitor.save["adventure"]["id"] not in page.response.text
    assert answer(friend).text == ours
    friend.get(link)
    assert monsters(press(friend, "One moth king more")) == [("moth king", 3)]
    assert "<Aka>" in press(friend, "Fight it").text
    with friend.session() as session:
        (hero,) = lab_links.LabLinks(session).find(link.split("/")[-1]).heroes
    assert hero.character["Notes"] == ""

    fields = visitor.get("/lab/share").fields("/lab/share/withdraw")
    friend.post("/lab/share/withdraw", fields | {"csrf_token": friend.save["csrf_token"]})
    assert friend.get(link).status == 200
    assert visitor.post("/lab/share/withdraw", fields).worked
    assert friend.get(link).status == 404
    assert "withdrawn" in friend.get("/lab").alert


def test_a_player_keeps_only_so_many_links(player, monkeypatch):
    monkeypatch.setattr(lab_links, "MAX_LINKS", 1)
    player.get("/lab?monster=rat")
    link_to(player)
    player.get("/lab/share?monster=orc")
    assert "Withdraw one" in press(player, "Make the link").alert
