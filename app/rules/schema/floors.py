"""The shapes of the dungeon's floors. A room's name is its permanent key on its floor."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from app.rules.core.dice import Dice

RoomKind = Literal["fight", "trap", "obstacle", "treasure", "rest", "runes", "stairs", "boss"]


@dataclass(frozen=True, eq=False)
class Room:
    """What is behind a door. ``clue`` is all that can be told from outside."""

    name: str
    clue: str


@dataclass(frozen=True, eq=False)
class Encounter(Room):
    """A fight, and what is left to see once it is won."""

    foes: tuple[str, ...]
    aftermath: str


class Approach(NamedTuple):
    """One way through a trial."""

    skill: str
    deed: str
    success: str


@dataclass(frozen=True, eq=False)
class Trial(Room):
    """A trap or an obstacle. Its approaches run from careful to bold, and its tool helps any."""

    scene: str
    tool: str
    approaches: tuple[Approach, Approach, Approach]
    failure: str


@dataclass(frozen=True, eq=False)
class Site(Room):
    """A camp, a cache or a rune lock, with what is said when it goes well and when it does not."""

    scene: str
    well: str
    ill: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Floor:
    """One floor. ``gold`` and ``xp`` are what its mildest door pays, and ``harm`` what it risks.

    ``fights`` are listed by danger. ``ways`` are the three doors to the keeper of its stairs, and
    run from the mildest too.
    """

    name: str
    arrival: str
    gold: int
    xp: int
    damage: Dice
    difficulty: int
    supplies: tuple[str, ...]
    magic_items: tuple[str, ...]
    fights: tuple[tuple[Encounter, ...], ...]
    traps: tuple[Trial, ...]
    obstacles: tuple[Trial, ...]
    camps: tuple[Site, ...]
    caches: tuple[Site, ...]
    locks: tuple[Site, ...]
    keeper: str
    ways: tuple[Encounter, Encounter, Encounter]
    parting: str
    rescue: str

    def rooms_for(self, kind: RoomKind, danger: int) -> tuple[Room, ...]:
        """List what may be behind a door of some kind and danger."""
        way = (self.ways[danger - 1],)
        rooms: dict[RoomKind, tuple[Room, ...]] = {
            "fight": self.fights[danger - 1],
            "trap": self.traps,
            "obstacle": self.obstacles,
            "treasure": self.caches,
            "rest": self.camps,
            "runes": self.locks,
            "stairs": way,
            "boss": way,
        }
        return rooms[kind]

    @cached_property
    def rooms(self) -> Mapping[str, Room]:
        """Give every room by its name."""
        groups = (*self.fights, self.traps, self.obstacles, self.camps, self.caches, self.locks)
        return {room.name: room for group in (*groups, self.ways) for room in group}
