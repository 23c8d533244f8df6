"""A party's page keeps itself current."""

import pytest
from playwright.sync_api import expect

from tests.routes.sharing import guest_in, start_party, withdraw

HIDE = "Object.defineProperty(document, 'hidden', {value: %s, configurable: true})"


@pytest.mark.slow
def test_the_page_follows_its_heroes_while_it_is_visible(app, visitor, new_player):
    guest = guest_in(app, party := start_party(visitor))
    player, polls = new_player(following=visitor), []
    page = player.page
    page.clock.install()
    page.on("request", lambda request: "seen=" in request.url and polls.append(request))
    player.visit(party)
    page.fill("#links", "half typed")
    guest.change(HP=[12, 3])
    page.clock.run_for(4000)
    expect(player.find("[data-member] .hp")).to_contain_text("3/12")
    expect(player.find("#links")).to_have_value("half typed")
    expect(player.find("#links")).to_be_focused()

    page.evaluate(HIDE % "true")
    polls.clear()
    withdraw(guest)
    page.clock.run_for(60_000)
    assert polls == []
    page.evaluate(HIDE % "false")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.find("#announcer")).to_contain_text("Bo is no longer shared")
