"""Devils, demons and their hounds."""

from app.rules.content.srd51.actions import SMALL_AREA
from app.rules.content.srd51.conditions import FRIGHTENED, NONMAGICAL, POISONED
from app.rules.content.srd51.monsters.attacks import (
    afflict,
    breath,
    harm,
    melee,
    multiattack,
    ranged,
    twice,
    venom,
    volley,
)
from app.rules.content.srd51.monsters.conditions import FESTERING, RETCHING
from app.rules.content.srd51.monsters.noncombat_traits import (
    DEVILS_SIGHT,
    KEEN_HEARING_AND_SMELL,
    SHAPECHANGER,
)
from app.rules.content.srd51.monsters.traits import INVISIBILITY, MAGIC_RESISTANCE, PACK_TACTICS
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Cost, Damage, Save, Trait
from app.rules.schema.monsters import Monster

QUASIT_VENOM = Save(
    "Constitution", (Damage(Dice(2, 4), "poison"), Apply(POISONED, repeat=True)), dc=10
)
SCARE = Action("scare", (afflict("Wisdom", 10, FRIGHTENED),), costs=(Cost("scare"),))
FETID_CLOUD = Action(
    "fetid cloud",
    (afflict("Constitution", 11, RETCHING),),
    targets=SMALL_AREA,
    costs=(Cost("fetid cloud"),),
)

# fmt: off
MONSTERS = (
    Monster("lemure", "medium", "fiend", 0, 7, Dice(3, 8), (10, 5, 11, 1, 11, 3), "15 ft",
            "A damned soul, run together like candle wax.",
            actions=(melee("fist", 3, Dice(1, 4), "bludgeoning"),),
            traits=(DEVILS_SIGHT,
                    Trait("hellish rejuvenation",
                          "Slain in the Hells, it is back within ten days.")),
            resistances=("cold",),
            immunities=("fire", "poison", "charmed", "frightened", "poisoned")),
    Monster("imp", "tiny", "fiend", 1, 13, Dice(3, 4, 3), (6, 17, 13, 11, 12, 14),
            "20 ft, fly 40 ft",
            "Hell's errand boy, with a sting in the small print.",
            actions=(melee("sting", 5, Dice(1, 4, 3), "piercing", venom(11, Dice(3, 6))),
                     INVISIBILITY),
            traits=(MAGIC_RESISTANCE, DEVILS_SIGHT, SHAPECHANGER),
            skills={"deception": 4, "insight": 3, "persuasion": 4, "stealth": 5},
            resistances=("cold", *NONMAGICAL), immunities=("fire", "poison", "poisoned")),
    Monster("quasit", "tiny", "fiend", 1, 13, Dice(3, 4), (5, 17, 10, 7, 10, 10), "40 ft",
            "A pocket demon, made of warts and bad advice.",
            actions=(melee("claw", 4, Dice(1, 4, 3), "piercing", QUASIT_VENOM),
                     SCARE, INVISIBILITY),
            traits=(MAGIC_RESISTANCE, SHAPECHANGER),
            skills={"stealth": 5}, resistances=("cold", "fire", "lightning", *NONMAGICAL),
            immunities=("poison", "poisoned"), pools={"scare": 1}),
    Monster("dretch", "small", "fiend", 1 / 4, 11, Dice(4, 6, 4), (11, 11, 12, 5, 8, 3), "20 ft",
            "The least of demons, and the worst to stand behind.",
            actions=(multiattack(melee("bite", 2, Dice(1, 6), "piercing"),
                                 melee("claws", 2, Dice(2, 4), "slashing")),
                     FETID_CLOUD),
            traits=(Trait("sickly sloth", "In its cloud, acting costs you your bonus action."),),
            resistances=("cold", "fire", "lightning"), immunities=("poison", "poisoned"),
            pools={"fetid cloud": 1}),
    Monster("hell hound", "medium", "fiend", 3, 15, Dice(7, 8, 14), (17, 12, 14, 6, 13, 6), "50 ft",
            "Its bark is a good deal worse than its bite.",
            actions=(melee("bite", 5, Dice(1, 8, 3), "piercing", Damage(Dice(2, 6), "fire")),
                     breath("fire breath", harm("Dexterity", 12, Dice(6, 6), "fire"))),
            traits=(PACK_TACTICS, KEEN_HEARING_AND_SMELL),
            skills={"perception": 5}, immunities=("fire",)),
    Monster("bearded devil", "medium", "fiend", 3, 13, Dice(8, 8, 16), (16, 15, 15, 9, 11, 11),
            "30 ft",
            "A foot soldier of the pit, whose very whiskers are venomous.",
            actions=(multiattack(melee("beard", 5, Dice(1, 8, 2), "piercing",
                                       afflict("Constitution", 12, FESTERING)),
                                 melee("glaive", 5, Dice(1, 10, 3), "slashing")),),
            traits=(MAGIC_RESISTANCE,
                    Trait("infernal wound",
                          "A cut from the glaive bleeds 1d10 a turn until staunched."),
                    Trait("steadfast", "Knows no fear with an ally in sight."),
                    DEVILS_SIGHT),
            saves={"Strength": 5, "Constitution": 4, "Wisdom": 2},
            resistances=("cold", *NONMAGICAL), immunities=("fire", "poison", "poisoned")),
    Monster("barbed devil", "medium", "fiend", 5, 15, Dice(13, 8, 52), (16, 17, 18, 12, 14, 14),
            "30 ft",
            "The jailer of the vaults below, with not one safe place to hold it by.",
            actions=(multiattack(melee("tail", 6, Dice(2, 6, 3), "piercing"),
                                 twice(melee("claw", 6, Dice(1, 6, 3), "piercing"))),
                     volley(ranged("hurl flame", 5, Dice(3, 6), "fire"))),
            traits=(MAGIC_RESISTANCE,
                    Trait("barbed hide", "Whoever grapples it takes 1d10 piercing a turn."),
                    DEVILS_SIGHT),
            saves={"Strength": 6, "Constitution": 7, "Wisdom": 5, "Charisma": 5},
            skills={"deception": 5, "insight": 5, "perception": 8},
            resistances=("cold", *NONMAGICAL), immunities=("fire", "poison", "poisoned")),
)
# fmt: on
