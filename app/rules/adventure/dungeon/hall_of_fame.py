"""The hall of fame. It belongs to the player, so an entry stays when its hero is retired."""

from typing import NotRequired, TypedDict

from app.rules.adventure.dungeon.run import Deeds, Run
from app.rules.adventure.hero import Hero, Mark
from app.rules.core.levels import class_levels, level_of

MAX_ENTRIES = 30


class HallEntry(TypedDict):
    """One victory. ``danger`` is that of the door that the hero took to the boss."""

    name: str
    race: str
    character_class: str
    classes: NotRequired[dict[str, int]]  # the level in each, if there are several
    level: int
    danger: int
    marks: list[Mark]
    deeds: Deeds


def entry_for(hero: Hero, run: Run) -> HallEntry:
    """Return the entry for a run that has been won."""
    entry = HallEntry(
        name=hero.name,
        race=hero.character["Race"],
        character_class=hero.character["Class"],
        level=level_of(hero.character),
        danger=run["trail"][-1]["danger"],
        marks=list(hero.adventure["marks"]),
        deeds=run["deeds"].copy(),
    )
    if len(levels := class_levels(hero.character)) > 1:
        entry["classes"] = dict(levels)
    return entry


def add_entry(hall: list[HallEntry], entry: HallEntry) -> list[HallEntry]:
    """Return the hall with a new entry, best first. A full hall drops its worst old entry."""
    return sorted([*hall[: MAX_ENTRIES - 1], entry], key=rank)


def record_victory(hall: list[HallEntry], hero: Hero) -> list[HallEntry]:
    """Return the hall of fame, with a new entry if the room just left has won the hero's run."""
    run = hero.adventure["run"]
    return add_entry(hall, entry_for(hero, run)) if run and run["won"] else hall


def rank(entry: HallEntry) -> tuple[int, ...]:
    """Return an entry's sort key, which is lowest for the best."""
    deeds = entry["deeds"]
    head_start = deeds["first_floor"] + deeds["first_level"]
    return head_start, deeds["defeats"], -entry["danger"], deeds["climbs"], -deeds["copper"]
