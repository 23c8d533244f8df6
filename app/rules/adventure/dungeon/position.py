"""Where the hero is in a run, and the refusals for a move that belongs somewhere else."""

from typing import TypeVar

from app.rules.adventure.dungeon.run import Door, Run, Visit
from app.rules.adventure.hero import Hero
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.dungeon import Floor, Room, RoomKind

FIGHTS: tuple[RoomKind, ...] = ("fight", "stairs", "boss")

R = TypeVar("R", bound=Room)


def floor_of(compendium: Compendium, run: Run) -> Floor:
    """Give the floor that a run has reached."""
    return compendium.floors[run["floor"]]


def room_behind(compendium: Compendium, run: Run, door: Door, shape: type[R]) -> R:
    """Give the row of a door's room."""
    room = floor_of(compendium, run).rooms[door["room"]]
    assert isinstance(room, shape)
    return room


def current_run(hero: Hero) -> Run:
    """Give the run of a hero who is underground and not fighting, or refuse."""
    hero.require_no_fight()
    run = hero.adventure["run"]
    if not (run and run["underground"]):
        raise Refusal(f"{hero.name} is not in the dungeon.")
    return run


def between_rooms(hero: Hero) -> Run:
    """Give the run of a hero who stands before the doors, or refuse."""
    run = current_run(hero)
    if run["visit"]:
        raise Refusal("Finish with this room first.")
    return run


def current_room(hero: Hero, *kinds: RoomKind) -> tuple[Run, Visit]:
    """Give the run and the room, if it is of these kinds and still to be played, or refuse."""
    run = current_run(hero)
    visit = run["visit"]
    if not visit or visit["result"] or visit["door"]["kind"] not in kinds:
        raise Refusal("There is nothing of that kind to do here.")
    return run, visit
