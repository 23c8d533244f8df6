"""Magic items from the SRD, which only the dungeon gives. The prices are ours."""

from dataclasses import replace

from app.rules.content.srd51.actions import HOUR, LARGE_AREA
from app.rules.content.srd51.equipment import STOCK, potion
from app.rules.content.srd51.spells.in_fights import BLESSED
from app.rules.core.dice import Dice
from app.rules.core.money import GP
from app.rules.schema.actions import Action, Apply, Cost, Damage, Effect, Heal, Save, Trait
from app.rules.schema.items import Item
from app.rules.schema.modifiers import Modifier, immunity, resistance, state

_STOCKED = {item.name: item for item in STOCK}
# In a floor's list of wonders, this stands for whichever weapon the finder fights with.
FAVOURITE_WEAPON = "weapon +1"


def worn(name: str, gold: int, summary: str, *modifiers: Modifier) -> Item:
    """Write an item that works while it is equipped."""
    return Item(0, name, "curios", gold * GP, 0, trait=Trait(name, summary, modifiers), worn=True)


def draught(name: str, gold: int, summary: str, *effects: Effect) -> Item:
    """Write a potion that is drunk in a fight."""
    drink = Action(name, effects, aim="self", costs=(Cost(name),), kind="item")
    return Item(0, name, "potions", gold * GP, 0.5, trait=Trait(name, summary, actions=(drink,)))


def healing(name: str, gold: int, dice: Dice) -> Item:
    """Write a potion of healing."""
    return Item(0, name, "potions", gold * GP, 0.5, trait=potion(name, dice))


def suit(name: str, base: str, gold: int, summary: str, *modifiers: Modifier) -> Item:
    """Write a magic form of some armour or shield."""
    trait = Trait(name, summary, modifiers)
    return replace(_STOCKED[base], number=0, name=name, price=gold * GP, trait=trait)


def enchanted(item: Item) -> Item:
    """Write the +1 form of a weapon."""
    assert item.weapon
    name, weapon = f"{item.name} +1", replace(item.weapon, magic=1)
    trait = Trait(name, "+1 to hit and to damage, and it wounds what plain steel cannot.")
    return replace(
        item, number=0, name=name, price=item.price + 200 * GP, weapon=weapon, trait=trait
    )


ARMOR_CLASS = Modifier("armor class")
PROTECTION = ("+1 to armour class and saving throws.", ARMOR_CLASS, Modifier("saves"))
BEADS = "necklace of fireballs"
FIREBALL = Action(
    BEADS,
    (Save("Dexterity", (Damage(Dice(8, 6), "fire", magic=True),), dc=15, half=True, magic=True),),
    targets=LARGE_AREA,
    costs=(Cost(BEADS),),
    kind="item",
)

# fmt: off
TREASURE = (
    healing("potion of greater healing", 100, Dice(4, 4, 4)),
    healing("potion of superior healing", 200, Dice(8, 4, 8)),
    draught("potion of heroism", 120, "10 temporary hit points, and +1d4 to attacks and saves.",
            Heal(Dice(0, 0, 10), temporary=True), Apply(BLESSED, HOUR)),
    Item(0, BEADS, "potions", 300 * GP, 0, trait=Trait(
        BEADS, "One bead is left: 8d6 fire to three foes, or half on a Dexterity save.",
        actions=(FIREBALL,))),
    worn("cloak of protection", 300, *PROTECTION),
    worn("ring of protection", 400, *PROTECTION),
    worn("stone of good luck", 200, "+1 to ability checks and saving throws.",
         Modifier("checks"), Modifier("saves")),
    worn("bracers of defense", 400, "+2 to armour class, with no armour or shield.",
         Modifier("armor class", 2, when="unarmored, no shield")),
    worn("bracers of archery", 200, "+2 to damage with a longbow or a shortbow.",
         Modifier("weapon damage", 2, of="longbow"), Modifier("weapon damage", 2, of="shortbow")),
    worn("wand of the war mage +1", 200, "+1 to spell attacks.", Modifier("spell attack")),
    worn("periapt of proof against poison", 300, "Poison cannot harm you.",
         *immunity("poison", "poisoned")),
    worn("ring of fire resistance", 400, "You take half damage from fire.", *resistance("fire")),
    suit("shield +1", "shield", 300, "+1 to armour class, beyond a shield's 2.", ARMOR_CLASS),
    suit("glamoured studded leather", "studded leather armor", 400,
         "Studded leather, with +1 to armour class.", ARMOR_CLASS),
    suit("adamantine splint armor", "splint armor", 500,
         "Splint armour, in which no hit on you is critical.", *state("never critically hit")),
    *(enchanted(item) for item in STOCK
      if item.weapon and item.weapon.damage_type and item.weapon.base == item.name),
)
# fmt: on
