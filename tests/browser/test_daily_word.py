"""The daily word in Chromium, where calendar.js reports the zone."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from app.web import calendar
from tests.browser.players import ScriptlessPlayer
from tests.routes.test_daily_word import play
from tests.routes.test_words import puzzle

MINUTE = timedelta(minutes=1)


@pytest.fixture
def set_clocks(monkeypatch):
    def set_clocks(moment, *players):
        monkeypatch.setattr(calendar, "now", lambda: moment.astimezone(UTC))
        for player in players:
            player.page.clock.set_fixed_time(moment)

    return set_clocks


def give_up_daily(player):
    player.press("Play the daily word")
    player.press("Give up")
    return player.find("#result").input_value()


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Asia/Tokyo", "2027-01-10", 24),
        ("Pacific/Kiritimati", "2027-01-10", 24),
        ("Asia/Kathmandu", "2027-01-10", 24),
        ("America/Los_Angeles", "2027-03-14", 23),
        ("America/Los_Angeles", "2027-11-07", 25),
    ],
)
def test_a_first_visit_has_the_players_own_day_until_their_midnight(
    new_player, set_clocks, zone, day, hours
):
    start = datetime.fromisoformat(day).replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)
    midnight = start + timedelta(hours=hours)
    player = new_player(timezone_id=zone)
    set_clocks(start, player)
    player.visit("/snowman")
    assert "UTC" not in player.find(".daily").inner_text()
    assert give_up_daily(player).startswith(f"Snowman {day}:")
    expect(player.find("time")).to_have_text(f"in {hours} h 0 min")
    set_clocks(midnight - MINUTE, player)
    player.page.goto("/snowman", wait_until="commit")
    offset = midnight.astimezone(ZoneInfo(zone)).utcoffset() // MINUTE
    expect(player.find(".daily")).to_have_attribute("data-utc-offset", str(offset))
    expect(player.find("time")).to_have_text("in 1 min")
    set_clocks(midnight, player)
    player.visit("/snowman")
    assert "2 days running" in give_up_daily(player)


def test_a_player_who_was_on_utc_is_offered_their_own_day_at_once(visitor, new_player, set_clocks):
    set_clocks(datetime(2027, 1, 10, 20, tzinfo=UTC))
    play(visitor)
    player = new_player(following=visitor, timezone_id="Asia/Tokyo")
    player.page.goto("/snowman", wait_until="commit")
    expect(player.control("Play the daily word")).to_be_visible()


def test_the_last_guess_starts_the_countdown(visitor, new_player, set_clocks):
    visitor.get("/snowman")
    player = new_player(following=visitor, timezone_id="America/Los_Angeles")
    set_clocks(datetime(2027, 1, 11, 7, 30, tzinfo=UTC), player)
    player.visit("/snowman")
    player.press("Play the daily word")
    for letter in sorted(puzzle(visitor, "snowman").letters):
        player.guess(letter)
    assert player.find("#result").input_value().startswith("Snowman 2027-01-10: won")
    assert player.find("time").inner_text() == "in 30 min"


def test_with_no_script_the_day_is_utcs(new_player, set_clocks):
    set_clocks(datetime(2027, 1, 10, 20, tzinfo=UTC))
    player = new_player(ScriptlessPlayer, timezone_id="Asia/Tokyo")
    player.visit("/snowman")
    assert "at midnight UTC" in player.find(".daily").inner_text()
    assert give_up_daily(player).startswith("Snowman 2027-01-10:")
