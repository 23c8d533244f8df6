"""The character dictionary, which is the hero.

It stores rolls and decisions. Level, armour class, attacks and slots are derived from it.
"""

from typing import Literal, TypedDict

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
MAXIMUM, CURRENT = 0, 1
STARTING_PURSE = 100 * GP

MAX_NAME_LENGTH = 40
MAX_SCORE = 30
MAX_HIT_POINTS = 999
MAX_ITEMS = 1000
MAX_XP = 10_000_000


class ClassicCharacter(TypedDict):
    """The twelve keys of the classic game, in its order."""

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


class Character(ClassicCharacter):
    """A hero on the web: the classic keys, then everything that the other rooms add."""

    Purse: int
    Equipped: list[str]
    Choices: dict[str, str | list[str]]
    Made: Literal["classic", "outfitted", "quick", "guided"]
    # The faces behind each rolled score, under its ability; the first hit die, under "HP"; and
    # a rolled hit die of a later level, under "HP 2" and so on.
    Rolls: dict[str, list[int]]
    # Uses gone from each pool: "slot 1", "rage", "hit dice", and ammunition by its item's name.
    Spent: dict[str, int]
    TemporaryHP: int
    DeathSaves: list[int]  # successes, failures
    Conditions: list[str]
    Concentration: str
    Dead: bool
    Extras: list[Extra]
    Notes: str
    ClassByLevel: list[str]  # the class taken at each character level


def modifier(score: int) -> int:
    """Give an ability score's modifier.

    >>> [modifier(score) for score in (1, 9, 10, 11, 16)]
    [-5, -1, 0, 0, 3]
    """
    return (score - 10) // 2


def add_coins(character: Character, copper: int) -> None:
    """Add coins to the purse, as far as it holds them."""
    character["Purse"] = min(MAX_PURSE, character["Purse"] + copper)


def missing_hit_points(character: Character) -> int:
    """Count the hit points that the hero is short of."""
    return character["HP"][MAXIMUM] - character["HP"][CURRENT]
