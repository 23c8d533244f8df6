"""The parts of a battle that change as it is played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from app.rules.core.character import Ability
from app.rules.core.d20 import Adjustment, Roll
from app.rules.core.dying import DeathSaves
from app.rules.core.events import Event
from app.rules.core.fight import FOES, PARTY, Fight, Fighter
from app.rules.core.roller import Roller
from app.rules.engine.advantage import Situation, shared_situation
from app.rules.engine.profile import Profile, announces
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import (
    LEGENDARY_POOL,
    Action,
    Attack,
    Condition,
    Cost,
    Effect,
    Save,
    Special,
    Trigger,
)

if TYPE_CHECKING:
    from app.rules.engine.events import DamageRoll

REACTION: Final = "reaction"
NO_DEATH_SAVES: Final = DeathSaves()

# Monsters spread their blows at random, or gang up on whoever has the fewest hit points.
Targeting = Literal["spread", "weakest"]


class Orders(NamedTuple):
    """A turn's plan: two actions by name ("" for none), and a foe and an ally by index."""

    action: str
    bonus: str
    target: int
    friend: int


@dataclass(eq=False)
class ActiveCondition:
    """A condition on a combatant. It counts down on the turns of its source."""

    condition: Condition
    source: int  # the index of the combatant who caused it
    rounds: int
    lingers: bool = False
    concentration: bool = False  # ends with its source's concentration
    repeat_save: tuple[Ability, int, bool] | None = None  # its ability, DC and whether magical
    spell_level: int | None = None  # at which the spell that caused it was cast


class Combatant(Fighter):
    """A creature in a battle: its profile, and its hit points, uses and conditions."""

    def __init__(
        self, name: str, side: int, index: int, profile: Profile, *, is_hero: bool = False
    ) -> None:
        """Start with full hit points and pools."""
        super().__init__(name, side, profile.max_hp, profile.max_hp)
        self.index, self.profile = index, profile
        self.is_hero = is_hero  # makes death saves at 0 hit points
        self.stats = effective_stats(profile, ())
        self.uses_left = dict(profile.pools)
        self.initiative_rank = self.temporary_hp = 0
        self.conditions: list[ActiveCondition] = []
        self.used: set[str] = set()  # triggers and damage types, since their turn
        self.death_saves = NO_DEATH_SAVES
        self.orders: Orders | None = None  # a foe's are its intent, which the player sees
        self.staggered = 0  # the damage taken since it announced a move

    def can_pay(self, costs: tuple[Cost, ...]) -> bool:
        """Return whether the pools hold enough."""
        for cost in costs:  # noqa: SIM110 (three times as fast as all)
            if self.uses_left.get(cost.pool, 0) < cost.uses:
                return False
        return True

    def pay(self, costs: tuple[Cost, ...]) -> None:
        """Take uses from the pools."""
        for cost in costs:
            self.uses_left[cost.pool] = self.uses_left.get(cost.pool, 0) - cost.uses

    def copy(self) -> "Combatant":
        """Return a copy that shares nothing which a battle changes."""
        new = Combatant(self.name, self.side, self.index, self.profile, is_hero=self.is_hero)
        new.hp, new.max_hp, new.temporary_hp = self.hp, self.max_hp, self.temporary_hp
        new.dead, new.out, new.death_saves = self.dead, self.out, self.death_saves
        new.initiative_rank, new.stats = self.initiative_rank, self.stats
        new.orders, new.staggered = self.orders, self.staggered
        new.uses_left, new.used = self.uses_left.copy(), self.used.copy()
        new.conditions = [replace(active) for active in self.conditions]
        return new

    def announced_action(self) -> Action | None:
        """Return the announced action that the combatant means to take, if there is one."""
        return self.stats.announced.get(self.orders.action) if self.orders else None

    def is_staggered_by(self, attacker: "Combatant") -> bool:
        """Return whether damage from an attacker counts towards its announced action, if any."""
        action = self.announced_action()
        if not (self.orders and action and action.announced):
            return False
        return not action.announced.provoked or attacker.index == self.orders.target

    def is_waiting(self) -> bool:
        """Return whether its announced action has still to be provoked."""
        action = self.announced_action()
        return (
            bool(action and action.announced and action.announced.provoked) and not self.staggered
        )

    def refresh_stats(self) -> None:
        """Recompute ``stats`` after a change of conditions."""
        self.stats = self.stats_under(self.conditions)

    def stats_under(self, conditions: list[ActiveCondition]) -> EffectiveStats:
        """Return the stats that the combatant would have under these conditions."""
        if not conditions:
            return effective_stats(self.profile, ())
        # Conditions of one name do not stack, whoever caused them.
        by_name = {active.condition.name: active.condition for active in conditions}
        return effective_stats(self.profile, tuple(by_name[name] for name in sorted(by_name)))


class Battle(Fight[Combatant]):
    """A fight under the fifth-edition rules."""

    def __init__(self, fighters: list[Combatant], targeting: Targeting = "spread") -> None:
        super().__init__(fighters)
        self.targeting = targeting
        self.sides: list[list[Combatant]] = [[], []]
        self.heroes: list[Combatant] = []
        self.legends: list[Combatant] = []  # those with legendary actions
        self.announcers: list[Combatant] = []  # the foes with announced actions
        for fighter in fighters:
            self.sides[fighter.side].append(fighter)
            if fighter.is_hero:
                self.heroes.append(fighter)
            elif fighter.side == FOES and announces(fighter.profile):
                self.announcers.append(fighter)
            if LEGENDARY_POOL in fighter.uses_left:
                self.legends.append(fighter)

    def check_outcome(self) -> None:
        """End the battle if a side has nobody left. Companions do not fight on for the dead."""
        if self.heroes and all(hero.dead for hero in self.heroes):
            self.outcome = "lost"
        else:
            Fight.check_outcome(self)

    def copy(self) -> "Battle":
        """Copy the battle as it stands between turns, to play on from there."""
        battle = Battle([fighter.copy() for fighter in self.fighters], self.targeting)
        battle.order = [battle.fighters[fighter.index] for fighter in self.order]
        battle.round, battle.outcome = self.round, self.outcome
        return battle

    def foes_of(self, fighter: Combatant) -> list[Combatant]:
        """Return the foes who are on their feet, and in the same place."""
        if fighter.stats.absent:
            return self._swallowers_of(fighter)
        foes = self.sides[FOES if fighter.side == PARTY else PARTY]
        return [foe for foe in foes if foe.hp and not foe.stats.absent]

    def has_foe(self, fighter: Combatant) -> bool:
        """Return whether ``foes_of`` has anyone, without listing them."""
        if fighter.stats.absent:
            return bool(self._swallowers_of(fighter))
        for foe in self.sides[FOES if fighter.side == PARTY else PARTY]:
            if foe.hp and not foe.stats.absent:
                return True
        return False

    def _swallowers_of(self, fighter: Combatant) -> list[Combatant]:
        inside = (held for held in fighter.conditions if held.condition.has_state("swallowed"))
        sources = (self.fighters[held.source] for held in inside)
        return [foe for foe in sources if foe.side != fighter.side and not foe.stats.absent]

    def has_ally(self, fighter: Combatant) -> bool:
        """Return whether an ally is standing and can act."""
        for ally in self.sides[fighter.side]:
            if ally is not fighter and ally.hp and ally.stats.can_act:
                return True
        return False

    def situation(self, actor: Combatant, target: Combatant, round_number: int) -> Situation:
        """Return the situation of an attack by the actor on the target in a given round."""
        return shared_situation(self.has_ally(actor), round_number > 1, target.hp < target.max_hp)

    def caused_by(self, source: Combatant) -> list[tuple[Combatant, ActiveCondition]]:
        """Return the conditions that someone is the source of, with their bearers."""
        return [
            (bearer, active)
            for bearer in self.fighters
            if bearer.conditions
            for active in bearer.conditions
            if active.source == source.index
        ]


Events = Iterator[Event]


@dataclass(frozen=True)
class Mechanics:
    """The functions that rows refer to by name."""

    triggers: Mapping[str, Callable[[Trigger, Combatant, "EffectContext"], Events]]
    specials: Mapping[str, Callable[[Special, "EffectContext"], Events]]


class EffectContext:
    """The working values of an effect as it is resolved. Mechanics may change them."""

    attack: Attack | None = None
    attacker: EffectiveStats | None = None  # the actor, before the attack gave them away
    save: Save | None = None
    disadvantage: bool = False
    advantage: int = 0
    roll: Roll | None = None
    armor_class: int = 0
    foiled: bool = False  # the attack misses whatever its roll, or the spell fails
    lands: bool = False  # the attack hits whatever its roll
    saved: bool = False
    reason: str = ""  # for a save that no action forces, such as "concentration"
    critical: bool = False
    halved_by: str = ""  # what halves the damage, if anything does
    decided_by: str = ""  # what has set ``foiled`` or ``lands`` for an attack
    armor_adjustments: tuple[Adjustment, ...] = ()
    damage_adjustments: tuple[Adjustment, ...] = ()
    riders: tuple[Effect, ...] = ()  # what triggers have added to the hit
    damage: int = 0
    damage_rolls: Sequence["DamageRoll"] = ()
    damage_types: tuple[str, ...] = ()
    spared: bool = False  # the target stays at 1 hit point

    def __init__(
        self,
        battle: Battle,
        roller: Roller,
        mechanics: Mechanics,
        actor: Combatant,
        target: Combatant,
        action: Action | None = None,
    ) -> None:
        self.battle, self.roller, self.mechanics = battle, roller, mechanics
        self.actor, self.target = actor, target
        self.action = action  # that the effect is part of

    def raise_armor_class(self, name: str, amount: int) -> None:
        """Add to the armour class that this attack must meet, and record why."""
        self.armor_class += amount
        self.armor_adjustments += (Adjustment(name, amount),)

    def reduce_damage(self, name: str, amount: int) -> None:
        """Take from the damage that has been rolled, and record why."""
        self.damage -= amount
        self.damage_adjustments += (Adjustment(name, -amount),)

    def between(self, actor: Combatant, target: Combatant) -> "EffectContext":
        """Return a new context in the same battle, keeping only ``action``."""
        return EffectContext(self.battle, self.roller, self.mechanics, actor, target, self.action)
