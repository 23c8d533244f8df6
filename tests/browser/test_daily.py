"""The daily delve in Chromium: calendar.js and copy.js."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from app.web import calendar
from tests.routes import delving


@pytest.mark.parametrize(
    ("zone", "day"),
    [("Asia/Tokyo", "2027-01-11"), ("America/Los_Angeles", "2027-01-10"), ("UTC", "2027-01-10")],
)
def test_a_first_visit_is_offered_the_players_own_day(new_player, monkeypatch, zone, day):
    monkeypatch.setattr(calendar, "now", lambda: datetime(2027, 1, 10, 20, tzinfo=UTC))
    player = new_player(timezone_id=zone)
    player.page.goto(delving.DAILY, wait_until="commit")
    expect(player.find("[data-day]")).to_have_attribute("data-day", day)


def test_the_result_is_copied_with_one_press_and_counts_down(visitor, new_player):
    delving.begin(visitor)
    delving.climb_out(visitor)
    player = new_player(following=visitor, permissions=["clipboard-read", "clipboard-write"])
    player.page.goto(delving.DAILY)
    player.touch(player.control("Copy it for a friend"))
    player.expect_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()").startswith("Daily delve ")
    expect(player.find("time")).to_contain_text("min")
