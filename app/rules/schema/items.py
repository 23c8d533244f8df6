"""The shapes of things that can be owned."""

from typing import Annotated, Literal

from msgspec import Meta

from app.rules.core.character import MAX_SCORE, Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import Effect, Trait
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.row import Copper, Count, Many, Name, Row, SpellLevel

Category = Literal["curios", "weapons", "armor", "ammunition", "potions", "gear", "packs", "tools"]
Training = Literal["simple", "martial"]
Rarity = Literal["", "common", "uncommon", "rare", "very rare", "legendary", "artifact", "varies"]
Score = Annotated[int, Meta(ge=0, le=MAX_SCORE)]

MAX_CHARGES = 50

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
    riders: Many[Effect] = ()  # added to each hit with this weapon alone, such as 2d6 fire
    bonus_attack: bool = False  # it can attack once more, as a bonus action
    also_counts_as: Name = ""  # another weapon whose proficiency will do


class Armor(Row, frozen=True):
    """What an item does as armour. A shield's ``armor_class`` is its bonus."""

    training: Literal["light", "medium", "heavy", "shield"]
    armor_class: Count
    strength: Count = 0
    noisy: bool = False  # gives disadvantage on Stealth
    metal: bool = False
    base: Name = ""  # the plain armour that a player made it from


class Ammunition(Row, frozen=True):
    """What magic ammunition does. While it is equipped, it is shot in place of its ``base``."""

    base: Name
    magic: Count


class Charges(Row, frozen=True):
    """An item's charges. They are a pool with the item's name, so an action costs ``Cost(name)``.

    A long rest restores ``regain`` of them, or all if it is None. With NO_DICE none come back.
    """

    size: Annotated[int, Meta(ge=1, le=MAX_CHARGES)]
    regain: Dice | None = None


class ScoreChange(Row, frozen=True):
    """A change to an ability score: add ``bonus`` up to ``maximum``, or raise it to ``minimum``."""

    ability: Ability
    minimum: Score = 0
    bonus: Score = 0
    maximum: Score = 20


class ItemSpell(Row, frozen=True):
    """A spell that an item casts for some of its charges, or at will for none."""

    spell: Name
    charges: Count = 1
    level: SpellLevel = 0  # if it is not the spell's
    dc: Count = 0  # 0 means the owner's
    upcasts: bool = False  # each extra charge adds a level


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
    rarity: Rarity = ""  # blank if it is not magical
    attunement: bool = False  # a character is attuned to it while it is equipped
    charges: Charges | None = None
    scores: Many[ScoreChange] = ()  # while it is equipped
    spells: Many[ItemSpell] = ()  # while it is equipped
    proficiencies: Many[Name] = ()  # while it is equipped
    ammunition: Ammunition | None = None
    general: bool = False  # it stands for several kinds, and does nothing until one is chosen
    kind_of: Name = ""  # the general item that it is a kind of

    @property
    def equippable(self) -> bool:
        """Return whether it can be wielded or worn."""
        uses = (self.weapon, self.armor, self.ammunition, self.worn, self.scores, self.spells)
        return (self.attunement or any(uses)) and not self.general

    @property
    def played(self) -> bool:
        """Return whether it changes anything in a battle, if the spells that it casts do."""
        uses = (self.weapon, self.armor, self.ammunition, self.scores, self.spells)
        return any(uses) or bool(self.trait and self.trait.played)

    @property
    def noncombat(self) -> bool:
        """Return whether no fight would miss it. Plain gear with no trait is such."""
        return self.trait.noncombat if self.trait else not self.played

    @property
    def is_supply(self) -> bool:
        """Return whether a battle uses it up one at a time, like arrows, potions and flasks."""
        costs = (cost for row in self.trait.actions for cost in row.costs) if self.trait else ()
        thrown = self.category == "gear" and any(cost.pool == self.name for cost in costs)
        return (thrown or self.category in ("ammunition", "potions")) and not self.charges

    @property
    def lasting_potion(self) -> bool:
        """Return whether it is a potion that counts as equipped from being drunk until a rest."""
        return self.category == "potions" and bool(self.scores)
