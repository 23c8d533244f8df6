"""The shape of a stat block."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Trait
from app.rules.schema.row import Count, Level, Many, Name, Number, Row, Table, Text

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Score = Annotated[int, Meta(ge=1, le=30)]

SIZES: tuple[Size, ...] = get_args(Size)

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


class Caster(Row, frozen=True):
    """A monster's spellcasting."""

    ability: Ability
    level: Level
    dc: Count
    attack: Number
    slots: Many[Count]  # from first level up
    spells: Many[Name]


class Monster(Row, frozen=True, tag="monster"):
    """A stat block. Its name, in lower case, is its permanent key."""

    name: Name
    size: Size
    creature_type: Name
    challenge: float
    armor_class: Count
    hit_dice: Dice
    scores: tuple[Score, Score, Score, Score, Score, Score]  # from Strength to Charisma
    speed: Name
    summary: Text
    actions: Many[Action]
    traits: Many[Trait] = ()
    saves: Table[Ability, Number] = field(default_factory=dict)
    skills: Table[Name, Number] = field(default_factory=dict)
    resistances: Many[Name] = ()
    vulnerabilities: Many[Name] = ()
    immunities: Many[Name] = ()  # damage types and conditions
    pools: Table[Name, Count] = field(default_factory=dict)
    caster: Caster | None = None

    def __post_init__(self) -> None:
        if self.challenge not in XP_BY_CHALLENGE:
            raise ValueError(f"There is no challenge rating of {self.challenge}")

    @property
    def hit_points(self) -> int:
        """Return the average of its hit dice, rounded down."""
        return max(1, int(self.hit_dice.average))

    @property
    def xp(self) -> int:
        """Return the XP for defeating it."""
        return XP_BY_CHALLENGE[self.challenge]
