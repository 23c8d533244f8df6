"""The shapes of the dungeon's floors, and of the hirelings who go down there."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from app.rules.core.dice import Dice
from app.rules.schema.row import Copper, Count, Many, Name, Row, Text

RoomKind = Literal["fight", "trap", "obstacle", "treasure", "rest", "runes", "stairs", "boss"]


class Room(Row, frozen=True):
    """What is behind a door. Its name is its permanent key on its floor."""

    name: Name
    clue: Text  # shown on the door


class Encounter(Room, frozen=True):
    """A battle, and what is said once it is won."""

    foes: Many[Name]
    aftermath: Text


class Approach(Row, frozen=True):
    """One way through a trial."""

    skill: Name
    deed: Text
    success: Text


class Trial(Room, frozen=True):
    """A trap or an obstacle, passed by a skill check."""

    scene: Text
    tool: Name  # gives advantage on any approach
    approaches: tuple[Approach, Approach, Approach]  # careful, plain and bold
    failure: Text


class Site(Room, frozen=True):
    """A camp, a treasure room or a rune lock."""

    scene: Text
    success: Text
    failure: Text = ""


class Floor(Row, frozen=True, kw_only=True, dict=True, tag="floor"):
    """One floor. ``gold``, ``xp`` and ``damage`` are what its mildest door pays and risks."""

    number: Count
    name: Name
    arrival: Text
    gold: Count
    xp: Annotated[int, Meta(ge=0, le=100_000)]
    damage: Dice
    difficulty: Count
    supplies: Many[Name]
    flasks: Many[Name] = ()  # thrown weapons that come with a reward of supplies
    # "weapon +1", "armor +2" and the like stand for that form of what the finder uses.
    magic_items: Many[Name]
    fights: Many[Many[Encounter]]  # for each danger, from the mildest
    traps: Many[Trial]
    obstacles: Many[Trial]
    camps: Many[Site]
    caches: Many[Site]
    locks: Many[Site]
    keeper: Text  # describes whoever guards the stairs
    keeper_rooms: tuple[Encounter, Encounter, Encounter]  # for each danger, from the mildest
    parting: Text
    rescue: Text

    def rooms_for(self, kind: RoomKind, danger: int) -> tuple[Room, ...]:
        """Return the rooms that may be behind a door of this kind and danger."""
        keeper_room = (self.keeper_rooms[danger - 1],)
        rooms: dict[RoomKind, tuple[Room, ...]] = {
            "fight": self.fights[danger - 1],
            "trap": self.traps,
            "obstacle": self.obstacles,
            "treasure": self.caches,
            "rest": self.camps,
            "runes": self.locks,
            "stairs": keeper_room,
            "boss": keeper_room,
        }
        return rooms[kind]

    @cached_property
    def rooms(self) -> Mapping[str, Room]:
        """Return every room, by name."""
        groups = (*self.fights, self.traps, self.obstacles, self.camps, self.caches, self.locks)
        return {room.name: room for group in (*groups, self.keeper_rooms) for room in group}


class Deep(Floor, frozen=True, kw_only=True, dict=True, tag="deep"):
    """A floor of the deeps, whose fights are sized to the hero as its doors are dealt.

    The ``foes`` of a fight room are the monsters and creature types to choose from, and none
    means any. Those of a keeper's room are the escorts to choose from.
    """

    keeper_grades: Many[Name]  # the keeper as several monsters, from the weakest


class HirelingOffer(Row, frozen=True, kw_only=True, tag="hireling"):
    """Someone for hire at the inn, who fights as the monster of the same name."""

    name: Name
    fee: Copper  # paid once
    pitch: Text
    free_at_first: bool = True  # as a hero's first hireling
    level: Count = 1  # the lowest of a hero whom they will follow
