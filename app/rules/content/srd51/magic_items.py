"""Magic items from the SRD, which only the dungeon gives. The prices are ours."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import LARGE_AREA
from app.rules.content.srd51.equipment import STOCK, healing_trait
from app.rules.content.srd51.spells.in_battle import BLESSED
from app.rules.core.dice import Dice
from app.rules.core.money import GP
from app.rules.schema.actions import HOUR, Action, Apply, Cost, Damage, Effect, Heal, Save, Trait
from app.rules.schema.items import Item
from app.rules.schema.modifiers import Modifier, immunity, resistance, state

_STOCK_BY_NAME = {item.name: item for item in STOCK}


def worn_item(name: str, summary: str, *modifiers: Modifier, gold: int) -> Item:
    """Return an item that works while it is equipped."""
    return Item(
        name,
        category="curios",
        price=gold * GP,
        weight=0,
        trait=Trait(name, summary, modifiers=modifiers),
        worn=True,
    )


def battle_potion(name: str, summary: str, *effects: Effect, gold: int) -> Item:
    """Return a potion that is drunk in a battle."""
    drink = Action(name, effects, aim="self", costs=(Cost(name),), kind="item")
    return Item(
        name,
        category="potions",
        price=gold * GP,
        weight=0.5,
        trait=Trait(name, summary, actions=(drink,)),
    )


def healing_potion(name: str, dice: Dice, *, gold: int) -> Item:
    """Return a potion of healing."""
    return Item(
        name, category="potions", price=gold * GP, weight=0.5, trait=healing_trait(name, dice)
    )


def magic_armor(name: str, base: str, summary: str, *modifiers: Modifier, gold: int) -> Item:
    """Return a magic version of a suit of armour or a shield."""
    trait = Trait(name, summary, modifiers=modifiers)
    return replace(_STOCK_BY_NAME[base], number=0, name=name, price=gold * GP, trait=trait)


def magic_weapon(item: Item) -> Item:
    """Return the +1 version of a weapon."""
    assert item.weapon
    name, weapon = f"{item.name} +1", replace(item.weapon, magic=1)
    trait = Trait(name, "+1 to hit and to damage, and it wounds what plain steel cannot.")
    return replace(
        item, number=0, name=name, price=item.price + 200 * GP, weapon=weapon, trait=trait
    )


ARMOR_CLASS = Modifier("armor class")
PROTECTION = ("+1 to armour class and saving throws.", ARMOR_CLASS, Modifier("saves"))
NECKLACE_OF_FIREBALLS = "necklace of fireballs"
FIREBALL = Action(
    NECKLACE_OF_FIREBALLS,
    (Save("Dexterity", (Damage(Dice(8, 6), "fire", magic=True),), dc=15, half=True, magic=True),),
    targets=LARGE_AREA,
    costs=(Cost(NECKLACE_OF_FIREBALLS),),
    kind="item",
)

TREASURE = (
    healing_potion("potion of greater healing", Dice(4, 4, 4), gold=100),
    healing_potion("potion of superior healing", Dice(8, 4, 8), gold=200),
    battle_potion(
        "potion of heroism",
        "10 temporary hit points, and +1d4 to attacks and saves.",
        Heal(Dice(0, 0, 10), temporary=True),
        Apply(BLESSED, rounds=HOUR),
        gold=120,
    ),
    Item(
        NECKLACE_OF_FIREBALLS,
        category="potions",
        price=300 * GP,
        weight=0,
        trait=Trait(
            NECKLACE_OF_FIREBALLS,
            "One bead is left: 8d6 fire to three foes, or half on a Dexterity save.",
            actions=(FIREBALL,),
        ),
    ),
    worn_item("cloak of protection", *PROTECTION, gold=300),
    worn_item("ring of protection", *PROTECTION, gold=400),
    worn_item(
        "stone of good luck",
        "+1 to ability checks and saving throws.",
        Modifier("checks"),
        Modifier("saves"),
        gold=200,
    ),
    worn_item(
        "bracers of defense",
        "+2 to armour class, with no armour or shield.",
        Modifier("armor class", 2, when="unarmored, no shield"),
        gold=400,
    ),
    worn_item(
        "bracers of archery",
        "+2 to damage with a longbow or a shortbow.",
        Modifier("weapon damage", 2, of="longbow"),
        Modifier("weapon damage", 2, of="shortbow"),
        gold=200,
    ),
    worn_item(
        "wand of the war mage +1", "+1 to spell attacks.", Modifier("spell attack"), gold=200
    ),
    worn_item(
        "periapt of proof against poison",
        "Poison cannot harm you.",
        *immunity("poison", "poisoned"),
        gold=300,
    ),
    worn_item(
        "ring of fire resistance", "You take half damage from fire.", *resistance("fire"), gold=400
    ),
    magic_armor(
        "shield +1", "shield", "+1 to armour class, beyond a shield's 2.", ARMOR_CLASS, gold=300
    ),
    magic_armor(
        "glamoured studded leather",
        "studded leather armor",
        "Studded leather, with +1 to armour class.",
        ARMOR_CLASS,
        gold=400,
    ),
    magic_armor(
        "adamantine splint armor",
        "splint armor",
        "Splint armour, in which no hit on you is critical.",
        *state("never critically hit"),
        gold=500,
    ),
    *(
        magic_weapon(item)
        for item in STOCK
        if item.weapon and item.weapon.damage_type and item.weapon.base == item.name
    ),
)
