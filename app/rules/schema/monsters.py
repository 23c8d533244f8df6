"""The shape of a stat block."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Trait

SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
XP_BY_CHALLENGE = {
    0: 10,
    1 / 8: 25,
    1 / 4: 50,
    1 / 2: 100,
    1: 200,
    2: 450,
    3: 700,
    4: 1100,
    5: 1800,
}


@dataclass(frozen=True, eq=False)
class Caster:
    """A monster's spellcasting. ``slots`` runs from first level up."""

    ability: Ability
    level: int
    dc: int
    attack: int
    slots: tuple[int, ...]
    spells: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Monster:
    """A stat block. Its name, in lower case, is its permanent key."""

    name: str
    size: str
    creature_type: str
    challenge: float
    armor_class: int
    hit_dice: Dice
    scores: tuple[int, int, int, int, int, int]
    speed: str
    summary: str
    actions: tuple[Action, ...]
    traits: tuple[Trait, ...] = ()
    saves: Mapping[Ability, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    resistances: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()  # kinds of damage, and conditions
    pools: Mapping[str, int] = field(default_factory=dict)
    caster: Caster | None = None

    @property
    def hit_points(self) -> int:
        """Give the hit dice's average, rounded down."""
        return max(1, int(self.hit_dice.average))

    @property
    def xp(self) -> int:
        """Give the XP for beating it."""
        return XP_BY_CHALLENGE[self.challenge]
