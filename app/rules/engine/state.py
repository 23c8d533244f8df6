"""The changing part of a fifth-edition fight."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from app.rules.core.character import Ability
from app.rules.core.d20 import Roll
from app.rules.core.dice import Roller
from app.rules.core.dying import DeathSaves
from app.rules.core.fight import FOES, PARTY, Event, Fight, Fighter
from app.rules.engine.advantage import Situation, situation
from app.rules.engine.profile import Profile
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import Attack, Condition, Cost, Effect, Save, Special, Trigger

REACTION = "reaction"


class Orders(NamedTuple):
    """A turn's plan: actions by name ("" for none), and the foe and the friend by their places."""

    action: str
    bonus: str
    target: int
    friend: int


@dataclass(slots=True, eq=False)
class ActiveCondition:
    """A condition on someone, for good or ill. It counts down on the turns of its source."""

    condition: Condition
    source: int
    rounds: int
    lingers: bool = False
    concentration: bool = False  # ends with its source's concentration
    repeat_save: tuple[Ability, int, bool] | None = None  # its ability, DC and whether magical


@dataclass(slots=True, eq=False)
class Combatant(Fighter):
    """A profile in a fight."""

    index: int
    profile: Profile
    stats: EffectiveStats
    uses_left: dict[str, int]  # in each pool
    initiative_rank: int = 0
    temporary_hp: int = 0
    conditions: list[ActiveCondition] = field(default_factory=list)
    used: set[str] = field(default_factory=set)  # since their last turn began
    death_saves: DeathSaves = field(default_factory=DeathSaves)
    orders: Orders | None = None

    def can_pay(self, costs: Iterable[Cost]) -> bool:
        """Say whether the pools hold enough."""
        return all(self.uses_left.get(cost.pool, 0) >= cost.uses for cost in costs)

    def pay(self, costs: Iterable[Cost]) -> None:
        """Take uses from the pools."""
        for cost in costs:
            self.uses_left[cost.pool] -= cost.uses

    def copy(self) -> "Combatant":
        """Copy a combatant who has not yet fought."""
        figures = self.hp, self.max_hp, self.index, self.profile, self.stats, self.uses_left.copy()
        conditions = [replace(active) for active in self.conditions]
        return Combatant(self.name, self.side, *figures, 0, self.temporary_hp, conditions)

    def refresh_stats(self) -> None:
        """Catch up with a change of conditions."""
        self.stats = self.under(self.conditions)

    def under(self, conditions: list[ActiveCondition]) -> EffectiveStats:
        """Give the stance that these conditions would make."""
        if not conditions:
            return effective_stats(self.profile, ())
        # Conditions of one name do not stack, whoever caused them.
        by_name = {active.condition.name: active.condition for active in conditions}
        return effective_stats(self.profile, tuple(by_name[name] for name in sorted(by_name)))


def combatant(name: str, side: int, index: int, profile: Profile) -> Combatant:
    """Send a profile into a fight, fresh."""
    hp = profile.max_hp
    return Combatant(
        name, side, hp, hp, index, profile, effective_stats(profile, ()), dict(profile.pools)
    )


@dataclass(slots=True, eq=False)
class Battle(Fight[Combatant]):
    """A fight among combatants."""

    sides: tuple[list[Combatant], list[Combatant]] = field(init=False)

    def __post_init__(self) -> None:
        self.sides = ([], [])
        for fighter in self.fighters:
            self.sides[fighter.side].append(fighter)

    def copy(self) -> "Battle":
        """Copy a battle that has not begun, to play it again."""
        return Battle([fighter.copy() for fighter in self.fighters])

    def foes_of(self, fighter: Combatant) -> list[Combatant]:
        """List the foes who are on their feet."""
        return [foe for foe in self.sides[FOES if fighter.side == PARTY else PARTY] if foe.hp]

    def has_ally(self, fighter: Combatant) -> bool:
        """Say whether an ally is up and able."""
        side = self.sides[fighter.side]
        return len(side) > 1 and any(a.hp and a.stats.can_act for a in side if a is not fighter)

    def situation(self, actor: Combatant, target: Combatant, round_number: int) -> Situation:
        """Describe how the two stand in a round."""
        return situation(self.has_ally(actor), round_number > 1, target.hp < target.max_hp)

    def caused_by(self, source: Combatant) -> list[tuple[Combatant, ActiveCondition]]:
        """List the conditions that someone is the source of, with their bearers."""
        return [
            (bearer, active)
            for bearer in self.fighters
            for active in bearer.conditions
            if active.source == source.index
        ]


Events = Iterator[Event]


@dataclass(frozen=True)
class Mechanics:
    """The named functions that rows may call on, handed to the engine."""

    triggers: Mapping[str, Callable[[Trigger, Combatant, "EffectContext"], Events]]
    specials: Mapping[str, Callable[[Special, "EffectContext"], Events]]


@dataclass(slots=True)
class EffectContext:
    """One effect in the resolving. It is scratch paper, so mechanics may write on it."""

    battle: Battle
    roller: Roller
    mechanics: Mechanics
    actor: Combatant
    target: Combatant
    concentration: bool = False  # what it applies needs concentration
    attack: Attack | None = None
    save: Save | None = None
    disadvantage: bool = False
    advantage: int = 0
    roll: Roll | None = None
    armor_class: int = 0
    foiled: bool = False
    critical: bool = False
    halved: bool = False
    riders: tuple[Effect, ...] = ()
    damage: int = 0
    damage_types: tuple[str, ...] = ()
    spared: bool = False  # the target stays at 1 hit point

    def between(self, actor: Combatant, target: Combatant) -> "EffectContext":
        """Start a fresh scene in the same fight."""
        return EffectContext(
            self.battle, self.roller, self.mechanics, actor, target, self.concentration
        )
