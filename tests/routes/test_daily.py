"""The daily delve, through its pages."""

import io
import json
from datetime import UTC, datetime, timedelta

import pytest

from app.web import calendar
from tests.routes.delving import DAILY, begin, climb_out, doors, pages_of_a_delve, press_on
from tests.visitor import Visitor

ZONES = {"Kiritimati": 840, "Tokyo": 540, "Kathmandu": 345, "London": 0, "Los Angeles": -480}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    class Clock:
        now = datetime(2027, 1, 10, 12, tzinfo=UTC)

    monkeypatch.setattr(calendar, "now", lambda: Clock.now)
    return Clock


def move_to(visitor, offset):
    visitor.client.set_cookie(calendar.COOKIE, str(offset))


def test_it_needs_no_hero_and_is_the_same_for_everyone(app, visitor):
    other = Visitor(app)
    other.quick_hero(level=9)
    assert len(doors(begin(visitor))) == 3
    assert doors(begin(other)) == doors(visitor.page)
    assert visitor.save["daily"] == other.save["daily"]
    assert "character" not in visitor.save


@pytest.mark.parametrize("danger", [1, pytest.param(3, marks=pytest.mark.slow)])
def test_a_whole_delve_stays_at_its_own_addresses_and_leaves_the_roster_alone(visitor, danger):
    visitor.get("/")
    visitor.submit("/play")
    before = visitor.save
    for page in pages_of_a_delve(visitor, danger):
        for tag in page.soup.select("main a[href], main [action], main [formaction]"):
            address = tag.get("href") or tag.get("action") or tag["formaction"]
            assert address.startswith((DAILY, "#", "/bestiary/")), tag
        assert not any(DAILY in link["href"] for link in page.soup.select(".beam a"))
    after = visitor.save
    [result] = after.pop("daily")["results"]
    assert after == before
    assert visitor.page.mark("score") == str(result["score"])
    line = visitor.page.soup.select_one("#share").text
    assert line.startswith("Daily delve 2027-01-10 ")
    assert line.endswith(f" {result['score']:,} gp http://localhost{DAILY}")


def test_its_doors_give_odds_to_a_player_with_no_hero(visitor):
    page = visitor.get(begin(visitor).soup.select_one("[data-odds]")["href"])
    assert 0.5 < float(page.mark("win")) <= 1
    assert page.soup.select_one("main .primary")["href"] == DAILY


def test_a_second_tap_neither_starts_again_nor_ends_twice(visitor):
    start = visitor.get(DAILY).fields(DAILY)
    climb = visitor.post(DAILY, start).fields(f"{DAILY}/climb")
    assert visitor.post(DAILY, start).worked
    assert visitor.post(f"{DAILY}/climb", climb).worked
    assert visitor.post(f"{DAILY}/climb", climb).status == 409
    page = visitor.post(DAILY, start)
    assert (page.status, page.mark("score"), page.mark("streak")) == (422, "0", "1")


def test_a_form_from_yesterdays_delve_does_nothing_to_todays(visitor, clock):
    old = begin(visitor).fields(f"{DAILY}/door", door=3)
    climb_out(visitor)
    clock.now += timedelta(days=1)
    begin(visitor)
    before = visitor.save
    assert visitor.post(f"{DAILY}/door", old).status == 409
    assert visitor.save == before


def test_a_stale_form_from_a_finished_delve_does_not_ask_for_a_hero(visitor):
    begin(visitor)
    finish = f"{DAILY}/combat/finish"
    fields = press_on(visitor).fields(finish, csrf_token="stale", hero="daily20270109")
    page = visitor.post(finish, fields)
    assert (page.status, "gone stale" in page.alert) == (400, True)


def test_its_inner_pages_lead_back_when_there_is_nothing_to_show(visitor):
    assert visitor.get(f"{DAILY}/combat").path == DAILY
    begin(visitor)
    assert visitor.get(f"{DAILY}/combat").path == DAILY


@pytest.mark.parametrize("offset", ZONES.values(), ids=ZONES)
def test_the_day_changes_at_the_players_own_midnight(visitor, clock, offset):
    midnight = datetime(2027, 1, 11, tzinfo=UTC) - timedelta(minutes=offset)
    move_to(visitor, offset)
    clock.now = midnight - timedelta(seconds=1)
    begin(visitor)
    page = climb_out(visitor)
    assert page.mark("day") == "2027-01-10"
    assert datetime.fromisoformat(page.soup.time["datetime"]) == midnight
    clock.now = midnight
    assert visitor.get(DAILY).fields(DAILY)["day"] == "2027-01-11"


@pytest.mark.parametrize("offset", ["", "Tokyo", "841", "-721", "1e2", "9" * 500])
def test_any_other_zone_is_utc(visitor, offset):
    move_to(visitor, offset)
    assert visitor.get(DAILY).mark("utc-offset") == "0"


def test_changing_zone_gives_no_date_twice(visitor, clock):
    played = []
    for offset in (-480, 840, -480, 0, 840) * 3:
        move_to(visitor, offset)
        if visitor.get(DAILY).forms(DAILY):
            played.append(visitor.page.mark("day"))
            visitor.submit(DAILY)
            climb_out(visitor)
        clock.now += timedelta(hours=3)
    assert played == ["2027-01-10", "2027-01-11", "2027-01-12"]


def test_a_delve_begun_before_midnight_is_finished_after_it(visitor, clock):
    first = doors(begin(visitor))
    clock.now += timedelta(days=1)
    assert doors(visitor.get(DAILY)) == first
    assert "Daily delve 2027-01-10" in climb_out(visitor).text
    assert doors(begin(visitor)) != first
    assert climb_out(visitor).mark("streak") == "2"


def test_a_page_left_open_overnight_shows_the_new_hero_before_starting(visitor, clock):
    visitor.get(DAILY)
    clock.now += timedelta(days=1)
    page = visitor.submit(DAILY)
    assert (page.status, page.mark("day")) == (409, "2027-01-11")


def backup_of(visitor):
    return json.loads(visitor.client.get("/saves/backup.json").data)


def restore(visitor, backup):
    visitor.get("/saves")
    return visitor.submit(
        "/saves/restore", file=(io.BytesIO(json.dumps(backup).encode()), "b.json")
    )


def test_a_backup_carries_a_delve_in_mid_fight_but_gives_no_second_try(app, visitor):
    begin(visitor)
    press_on(visitor)
    visitor.submit(f"{DAILY}/combat/round")
    backup, other = backup_of(visitor), Visitor(app)
    restore(other, backup)
    assert other.save["daily"] == visitor.save["daily"]
    other.get(f"{DAILY}/combat")
    while not other.page.forms(f"{DAILY}/climb") and other.page.mark("score") is None:
        press_on(other)
    if other.save["daily"]["delve"]:
        climb_out(other)
    restore(other, backup)
    assert other.save["daily"]["delve"] is None


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: record.update(streak=3),
        lambda record: record["delve"].update(day="9999-12-31"),
        lambda record: record["delve"]["character"].update(Class="pirate", HP=[0, 9]),
        lambda record: record["delve"]["adventure"]["run"].pop("route"),
        lambda record: record["delve"]["adventure"]["run"]["route"].pop(),
        lambda record: record["delve"]["adventure"]["run"]["route"][4][0].update(room="Nowhere"),
        lambda record: record["delve"]["adventure"]["run"].update(underground=False),
    ],
)
def test_a_damaged_record_is_left_out_of_a_restore(app, visitor, spoil):
    begin(visitor)
    backup, other = backup_of(visitor), Visitor(app)
    spoil(backup["session"]["daily"])
    backup["session"]["hall"] = []
    assert "left out: the daily delve" in restore(other, backup).text
    assert "daily" not in other.save
