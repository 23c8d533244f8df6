"""The hall of fame. It belongs to the player, so an entry stays when its hero is retired."""

from typing import NotRequired, TypedDict

from app.rules.adventure.dungeon.run import Deeds, Run
from app.rules.adventure.hero import Hero, Mark
from app.rules.core.levels import class_levels, level_of

MAX_ENTRIES = 30
# The floor on which the tale is won. An entry that gives no depth got this far.
TALE_DEPTH = 5


class HallEntry(TypedDict):
    """One run that has won the tale, or cleared a floor of the deeps."""

    name: str
    race: str
    character_class: str
    classes: NotRequired[dict[str, int]]  # the level in each, if there are several
    level: int
    danger: int  # of the door taken to the tale's boss, unless the run began below her
    marks: list[Mark]
    deeds: Deeds
    depth: NotRequired[int]  # the deepest floor cleared
    run: NotRequired[str]  # its id, by which the entry is replaced as the run goes deeper


def entry_for(hero: Hero, run: Run) -> HallEntry:
    """Return the entry for a run as it stands."""
    at_boss = run["floor"] <= TALE_DEPTH and run["trail"]
    entry = HallEntry(
        name=hero.name,
        race=hero.character["Race"],
        character_class=hero.character["Class"],
        level=level_of(hero.character),
        danger=run["trail"][-1]["danger"] if at_boss else run.get("boss_danger", 1),
        marks=list(hero.adventure["marks"]),
        deeds=run["deeds"].copy(),
    )
    if len(levels := class_levels(hero.character)) > 1:
        entry["classes"] = dict(levels)
    if (depth := _depth_cleared(run)) > TALE_DEPTH:
        entry["depth"] = depth
    if "id" in run:
        entry["run"] = run["id"]
    return entry


def depth_of(entry: HallEntry) -> int:
    """Return the deepest floor that an entry's run has cleared."""
    return entry.get("depth", TALE_DEPTH)


def add_entry(hall: list[HallEntry], entry: HallEntry) -> list[HallEntry]:
    """Return the hall with an entry, best first. A full hall drops its worst other entry."""
    others = [other for other in hall if not is_same_run(other, entry)]
    return sorted([*others[: MAX_ENTRIES - 1], entry], key=rank)


def record_progress(hall: list[HallEntry], hero: Hero) -> list[HallEntry]:
    """Return the hall with the hero's run brought up to date, if it has earned a place."""
    run = hero.adventure["run"]
    if not run or _depth_cleared(run) < max(TALE_DEPTH, run["deeds"]["first_floor"]):
        return hall
    # The count of the hero's fights tells this run from their others.
    run.setdefault("id", f"{hero.adventure['id']} {hero.adventure['fights']}")
    return add_entry(hall, entry_for(hero, run))


def is_same_run(old: HallEntry, new: HallEntry) -> bool:
    """Return whether two entries tell of one run. An older release gave its entries no id."""
    if "run" in old and "run" in new:
        return old["run"] == new["run"]
    has_id = "run" in old or "run" in new
    return has_id and (old["name"], old["deeds"]) == (new["name"], new["deeds"])


def rank(entry: HallEntry) -> tuple[int, ...]:
    """Return an entry's sort key, which is lowest for the best."""
    deeds = entry["deeds"]
    head_start = deeds["first_floor"] + deeds["first_level"]
    record = deeds["defeats"], -entry["danger"], deeds["climbs"], -deeds["copper"]
    return -depth_of(entry), head_start, *record


def _depth_cleared(run: Run) -> int:
    return run["floor"] if run["won"] else run["floor"] - 1
