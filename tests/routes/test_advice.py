"""The advice on a battle's page."""

import pytest

from app.estimates import advice
from app.web import estimating
from tests.estimates.studies import ScriptedPool
from tests.routes import delving, practising
from tests.routes.test_battles import enter_pit


@pytest.fixture(autouse=True)
def short_heats(monkeypatch):
    monkeypatch.setattr(advice, "HEAT_TURNS", 2000)


def link_on(page):
    return page.soup.select_one(".advice a")["href"]


def said(page):
    return " ".join(page.soup.select_one("[data-estimate]").text.split())


def test_a_safe_fight_gets_its_odds_and_no_other_move(visitor):
    visitor.quick_hero(level=5)
    enter_pit(visitor, "rat")
    page = visitor.get(link_on(visitor.get("/combat")))
    assert said(page) == "Chance to win: over 92%"
    assert not page.soup.select("#better")


def test_the_better_move_names_its_aim_and_its_button_gives_those_orders(visitor):
    practising.waste_the_wizard(visitor)
    page = visitor.get(link_on(visitor.get("/lab/practice?actor=1")))
    assert said(page).startswith("Fireball (level 3) at orc ")
    fields = page.soup.select("#advised input, input[form=advised]")
    page = visitor.post("/lab/practice/orders", {it["name"]: it["value"] for it in fields})
    assert "Wizard: fireball (level 3)" in page.text


def test_the_daily_delve_gets_advice_for_its_own_hero_and_no_game_changes(visitor):
    pages = delving.pages_of_a_delve(visitor, danger=2)
    link = link_on(next(page for page in pages if page.soup.select(".advice")))
    before = visitor.save
    assert link.startswith(delving.DAILY)
    assert "%" in said(visitor.get(link))
    assert visitor.save == before


@pytest.mark.parametrize("then", ["/combat/round", "/combat/finish"])
def test_a_page_that_the_fight_has_left_behind_gets_no_advice(visitor, then):
    visitor.quick_hero()
    visitor.change(HP=[300, 300])
    link = link_on(enter_pit(visitor, "ogre"))
    visitor.submit(then)
    assert "moved on" in said(visitor.get(link))


@pytest.mark.parametrize("query", ["", "?actor=9&turn=7", "?actor=x", "?actor=0&turn=6"])
def test_a_practice_advises_only_a_hero_of_its_latest_page(visitor, query):
    assert "moved on" in said(visitor.get(f"/lab/practice/advice{query}"))
    practising.begin(visitor)
    assert "moved on" in said(visitor.get(f"/lab/practice/advice{query}"))


def test_unfinished_advice_has_rough_odds_and_no_move(app, visitor, monkeypatch):
    pool = ScriptedPool()
    monkeypatch.setitem(app.extensions, "estimator", pool)
    monkeypatch.setattr(estimating, "WAIT_SECONDS", 0)
    practising.waste_the_wizard(visitor)
    link = link_on(visitor.get("/lab/practice?actor=1"))
    assert not visitor.get(link).soup.select("[data-estimate]")
    pool.share = 0.5
    page = visitor.get(link)
    assert (page.status, page.soup.select("#better")) == (202, [])
    assert said(page).endswith("rough, 12% played")
