"""The page on which a party fights a practice battle."""

from tests.routes.practising import begin

ROUND = "/lab/practice/round"


def test_a_party_fights_with_no_hero_on_the_roster(visitor):
    begin(visitor)
    assert visitor.submit(ROUND).mark("round") == "1"
    assert visitor.submit("/lab/practice/finish").mark("result") in ("won", "lost")
    assert visitor.submit("/lab/practice/again").mark("round") == "0"
    assert visitor.submit("/lab/practice/leave").path == "/lab"
    assert "No practice fight" in visitor.get("/lab/practice").text


def test_it_changes_no_hero(visitor):
    visitor.quick_hero()
    before = visitor.save
    begin(visitor)
    visitor.submit("/lab/practice/finish")
    visitor.submit("/lab/practice/leave")
    assert visitor.save == before


def test_several_heroes_can_be_given_orders_for_one_round(visitor):
    begin(visitor)
    visitor.get("/lab/practice?actor=0")
    assert "Fighter: dodge" in visitor.submit("/lab/practice/orders", action="dodge").text
    visitor.get("/lab/practice?actor=3")
    text = visitor.submit(ROUND, action="dodge").text
    assert ("Fighter gives ground" in text, "Wizard gives ground" in text) == (True, True)
    assert "Fighter: dodge" not in text


def test_a_refused_order_stays_with_its_hero_and_costs_no_round(visitor):
    begin(visitor)
    visitor.get("/lab/practice?actor=1")
    page = visitor.submit(ROUND, action="fireball (level 3)")
    assert (page.status, page.mark("round"), page.fields(ROUND)["actor"]) == (422, "0", "1")
    assert "Cleric cannot do that" in page.alert


def test_a_second_press_plays_no_second_round(visitor):
    begin(visitor)
    fields = visitor.page.fields(ROUND)
    visitor.post(ROUND, fields)
    page = visitor.post(ROUND, fields)
    assert (page.status, page.mark("round")) == (409, "1")


def test_a_lone_hero_is_always_commanded(visitor):
    begin(visitor, classes=["fighter"])
    assert visitor.page.soup.select_one("#play")["value"]
