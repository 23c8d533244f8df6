"""The shapes of things that can be owned."""

from dataclasses import dataclass
from typing import Literal

from app.rules.core.dice import Dice
from app.rules.schema.actions import Trait

Category = Literal["curios", "weapons", "armor", "ammunition", "potions", "gear", "packs", "tools"]
Training = Literal["simple", "martial"]


@dataclass(frozen=True, eq=False)
class Weapon:
    """What an item does in the hand. ``base`` is the SRD weapon that it counts as."""

    base: str
    training: Training
    dice: Dice
    damage_type: str
    properties: tuple[str, ...] = ()
    ranged: bool = False
    versatile: Dice | None = None
    ammunition: str = ""
    range: tuple[int, int] | None = None  # normal and long, in feet, if shot or thrown
    magic: int = 0  # the bonus of a magic weapon


@dataclass(frozen=True, eq=False)
class Armor:
    """What an item does when worn. A shield's ``armor_class`` is its bonus."""

    training: Literal["light", "medium", "heavy", "shield"]
    armor_class: int
    strength: int = 0
    noisy: bool = False


@dataclass(frozen=True, eq=False)
class Item:
    """A thing in an inventory. Its name is its permanent key, and so is its number in the shop.

    Number 0 is treasure, which the merchant does not stock. A ``worn`` item's trait works while
    it is equipped; any other item's works while it is carried.
    """

    number: int
    name: str
    category: Category
    price: int
    weight: float
    weapon: Weapon | None = None
    armor: Armor | None = None
    bundle: int = 1
    contents: tuple[tuple[str, int], ...] = ()
    trait: Trait | None = None
    worn: bool = False

    @property
    def equippable(self) -> bool:
        """Say whether it is wielded or worn."""
        return bool(self.weapon or self.armor or self.worn)
