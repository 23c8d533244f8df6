"""Where the hero is in a run, and the checks that a move is allowed there."""

from typing import TypeVar

from app.rules.adventure.dungeon.run import Door, Run, Visit
from app.rules.adventure.hero import Hero
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.dungeon import Floor, Room, RoomKind

FIGHTS: tuple[RoomKind, ...] = ("fight", "stairs", "boss")

R = TypeVar("R", bound=Room)


def run_of(hero: Hero) -> Run:
    """Return the run of a hero who is known to have one."""
    run = hero.adventure["run"]
    assert run
    return run


def floor_of(hero: Hero) -> Floor:
    """Return the floor that the hero's run has reached."""
    return floor_numbered(hero.compendium, run_of(hero)["floor"])


def floor_numbered(compendium: Compendium, number: int) -> Floor:
    """Return a floor of the tale or of the deeps."""
    return compendium.floors.get(number) or compendium.deeps[number]


def floors_down_to(compendium: Compendium, number: int) -> dict[int, Floor]:
    """Return the floors that a hero on this one knows of: the tale's, and any deeps once there."""
    return {**compendium.floors, **(compendium.deeps if number in compendium.deeps else {})}


def keeper_kind(hero: Hero) -> RoomKind:
    """Return the kind of the floor's last room. The tale and the deeps each end in a boss."""
    last_floors = max(hero.compendium.floors), max(hero.compendium.deeps)
    return "boss" if run_of(hero)["floor"] in last_floors else "stairs"


def room_behind(hero: Hero, door: Door, room_type: type[R]) -> R:
    """Return the room behind a door, which must be of the given type."""
    room = floor_of(hero).rooms[door["room"]]
    assert isinstance(room, room_type)
    return room


def current_run(hero: Hero) -> Run:
    """Return the run. Raise Refusal unless the hero is underground and not fighting."""
    hero.require_no_fight()
    run = hero.adventure["run"]
    if not (run and run["underground"]):
        raise Refusal(f"{hero.name} is not in the dungeon.")
    return run


def between_rooms(hero: Hero) -> Run:
    """Return the run. Raise Refusal unless the hero is choosing a door."""
    run = current_run(hero)
    if run["visit"]:
        raise Refusal("Finish with this room first.")
    return run


def current_room(hero: Hero, *kinds: RoomKind) -> tuple[Run, Visit]:
    """Return the run and the visit. Raise Refusal unless in an unplayed room of these kinds."""
    run = current_run(hero)
    visit = run["visit"]
    if not visit or visit["result"] or visit["door"]["kind"] not in kinds:
        raise Refusal("There is nothing of that kind to do here.")
    return run, visit
