"""The fight loop. It handles turns, death and the winner; a rule set decides what a turn does.

A rule set rolls dice and yields events, but changes nothing. Events change the fight, but roll
nothing. Each event is applied before the rule set resumes, so a second attack sees the result of
the first.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from app.rules.core.dice import Roller

Outcome = Literal["", "won", "lost", "draw", "fled"]
PARTY, FOES = 0, 1


@dataclass(slots=True, eq=False)
class Fighter:
    """Anyone in a fight. One who is ``out`` takes no further part, dead or not."""

    name: str
    side: int
    hp: int
    max_hp: int
    dead: bool = field(default=False, kw_only=True)
    out: bool = field(default=False, kw_only=True)


F = TypeVar("F", bound=Fighter)


@dataclass(slots=True, eq=False)
class Fight(Generic[F]):
    """The state of a fight between two sides."""

    fighters: list[F]
    order: list[F] = field(default_factory=list)
    round: int = 0
    outcome: Outcome = ""

    def check_outcome(self) -> None:
        """End the fight if a side has nobody left."""
        sides = {fighter.side for fighter in self.fighters if not fighter.out}
        if PARTY not in sides:
            self.outcome = "lost"
        elif FOES not in sides:
            self.outcome = "won"


class Event(Struct):
    """Something that happened in a fight. It holds data; narration supplies the words.

    Events and the like are Structs, which are made several times as fast as dataclasses.
    """

    def apply(self, fight: Fight[Any]) -> None:
        """Update the fight. By default an event only reports something, and changes nothing."""


class RuleSet(Protocol[F]):
    """What the loop needs from the classic rules and from the fifth-edition rules."""

    def open_round(self, fight: Fight[F], roller: Roller) -> Iterator[Event]:
        """Set the turn order, or declare a draw if the fight cannot end."""

    def take_turn(self, fight: Fight[F], fighter: F, roller: Roller) -> Iterator[Event]:
        """Play one fighter's turn."""

    def close_round(self, fight: Fight[F], roller: Roller) -> Iterator[Event]:
        """Settle what must be known before the next round, if there will be one."""


def play_round(fight: Fight[F], rules: RuleSet[F], roller: Roller) -> list[Event]:
    """Play one round and return its events."""
    fight.round += 1
    events: list[Event] = []
    _apply_events(fight, rules.open_round(fight, roller), events)
    for fighter in fight.order:
        if fight.outcome:
            break
        _apply_events(fight, rules.take_turn(fight, fighter, roller), events)
    if not fight.outcome:
        _apply_events(fight, rules.close_round(fight, roller), events)
    return events


def _apply_events(fight: Fight[F], new_events: Iterator[Event], events: list[Event]) -> None:
    for event in new_events:
        event.apply(fight)
        events.append(event)
