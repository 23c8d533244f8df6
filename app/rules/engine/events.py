"""What can happen in a battle. A battle changes only when an event is applied to it."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from app.rules.core.character import Ability
from app.rules.core.d20 import Adjustment, Roll
from app.rules.core.dying import DECIDING_SAVES, DeathSaves
from app.rules.core.events import Event
from app.rules.core.fight import Fight
from app.rules.engine.state import REACTION, ActiveCondition, Combatant, Orders
from app.rules.schema.actions import Action, Attack, Condition, Cost, Trigger


class DamageRoll(Struct, frozen=True):
    """Damage of one type: what was rolled, and what got through."""

    damage_type: str
    sides: int
    faces: list[int]
    bonus: int
    suffered: int
    rerolled: Sequence[int] = ()  # the faces that were thrown away
    halved_by: str = ""
    defenses: tuple[str, ...] = ()  # of "immunity", "resistance" and "vulnerability", in order


class InitiativeRolled(Event):
    """Everyone rolls initiative. ``rolls`` has the highest first."""

    rolls: list[tuple[Combatant, Roll]]

    def apply(self, fight: Fight[Any]) -> None:
        fight.order = [fighter for fighter, _ in self.rolls]
        for rank, fighter in enumerate(fight.order):
            fighter.initiative_rank = rank


class OrdersSet(Event):
    """A combatant gets orders for their turn, or None once the turn is over."""

    actor: Combatant
    orders: Orders | None

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.orders, self.actor.staggered = self.orders, 0


class Spoiled(Event):
    """An announced action comes to nothing. It is paid for, and its turn is lost."""

    actor: Combatant
    action: Action
    broken: bool = True  # by a blow or a condition, and not found impossible on its own turn

    def apply(self, fight: Fight[Any]) -> None:
        actor = self.actor
        if actor.can_pay(self.action.costs):
            actor.pay(self.action.costs)
        actor.orders = actor.orders and actor.orders._replace(action="", bonus="")


class TurnBegan(Event):
    """A turn starts. The actor regains their reaction, and conditions they caused count down."""

    actor: Combatant
    caused: list[tuple[Combatant, ActiveCondition]]

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.used.clear()
        for _, active in self.caused:
            active.rounds -= 1


class TurnLost(Event):
    """A condition keeps someone from acting."""

    actor: Combatant
    condition: Condition


class OrderFailed(Event):
    """An action has become impossible since it was ordered."""

    actor: Combatant
    order: str


class ActionTaken(Event):
    """Someone takes an action, and pays for it."""

    actor: Combatant
    action: Action
    target: Combatant

    def apply(self, fight: Fight[Any]) -> None:
        if self.action.costs:
            self.actor.pay(self.action.costs)


class Triggered(Event):
    """A trigger fires, and is paid for."""

    actor: Combatant
    trigger: Trigger

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.pay(self.trigger.costs)
        if self.trigger.once:
            self.actor.used.add(self.trigger.name)
        if self.trigger.reaction:
            self.actor.used.add(REACTION)


class UsesSpent(Event):
    """Uses are spent from a pool, or regained if negative. ``name`` says what for."""

    actor: Combatant
    cost: Cost
    name: str = ""

    def apply(self, fight: Fight[Any]) -> None:
        uses_left, pool = self.actor.uses_left, self.cost.pool
        uses_left[pool] = uses_left.get(pool, 0) - self.cost.uses


class AttackRolled(Event):
    """An attack roll. ``decided_by`` names what made it hit or miss, whatever was rolled."""

    actor: Combatant
    target: Combatant
    attack: Attack
    roll: Roll
    armor_class: int
    hit: bool
    critical: bool
    armor_adjustments: tuple[Adjustment, ...] = ()  # included in ``armor_class``
    decided_by: str = ""


class SaveRolled(Event):
    """A saving throw. ``roll`` is None if it failed automatically."""

    target: Combatant
    ability: Ability
    roll: Roll | None
    dc: int
    made: bool
    reason: str = ""


class StealthRolled(Event):
    """A Stealth check against the foes' highest passive Perception."""

    actor: Combatant
    roll: Roll
    dc: int


class ContestRolled(Event):
    """A shove: the actor's Athletics check, against the target's Athletics or Acrobatics."""

    actor: Combatant
    target: Combatant
    roll: Roll
    against: Roll
    won: bool


class Intercepted(Event):
    """A guard takes the place of the ally at whom an action was aimed."""

    actor: Combatant
    ally: Combatant


class PercentileRolled(Event):
    """A d100, which succeeds on ``needed`` or less."""

    actor: Combatant
    roll: int
    needed: int


class DiceRolled(Event):
    """Dice that no other event shows. ``needed`` is the least total that succeeds, if any."""

    actor: Combatant
    name: str
    sides: int
    faces: list[int]
    bonus: int = 0
    needed: int = 0

    @property
    def total(self) -> int:
        """Return the faces plus the bonus."""
        return sum(self.faces) + self.bonus


class WeakestChosen(Event):
    """The foes whose hit points fit in a rolled total, each with those hit points."""

    victims: list[tuple[Combatant, int]]
    total: int


class StruckDown(Event):
    """Someone is about to lose the ``hp`` that they have, with no damage dealt."""

    target: Combatant
    hp: int


class DamageTaken(Event):
    """Damage is taken. ``temporary_hp`` and ``hp`` are what the target has left."""

    actor: Combatant
    target: Combatant
    damage_rolls: list[DamageRoll]
    total: int
    temporary_hp: int
    hp: int
    temporary_hp_before: int
    hp_before: int
    adjustments: tuple[Adjustment, ...] = ()  # to the rolls' sum, which give ``total``

    def apply(self, fight: Fight[Any]) -> None:
        self.target.temporary_hp, self.target.hp = self.temporary_hp, self.hp
        if self.target.stats.announced and self.target.is_staggered_by(self.actor):
            self.target.staggered += self.total
        # Regeneration needs the types of damage taken since the target's last turn.
        if "turn" in self.target.stats.triggers:
            self.target.used.update(
                rolled.damage_type for rolled in self.damage_rolls if rolled.suffered
            )


class Healed(Event):
    """Hit points come back, or temporary ones are given. ``after`` is the new number."""

    target: Combatant
    sides: int
    faces: list[int]
    amount: int
    after: int
    temporary: bool = False
    wasted: int = 0  # what was rolled beyond ``amount``
    blocked: bool = False  # it was wasted because the target cannot be healed

    def apply(self, fight: Fight[Any]) -> None:
        target = self.target
        if self.temporary:
            target.temporary_hp = self.after
        elif self.after:
            target.hp, target.out, target.death_saves = self.after, False, DeathSaves()


class ConditionApplied(Event):
    """A condition starts. It replaces one of the same name from the same source."""

    target: Combatant
    active: ActiveCondition

    def apply(self, fight: Fight[Any]) -> None:
        new, old = self.active, self.target.conditions
        key = new.condition.name, new.source
        others = [active for active in old if (active.condition.name, active.source) != key]
        self.target.conditions = [*others, new]
        self.target.refresh_stats()


class Unaffected(Event):
    """Something had no effect on its target."""

    target: Combatant


class ConditionEnded(Event):
    """A condition ends. If it gave a form, the form's temporary hit points are lost."""

    target: Combatant
    active: ActiveCondition

    def apply(self, fight: Fight[Any]) -> None:
        target = self.target
        target.conditions = [active for active in target.conditions if active is not self.active]
        target.refresh_stats()
        if self.active.condition.form:
            target.temporary_hp = 0


class Dropped(Event):
    """One of the party drops to 0 hit points. A hero is ``dying``; a companion is just out."""

    target: Combatant
    dying: bool

    def apply(self, fight: Fight[Any]) -> None:
        self.target.hp, self.target.out = 0, not self.dying
        fight.check_outcome()


class Revived(Event):
    """Someone who had died is back, with some hit points."""

    target: Combatant
    hp: int

    def apply(self, fight: Fight[Any]) -> None:
        target = self.target
        target.hp, target.dead, target.out, target.death_saves = self.hp, False, False, DeathSaves()


class Stabilized(Event):
    """A dying hero stops making death saves."""

    target: Combatant

    def apply(self, fight: Fight[Any]) -> None:
        self.target.death_saves, self.target.out = DeathSaves(DECIDING_SAVES, 0), True
        fight.check_outcome()


class Dismissed(Event):
    """Someone is sent out of the battle unhurt. One who is ``beaten`` counts as dead."""

    target: Combatant
    beaten: bool

    def apply(self, fight: Fight[Any]) -> None:
        self.target.out = True
        if self.beaten:
            self.target.hp, self.target.dead = 0, True
        fight.check_outcome()


class SpellChecked(Event):
    """Someone tries to counter or dispel a spell. ``roll`` is None if their slot made it sure."""

    actor: Combatant
    spell: str
    roll: Roll | None
    dc: int
    broken: bool


class MaximumChanged(Event):
    """A hit point maximum is drained or raised, until the battle ends."""

    target: Combatant
    change: int
    hp_lost: int = 0  # those that stood above the new maximum

    def apply(self, fight: Fight[Any]) -> None:
        target = self.target
        target.max_hp = max(1, target.max_hp + self.change)
        target.hp = min(target.hp, target.max_hp)


class DeathSaveRolled(Event):
    """A death saving throw, with the tally after it."""

    actor: Combatant
    roll: Roll
    saves: DeathSaves

    def apply(self, fight: Fight[Any]) -> None:
        self.actor.death_saves = self.saves
        self.actor.out = self.saves.stable
        fight.check_outcome()


class HurtWhileDying(Event):
    """A hero at 0 hit points is harmed, with the tally of death saves after it."""

    target: Combatant
    saves: DeathSaves

    def apply(self, fight: Fight[Any]) -> None:
        self.target.death_saves, self.target.out = self.saves, False


class StrengthDrained(Event):
    """Strength is lost until the battle ends. The total is counted among the target's pools."""

    COUNTER: ClassVar[str] = "drained strength"
    target: Combatant
    amount: int

    def apply(self, fight: Fight[Any]) -> None:
        uses_left = self.target.uses_left
        uses_left[self.COUNTER] = uses_left.get(self.COUNTER, 0) + self.amount


class HeadsChanged(Event):
    """A creature with a pool of heads loses or grows some."""

    POOL: ClassVar[str] = "heads"
    target: Combatant
    change: int

    def apply(self, fight: Fight[Any]) -> None:
        uses_left = self.target.uses_left
        uses_left[self.POOL] = uses_left.get(self.POOL, 0) + self.change


class Fled(Event):
    """The party gets away."""

    actor: Combatant

    def apply(self, fight: Fight[Any]) -> None:
        fight.outcome = "fled"
