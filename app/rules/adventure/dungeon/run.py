"""The saved state of a dungeon run. It holds names and numbers, but no room descriptions."""

from typing import Any, Literal, NotRequired, TypedDict

from app.rules.schema.dungeon import RoomKind


class Door(TypedDict):
    """A door as it was dealt. ``item`` is the treasure behind it, if there is any."""

    kind: RoomKind
    danger: int
    room: str
    item: str
    foes: NotRequired[list[str]]  # in the deeps, where a room has none of its own


class Check(TypedDict):
    """An ability check. ``natural`` is the face that counted."""

    faces: list[int]
    natural: int
    bonus: int
    dc: int


class RoomResult(TypedDict, total=False):
    """What happened in a room. Keys that do not apply are left out."""

    passed: bool
    choice: str
    check: Check
    damage: int
    healed: int
    streak_lost: int
    copper: int
    xp: int
    level: int
    item: str
    equipped: bool
    put_away: list[str]
    supplies: list[str]
    temporary_hp: int
    knocked_out: bool


class Spoil(TypedDict):
    """One of three rewards. ``amount`` is gold's copper, or a boon's temporary hit points."""

    kind: Literal["item", "supplies", "boon", "gold"]
    items: list[str]
    amount: int


class Lock(TypedDict):
    """A rune lock's word puzzle, and any riddle carved above it."""

    puzzle: dict[str, Any]
    riddle: str


class Visit(TypedDict):
    """The room that the hero is in. It has a result once it has been played."""

    door: Door
    lock: Lock | None
    result: RoomResult | None
    spoils: NotRequired[list[Spoil]]  # dealt on the way in, and shown once the room is won


class Deeds(TypedDict):
    """The statistics of a run, for the hall of fame."""

    first_level: int
    first_floor: int
    fights: int
    defeats: int
    climbs: int
    copper: int


class Run(TypedDict):
    """A hero's progress. The doors are saved, so that reloading cannot deal new ones."""

    underground: bool
    floor: int
    trail: list[Door]  # the rooms cleared on this floor
    doors: list[Door]
    visit: Visit | None
    streak: int  # rooms cleared in a row, with no sleep, trip to town or failed obstacle
    words: list[str]  # the words of recent locks, to avoid repeats
    deeds: Deeds
    won: bool
    id: NotRequired[str]  # given when it first enters the hall of fame
    boss_danger: NotRequired[int]  # of the door that won the tale, once the run has gone deeper
    sized_for: NotRequired[str]  # the hireling, if any, that the doors of the deeps allow for
    route: NotRequired[list[list[Door]]]  # a daily delve's doors, dealt ahead for every step
