"""The one fight loop. It owns turns, death and the winner; a rule set says what a turn does.

A rule set rolls dice and yields events, changing nothing. The loop applies each event, which
rolls nothing, before the rule set goes on, so a second blow sees what the first one did.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, TypeVar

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
    """The fighters, the hero first, and how far they have come."""

    fighters: list[F]
    order: list[F] = field(default_factory=list)
    round: int = 0
    outcome: Outcome = ""

    def check_outcome(self) -> None:
        """End the fight if the hero is dead or a side has nobody left."""
        sides = {fighter.side for fighter in self.fighters if not fighter.out}
        if self.fighters[0].dead or PARTY not in sides:
            self.outcome = "lost"
        elif FOES not in sides:
            self.outcome = "won"


class Event:
    """Something that happened. It carries numbers, never sentences."""

    __slots__ = ()

    def apply(self, fight: Fight[Any]) -> None:
        """Change the fight accordingly. An event that only reports a roll changes nothing."""


class RuleSet(Protocol[F]):
    """What the loop asks of the classic rules and of the fifth-edition ones."""

    def open_round(self, fight: Fight[F], roller: Roller) -> Iterator[Event]:
        """Settle the order of turns, or call a fight that cannot end a draw."""

    def take_turn(self, fight: Fight[F], fighter: F, roller: Roller) -> Iterator[Event]:
        """Play one fighter's turn."""


def play_round(fight: Fight[F], rules: RuleSet[F], roller: Roller) -> list[Event]:
    """Play one round, and give what happened in it."""
    fight.round += 1
    events: list[Event] = []
    _unfold(fight, rules.open_round(fight, roller), events)
    for fighter in fight.order:
        if fight.outcome:
            break
        _unfold(fight, rules.take_turn(fight, fighter, roller), events)
    return events


def _unfold(fight: Fight[F], steps: Iterator[Event], events: list[Event]) -> None:
    for event in steps:
        event.apply(fight)
        events.append(event)
