"""What a date decides: the hero, their hireling, the floor and every door on it."""

from datetime import date
from hashlib import sha256
from itertools import count
from typing import TypeVar

from app.rules.adventure import ready_heroes, town
from app.rules.adventure.dungeon import doors, gate
from app.rules.adventure.dungeon.position import run_of
from app.rules.adventure.dungeon.run import Door
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.core.roller import FastRoller, Roller
from app.rules.schema.compendium import Compendium
from app.rules.sheet.gear import add_item

T = TypeVar("T")

# The levels that a hero may have on each floor. There is no inn to go up to.
LEVELS = {1: (2,), 2: (3,), 3: (3, 4), 4: (4, 5), 5: (7,)}
HIRELINGS = ("guard", "acolyte", "tribal warrior")
SUPPLIES = ("potion of healing",)


def hero_for(compendium: Compendium, day: date) -> Hero:
    """Return a date's hero, at the first doors of a run whose doors are all dealt."""
    roller = seeded_roller(f"delve {day}")
    floor = _in_rotation("floor", tuple(LEVELS), day)
    class_name = _in_rotation("class", ready_heroes.CLASSES, day)
    level = roller.pick(LEVELS[floor])
    character = ready_heroes.ready_character(compendium, class_name, level, roller)
    character["Purse"] = 0
    for name in SUPPLIES:
        add_item(compendium, character, name)
    hero = Hero(compendium, character, new_adventure(f"daily{day:%Y%m%d}", 0, []))
    hero.adventure["hireling"] = town.fresh_hireling(compendium, roller.pick(HIRELINGS))
    gate.descend(hero, roller, floor)
    _deal_route(hero, roller)
    return hero


def seeded_roller(seed: str) -> Roller:
    """Return a roller that gives the same results on every machine and version of Python.

    >>> seeded_roller("delve 2027-01-01").dice(5, 20)
    [12, 1, 19, 14, 20]
    """
    digests = (sha256(f"{seed}:{index}".encode()).digest() for index in count())
    return FastRoller(lambda: int.from_bytes(next(digests)[:6]) / 2**48)


def _in_rotation(name: str, options: tuple[T, ...], day: date) -> T:
    """Return a date's option. Each comes once before they are shuffled again."""
    cycle, index = divmod(day.toordinal(), len(options))
    roller, left = seeded_roller(f"{name} {cycle}"), list(options)
    shuffled = [left.pop(roller.die(len(left)) - 1) for _ in options]
    return shuffled[index]


def _deal_route(hero: Hero, roller: Roller) -> None:
    """Deal every step's doors now, so that none depends on what the player does."""
    run = run_of(hero)
    route: list[list[Door]] = [run["doors"]]
    while len(route) < doors.STEPS:
        run["trail"].append(run["doors"][0])
        doors.deal(hero, roller)
        route.append(run["doors"])
    run["route"], run["trail"] = route, []
    doors.deal(hero, roller)
