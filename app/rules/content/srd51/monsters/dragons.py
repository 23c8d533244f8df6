"""Young dragons, and one who shares their blood."""

from app.rules.content.srd51.actions import LARGE_AREA
from app.rules.content.srd51.monsters.attacks import breath, harm, melee, multiattack, ranged, twice
from app.rules.content.srd51.monsters.noncombat_traits import AMPHIBIOUS
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage
from app.rules.schema.monsters import Monster

# fmt: off
MONSTERS = (
    Monster("white dragon wyrmling", "medium", "dragon", 2, 16, Dice(5, 8, 10),
            (14, 10, 14, 5, 10, 11), "30 ft, burrow 15 ft, fly 60 ft, swim 30 ft",
            "Too young for cunning, and keeps its leftovers frozen.",
            actions=(melee("bite", 4, Dice(1, 10, 2), "piercing", Damage(Dice(1, 4), "cold")),
                     breath("cold breath", harm("Constitution", 12, Dice(5, 8), "cold"))),
            saves={"Dexterity": 2, "Constitution": 4, "Wisdom": 2, "Charisma": 2},
            skills={"perception": 4, "stealth": 2}, immunities=("cold",)),
    Monster("black dragon wyrmling", "medium", "dragon", 2, 17, Dice(6, 8, 6),
            (15, 14, 13, 10, 11, 13), "30 ft, fly 60 ft, swim 30 ft",
            "It lies in the black water, pickling its supper.",
            actions=(melee("bite", 4, Dice(1, 10, 2), "piercing", Damage(Dice(1, 4), "acid")),
                     breath("acid breath", harm("Dexterity", 11, Dice(5, 8), "acid"))),
            traits=(AMPHIBIOUS,),
            saves={"Dexterity": 4, "Constitution": 3, "Wisdom": 2, "Charisma": 3},
            skills={"perception": 4, "stealth": 4}, immunities=("acid",)),
    Monster("green dragon wyrmling", "medium", "dragon", 2, 17, Dice(7, 8, 7),
            (15, 12, 13, 14, 11, 13), "30 ft, fly 60 ft, swim 30 ft",
            "A liar from the egg, and its breath is no sweeter than its word.",
            actions=(melee("bite", 4, Dice(1, 10, 2), "piercing", Damage(Dice(1, 6), "poison")),
                     breath("poison breath", harm("Constitution", 11, Dice(6, 6), "poison"))),
            traits=(AMPHIBIOUS,),
            saves={"Dexterity": 3, "Constitution": 3, "Wisdom": 2, "Charisma": 3},
            skills={"perception": 4, "stealth": 3}, immunities=("poison", "poisoned")),
    Monster("blue dragon wyrmling", "medium", "dragon", 3, 17, Dice(8, 8, 16),
            (17, 10, 15, 12, 11, 15), "30 ft, burrow 15 ft, fly 60 ft",
            "Vain as a prince; your hair stands on end when it inhales.",
            actions=(melee("bite", 5, Dice(1, 10, 3), "piercing", Damage(Dice(1, 6), "lightning")),
                     breath("lightning breath", harm("Dexterity", 12, Dice(4, 10), "lightning"),
                            targets=LARGE_AREA)),
            saves={"Dexterity": 2, "Constitution": 4, "Wisdom": 2, "Charisma": 4},
            skills={"perception": 4, "stealth": 2}, immunities=("lightning",)),
    Monster("red dragon wyrmling", "medium", "dragon", 4, 17, Dice(10, 8, 30),
            (19, 10, 17, 12, 11, 15), "30 ft, climb 30 ft, fly 60 ft",
            "Its hoard is small as yet, and it has already counted your purse in.",
            actions=(melee("bite", 6, Dice(1, 10, 4), "piercing", Damage(Dice(1, 6), "fire")),
                     breath("fire breath", harm("Dexterity", 13, Dice(7, 6), "fire"))),
            saves={"Dexterity": 2, "Constitution": 5, "Wisdom": 2, "Charisma": 4},
            skills={"perception": 4, "stealth": 2}, immunities=("fire",)),
    Monster("half-red dragon veteran", "medium", "humanoid", 5, 18, Dice(10, 8, 20),
            (16, 13, 14, 10, 11, 10), "30 ft",
            "An old soldier with a dragon's blood, and smoke curling from the visor.",
            actions=(multiattack(twice(melee("longsword", 5, Dice(1, 8, 3), "slashing")),
                                 melee("shortsword", 5, Dice(1, 6, 3), "piercing")),
                     ranged("heavy crossbow", 3, Dice(1, 10, 1), "piercing"),
                     breath("fire breath", harm("Dexterity", 15, Dice(7, 6), "fire"))),
            resistances=("fire",)),
)
# fmt: on
