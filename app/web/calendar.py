"""The player's own calendar, for whatever comes once a day.

``static/js/calendar.js`` puts the browser's offset from UTC in a cookie. Without it, days are
UTC's. An offset needs no table of zones, and says less about a player than a zone's name does.
"""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone

from flask import request

COOKIE = "utc_offset"
# In minutes east of UTC, from Baker Island to Kiritimati.
OFFSETS = range(-12 * 60, 14 * 60 + 1)


def now() -> datetime:
    """Return the present moment. Tests replace this."""
    return datetime.now(UTC)


def player_offset() -> int:
    """Return the minutes east of UTC that the browser reported, or else 0."""
    text = request.cookies.get(COOKIE, "")
    return int(text) if re.fullmatch(r"-?[0-9]{1,3}", text) and int(text) in OFFSETS else 0


def player_zone() -> timezone:
    """Return the zone that the browser reported, or else UTC."""
    return timezone(timedelta(minutes=player_offset()))


def player_date(latest: date | None = None) -> date:
    """Return the player's date, or the ``latest`` that they have been given if that is later.

    So the calendar never runs backwards, and a change of zone gives no date twice.
    """
    return max(now().astimezone(player_zone()).date(), latest or date.min)


def end_of(day: date) -> datetime:
    """Return the player's midnight at the end of a date."""
    return datetime.combine(day + timedelta(days=1), time(), player_zone())
