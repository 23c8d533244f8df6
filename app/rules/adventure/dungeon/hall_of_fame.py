"""The hall of fame. It belongs to the player, so its lines outlast their heroes."""

from typing import TypedDict

from app.rules.adventure.dungeon.run import Deeds, Run
from app.rules.adventure.hero import Hero, Mark
from app.rules.core.levels import level_of

MAX_ENTRIES = 30


class HallEntry(TypedDict):
    """One victory. ``danger`` is that of the door by which the hero came at the boss."""

    name: str
    race: str
    character_class: str
    level: int
    danger: int
    marks: list[Mark]
    deeds: Deeds


def entry_for(hero: Hero, run: Run) -> HallEntry:
    """Write down a run that has been won."""
    return HallEntry(
        name=hero.name,
        race=hero.character["Race"],
        character_class=hero.character["Class"],
        level=level_of(hero.character),
        danger=run["trail"][-1]["danger"],
        marks=list(hero.adventure["marks"]),
        deeds=run["deeds"].copy(),
    )


def add_entry(hall: list[HallEntry], line: HallEntry) -> list[HallEntry]:
    """Give the hall with a new line, best first. If it is full, the worst old line makes way."""
    return sorted([*hall[: MAX_ENTRIES - 1], line], key=_rank)


def _rank(line: HallEntry) -> tuple[int, ...]:
    deeds = line["deeds"]
    head_start = deeds["first_floor"] + deeds["first_level"]
    return head_start, deeds["defeats"], -line["danger"], deeds["climbs"], -deeds["copper"]
