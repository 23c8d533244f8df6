"""The fight loop. It handles turns, death and the winner; a rule set decides what a turn does.

A rule set rolls dice and yields events, but changes nothing. Events change the fight, but roll
nothing. Each event is applied before the rule set resumes, so a second attack sees the result of
the first.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Final, Generic, Literal, Protocol, TypeVar

from app.rules.core.roller import Roller

if TYPE_CHECKING:
    from app.rules.core.events import Event

Outcome = Literal["", "won", "lost", "draw", "fled"]
PARTY: Final = 0
FOES: Final = 1


class Fighter:
    """Anyone in a fight. One who is ``out`` takes no further part, dead or not."""

    def __init__(self, name: str, side: int, hp: int, max_hp: int) -> None:
        self.name, self.side = name, side
        self.hp, self.max_hp = hp, max_hp
        self.dead = self.out = False


F = TypeVar("F", bound=Fighter)


class Fight(Generic[F]):
    """The state of a fight between two sides."""

    def __init__(self, fighters: list[F]) -> None:
        self.fighters = fighters
        self.order: list[F] = []
        self.round = 0
        self.outcome: Outcome = ""

    def check_outcome(self) -> None:
        """End the fight if a side has nobody left."""
        left = [0, 0]
        for fighter in self.fighters:
            if not fighter.out:
                left[fighter.side] += 1
        if not left[PARTY]:
            self.outcome = "lost"
        elif not left[FOES]:
            self.outcome = "won"


S = TypeVar("S", bound=Fight[Any], contravariant=True)


class RuleSet(Protocol[S]):
    """What the loop needs from the classic rules and from the fifth-edition rules."""

    def open_round(self, fight: S, roller: Roller) -> Iterator["Event"]:
        """Set the turn order, or declare a draw if the fight cannot end."""

    def take_turn(self, fight: S, fighter: Any, roller: Roller) -> Iterator["Event"]:
        """Play one fighter's turn."""

    def close_round(self, fight: S, roller: Roller) -> Iterator["Event"]:
        """Settle what must be known before the next round, if there will be one."""


def play_round(fight: S, rules: RuleSet[S], roller: Roller) -> list["Event"]:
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


def _apply_events(fight: Fight[Any], new_events: Iterator["Event"], events: list["Event"]) -> None:
    for event in new_events:
        event.apply(fight)
        events.append(event)
