"""What can happen in a fifth-edition fight. Applying an event is the only way that one changes."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from app.rules.core.character import Ability
from app.rules.core.d20 import Roll
from app.rules.core.dying import DeathSaves
from app.rules.core.fight import Event, Fight
from app.rules.engine.state import REACTION, ActiveCondition, Combatant, Orders
from app.rules.schema.actions import Action, Attack, Condition, Cost, Trigger


class DamageRoll(NamedTuple):
    """Damage of one kind: what was rolled, and what got through."""

    damage_type: str
    sides: int
    faces: list[int]
    bonus: int
    suffered: int


@dataclass(slots=True)
class InitiativeRolled(Event):
    """Everyone rolled for their place in the order. The highest is first."""

    rolls: list[tuple[Combatant, Roll]]

    def apply(self, fight: Fight[Any]) -> None:
        fight.order = [fighter for fighter, _ in self.rolls]
        for rank, fighter in enumerate(fight.order):
            fighter.initiative_rank = rank


@dataclass(slots=True)
class OrdersSet(Event):
    """Someone has orders for their turn, or has carried them out."""

    actor: Combatant
    orders: Orders | None

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.orders = self.orders


@dataclass(slots=True)
class TurnBegan(Event):
    """A reaction comes back, and the conditions that this fighter caused grow a round older."""

    actor: Combatant
    caused: list[tuple[Combatant, ActiveCondition]]

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.used.clear()
        for _, active in self.caused:
            active.rounds -= 1


@dataclass(slots=True)
class TurnLost(Event):
    """A condition keeps someone from acting."""

    actor: Combatant
    condition: Condition


@dataclass(slots=True)
class OrderFailed(Event):
    """Something that was ordered has become impossible since."""

    actor: Combatant
    order: str


@dataclass(slots=True)
class ActionTaken(Event):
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
class UsesSpent(Event):
    """Uses leave a pool, or with a negative number come back. ``name`` says what for."""

    actor: Combatant
    cost: Cost
    name: str = ""

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.uses_left[self.cost.pool] = (
            self.actor.uses_left.get(self.cost.pool, 0) - self.cost.uses
        )


@dataclass(slots=True)
class AttackRolled(Event):
    """An attack roll."""

    actor: Combatant
    target: Combatant
    attack: Attack
    roll: Roll
    armor_class: int
    hit: bool
    critical: bool


@dataclass(slots=True)
class SaveRolled(Event):
    """A saving throw, made or not. With no roll, it failed outright."""

    target: Combatant
    ability: Ability
    roll: Roll | None
    dc: int
    made: bool
    reason: str = ""


@dataclass(slots=True)
class StealthRolled(Event):
    """A Stealth check against the sharpest foe."""

    actor: Combatant
    roll: Roll
    dc: int


@dataclass(slots=True)
class DamageTaken(Event):
    """Damage lands, on temporary hit points first. The last two are what is left after it."""

    actor: Combatant
    target: Combatant
    damage_rolls: list[DamageRoll]
    total: int
    temporary_hp: int
    hp: int

    def apply(self, fight: Fight[Any]) -> None:
        self.target.temporary_hp, self.target.hp = self.temporary_hp, self.hp
        if "turn" in self.target.stats.triggers:
            self.target.used.update(
                rolled.damage_type for rolled in self.damage_rolls if rolled.suffered
            )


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
            target.hp, target.out, target.death_saves = self.after, False, DeathSaves()


@dataclass(slots=True)
class ConditionApplied(Event):
    """A condition takes hold, in place of any like it from the same source."""

    target: Combatant
    active: ActiveCondition

    def apply(self, fight: Fight[Any]) -> None:
        new, old = self.active, self.target.conditions
        same = new.condition.name, new.source
        others = [it for it in old if (it.condition.name, it.source) != same]
        self.target.conditions = [*others, new]
        self.target.refresh_stats()


@dataclass(slots=True)
class Unaffected(Event):
    """Something had no effect on its target."""

    target: Combatant


@dataclass(slots=True)
class ConditionEnded(Event):
    """A condition ends. A borrowed body's hit points go with it."""

    target: Combatant
    active: ActiveCondition

    def apply(self, fight: Fight[Any]) -> None:
        target = self.target
        target.conditions = [it for it in target.conditions if it is not self.active]
        target.refresh_stats()
        if self.active.condition.form:
            target.temporary_hp = 0


@dataclass(slots=True)
class Dropped(Event):
    """One of the party drops to 0 hit points. The hero is ``dying``; a hireling is just out."""

    target: Combatant
    dying: bool

    def apply(self, fight: Fight[Any]) -> None:
        self.target.out = not self.dying
        fight.check_outcome()


@dataclass(slots=True)
class DeathSaveRolled(Event):
    """A death saving throw, with the tally after it."""

    actor: Combatant
    roll: Roll
    saves: DeathSaves

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.death_saves = self.saves
        self.actor.out = self.saves.stable
        fight.check_outcome()


@dataclass(slots=True)
class Fled(Event):
    """The party gets away."""

    actor: Combatant

    def apply(self, fight: Fight[Any]) -> None:
        fight.outcome = "fled"
