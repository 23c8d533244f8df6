"""The shapes of things that can be owned."""

from typing import Annotated, Literal

from msgspec import Meta

from app.rules.core.dice import Dice
from app.rules.schema.actions import Effect, Trait
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.row import Copper, Count, Many, Name, Row

Category = Literal["curios", "weapons", "armor", "ammunition", "potions", "gear", "packs", "tools"]
Training = Literal["simple", "martial"]

# The two curios, which the shop and the dungeon have rules for.
CHALICE = "chalice of becoming"
ORB = "orb of discovery"


class Weapon(Row, frozen=True):
    """What an item does as a weapon."""

    base: Name  # the SRD weapon that it counts as
    training: Training
    dice: Dice
    damage_type: OptionalDamageType
    properties: Many[Name] = ()
    ranged: bool = False
    versatile: Dice | None = None
    ammunition: Name = ""
    range: tuple[Count, Count] | None = None  # normal and long, in feet, if shot or thrown
    magic: Count = 0  # the bonus of a magic weapon
    on_hit: Effect | None = None  # in place of damage, as for a net


class Armor(Row, frozen=True):
    """What an item does as armour. A shield's ``armor_class`` is its bonus."""

    training: Literal["light", "medium", "heavy", "shield"]
    armor_class: Count
    strength: Count = 0
    noisy: bool = False  # gives disadvantage on Stealth


class Item(Row, frozen=True, tag="item"):
    """A thing in an inventory. Its name is its permanent key, and so is its number in the shop."""

    name: Name
    category: Category
    price: Copper
    weight: Annotated[float, Meta(ge=0, le=9999)]
    number: Count = 0  # 0 if the merchant does not stock it
    weapon: Weapon | None = None
    armor: Armor | None = None
    bundle: Annotated[int, Meta(ge=1, le=999)] = 1
    contents: Many[tuple[Name, Count]] = ()
    trait: Trait | None = None
    worn: bool = False  # its trait works only while it is equipped, not while it is carried

    @property
    def equippable(self) -> bool:
        """Return whether it can be wielded or worn."""
        return bool(self.weapon or self.armor or self.worn)
