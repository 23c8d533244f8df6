"""The events that both rule sets share."""

from typing import Any

from app.rules.core.fight import Event, Fight, Fighter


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
