"""Check the daily delve's record, and any delve in progress, that come from a backup."""

from typing import Any

from app.formats.backup.adventure_checks import check_door, check_party
from app.formats.backup.checks import is_day, require
from app.formats.hero_file import character_from
from app.formats.hero_file.writer import file_fields
from app.rules.adventure.daily.record import KEPT_RESULTS, Delve, Record
from app.rules.adventure.dungeon.doors import PRIZE_SHARES, STEPS
from app.rules.adventure.dungeon.position import run_of
from app.rules.adventure.hero import Hero
from app.rules.schema.compendium import Compendium


def check_daily(compendium: Compendium, record: Record) -> None:
    """Check a player's daily delves."""
    results, delve = record["results"], record["delve"]
    days = [result["day"] for result in results] + ([delve["day"]] if delve else [])
    require(len(results) <= KEPT_RESULTS, days == sorted(set(days)), all(map(is_day, days)))
    require(0 <= record["streak"] <= record["best_streak"], bool(record["streak"]) == bool(results))
    require(record["best_score"] >= 0)
    for result in results:
        require(0 <= result["score"] <= record["best_score"], len(result["dangers"]) <= STEPS)
        require(set(result["dangers"]) <= PRIZE_SHARES.keys())
    if delve:
        _check_delve(compendium.base, delve)


def _check_delve(compendium: Compendium, delve: Delve) -> None:
    fields: Any = {"character": file_fields(delve["character"])}
    delve["character"] = character_from(compendium, fields)
    hero = Hero(compendium, delve["character"], delve["adventure"])
    require(hero.underground, not hero.character["Dead"], hero.adventure["id"].isalnum())
    fight, run = hero.adventure["fight"], run_of(hero)
    require(not fight or (fight["rules"], fight["stakes"]) == ("fifth", "dungeon"))
    check_party(hero)
    require(len(run["route"]) == STEPS, run["doors"] == run["route"][len(run["trail"])])
    for step, doors in enumerate(run["route"], start=1):
        require([door["danger"] for door in doors] == list(PRIZE_SHARES))
        for door in doors:
            require((door["kind"] in ("stairs", "boss")) == (step == STEPS))
            check_door(hero, door)
