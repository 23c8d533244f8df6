"""What can happen in a fifth-edition fight. Applying an event is the only way that one changes."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from app.rules.core.character import Ability
from app.rules.core.fight import Event, Fight
from app.rules.engine.state import REACTION, Affliction, Combatant, Orders, Roll
from app.rules.schema.actions import Action, Attack, Condition, Cost, Trigger

DEATH_SAVES = 3


class Harm(NamedTuple):
    """Damage of one kind: what was rolled, and what got through."""

    kind: str
    sides: int
    faces: list[int]
    bonus: int
    suffered: int


@dataclass(slots=True)
class RolledInitiative(Event):
    """Everyone rolled for their place in the order. The highest is first."""

    rolls: list[tuple[Combatant, Roll]]

    def apply(self, fight: Fight[Any]) -> None:
        fight.order = [fighter for fighter, _ in self.rolls]
        for rank, fighter in enumerate(fight.order):
            fighter.rank = rank


@dataclass(slots=True)
class Planned(Event):
    """Someone has orders for their turn, or has carried them out."""

    actor: Combatant
    orders: Orders | None

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.orders = self.orders


@dataclass(slots=True)
class TurnBegan(Event):
    """A reaction comes back, and the conditions that this fighter caused grow a round older."""

    actor: Combatant
    caused: list[tuple[Combatant, Affliction]]

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.used.clear()
        for _, affliction in self.caused:
            affliction.rounds -= 1


@dataclass(slots=True)
class LostTurn(Event):
    """A condition keeps someone from acting."""

    actor: Combatant
    condition: Condition


@dataclass(slots=True)
class Thwarted(Event):
    """Something that was ordered has become impossible since."""

    actor: Combatant
    order: str


@dataclass(slots=True)
class Acted(Event):
    """Someone takes an action, and pays for it."""

    actor: Combatant
    action: Action
    target: Combatant

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.pay(self.action.costs)


@dataclass(slots=True)
class Triggered(Event):
    """A trigger fires, and is paid for. ``amount`` is what it rolled or changed, if anything."""

    actor: Combatant
    trigger: Trigger
    amount: int = 0

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.pay(self.trigger.costs)
        if self.trigger.once:
            self.actor.used.add(self.trigger.name)
        if self.trigger.reaction:
            self.actor.used.add(REACTION)


@dataclass(slots=True)
class Spent(Event):
    """Uses leave a pool, or with a negative number come back. ``name`` says what for."""

    actor: Combatant
    cost: Cost
    name: str = ""

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.left[self.cost.pool] = self.actor.left.get(self.cost.pool, 0) - self.cost.uses


@dataclass(slots=True)
class Swung(Event):
    """An attack roll."""

    actor: Combatant
    target: Combatant
    attack: Attack
    roll: Roll
    armor_class: int
    hit: bool
    critical: bool


@dataclass(slots=True)
class Saved(Event):
    """A saving throw, made or not. With no roll, it failed outright."""

    target: Combatant
    ability: Ability
    roll: Roll | None
    dc: int
    made: bool
    reason: str = ""


@dataclass(slots=True)
class Checked(Event):
    """A Stealth check against the sharpest foe."""

    actor: Combatant
    roll: Roll
    dc: int


@dataclass(slots=True)
class Wounded(Event):
    """Damage lands, on temporary hit points first. The last two are what is left after it."""

    actor: Combatant
    target: Combatant
    harms: list[Harm]
    total: int
    temporary_hp: int
    hp: int

    def apply(self, fight: Fight[Any]) -> None:
        self.target.temporary_hp, self.target.hp = self.temporary_hp, self.hp
        if "turn" in self.target.stance.triggers:
            self.target.used.update(harm.kind for harm in self.harms if harm.suffered)


@dataclass(slots=True)
class Healed(Event):
    """Hit points come back, or temporary ones are given. ``after`` is the new number."""

    target: Combatant
    sides: int
    faces: list[int]
    amount: int
    after: int
    temporary: bool = False

    def apply(self, fight: Fight[Any]) -> None:
        target = self.target
        if self.temporary:
            target.temporary_hp = self.after
        elif self.after:
            target.hp, target.out, target.successes, target.failures = self.after, False, 0, 0


@dataclass(slots=True)
class Afflicted(Event):
    """A condition takes hold, in place of any like it from the same source."""

    target: Combatant
    affliction: Affliction

    def apply(self, fight: Fight[Any]) -> None:
        new, old = self.affliction, self.target.afflictions
        others = [it for it in old if (it.condition, it.source) != (new.condition, new.source)]
        self.target.afflictions = [*others, new]
        self.target.take_stance()


@dataclass(slots=True)
class Unaffected(Event):
    """Something had no effect on its target."""

    target: Combatant


@dataclass(slots=True)
class Relieved(Event):
    """A condition ends. A borrowed body's hit points go with it."""

    target: Combatant
    affliction: Affliction

    def apply(self, fight: Fight[Any]) -> None:
        target = self.target
        target.afflictions = [it for it in target.afflictions if it is not self.affliction]
        target.take_stance()
        if self.affliction.condition.form:
            target.temporary_hp = 0


@dataclass(slots=True)
class Fell(Event):
    """One of the party drops to 0 hit points. The hero is ``dying``; a hireling is just out."""

    target: Combatant
    dying: bool

    def apply(self, fight: Fight[Any]) -> None:
        self.target.out = not self.dying
        fight.judge()


@dataclass(slots=True)
class DeathSaved(Event):
    """A death saving throw, with the tally after it."""

    actor: Combatant
    roll: Roll
    successes: int
    failures: int

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.successes, self.actor.failures = self.successes, self.failures
        self.actor.out = self.successes >= DEATH_SAVES
        fight.judge()


@dataclass(slots=True)
class Fled(Event):
    """The party gets away."""

    actor: Combatant

    def apply(self, fight: Fight[Any]) -> None:
        fight.outcome = "fled"
