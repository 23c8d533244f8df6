"""Rendering for the daily delve's entrance and result."""

from datetime import date, timedelta
from typing import NamedTuple

from flask import g, render_template, session, url_for

from app.narration.daily import share_line
from app.rules.adventure.daily import plan
from app.rules.adventure.daily.record import (
    KEPT_RESULTS,
    Record,
    Result,
    latest_day,
    new_record,
    result_on,
    streak_on,
)
from app.rules.adventure.dungeon.doors import STEPS
from app.rules.adventure.dungeon.position import floor_of
from app.rules.sheet.cache import build_key, cached_sheet
from app.web import calendar
from app.web.compendium import current_compendium
from app.web.daily import DAILY
from app.web.moves import Problem


class Status(NamedTuple):
    """The player's day. ``utc_offset`` is the one, in minutes, that it was worked out for."""

    day: date
    utc_offset: int
    in_progress: bool
    result: Result | None
    streak: int


def current_record() -> Record:
    """Return the player's record, or a blank one that is not in the session."""
    record: Record = session.get(DAILY) or new_record()
    return record


def today() -> date:
    """Return the date whose delve the player is offered."""
    return calendar.player_date(latest_day(current_record()))


def status() -> Status:
    """Return what any page may say of the player's day."""
    record, day = current_record(), today()
    return Status(
        day=day,
        utc_offset=calendar.player_offset(),
        in_progress=bool(record["delve"]),
        result=result_on(record, day),
        streak=streak_on(record, day),
    )


def render_surface(finished: str = "") -> str:
    """Render today's result or else its entrance. ``finished`` may name the latest result's day."""
    record, day = current_record(), today()
    week = [day - timedelta(days=ago) for ago in reversed(range(KEPT_RESULTS))]
    context = {
        "today": status(),
        "record": record,
        "week": [(it, result_on(record, it)) for it in week],
        "steps": STEPS,
    }
    result = record["results"][-1] if record["results"] else None
    if result and result["day"] in (str(day), finished):
        line = f"{share_line(result, record['streak'])} {url_for('daily.show', _external=True)}"
        return render_template(
            "daily/result.html", result=result, line=line, next_at=calendar.end_of(day), **context
        )
    hero = plan.hero_for(current_compendium().base, day)
    sheet = cached_sheet(build_key(hero.compendium, hero.character))
    return render_template(
        "daily/entrance.html", delver=hero, sheet=sheet, floor=floor_of(hero), **context
    )


def render_over() -> str:
    """Render the answer to a form from a delve that is over: a second tap, Back or another tab."""
    g.problems = [Problem("That delve is over, so nothing was done. This is how things stand.")]
    return render_template("daily/over.html") if current_record()["delve"] else render_surface()
