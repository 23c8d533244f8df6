"""The shape of a stat block."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Trait
from app.rules.schema.row import Count, Level, Many, Name, Number, Row, Table, Text

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Score = Annotated[int, Meta(ge=1, le=30)]

SIZES: tuple[Size, ...] = get_args(Size)
USUAL_LEGENDARY_USES = 3
CREATURE_TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend"),
    *("giant", "humanoid", "monstrosity", "ooze", "plant", "swarm", "undead"),
)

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
    6: 2300,
    7: 2900,
    8: 3900,
    9: 5000,
    10: 5900,
    11: 7200,
    12: 8400,
    13: 10_000,
    14: 11_500,
    15: 13_000,
    16: 15_000,
    17: 18_000,
    18: 20_000,
    19: 22_000,
    20: 25_000,
    21: 33_000,
    22: 41_000,
    23: 50_000,
    24: 62_000,
    25: 75_000,
    26: 90_000,
    27: 105_000,
    28: 120_000,
    29: 135_000,
    30: 155_000,
}
CHALLENGES = tuple(str(Fraction(challenge)) for challenge in XP_BY_CHALLENGE)


def proficiency_at(challenge: float) -> int:
    """Return the proficiency bonus of a challenge rating."""
    return 2 + max(0, int(challenge) - 1) // 4


class Caster(Row, frozen=True):
    """A monster's spellcasting."""

    ability: Ability
    level: Level
    dc: Count
    attack: Number
    slots: Many[Count] = ()  # from first level up
    spells: Many[Name] = ()  # cantrips, and those cast from slots
    at_will: Many[Name] = ()
    per_day: Table[Name, Count] = field(default_factory=dict)  # innate spells
    self_only: Many[Name] = ()  # those of its spells that it can cast only on itself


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
    legendary_uses: Count = 0  # in a round, for those of its actions whose time is "legendary"
    subtype: Name = ""  # such as "goblinoid"
    alignment: Name = ""
    armor: Name = ""  # what its armour class comes from
    senses: Text = ""  # without passive Perception, which its skills give
    languages: Text = ""
    aliases: Many[Name] = ()  # other names that find it, such as those of a shapechanger's forms
    proper: Name = ""  # its proper name as written mid-sentence, such as "the Gardener"
    yields: Text = ""  # what is told in place of its death, if it lives to speak afterwards
    emblem: Name = ""  # its drawing, or a monster that it looks like, if its name does not say
    unlisted: bool = False  # it is met only in the dungeon, so no list of monsters offers it

    def __post_init__(self) -> None:
        if self.challenge not in XP_BY_CHALLENGE:
            raise ValueError(f"There is no challenge rating of {self.challenge}")

    @property
    def hit_points(self) -> int:
        """Return the average of its hit dice, rounded down."""
        return max(1, int(self.hit_dice.average))

    @property
    def challenge_text(self) -> str:
        """Return its challenge rating as it is written, such as "1/4"."""
        return str(Fraction(self.challenge))

    @property
    def proficiency(self) -> int:
        """Return the proficiency bonus of its challenge rating."""
        return proficiency_at(self.challenge)

    @property
    def flies(self) -> bool:
        """Return whether it has a flying speed."""
        return "fly" in self.speed

    @property
    def xp(self) -> int:
        """Return the XP for defeating it. One of challenge 0 that can do nothing gives none."""
        harmless = not self.actions and all(trait.listed_as == "trait" for trait in self.traits)
        return 0 if harmless and not self.challenge else XP_BY_CHALLENGE[self.challenge]
