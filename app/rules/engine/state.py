"""The changing part of a fifth-edition fight."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from app.rules.core.character import Ability
from app.rules.core.dice import Chance
from app.rules.core.fight import FOES, PARTY, Event, Fight, Fighter
from app.rules.engine.advantage import Situation, situation
from app.rules.engine.profile import Profile
from app.rules.engine.stats import Stance, stance_of
from app.rules.schema.actions import Attack, Condition, Cost, Effect, Save, Special, Trigger

REACTION = "reaction"


class Orders(NamedTuple):
    """A turn's plan: actions by name ("" for none), and the foe and the friend by their places."""

    action: str
    bonus: str
    target: int
    friend: int


@dataclass(slots=True, eq=False)
class Affliction:
    """A condition on someone, for good or ill. It counts down on the turns of its source."""

    condition: Condition
    source: int
    rounds: int
    lingers: bool = False
    held: bool = False  # by its source's concentration
    escape: tuple[Ability, int, bool] | None = None  # the save to repeat: ability, DC, magic


@dataclass(slots=True, eq=False)
class Combatant(Fighter):
    """A profile in a fight."""

    place: int
    profile: Profile
    stance: Stance
    left: dict[str, int]  # uses in each pool
    rank: int = 0  # in the order of initiative
    temporary_hp: int = 0
    afflictions: list[Affliction] = field(default_factory=list)
    used: set[str] = field(default_factory=set)  # since their last turn began
    successes: int = 0
    failures: int = 0
    orders: Orders | None = None

    def can_pay(self, costs: Iterable[Cost]) -> bool:
        """Say whether the pools hold enough."""
        return all(self.left.get(cost.pool, 0) >= cost.uses for cost in costs)

    def pay(self, costs: Iterable[Cost]) -> None:
        """Take uses from the pools."""
        for cost in costs:
            self.left[cost.pool] -= cost.uses

    def afresh(self) -> "Combatant":
        """Copy a combatant who has not yet fought."""
        figures = self.hp, self.max_hp, self.place, self.profile, self.stance, self.left.copy()
        borne = [replace(affliction) for affliction in self.afflictions]
        return Combatant(self.name, self.side, *figures, 0, self.temporary_hp, borne)

    def take_stance(self) -> None:
        """Catch up with a change of conditions."""
        self.stance = self.under(self.afflictions)

    def under(self, afflictions: list[Affliction]) -> Stance:
        """Give the stance that these conditions would make."""
        if not afflictions:
            return stance_of(self.profile, ())
        conditions = sorted({each.condition for each in afflictions}, key=lambda c: c.name)
        return stance_of(self.profile, tuple(conditions))


def combatant(name: str, side: int, place: int, profile: Profile) -> Combatant:
    """Send a profile into a fight, fresh."""
    hp = profile.max_hp
    return Combatant(
        name, side, hp, hp, place, profile, stance_of(profile, ()), dict(profile.pools)
    )


@dataclass(slots=True, eq=False)
class Battle(Fight[Combatant]):
    """A fight among combatants."""

    sides: tuple[list[Combatant], list[Combatant]] = field(init=False)

    def __post_init__(self) -> None:
        self.sides = ([], [])
        for fighter in self.fighters:
            self.sides[fighter.side].append(fighter)

    def afresh(self) -> "Battle":
        """Copy a battle that has not begun, to play it again."""
        return Battle([fighter.afresh() for fighter in self.fighters])

    def foes_of(self, fighter: Combatant) -> list[Combatant]:
        """List the foes who are on their feet."""
        return [foe for foe in self.sides[FOES if fighter.side == PARTY else PARTY] if foe.hp]

    def has_ally(self, fighter: Combatant) -> bool:
        """Say whether an ally is up and able."""
        side = self.sides[fighter.side]
        return len(side) > 1 and any(a.hp and a.stance.can_act for a in side if a is not fighter)

    def situation(self, actor: Combatant, target: Combatant, round_number: int) -> Situation:
        """Describe how the two stand in a round."""
        return situation(self.has_ally(actor), round_number > 1, target.hp < target.max_hp)

    def caused_by(self, source: Combatant) -> list[tuple[Combatant, Affliction]]:
        """List the conditions that someone is the source of, with their bearers."""
        return [
            (bearer, affliction)
            for bearer in self.fighters
            for affliction in bearer.afflictions
            if affliction.source == source.place
        ]


@dataclass(slots=True)
class Roll:
    """A d20 roll. ``extra`` is what a die of ``extra_sides`` added or took away."""

    faces: list[int]
    natural: int
    edge: int
    bonus: int
    extra_sides: int = 0
    extra: int = 0

    @property
    def total(self) -> int:
        """Add it all up."""
        return self.natural + self.bonus + self.extra


Steps = Iterator[Event]


@dataclass(frozen=True)
class Mechanics:
    """The named functions that rows may call on, handed to the engine."""

    rolls: Mapping[str, Callable[[list[int], Chance], list[int]]]
    triggers: Mapping[str, Callable[[Trigger, Combatant, "Scene"], Steps]]
    specials: Mapping[str, Callable[[Special, "Scene"], Steps]]


@dataclass(slots=True)
class Scene:
    """One effect in the resolving. It is scratch paper, so mechanics may write on it."""

    battle: Battle
    chance: Chance
    mechanics: Mechanics
    actor: Combatant
    target: Combatant
    held: bool = False  # what it applies needs concentration
    attack: Attack | None = None
    save: Save | None = None
    hindered: bool = False
    edge: int = 0
    roll: Roll | None = None
    armor_class: int = 0
    foiled: bool = False
    critical: bool = False
    halved: bool = False
    riders: tuple[Effect, ...] = ()
    damage: int = 0
    kinds: tuple[str, ...] = ()  # of the damage
    spared: bool = False  # the target stays at 1 hit point

    def between(self, actor: Combatant, target: Combatant) -> "Scene":
        """Start a fresh scene in the same fight."""
        return Scene(self.battle, self.chance, self.mechanics, actor, target, self.held)
