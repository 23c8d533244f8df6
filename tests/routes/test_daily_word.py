"""The daily word's calendar and streak, through its pages."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from app.web import calendar
from tests.routes.test_saves import backup_of, restore
from tests.routes.test_words import guess, puzzle
from tests.visitor import Visitor

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    class Clock:
        now = datetime(2027, 1, 10, 12, tzinfo=UTC)

    monkeypatch.setattr(calendar, "now", lambda: Clock.now)
    return Clock


def visit(visitor, zone=None):
    """Open Snowman, from a browser that reports the zone's present offset."""
    if zone:
        offset = calendar.now().astimezone(ZoneInfo(zone)).utcoffset() // MINUTE
        visitor.client.set_cookie(calendar.COOKIE, str(offset))
    return visitor.get("/snowman")


def begin(visitor, zone=None):
    visit(visitor, zone)
    assert visitor.submit("/snowman/daily").worked


def play(visitor, zone=None):
    begin(visitor, zone)
    return visitor.submit("/snowman/give-up")


def result(page):
    return page.soup.select_one("#result").text


def is_offered(page):
    return bool(page.forms("/snowman/daily"))


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ("Asia/Tokyo", "2027-01-10"),
        ("America/Los_Angeles", "2027-01-10"),
        ("Pacific/Kiritimati", "2027-01-10"),
        ("Asia/Kathmandu", "2027-01-10"),
        pytest.param("America/Los_Angeles", "2027-03-14", id="a day of 23 hours"),
        pytest.param("America/Los_Angeles", "2027-11-07", id="a day of 25 hours"),
    ],
)
def test_the_word_changes_at_the_players_midnight(visitor, clock, zone, day):
    start = datetime.fromisoformat(day).replace(tzinfo=ZoneInfo(zone))
    clock.now, midnight = start.astimezone(UTC), (start + DAY).astimezone(UTC)
    assert result(play(visitor, zone)).startswith(f"Snowman {day}:")
    clock.now = midnight - MINUTE
    page = visit(visitor, zone)
    assert not is_offered(page)
    assert datetime.fromisoformat(page.soup.time["datetime"]) == midnight
    clock.now = midnight
    assert f"{(start + DAY).date()}: lost, 2 days running" in result(play(visitor, zone))


def test_a_date_has_one_word_in_every_zone(app, clock):
    tokyo, los_angeles = Visitor(app), Visitor(app)
    clock.now = datetime(2027, 1, 9, 15, tzinfo=UTC)
    begin(tokyo, "Asia/Tokyo")
    clock.now += timedelta(hours=40)
    begin(los_angeles, "America/Los_Angeles")
    assert puzzle(tokyo, "snowman") == puzzle(los_angeles, "snowman")


@pytest.mark.parametrize("cookie", [None, "", "noon", "9999", "-721"])
def test_with_no_offset_to_go_by_the_day_is_utcs(visitor, clock, cookie):
    if cookie is not None:
        visitor.client.set_cookie(calendar.COOKIE, cookie)
    clock.now = datetime(2027, 1, 10, 23, 59, tzinfo=UTC)
    assert "at midnight UTC" in visit(visitor).text
    assert "at midnight UTC" in play(visitor).text
    clock.now += MINUTE
    assert is_offered(visit(visitor))


def test_going_west_gives_no_date_twice(visitor, clock):
    assert "2027-01-11" in result(play(visitor, "Pacific/Kiritimati"))
    for _ in range(2):
        page = visit(visitor, "America/Los_Angeles")
        assert page.soup.time["datetime"] == "2027-01-12T00:00:00-08:00"
        assert "played today's" in visitor.post("/snowman/daily", page.fields("/snowman/new")).alert
        clock.now += DAY
    assert "2027-01-12: lost, 2 days running" in result(play(visitor, "America/Los_Angeles"))


def test_a_word_finished_after_midnight_gives_its_result_and_leaves_the_new_one(visitor, clock):
    begin(visitor, "Asia/Tokyo")
    clock.now += timedelta(hours=4)
    page = guess(visitor, "snowman", puzzle(visitor, "snowman").letters)
    assert result(page).startswith("Snowman 2027-01-10: won with 6 lives left")
    assert "Your result for Sunday 10 January" in page.text
    assert "2027-01-11: lost, 2 days running" in result(play(visitor))


def test_the_streak_counts_days_until_one_is_missed_whatever_other_words_do(visitor, clock):
    for streak in "123":
        assert play(visitor).mark("daily-streak") == streak
        visitor.submit("/snowman/new")
        assert visitor.submit("/snowman/give-up").mark("daily-streak") == streak
        clock.now += DAY
    assert visit(visitor).mark("daily-streak") == "3"
    assert visitor.get("/hangman").mark("daily-streak") is None
    clock.now += DAY
    assert visit(visitor).mark("daily-streak") is None
    assert play(visitor).mark("daily-streak") == "1"


def test_a_backup_joins_its_streak_to_the_players_once(app, visitor, clock):
    other = Visitor(app)
    for player in (other, other, visitor):
        clock.now += DAY
        play(player)
    for _ in range(2):
        restore(visitor, backup_of(other))
        assert visit(visitor).mark("daily-streak") == "3"


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_format_1_daily_word_goes_on_in_a_save_and_its_backup(app, visitor, clock, is_finished):
    word = {"word": "otter", "lives": 6, "repeats_cost": True, "guesses": "e", "revealed": ""}
    round_ = {"meaning": "It swims.", "topic": "animals", "hinted": False, "day": "2027-01-10"}
    round_["puzzle"] = word | {"given_up": is_finished}
    state = {"player": "", "level": "easy", "category": "", "round": round_}
    state["daily"] = round_ if is_finished else None
    state["record"] = {"played": int(is_finished), "wins": 0, "streak": 0, "best": 0}
    begin(visitor)
    with visitor.session() as session:
        session["words"]["seats"]["snowman"] = state
    other = Visitor(app)
    restore(other, backup_of(visitor))
    for player in (visitor, other):
        visit(player)
        page = guess(player, "snowman", "" if is_finished else "otr")
        assert (is_offered(page), "2027-01-10" in result(page)) == (False, True)
    clock.now += DAY
    assert [play(player).mark("daily-streak") for player in (visitor, other)] == ["2", "2"]


def test_a_backup_at_the_end_of_the_calendar_is_left_out(app, visitor):
    play(visitor)
    backup = backup_of(visitor).replace(b"2027-01-10", b"9999-12-31")
    other = Visitor(app)
    assert "nothing that can be restored" in restore(other, backup).text
    assert is_offered(visit(other))


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_word_keeps_its_level_when_the_menus_changes(visitor, is_finished):
    visit(visitor)
    fields = visitor.submit("/snowman/new", level="easy").fields("/snowman/give-up")
    if is_finished:
        fields = visitor.post("/snowman/give-up", fields).fields("/snowman/rules")
    assert visitor.post("/snowman/rules", fields | {"level": "hard"}).worked
    assert visit(visitor).soup.select_one(".topic").text.startswith("Easy")
    if not is_finished:
        visitor.submit("/snowman/give-up")
    assert visitor.submit("/snowman/new").soup.select_one(".topic").text.startswith("Hard")
