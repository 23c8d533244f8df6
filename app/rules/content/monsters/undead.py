"""The restless dead."""

from app.rules.content.conditions import FRIGHTENED, NONMAGICAL, POISONED
from app.rules.content.monsters.afflictions import MUMMY_ROT
from app.rules.content.monsters.attacks import melee, multiattack, paralyse, ranged, twice, volley
from app.rules.content.monsters.lore import (
    AMORPHOUS,
    DRAINED_LIFE,
    INCORPOREAL,
    SUNLIGHT_SENSITIVITY,
)
from app.rules.content.monsters.traits import HORNED_CHARGE, UNDEAD_FORTITUDE, hides
from app.rules.dice import Dice
from app.rules.rows.actions import Action, Apply, Damage, Save, Trait, Trigger
from app.rules.rows.monsters import Monster

REEK = Save("Constitution", (Apply(POISONED, rounds=1),), dc=10)
STENCH = Trait(
    "stench",
    "Each round, its foes make a DC 10 Constitution save or are poisoned.",
    triggers=(Trigger("stench", "turn", effects=(REEK,)),),
)
ROT = Save("Constitution", (Apply(MUMMY_ROT, rounds=100),), dc=12, magic=True)
DREAD = Save("Wisdom", (Apply(FRIGHTENED, rounds=1, lingers=True),), dc=11, magic=True)
# A bonus action, since a mummy glares and strikes in the same turn.
DREADFUL_GLARE = Action("dreadful glare", (DREAD,), time="bonus")

# fmt: off
MONSTERS = (
    Monster("skeleton", "medium", "undead", 1 / 4, 13, Dice(2, 8, 4), (10, 14, 15, 6, 8, 5),
            "30 ft",
            "Still at its post, long after the rest of it was relieved.",
            actions=(melee("shortsword", 4, Dice(1, 6, 2), "piercing"),
                     ranged("shortbow", 4, Dice(1, 6, 2), "piercing")),
            vulnerabilities=("bludgeoning",), immunities=("poison", "exhaustion", "poisoned")),
    Monster("minotaur skeleton", "large", "undead", 2, 12, Dice(9, 10, 18), (18, 11, 15, 6, 8, 5),
            "40 ft",
            "The maze is gone and so is the meat, but the horns remain.",
            actions=(melee("greataxe", 6, Dice(2, 12, 4), "slashing"),
                     melee("gore", 6, Dice(2, 8, 4), "piercing")),
            traits=(HORNED_CHARGE,),
            vulnerabilities=("bludgeoning",), immunities=("poison", "exhaustion", "poisoned"),
            pools={"charge": 1}),
    Monster("zombie", "medium", "undead", 1 / 4, 8, Dice(3, 8, 9), (13, 6, 16, 3, 6, 5), "20 ft",
            "Easy to hit, and very hard to convince.",
            actions=(melee("slam", 3, Dice(1, 6, 1), "bludgeoning"),),
            traits=(UNDEAD_FORTITUDE,),
            saves={"Wisdom": 0}, immunities=("poison", "poisoned")),
    Monster("ogre zombie", "large", "undead", 2, 8, Dice(9, 10, 36), (19, 6, 18, 3, 6, 5), "30 ft",
            "Death has done little to its wits and nothing for its smell.",
            actions=(melee("morningstar", 6, Dice(2, 8, 4), "bludgeoning"),),
            traits=(UNDEAD_FORTITUDE,),
            saves={"Wisdom": 0}, immunities=("poison", "poisoned")),
    Monster("ghoul", "medium", "undead", 1, 12, Dice(5, 8), (13, 15, 10, 7, 10, 6), "30 ft",
            "One scratch, and you will hold still while it eats.",
            actions=(melee("claws", 4, Dice(2, 4, 2), "slashing", paralyse(10, "elf", "undead")),
                     melee("bite", 2, Dice(2, 6, 2), "piercing")),
            immunities=("poison", "charmed", "exhaustion", "poisoned")),
    Monster("ghast", "medium", "undead", 2, 13, Dice(8, 8), (16, 17, 10, 11, 10, 8), "30 ft",
            "A ghoul with ambitions, announced by its reek.",
            actions=(melee("claws", 5, Dice(2, 6, 3), "slashing", paralyse(10, "undead")),
                     melee("bite", 3, Dice(2, 8, 3), "piercing")),
            traits=(STENCH,
                    Trait("strong stomachs",
                          "Whoever withstands the stench is proof against it for a day."),
                    Trait("turn defiance", "It and the ghouls near it are hard to turn.")),
            resistances=("necrotic",), immunities=("poison", "charmed", "exhaustion", "poisoned")),
    Monster("shadow", "medium", "undead", 1 / 2, 12, Dice(3, 8, 3), (6, 14, 13, 6, 10, 8), "40 ft",
            "Count the shadows on the wall, then count the party.",
            actions=(melee("strength drain", 4, Dice(2, 6, 2), "necrotic"),),
            traits=(hides("shadow stealth"),
                    Trait("drained strength", "Each hit saps 1d4 Strength, and kills at 0."),
                    Trait("sunlight weakness", "Does everything badly by daylight."),
                    AMORPHOUS),
            skills={"stealth": 4},
            resistances=("acid", "cold", "fire", "lightning", "thunder", *NONMAGICAL),
            vulnerabilities=("radiant",),
            immunities=("necrotic", "poison", "exhaustion", "frightened", "grappled", "paralyzed",
                        "petrified", "poisoned", "prone", "restrained")),
    Monster("specter", "medium", "undead", 1, 12, Dice(5, 8), (1, 14, 11, 10, 10, 11),
            "0 ft, fly 50 ft (hover)",
            "All that is left of someone is the grudge.",
            actions=(melee("life drain", 4, Dice(3, 6), "necrotic"),),
            traits=(DRAINED_LIFE, INCORPOREAL, SUNLIGHT_SENSITIVITY),
            resistances=("acid", "cold", "fire", "lightning", "thunder", *NONMAGICAL),
            immunities=("necrotic", "poison", "charmed", "exhaustion", "grappled", "paralyzed",
                        "petrified", "poisoned", "prone", "restrained", "unconscious")),
    Monster("wight", "medium", "undead", 3, 14, Dice(6, 8, 18), (15, 14, 16, 10, 13, 15), "30 ft",
            "A warlord who found the barrow no reason to retire.",
            actions=(twice(melee("longsword", 4, Dice(1, 8, 2), "slashing")),
                     multiattack(melee("longsword", 4, Dice(1, 8, 2), "slashing"),
                                 melee("life drain", 4, Dice(1, 6, 2), "necrotic"),
                                 name="sword and life drain"),
                     volley(ranged("longbow", 4, Dice(1, 8, 2), "piercing"))),
            traits=(DRAINED_LIFE,
                    Trait("thralls", "Those it drains to death rise as its zombies."),
                    SUNLIGHT_SENSITIVITY),
            skills={"perception": 3, "stealth": 4}, resistances=("necrotic", *NONMAGICAL),
            immunities=("poison", "exhaustion", "poisoned")),
    Monster("mummy", "medium", "undead", 3, 11, Dice(9, 8, 18), (16, 8, 15, 6, 10, 12), "20 ft",
            "Dry as tinder, patient as stone, and you have opened its door.",
            actions=(melee("rotting fist", 5, Dice(2, 6, 3), "bludgeoning",
                           Damage(Dice(3, 6), "necrotic"), ROT),
                     DREADFUL_GLARE),
            traits=(Trait("lasting rot",
                          "The curse outlives the fight, and wastes its victim day by day."),
                    Trait("frozen with dread",
                          "Failing against the glare by 5 paralyses; passing is proof for a day.")),
            saves={"Wisdom": 2}, resistances=NONMAGICAL, vulnerabilities=("fire",),
            immunities=("necrotic", "poison", "charmed", "exhaustion", "frightened", "paralyzed",
                        "poisoned")),
    Monster("wraith", "medium", "undead", 5, 13, Dice(9, 8, 27), (6, 16, 16, 12, 14, 15),
            "0 ft, fly 60 ft (hover)",
            "A cold hole in the air, wearing a crown.",
            actions=(melee("life drain", 6, Dice(4, 8, 3), "necrotic"),),
            traits=(DRAINED_LIFE,
                    Trait("create specter", "Raises the newly slain as its servants."),
                    INCORPOREAL, SUNLIGHT_SENSITIVITY),
            resistances=("acid", "cold", "fire", "lightning", "thunder", *NONMAGICAL),
            immunities=("necrotic", "poison", "charmed", "exhaustion", "grappled", "paralyzed",
                        "petrified", "poisoned", "prone", "restrained")),
)
# fmt: on
