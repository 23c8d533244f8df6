"""What a player sees while the tavern is busy or its database is away."""

from playwright.sync_api import expect

from app.storage.database import Database
from app.web import estimating
from tests.browser import audit
from tests.browser.scenes import full_cart, rolled
from tests.storage.rows import go_down


def shopper(visitor, new_player):
    rolled(visitor)
    full_cart(visitor)
    estimating._estimate.cache_clear()
    return new_player(following=visitor)


def faults_of(page):
    return audit.sideways_scrolling(page) + audit.violations(page)


def test_the_page_arrives_first_and_its_odds_fill_in_once_the_worker_is_free(visitor, new_player):
    player = shopper(visitor, new_player)
    with estimating._one_at_a_time:
        with player.page.expect_response("**/shop/odds*") as first_try:
            player.visit("/shop")
        assert first_try.value.status == 202
        expect(player.find("a[data-odds]")).to_have_attribute("aria-busy", "true")
    expect(player.find("[data-estimate]")).to_contain_text("2,000 fights a side")


def test_the_odds_own_page_offers_to_ask_again(visitor, new_player):
    player = shopper(visitor, new_player)
    with estimating._one_at_a_time:
        assert player.page.goto("/shop/odds").status == 202
    assert not faults_of(player.page)
    player.control("Ask again").click()
    expect(player.find("[data-estimate]")).to_contain_text("2,000 fights a side")


def test_the_outage_page_works_for_everyone(visitor, new_player, monkeypatch):
    player = shopper(visitor, new_player)
    monkeypatch.setattr(Database, "reading", go_down)
    player.expect_refusal(503)
    assert player.page.goto("/shop").status == 503
    assert not faults_of(player.page)
