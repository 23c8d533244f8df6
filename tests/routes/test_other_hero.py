"""Two tabs: one still shows Anna, while the other has put Bert in play."""

import pytest

from tests.visitor import Visitor

NOTES = "Owes Bo 5 gp.\n<b>Has the map.</b>"


@pytest.fixture
def anna(app):
    """A browser whose latest page is Anna's sheet."""
    visitor = Visitor(app)
    visitor.quick_hero("Anna", "elf", "wizard")
    visitor.get("/character")
    return visitor


def play_bert(browser):
    """Put Bert in play from another tab, and return his character."""
    page = browser.page
    browser.quick_hero("Bert", "dwarf", "fighter")
    browser.page = page
    return browser.character


def retire(browser, hero_id):
    browser.get(f"/roster/{hero_id}/retire")
    return browser.submit(f"/roster/{hero_id}/retire")


def link(page, text):
    return page.soup.find("a", string=text)["href"]


@pytest.mark.parametrize(
    ("mistake", "status"),
    [({}, 409), ({"Strength": "lots"}, 409), ({"csrf_token": "stale"}, 400)],
)
def test_a_refused_form_is_never_drawn_for_the_other_hero(anna, mistake, status):
    anna_id, bert = anna.save["adventure"]["id"], play_bert(anna)
    page = anna.submit("/character/scores", Intelligence="20", **mistake)
    assert (page.status, "Anna" in page.alert, "Bert" in page.alert) == (status, True, True)
    assert page.fields("/character/scores").items() >= {("hero", anna_id), ("Intelligence", "20")}
    assert anna.character == bert


def test_one_press_switches_back_and_saves_what_was_typed(anna):
    play_bert(anna)
    assert NOTES in anna.submit("/character/notes", notes=NOTES).soup.textarea.get_text()
    assert anna.submit("/character/notes").worked
    assert (anna.character["Name"], anna.character["Notes"]) == ("Anna", NOTES)


def test_a_mistake_that_is_sent_again_comes_back_on_its_own_heros_page(anna):
    play_bert(anna)
    anna.submit("/character/scores", Strength="99")
    page = anna.submit("/character/scores")
    assert (page.status, page.soup.h1.get_text()) == (422, "Anna")
    assert page.fields("/character/scores")["Strength"] == "99"


def test_sending_again_twice_counts_once(anna):
    play_bert(anna)
    fields = anna.submit("/character/xp", xp="10").fields("/character/xp")
    assert [anna.post("/character/xp", fields).status for _ in range(2)] == [200, 409]
    assert anna.character["XP"] == 10


@pytest.mark.parametrize("extra", [{}, {"switch_back": "yes"}])
def test_what_was_typed_for_a_retired_hero_can_still_be_copied(anna, extra):
    fields, bert = anna.page.fields("/character/notes", notes=NOTES), play_bert(anna)
    retire(anna, fields["hero"])
    page = anna.post("/character/notes", fields | extra)
    assert (page.status, "left your roster" in page.alert) == (409, True)
    assert NOTES in page.soup.textarea.get_text()
    assert (page.forms("/character/notes"), anna.character) == ([], bert)


@pytest.mark.parametrize(
    ("page", "path", "typed"),
    [("/snowman", "/snowman/new", {"level": "odd"}), ("/lab", "/lab/run", {"seed": "odd"})],
)
def test_a_form_that_is_not_about_the_hero_in_play_comes_back_as_usual(anna, page, path, typed):
    anna.get(page)
    play_bert(anna)
    assert anna.submit(path, **typed).status == 422


def test_export_gives_the_hero_that_the_tab_showed(anna):
    anna_id, url = anna.save["adventure"]["id"], link(anna.page, "Export")
    play_bert(anna)
    assert anna.client.get(url).json["character"]["Name"] == "Anna"
    assert anna.client.get("/character.json").json["character"]["Name"] == "Bert"
    retire(anna, anna_id)
    assert anna.get(url).status == 404


def test_nobody_else_can_export_a_hero_by_their_id(anna, player):
    page = player.get(link(anna.page, "Export"))
    assert (page.status, "Anna" in page.text) == (404, False)


@pytest.mark.slow
def test_the_carts_odds_are_those_of_the_hero_that_the_tab_showed(anna):
    anna.get("/shop")
    url = anna.submit("/shop/cart", item="dagger").soup.select_one("[data-odds]")["href"]
    before = anna.get(url).text
    play_bert(anna)
    assert anna.get(url).text == before


def test_a_link_to_one_heros_choices_offers_to_switch_to_them(anna):
    anna_id, url = anna.save["adventure"]["id"], link(anna.page, "Change choices")
    play_bert(anna)
    assert anna.get(url).status == 409
    anna.submit(f"/roster/{anna_id}/switch")
    assert anna.get(url).status == 200


@pytest.mark.parametrize("page", ["retire", "rename"])
def test_back_after_retiring_a_hero_leads_to_the_roster(anna, page):
    anna_id = anna.save["adventure"]["id"]
    retire(anna, anna_id)
    back = anna.get(f"/roster/{anna_id}/{page}")
    assert (back.status, back.path, "no longer on" in back.text) == (200, "/roster", True)
