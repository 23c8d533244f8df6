"""Which requests belong to the daily delve, where its own hero stands in for the one in play."""

from flask import request, session

from app.rules.adventure.hero import Hero
from app.web.compendium import current_compendium

DAILY = "daily"  # its key in the session, and its part of an address
PREFIX = f"/dungeon/{DAILY}"


def in_daily() -> bool:
    """Return whether this request is for one of the daily delve's addresses."""
    return bool(request) and f"{request.path}/".startswith(f"{PREFIX}/")


def daily_hero() -> Hero | None:
    """Return the hero of the delve in progress. Own rows never count, so it is the same for all."""
    delve = session.get(DAILY, {}).get("delve")
    return (
        Hero(current_compendium().base, delve["character"], delve["adventure"]) if delve else None
    )
