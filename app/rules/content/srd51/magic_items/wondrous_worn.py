"""Wondrous items that are worn."""

from typing import Unpack

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    HUGE_AREA,
)
from app.rules.content.srd51.conditions import (
    CANNOT_MOVE,
    STUNNED,
)
from app.rules.content.srd51.magic_items.common import (
    FLIGHT,
    GIANT_STRENGTH,
    MAGIC_RESISTANCE,
    ONCE_A_DAY,
    PROTECTION,
    THREE_CHARGES,
    Powers,
    absorption,
    attuned,
    magic_item,
    spells,
    use,
    uses_up,
    with_kinds,
)
from app.rules.content.srd51.powers import (
    SLAY,
    failed_save,
)
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
    Apply,
    Condition,
    Save,
    Trigger,
)
from app.rules.schema.amounts import Sum
from app.rules.schema.items import Charges, Item, ItemSpell, Rarity, ScoreChange
from app.rules.schema.modifiers import (
    Modifier,
    advantage,
    disadvantage,
    immunity,
    resistance,
    state,
)

RARITY_BY_STRENGTH: dict[int, Rarity] = {
    21: "rare",
    23: "very rare",
    25: "very rare",
    27: "legendary",
    29: "legendary",
}
IOUN_ABILITIES: dict[str, Ability] = {
    "strength": "Strength",
    "agility": "Dexterity",
    "fortitude": "Constitution",
    "intellect": "Intelligence",
    "insight": "Wisdom",
    "leadership": "Charisma",
}
STEALTHY = advantage("stealth")
DISPLACED = Condition(
    "displaced",
    "Is attacked with disadvantage, until hurt.",
    modifiers=disadvantage("melee attacks against", "ranged attacks against", unless=CANNOT_MOVE),
    ends_on=("damage",),
    worth=0.3,
    adjective=True,
)
DISPLACEMENT = Trigger(
    "cloak of displacement", on="turn", effects=(Apply(DISPLACED, rounds=1, on_self=True),)
)
MISSILE_SNARING = Trigger(
    "gloves of missile snaring",
    on="about to take damage",
    mechanic="reduce_damage",
    when="ranged",
    dice=Dice(1, 10),
    plus=Sum(abilities=("Dexterity",)),
    reaction=True,
)
DAZZLE = Save(
    "Wisdom", (Apply(STUNNED, rounds=1, lingers=True),), dc=15, magic=True, never=("blind",)
)


FLEET = Condition(
    "fleet",
    "Opportunity attacks on it have disadvantage.",
    modifiers=disadvantage("opportunity attacks against"),
    adjective=True,
)


def _fissure(talisman: str, *creature_types: str) -> Action:
    """Return the action by which the earth swallows a foe of the opposite alignment."""
    return use(talisman, Save("Dexterity", (SLAY,), dc=20, magic=True, only=creature_types))


def _sets_score(name: str, rarity: Rarity, ability: Ability, score: int) -> Item:
    summary = f"Your {ability} is {score}, unless it is higher already."
    return attuned(name, rarity, summary, scores=(ScoreChange(ability, minimum=score),))


def _ioun_stone(
    kind: str, rarity: Rarity, summary: str, *modifiers: Modifier, **powers: Unpack[Powers]
) -> Item:
    return attuned(f"ioun stone of {kind}", rarity, summary, *modifiers, **powers)


IOUN_STONES = with_kinds(
    attuned("ioun stone", "varies", "A gem that circles your head. Its gift depends on its shape."),
    (
        *(
            _ioun_stone(
                kind,
                "very rare",
                f"+2 {ability}, up to 20.",
                scores=(ScoreChange(ability, bonus=2),),
            )
            for kind, ability in IOUN_ABILITIES.items()
        ),
        _ioun_stone(
            "absorption",
            "very rare",
            "A reaction cancels a spell of level 4 or less that is aimed at you, for a charge a"
            " level.",
            charges=uses_up(20),
            triggers=absorption("ioun stone of absorption", level=4),
        ),
        _ioun_stone(
            "greater absorption",
            "legendary",
            "A reaction cancels a spell of level 8 or less that is aimed at you, for a charge a"
            " level.",
            charges=uses_up(50),
            triggers=absorption("ioun stone of greater absorption", level=8),
        ),
        _ioun_stone("awareness", "rare", "Nothing surprises you.", noncombat=True),
        _ioun_stone(
            "mastery", "legendary", "+1 to your proficiency bonus.", Modifier("proficiency bonus")
        ),
        _ioun_stone("protection", "rare", "+1 to armour class.", Modifier("armor class")),
        _ioun_stone(
            "regeneration",
            "legendary",
            "Above 0 hit points, you heal 15 every hour.",
            noncombat=True,
        ),
        _ioun_stone(
            "reserve", "rare", "Holds three levels of anyone's spells, for you to cast later."
        ),
        _ioun_stone("sustenance", "rare", "You need no food or water.", noncombat=True),
    ),
)

WORN = (
    *IOUN_STONES,
    _sets_score("amulet of health", "rare", "Constitution", 19),
    attuned(
        "amulet of proof against detection and location",
        "uncommon",
        "Divination and scrying cannot find you.",
        noncombat=True,
    ),
    attuned(
        "amulet of the planes",
        "very rare",
        "Casts plane shift on a DC 15 Intelligence check. A failure strands all nearby somewhere"
        " else.",
        noncombat=True,
    ),
    attuned(
        "belt of dwarvenkind",
        "rare",
        "+2 Constitution, up to 20, and a way with dwarves. You share their darkvision, their"
        " tongue and their resistance to poison, and perhaps their beard.",
        Modifier("darkvision", 60),
        *resistance("poison"),
        *advantage("saves against poison"),
        scores=(ScoreChange("Constitution", bonus=2),),
    ),
    *with_kinds(
        attuned("belt of giant strength", "varies", "Gives you a giant's Strength: 21 to 29."),
        (
            _sets_score(
                f"belt of {giant} giant strength", RARITY_BY_STRENGTH[score], "Strength", score
            )
            for giant, score in GIANT_STRENGTH.items()
        ),
    ),
    magic_item(
        "boots of elvenkind",
        "uncommon",
        "Silent steps, and advantage on Stealth to go unheard.",
        *STEALTHY,
    ),
    attuned(
        "boots of levitation",
        "rare",
        "Cast levitate on yourself as often as you like.",
        noncombat=True,
    ),
    attuned(
        "boots of speed",
        "rare",
        "Double your speed, and opportunity attacks on you have disadvantage. A charge is a"
        " minute.",
        charges=Charges(10),
        actions=(replace(use("boots of speed", Apply(FLEET), on_self=True), time="bonus"),),
    ),
    attuned(
        "boots of striding and springing",
        "uncommon",
        "Your speed is at least 30 feet, whatever you wear or carry, and your jumps are tripled.",
        Modifier("least speed", 30),
        Modifier("speed", 10, when="armor too heavy"),
        noncombat=True,
    ),
    attuned(
        "boots of the winterlands",
        "uncommon",
        "You take half cold damage, cross ice and snow freely, and are snug down to −50 °F.",
        *resistance("cold"),
    ),
    attuned(
        "bracers of archery",
        "uncommon",
        "Proficiency and +2 to damage with a longbow or a shortbow.",
        Modifier("weapon damage", 2, of="longbow"),
        Modifier("weapon damage", 2, of="shortbow"),
        proficiencies=("longbow", "shortbow"),
    ),
    attuned(
        "bracers of defense",
        "rare",
        "+2 to armour class, with no armour or shield.",
        Modifier("armor class", 2, when="unarmored, no shield"),
    ),
    attuned(
        "brooch of shielding",
        "uncommon",
        "You take half force damage, and none from magic missile.",
        *resistance("force"),
    ),
    magic_item(
        "cape of the mountebank",
        "rare",
        "Once a day, it casts dimension door in a puff of smoke.",
        charges=ONCE_A_DAY,
        spells=spells(("dimension door", 1)),
    ),
    magic_item(
        "circlet of blasting",
        "uncommon",
        "Once a day, it casts scorching ray at +5 to hit.",
        charges=ONCE_A_DAY,
        spells=spells(("scorching ray", 1), dc=13),
    ),
    attuned(
        "cloak of arachnida",
        "very rare",
        "You take half poison damage, walk on walls and ceilings, and never stick in webs. Once a"
        " day, it casts a double-sized web (DC 13).",
        *resistance("poison"),
        charges=ONCE_A_DAY,
        spells=spells(("web", 1), dc=13),
    ),
    attuned(
        "cloak of displacement",
        "rare",
        "Attacks on you have disadvantage. Damage ends that until your next turn.",
        triggers=(DISPLACEMENT, replace(DISPLACEMENT, on="battle starts")),
    ),
    attuned(
        "cloak of elvenkind",
        "uncommon",
        "Hooded, you hide with advantage, and watchers have disadvantage to spot you.",
        *STEALTHY,
    ),
    attuned("cloak of protection", "uncommon", *PROTECTION, gold=300),
    attuned(
        "cloak of the bat",
        "rare",
        "Advantage on Stealth. In the gloom you fly at 40 feet, and once a day can become a bat.",
        *STEALTHY,
        charges=ONCE_A_DAY,
    ),
    magic_item(
        "cloak of the manta ray",
        "uncommon",
        "Hooded, you breathe water and swim at 60 feet.",
        noncombat=True,
    ),
    attuned(
        "eyes of charming",
        "uncommon",
        "A charge casts charm person (DC 13) on someone who meets your gaze.",
        charges=Charges(3),
        spells=spells(("charm person", 1), dc=13),
    ),
    magic_item(
        "eyes of minute seeing",
        "uncommon",
        "Advantage on Investigation of anything within a foot of your eyes.",
        noncombat=True,
    ),
    attuned(
        "eyes of the eagle",
        "uncommon",
        "Advantage on Perception by sight, and far things are sharp on a clear day.",
        noncombat=True,
    ),
    _sets_score("gauntlets of ogre power", "uncommon", "Strength", 19),
    attuned(
        "gloves of missile snaring",
        "uncommon",
        "With a hand free, a reaction takes 1d10 + Dexterity off a ranged weapon's damage.",
        triggers=(MISSILE_SNARING,),
    ),
    attuned(
        "gloves of swimming and climbing",
        "uncommon",
        "You climb and swim at full speed, with +5 to Athletics for either.",
        noncombat=True,
    ),
    magic_item(
        "goggles of night",
        "uncommon",
        "60 feet of darkvision, on top of any that you have.",
        Modifier("extra darkvision", 60),
        noncombat=True,
    ),
    attuned(
        "hat of disguise",
        "uncommon",
        "Casts disguise self freely, while it stays on.",
        noncombat=True,
    ),
    _sets_score("headband of intellect", "uncommon", "Intelligence", 19),
    attuned(
        "helm of brilliance",
        "very rare",
        "Each gem casts one spell (DC 18): an opal daylight, a fire opal fireball, a ruby wall of"
        " fire, a diamond prismatic spray. While they last, you take half fire damage, sear nearby"
        " undead and can add 1d6 fire to a weapon. A fire spell may set it off.",
        *resistance("fire"),
    ),
    magic_item(
        "helm of comprehending languages",
        "uncommon",
        "Casts comprehend languages freely.",
        noncombat=True,
    ),
    attuned(
        "helm of telepathy",
        "uncommon",
        "Casts detect thoughts freely and lets you answer them. Once a day, suggestion too (DC"
        " 13).",
        charges=ONCE_A_DAY,
        spells=spells(("suggestion", 1), dc=13),
    ),
    attuned(
        "helm of teleportation",
        "rare",
        "A charge casts teleport.",
        charges=THREE_CHARGES,
        noncombat=True,
    ),
    attuned(
        "mantle of spell resistance",
        "rare",
        "Advantage on saves against spells.",
        *MAGIC_RESISTANCE,
    ),
    attuned(
        "medallion of thoughts",
        "uncommon",
        "A charge casts detect thoughts (DC 13).",
        charges=THREE_CHARGES,
        noncombat=True,
    ),
    attuned(
        "necklace of adaptation",
        "uncommon",
        "You can breathe anywhere, and have advantage on saves against gases.",
    ),
    attuned(
        "necklace of prayer beads",
        "rare",
        "For a cleric, druid or paladin. Each of its 1d4 + 2 beads casts its own holy spell once a"
        " day, as a bonus action.",
        charges=Charges(6),
        spells=(
            ItemSpell("bless"),
            ItemSpell("cure wounds", level=2),
            ItemSpell("lesser restoration"),
        ),
    ),
    magic_item(
        "periapt of health",
        "uncommon",
        "You catch no disease, and one that you have lies dormant.",
        noncombat=True,
    ),
    magic_item(
        "periapt of proof against poison",
        "rare",
        "Poison cannot harm you.",
        *immunity("poison", "poisoned"),
        gold=300,
    ),
    attuned(
        "periapt of wound closure",
        "uncommon",
        "If dying, you become stable as your turn starts. Your hit dice heal double.",
        *state("stabilizes"),
    ),
    attuned(
        "robe of eyes",
        "rare",
        "You see all round you, with advantage on Perception, and see the dark and the invisible to"
        " 120 feet. A spell of light on it blinds you.",
        Modifier("darkvision", 120),
        *state("sees the unseen"),
    ),
    attuned(
        "robe of scintillating colors",
        "very rare",
        "For a charge, it dazzles until your next turn ends: attacks on you have disadvantage, and"
        " onlookers who fail a DC 15 Wisdom save are stunned.",
        charges=THREE_CHARGES,
        actions=(use("robe of scintillating colors", DAZZLE, targets=HUGE_AREA),),
    ),
    attuned(
        "robe of stars",
        "very rare",
        "+1 to saves, and a way into the Astral Plane. Each star casts magic missile at level 5.",
        Modifier("saves"),
        charges=Charges(6, Dice(1, 6)),
        spells=(ItemSpell("magic missile", level=5),),
    ),
    attuned(
        "robe of the archmagi",
        "legendary",
        "For a sorcerer, warlock or wizard of its alignment. Unarmoured, your armour class is 15 +"
        " Dexterity. +2 to spell attacks and save DC, and advantage on saves against magic.",
        Modifier("unarmored armor class", Sum(base=15, abilities=("Dexterity",))),
        Modifier("spell attack", 2),
        Modifier("spell save DC", 2),
        *MAGIC_RESISTANCE,
    ),
    magic_item(
        "robe of useful items",
        "uncommon",
        "Each patch peels off as the real thing: a dagger, a rope, a ladder, perhaps a rowing"
        " boat.",
        noncombat=True,
    ),
    attuned(
        "scarab of protection",
        "legendary",
        "Advantage on saves against spells. A charge undoes a failed save against necromancy or"
        " undead.",
        *MAGIC_RESISTANCE,
        charges=uses_up(12),
        triggers=(
            failed_save(
                "scarab of protection",
                "succeed_against",
                "undead",
                "spell and necrotic",
                pool="scarab of protection",
                reaction=True,
            ),
        ),
    ),
    attuned(
        "slippers of spider climbing",
        "uncommon",
        "You walk on walls and ceilings, unless they are slick.",
        noncombat=True,
    ),
    attuned(
        "stone of good luck",
        "uncommon",
        "+1 to ability checks and saving throws.",
        Modifier("checks"),
        Modifier("saves"),
    ),
    attuned(
        "talisman of pure good",
        "legendary",
        "For the good, and it burns all others. +2 to a cleric's or paladin's spell attacks. For a"
        " charge, the earth swallows an evil foe who fails a DC 20 Dexterity save.",
        Modifier("spell attack", 2),
        charges=uses_up(7),
        actions=(_fissure("talisman of pure good", "fiend", "undead"),),
    ),
    attuned(
        "talisman of the sphere",
        "legendary",
        "Doubles your proficiency bonus to steer a sphere of annihilation, and moves it farther.",
        noncombat=True,
    ),
    attuned(
        "talisman of ultimate evil",
        "legendary",
        "For the evil, and it withers all others. +2 to a cleric's or paladin's spell attacks. For"
        " a charge, the earth swallows a good foe who fails a DC 20 Dexterity save.",
        Modifier("spell attack", 2),
        charges=uses_up(6),
        actions=(_fissure("talisman of ultimate evil", "celestial"),),
    ),
    attuned(
        "winged boots",
        "uncommon",
        "You fly as fast as you walk, for 4 hours in all. 12 hours of disuse give back 2.",
        *FLIGHT,
    ),
    attuned(
        "wings of flying",
        "rare",
        "An hour of flight at 60 feet, and then 1d12 hours without.",
        *FLIGHT,
    ),
)
