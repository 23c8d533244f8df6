"""Putting monsters behind the doors of the deeps, sized to the hero as they are when rested."""

from collections.abc import Iterator

from app.rules.adventure.dungeon.position import FIGHTS, floor_of, run_of
from app.rules.adventure.dungeon.run import Door
from app.rules.adventure.hero import Hero
from app.rules.core.roller import Roller
from app.rules.encounters.matchmaking import Band, bands_of, fair_foes, nearest, some_kinds
from app.rules.encounters.race import Race, danger_at
from app.rules.schema.dungeon import Deep, Encounter

# The chance to win that each door aims at, by its danger. A hero is seldom rested, and the guess
# errs both ways, so the milder doors leave a wide margin.
FIGHT_CHANCES = {1: 0.996, 2: 0.96, 3: 0.65}
KEEPER_CHANCES = {1: 0.98, 2: 0.89, 3: 0.65}
# The danger that is not made up for when a hireling comes along, so that one is worth the fee.
HIRELING_EDGE = 0.3
# A room whose best band is further than this from the danger wanted gives way to another.
MAX_MISS = 0.6
ROOMS_TRIED = 3
MAX_ESCORT = 3
# By danger: how far a monster's challenge may be above the hero's level.
CHALLENGE_ABOVE_LEVEL = {1: -1, 2: 2, 3: 4}


def stock_doors(hero: Hero, roller: Roller) -> None:
    """Give each fight among the run's doors its foes. Above the deeps, rooms have their own."""
    run, floor = run_of(hero), floor_of(hero)
    if not isinstance(floor, Deep):
        return
    race = Race(hero.compendium, hero.character, _hireling_of(hero))
    run["sized_for"] = race.hireling
    fights = [door for door in run["doors"] if door["kind"] in FIGHTS]
    for place, door in enumerate(fights):
        if door["kind"] == "fight":
            taken = {earlier["room"] for earlier in fights[:place]}
            rooms = _rooms_to_try(hero, floor, door, taken)
            door["room"], foes = _fight(race, rooms, door["danger"], roller)
        else:
            foes = _keeper_fight(race, floor, door["danger"], roller)
        door["foes"] = list(foes)


def restock_for_hireling(hero: Hero, roller: Roller) -> None:
    """Size the doors again if the hero comes back with different help."""
    if run_of(hero).get("sized_for") != _hireling_of(hero):
        stock_doors(hero, roller)


def _hireling_of(hero: Hero) -> str:
    hireling = hero.adventure["hireling"]
    return hireling["kind"] if hireling else ""


def _danger_wanted(race: Race, chance: float) -> float:
    return danger_at(chance) - (HIRELING_EDGE if race.hireling else 0)


def _rooms_to_try(hero: Hero, floor: Deep, door: Door, taken: set[str]) -> list[Encounter]:
    """Return a few of the floor's own rooms, and then one that any monster may be in.

    Rooms that the hero has cleared come last, and before them those seen most lately.
    """
    cleared = {past["room"] for past in run_of(hero)["trail"]}
    seen = {name: place for place, name in enumerate(hero.adventure.get("seen_rooms", ()), 1)}
    rooms = sorted(
        (room for room in floor.fights[door["danger"] - 1] if room.name not in taken),
        key=lambda room: (room.name != door["room"], room.name in cleared, seen.get(room.name, 0)),
    )
    own = [room for room in rooms if room.foes][:ROOMS_TRIED]
    return [*own, next(room for room in rooms if not room.foes)]


def _fight(race: Race, rooms: list[Encounter], danger: int, roller: Roller) -> tuple[str, Band]:
    """Return the first room that has a band of the right danger, or else the nearest."""
    wanted, found = _danger_wanted(race, FIGHT_CHANCES[danger]), []
    for room, kinds in _kinds_to_try(race, rooms, danger, roller):
        if best := nearest(race, bands_of(race.compendium, kinds), wanted, roller):
            miss, band = best
            found.append((miss, room.name, band))
            if miss <= MAX_MISS:
                break
    return min(found)[1:]


def _kinds_to_try(
    race: Race, rooms: list[Encounter], danger: int, roller: Roller
) -> Iterator[tuple[Encounter, list[str]]]:
    """Yield each room with some of its monsters, and then ever odder ones for an odd hero."""
    # Never an own monster, which may be deleted while it waits behind a door.
    base, top = race.compendium.base, race.level + CHALLENGE_ABOVE_LEVEL[danger]
    for room in rooms:
        yield room, some_kinds(race, fair_foes(base, room.foes), top, roller)
    anything = fair_foes(base, ())
    for challenge in (top / 3, top * 2, top / 12):
        yield rooms[-1], some_kinds(race, anything, challenge, roller)
    yield rooms[-1], [min(anything, key=lambda monster: monster.hit_points).name]


def _keeper_fight(race: Race, floor: Deep, danger: int, roller: Roller) -> Band:
    """Return the keeper, in the grade that suits the hero, and any escort that the door has."""
    alone = [(grade,) for grade in floor.keeper_grades]
    mildest = _danger_wanted(race, KEEPER_CHANCES[1])
    suited = min(range(len(alone)), key=lambda grade: abs(race.danger(alone[grade]) - mildest))
    escorts = filter(race.can_hurt, floor.keeper_rooms[danger - 1].foes)
    bands = [
        (grade, *[escort] * count)
        for escort in escorts
        for grade in floor.keeper_grades[max(0, suited - 2) : suited + 1]
        for count in range(1, MAX_ESCORT + 1)
    ]
    wanted = _danger_wanted(race, KEEPER_CHANCES[danger])
    unescorted = min((abs(race.danger(band) - wanted), band) for band in alone)
    escorted = nearest(race, bands, wanted, roller) or unescorted
    return (escorted if escorted[0] <= MAX_MISS else min(escorted, unescorted))[1]
