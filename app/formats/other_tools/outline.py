"""A character as another tool has them, in terms that belong to no tool.

Each reader fills in an Outline. It knows nothing of the compendium, so it describes everything,
and what turns out to be in the SRD is later taken from there. Text is still the file's HTML.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.rules.core.character import Ability, Companion
from app.rules.core.dice import NO_DICE, Dice
from app.rules.schema.actions import Damage
from app.rules.schema.casting import Progression
from app.rules.schema.damage_types import DAMAGE_TYPES, DamageType
from app.rules.schema.features import CastingRule, Uses
from app.rules.schema.items import Armor, ScoreChange, Weapon
from app.rules.schema.modifiers import Modifier

ARMOR_TRAINING: tuple[Literal["light", "medium", "heavy", "shield"], ...] = (
    "light",
    "medium",
    "heavy",
    "shield",
)
COPPER_IN = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
DAMAGE_TYPE_BY_NAME: dict[str, DamageType] = {name: name for name in DAMAGE_TYPES}


@dataclass(eq=False)
class Entry:
    """A background, a feat, or a part of anything, with the effects that could be read."""

    name: str
    html: str = ""
    level: int = 1
    bonuses: Counter[Ability] = field(default_factory=Counter)
    proficiencies: list[str] = field(default_factory=list)
    expertise: list[str] = field(default_factory=list)
    modifiers: list[Modifier] = field(default_factory=list)
    uses: Uses | None = None
    spells: dict[str, CastingRule] = field(default_factory=dict)
    parts: list["Entry"] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # effects that we have no equal of

    def walk(self) -> Iterator["Entry"]:
        """Yield this entry and all of its parts."""
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(eq=False)
class RaceEntry(Entry):
    """A race, with its subrace if it has one."""

    small: bool = False
    speed: int = 30


class Casting(NamedTuple):
    """How a class or a subclass casts spells."""

    progression: Progression
    ability: Ability
    prepared: bool = False


@dataclass(eq=False)
class ClassEntry(Entry):
    """A class or a subclass. A class's ``level`` is the character's level in it."""

    hit_die: int = 8
    hit_dice_spent: int = 0
    casting: Casting | None = None
    subclass: "ClassEntry | None" = None


class SpellRoll(NamedTuple):
    """The dice of a spell that only deals damage or heals."""

    dice: Dice
    kind: str  # a damage type, or "healing"
    attack: str = ""  # "melee" or "ranged"
    save: Ability | None = None
    half: bool = False
    adds_modifier: bool = False
    per_slot: Dice = NO_DICE
    area: bool = False


@dataclass(eq=False)
class SpellEntry:
    """A spell. ``class_name`` is blank if the file does not say which class has it."""

    name: str
    html: str
    level: int
    school: str
    casting_time: str
    range: str
    components: str
    duration: str
    concentration: bool
    ritual: bool
    roll: SpellRoll | None
    prepared: bool
    class_name: str = ""


@dataclass(eq=False)
class ItemEntry(Entry):
    """A stack of one item. Its weight in pounds and price in copper are those of one."""

    quantity: int = 1
    equipped: bool = False
    needs_attunement: bool = False
    attuned: bool = False
    weight: float = 0
    price: int = 0
    base: str = ""  # the plain weapon or armour that it is a kind of
    weapon: Weapon | None = None
    armor: Armor | None = None
    magic: int = 0  # a weapon's bonus
    riders: list[Damage] = field(default_factory=list)
    healing: Dice | None = None  # if it is a potion
    scores: list[ScoreChange] = field(default_factory=list)
    charges: int = 0
    charges_spent: int = 0

    @property
    def in_use(self) -> bool:
        """Return whether its magic counts."""
        return self.equipped and (self.attuned or not self.needs_attunement)


class HitPoints(NamedTuple):
    """Hit points. One tool counts the damage taken, and the other what is left."""

    natural: int  # the maximum without items
    override: int = 0  # a maximum that the player typed in
    temporary: int = 0
    damage: int = 0
    current: int | None = None


@dataclass(eq=False)
class Outline:
    """A whole character. Scores are without items, which the sheet adds for itself."""

    name: str
    race: RaceEntry
    classes: list[ClassEntry]  # the first class first
    scores: dict[Ability, int]
    hit_points: HitPoints
    xp: int = 0
    rules_2024: bool = False
    background: Entry | None = None
    feats: list[Entry] = field(default_factory=list)
    options: list[Entry] = field(default_factory=list)  # fighting styles, invocations and so on
    answers: list[str] = field(default_factory=list)  # bare names, such as an alignment
    proficiencies: list[str] = field(default_factory=list)  # all of them, whatever gave them
    expertise: list[str] = field(default_factory=list)
    defenses: list[Modifier] = field(default_factory=list)  # that name no source
    speed: int = 0  # if the file gives the total
    armor_class: int = 0  # likewise
    adjustments: Counter[str] = field(default_factory=Counter)  # by figure
    companions: list[Companion] = field(default_factory=list)
    spells: list[SpellEntry] = field(default_factory=list)
    items: list[ItemEntry] = field(default_factory=list)
    coins: dict[str, int] = field(default_factory=dict)  # by "gp" and the like
    # By spell level. One tool counts those spent, and the other those left.
    slots: dict[int, int] = field(default_factory=dict)
    pact_slots: int = 0
    counts_slots_left: bool = False
    uses_spent: dict[str, int] = field(default_factory=dict)  # by feature
    conditions: list[str] = field(default_factory=list)
    death_saves: tuple[int, int] = (0, 0)
    notes: dict[str, str] = field(default_factory=dict)  # plain text, by heading
    left_out: list[str] = field(default_factory=list)

    @property
    def level(self) -> int:
        """Return the character level."""
        return sum(entry.level for entry in self.classes)
