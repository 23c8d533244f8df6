"""A hero: the character dictionary, and the adventure that is stored beside it."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from app.rules.adventure.dungeon.run import Run
from app.rules.core.character import MAX_NAME_LENGTH, Character, ClassicCharacter
from app.rules.core.fight import Outcome
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import Hireling
from app.rules.schema.compendium import Compendium
from app.rules.table.follow_ups import FollowUps
from app.rules.table.rolls import TableRoll

COPY = " (copy)"
Mark = Literal["imported", "edited", "copy"]


class Prize(TypedDict):
    """What a win pays."""

    xp: int
    copper: int


class SavedFight(TypedDict):
    """A fight as it is saved between rounds. It holds no copy of the hero."""

    rules: Literal["classic", "fifth"]
    stakes: Literal["arena", "practice", "dungeon"]
    round: int
    outcome: Outcome
    prize: Prize
    level: int  # the level that the prize raised the hero to, or 0
    # In practice, hit points and spent uses are kept here, so that the character is untouched.
    practice_state: dict[str, Any]
    state: dict[str, Any]  # a duel's rival, or a battle's snapshot
    log: list[Any]  # narrated lines, only ever displayed


class Adventure(TypedDict):
    """What the tavern stores about a hero that is no part of their sheet or their file."""

    id: str
    joined: int  # orders the roster
    marks: list[Mark]
    turns: dict[str, int]  # moves made in each game, never reset, so that none is made twice
    cart: dict[str, int]
    rivals: list[ClassicCharacter]
    fight: SavedFight | None  # kept after its end, until the next begins
    fights: int
    victories: int
    raisings: int
    hireling: Hireling | None
    hirings: int
    run: Run | None
    waiting: NotRequired[list[str]]  # hirelings who have been paid, and wait at the inn
    seen_rooms: NotRequired[list[str]]  # behind the doors of any run, the latest last
    follow_ups: NotRequired[FollowUps]
    sold: NotRequired[list[str]]  # the latest items sold, newest first
    rolls: NotRequired[list[TableRoll]]  # the latest made at the table, newest first


class HeroBusy(Refusal):
    """A refusal because the hero must first go to another room."""

    def __init__(self, reason: str, room: Literal["fight", "dungeon", "temple"]) -> None:
        super().__init__(reason)
        self.room = room


@dataclass(frozen=True)
class Hero:
    """A character and their adventure, which rules change in place, and the content they use."""

    compendium: Compendium
    character: Character
    adventure: Adventure

    @property
    def name(self) -> str:
        """The character's name."""
        return self.character["Name"]

    @property
    def fight(self) -> SavedFight | None:
        """The fight in progress, if there is one."""
        fight = self.adventure["fight"]
        return fight if fight and not fight["outcome"] else None

    @property
    def underground(self) -> bool:
        """Whether the hero is in the dungeon."""
        run = self.adventure["run"]
        return bool(run and run["underground"])

    @property
    def is_unplayed(self) -> bool:
        """Whether the hero was built for a real table, and has not yet fought here."""
        built = self.character["Made"] in ("quick", "guided")
        return built and not self.adventure["fights"] and "copy" not in self.adventure["marks"]

    def copy_character(self) -> Character:
        """Return a copy of the character, with " (copy)" after the name."""
        self.require_in_town()
        copy = deepcopy(self.character)
        copy["Name"] = self.name[: MAX_NAME_LENGTH - len(COPY)] + COPY
        return copy

    def mark(self, mark: Mark) -> None:
        """Record that the hero was imported, edited or copied, for the hall of fame."""
        if mark not in self.adventure["marks"]:
            self.adventure["marks"].append(mark)

    def require_no_fight(self) -> None:
        """Raise HeroBusy if the hero is in a fight."""
        if self.fight:
            raise HeroBusy(f"{self.name} is in the middle of a fight.", "fight")

    def require_in_town(self) -> None:
        """Raise HeroBusy if the hero is in a fight or in the dungeon."""
        self.require_no_fight()
        if self.underground:
            raise HeroBusy(
                f"{self.name} is down in the dungeon, and must climb up first.", "dungeon"
            )

    def require_alive_in_town(self) -> None:
        """Raise HeroBusy if the hero is in a fight, in the dungeon or dead."""
        self.require_in_town()
        if self.character["Dead"]:
            raise HeroBusy(f"{self.name} is dead. The temple can mend that.", "temple")


def new_adventure(hero_id: str, joined: int, rivals: list[ClassicCharacter]) -> Adventure:
    """Return the adventure of a new hero."""
    return Adventure(
        id=hero_id,
        joined=joined,
        marks=[],
        turns={},
        cart={},
        rivals=rivals,
        fight=None,
        fights=0,
        victories=0,
        raisings=0,
        hireling=None,
        hirings=0,
        run=None,
    )
