"""What a player sees while the tavern is busy or its database is away."""

import pytest
from playwright.sync_api import expect

from app.storage.database import Database
from app.web import estimating
from tests.browser import audit
from tests.browser.scenes import full_cart, rolled
from tests.estimates.studies import ScriptedPool
from tests.storage.rows import go_down


def shopper(visitor, new_player):
    rolled(visitor)
    full_cart(visitor)
    return new_player(following=visitor)


def faults_of(page):
    return audit.sideways_scrolling(page) + audit.violations(page)


@pytest.fixture
def pool(app, monkeypatch):
    monkeypatch.setitem(app.extensions, "estimator", ScriptedPool())
    monkeypatch.setattr(estimating, "WAIT_SECONDS", 0)
    return app.extensions["estimator"]


def test_the_page_arrives_first_and_its_odds_sharpen_and_never_go_back(visitor, new_player, pool):
    player = shopper(visitor, new_player)
    player.visit("/shop")
    expect(player.find("a[data-odds]")).to_have_attribute("aria-busy", "true")
    pool.share = 0.5
    estimate = player.find("[data-estimate]")
    expect(estimate).to_contain_text("rough, 50% played")
    assert not faults_of(player.page)

    pool.share = 0.1
    for _ in range(2):
        player.page.wait_for_event("requestfinished", lambda request: "/odds" in request.url)
    expect(estimate).to_contain_text("rough, 50% played")

    pool.share = 1
    expect(estimate).to_contain_text("100 fights a side")
    expect(player.find("[data-progress], [aria-busy]")).to_have_count(0)


def test_the_odds_own_page_refreshes_itself_without_scripts(visitor, browser, site, pool):
    rolled(visitor)
    cookie = visitor.client.get_cookie("tavern")
    with browser.new_context(java_script_enabled=False) as context:
        context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": site}])
        page = context.new_page()
        assert page.goto(f"{site}/shop/odds").status == 202
        pool.share = 1
        expect(page.locator("[data-estimate]")).to_contain_text("100 fights a side")


def test_the_outage_page_works_for_everyone(visitor, new_player, monkeypatch):
    player = shopper(visitor, new_player)
    monkeypatch.setattr(Database, "reading", go_down)
    player.expect_refusal(503)
    assert player.page.goto("/shop").status == 503
    assert not faults_of(player.page)
