"""The character dictionary.

It stores rolls and decisions. Level, armour class, attacks and slots are derived from it.
"""

from typing import Literal, NotRequired, TypedDict

from app.rules.core.money import GP, MAX_PURSE

Ability = Literal["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"]
ABILITIES: tuple[Ability, ...] = (
    "Strength",
    "Dexterity",
    "Constitution",
    "Intelligence",
    "Wisdom",
    "Charisma",
)
MAXIMUM, CURRENT = 0, 1  # indexes into "HP"
STARTING_PURSE = 100 * GP

MAX_NAME_LENGTH = 40
MAX_SCORE = 30
MAX_HIT_POINTS = 999
MAX_ITEMS = 1000
MAX_XP = 10_000_000


class ClassicCharacter(TypedDict):
    """The twelve keys of the classic game, in their original order."""

    Name: str
    Race: str
    Class: str
    HP: list[int]
    Strength: int
    Dexterity: int
    Constitution: int
    Intelligence: int
    Wisdom: int
    Charisma: int
    XP: int
    Inventory: list[str]


class Extra(TypedDict):
    """A feature or spell from another book, in the player's own words."""

    kind: Literal["feature", "spell"]
    name: str
    text: str


class Adjustment(TypedDict):
    """An amount that the player adds to a figure on the sheet by hand."""

    figure: str
    amount: int
    reason: str


class Companion(TypedDict):
    """A creature on the sheet. ``kind`` names its stat block."""

    name: str
    kind: str
    damage: int


class ActiveEffect(TypedDict):
    """A spell, feature or potion that lasts on a character at the table."""

    name: str
    rounds: int  # that are left. Only rests count them down.
    concentration: bool  # it ends with the character's own concentration
    level: int  # of the slot, for a spell
    damage: int  # taken by the hit points that it brings, such as a wild shape's


class Character(ClassicCharacter):
    """A full character: the classic keys, then those that the fifth-edition rules add."""

    Purse: int  # in copper
    Equipped: list[str]
    Choices: dict[str, str | list[str]]
    Made: Literal["classic", "outfitted", "quick", "guided"]
    # The faces that were rolled. The keys are the abilities, "HP" for the first hit die, and
    # "HP 2" and so on for the hit dice of later levels.
    Rolls: dict[str, list[int]]
    # Uses spent from each pool: "slot 1", "rage", "hit dice", and ammunition by its item's name.
    Spent: dict[str, int]
    TemporaryHP: int
    DeathSaves: list[int]  # successes, failures
    Conditions: list[str]
    Concentration: str
    Dead: bool
    Extras: list[Extra]
    Notes: str
    ClassByLevel: list[str]  # the class taken at each character level
    Adjustments: list[Adjustment]
    Companions: list[Companion]
    Active: NotRequired[list[ActiveEffect]]


def modifier(score: int) -> int:
    """Return an ability score's modifier.

    >>> [modifier(score) for score in (1, 9, 10, 11, 16)]
    [-5, -1, 0, 0, 3]
    """
    return (score - 10) // 2


def add_coins(character: Character, copper: int) -> None:
    """Add coins to the purse, up to MAX_PURSE."""
    character["Purse"] = min(MAX_PURSE, character["Purse"] + copper)


def missing_hit_points(character: Character) -> int:
    """Return how far the character is below their hit point maximum."""
    return character["HP"][MAXIMUM] - character["HP"][CURRENT]


def shift_hit_points(character: Character, change: int) -> None:
    """Adjust maximum and current hit points together. Current ones never reach or leave 0."""
    if not change:
        return
    hp = character["HP"]
    maximum = max(1, min(MAX_HIT_POINTS, hp[MAXIMUM] + change))
    if hp[CURRENT] > 0:
        hp[CURRENT] = max(1, hp[CURRENT] + maximum - hp[MAXIMUM])
    hp[MAXIMUM] = maximum
