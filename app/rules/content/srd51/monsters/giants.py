"""Ogres, trolls and their kin."""

from app.rules.content.srd51.monsters.attacks import melee, multiattack, ranged, twice
from app.rules.content.srd51.monsters.noncombat_traits import KEEN_SMELL
from app.rules.core.dice import Dice
from app.rules.schema.actions import Trait, Trigger
from app.rules.schema.modifiers import advantage
from app.rules.schema.monsters import Monster

REGENERATION = Trait(
    "regeneration",
    "Heals 10 hit points each turn, unless acid or fire has touched it since the last.",
    triggers=(Trigger("regeneration", "turn", "regenerate", plus=10, kinds=("acid", "fire")),),
)

# fmt: off
MONSTERS = (
    Monster("ogre", "large", "giant", 2, 11, Dice(7, 10, 21), (19, 8, 16, 5, 7, 7), "40 ft",
            "Carries most of a tree, and counts as far as dinner.",
            actions=(melee("greatclub", 6, Dice(2, 8, 4), "bludgeoning"),
                     ranged("javelin", 6, Dice(2, 6, 4), "piercing"))),
    Monster("ettin", "large", "giant", 4, 12, Dice(10, 10, 30), (21, 8, 17, 6, 10, 8), "40 ft",
            "Two heads that agree about nothing except you.",
            actions=(multiattack(melee("battleaxe", 7, Dice(2, 8, 5), "slashing"),
                                 melee("morningstar", 7, Dice(2, 8, 5), "piercing")),),
            traits=(Trait("two heads", "Advantage on saves against charm and fear.",
                          advantage("saves against charmed", "saves against frightened")),
                    Trait("second opinion", "Also hard to blind, deafen, stun or knock out."),
                    Trait("wakeful", "Its heads sleep in shifts.")),
            skills={"perception": 4}),
    Monster("troll", "large", "giant", 5, 15, Dice(8, 10, 40), (18, 13, 20, 7, 9, 7), "30 ft",
            "Its wounds close as you watch. Bring fire.",
            actions=(multiattack(melee("bite", 7, Dice(1, 6, 4), "piercing"),
                                 twice(melee("claw", 7, Dice(2, 6, 4), "slashing"))),),
            traits=(REGENERATION,
                    Trait("rising again",
                          "Gets up from 0 hit points unless burnt by fire or acid."),
                    KEEN_SMELL),
            skills={"perception": 2}),
    Monster("hill giant", "huge", "giant", 5, 13, Dice(10, 12, 40), (21, 8, 19, 5, 9, 6), "40 ft",
            "An appetite the size of a barn, with arms to match.",
            actions=(twice(melee("greatclub", 8, Dice(3, 8, 5), "bludgeoning")),
                     ranged("rock", 8, Dice(3, 10, 5), "bludgeoning")),
            skills={"perception": 2}),
)
# fmt: on
