"""A run through the dungeon, as it is saved. It holds keys and numbers, never the writing."""

from typing import Any, TypedDict

from app.rules.schema.dungeon import RoomKind


class Door(TypedDict):
    """A door as it was dealt. ``item`` is the treasure behind it, if there is any."""

    kind: RoomKind
    danger: int
    room: str
    item: str


class Check(TypedDict):
    """An ability check. Of two faces, ``natural`` is the one that counted."""

    faces: list[int]
    natural: int
    bonus: int
    dc: int


class RoomResult(TypedDict, total=False):
    """What came of a room. Whatever did not happen is left out."""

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


class Lock(TypedDict):
    """A rune lock's word puzzle, and any riddle carved above it."""

    puzzle: dict[str, Any]
    riddle: str


class Visit(TypedDict):
    """The room that the hero is in. It has a result once it has been played."""

    door: Door
    lock: Lock | None
    result: RoomResult | None


class Deeds(TypedDict):
    """What the hall of fame will want to know."""

    first_level: int
    first_floor: int
    fights: int
    defeats: int
    climbs: int
    copper: int


class Run(TypedDict):
    """How far a hero has come. The doors are stored, so nothing but progress deals new ones."""

    underground: bool
    floor: int
    trail: list[Door]  # the rooms cleared on this floor
    doors: list[Door]
    visit: Visit | None
    streak: int  # rooms cleared since the hero last slept or saw daylight
    words: list[str]  # the latest locks' words, which are not asked again
    deeds: Deeds
    won: bool
