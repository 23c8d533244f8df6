"""What an event is, and the events that both rule sets share."""

from typing import Any

from msgspec import Struct

from app.rules.core.fight import Fight, Fighter


class Event(Struct):
    """Something that happened in a fight. It holds data; narration supplies the words.

    Events and the like are Structs, which are made several times as fast as dataclasses.
    """

    def apply(self, fight: Fight[Any]) -> None:
        """Update the fight. By default an event only reports something, and changes nothing."""


class TurnOrderSet(Event):
    """The turn order has been decided."""

    order: list[Any]

    def apply(self, fight: Fight[Any]) -> None:
        fight.order = self.order


class Died(Event):
    """A fighter has died."""

    victim: Fighter
    killer: Fighter | None

    def apply(self, fight: Fight[Any]) -> None:
        self.victim.hp = 0
        self.victim.dead = self.victim.out = True
        fight.check_outcome()


class Drawn(Event):
    """The fight cannot end, so it is a draw."""

    def apply(self, fight: Fight[Any]) -> None:
        fight.outcome = "draw"
