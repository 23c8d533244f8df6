"""The front page for teachers and pupils, the way back to a list, and forgetting one."""

import re

import pytest

from tests.routes.test_lists import make, private_key, unlock
from tests.visitor import Visitor

TAVERN = re.compile(r"tavern|tankard|barkeep|beer|duel|\bhero(es)?\b|D&D|/icon\.svg", re.IGNORECASE)
ROOMS = ("#", "/words", "/snowman", "/hangman", "/lists/", "/class")


def links(page):
    return {link["href"].removeprefix("http://localhost") for link in page.soup.select("a")}


def forget(visitor, code):
    visitor.get(f"/lists/{code}/forget")
    return visitor.submit(f"/lists/{code}/forget")


def test_no_page_within_reach_of_the_front_page_shows_the_tavern_or_leads_there(player):
    code = make(player)
    waiting, seen = {"/words", "/lists/a/b/c", "/words/attic", "/hangman/attic"}, set()
    while waiting:
        seen.add(path := waiting.pop())
        soup = player.get(path).soup
        shown = [soup.get_text(" "), soup.select_one("[name=description]")["content"]]
        shown += [picture["href"] for picture in soup.select("[rel=icon], use")]
        assert not TAVERN.findall(" ".join(shown)), path
        assert all(link.startswith(ROOMS) for link in links(player.page)), path
        waiting |= {link for link in links(player.page) if link[0] == "/"} - seen
    assert {"/lists/new", f"/lists/{code}/poster", f"/class/{code}"} <= seen


def test_the_tavern_leads_to_the_front_page_and_keeps_its_own_icon(visitor):
    page = visitor.get("/")
    assert page.soup.select("main a[href='/words']")
    assert TAVERN.search(page.soup.select_one("[rel=icon]")["href"])


@pytest.mark.parametrize("moves", [(), ("new",), ("new", "give-up")])
def test_only_the_teacher_has_a_way_back_from_the_game(app, visitor, moves):
    code, pupil = make(visitor), Visitor(app)
    for player in (visitor, pupil):
        player.get(f"/class/{code}")
        for move in moves:
            assert player.submit(f"/class/{code}/{move}").worked
    assert f"/lists/{code}" in links(visitor.page)
    assert "/lists" not in pupil.page.response.text


def test_a_tablet_forgets_one_list_and_the_private_link_lets_it_back_in(app, visitor):
    code, other, tablet = make(visitor), make(visitor, "stoat"), Visitor(app)
    key = private_key(visitor, code)
    unlock(tablet, key)
    unlock(tablet, private_key(visitor, other))
    assert "on another device too" in tablet.get(f"/lists/{code}/forget").text
    assert tablet.get(f"/lists/{code}").status == 200, "asking forgets nothing"
    tablet.get(f"/class/{code}")
    tablet.submit(f"/class/{code}/new")
    front = forget(tablet, code)
    assert (f"/lists/{code}" in links(front), f"/lists/{other}" in links(front)) == (False, True)
    assert {tablet.get(f"/lists/{code}{it}").status for it in ("", "/words", "/forget")} == {403}
    assert f"/lists/{code}" not in links(tablet.get(f"/class/{code}"))
    assert tablet.submit(f"/class/{code}/new").worked
    assert visitor.get(f"/lists/{code}").status == 200
    assert unlock(tablet, key).mark("code") == code


def test_the_last_device_is_warned_and_offered_the_link(visitor):
    code = make(visitor)
    key, page = private_key(visitor, code), visitor.get(f"/lists/{code}/forget")
    assert "you will need the private link" in page.text
    assert "No other device has this list" in page.text
    assert page.soup.select_one("details:not([open]) #private-link")["value"].endswith(key)


def test_forgetting_twice_is_no_error_and_leaves_no_draft_behind(visitor):
    code = make(visitor)
    key = private_key(visitor, code)
    visitor.get(f"/lists/{code}/words")
    draft = visitor.submit(f"/lists/{code}/words", words="stoat").response.request.full_path
    fields = visitor.get(f"/lists/{code}/forget").fields(f"/lists/{code}/forget")
    assert all(visitor.post(f"/lists/{code}/forget", fields).worked for _ in range(2))
    unlock(visitor, key)
    assert "stoat" not in visitor.get(draft).text
