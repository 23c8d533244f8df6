"""Goblins, orcs and the other peoples who raid from warrens and flooded caves."""

from app.rules.content.srd51.monsters.attacks import melee, multiattack, ranged
from app.rules.content.srd51.monsters.noncombat_traits import (
    HOLD_BREATH,
    KEEN_HEARING_AND_SMELL,
    STONE_CAMOUFLAGE,
    SUNLIGHT_SENSITIVITY,
)
from app.rules.content.srd51.monsters.traits import PACK_TACTICS, hides, on_hit
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage, Trait
from app.rules.schema.modifiers import advantage, state
from app.rules.schema.monsters import Monster

MARTIAL_ADVANTAGE = on_hit(
    "martial advantage",
    "Once a round, deals 2d6 extra while an ally stands.",
    "ally",
    Damage(Dice(2, 6), "slashing"),
)
SURPRISE_ATTACK = on_hit(
    "surprise attack",
    "Its melee hit in the first round deals 2d6 extra.",
    "charge",
    Damage(Dice(2, 6), "piercing"),
)

# fmt: off
MONSTERS = (
    Monster("kobold", "small", "humanoid", 1 / 8, 12, Dice(2, 6, -2), (7, 15, 9, 8, 7, 8), "30 ft",
            "Claims descent from dragons, loudly, from behind another kobold.",
            actions=(melee("dagger", 4, Dice(1, 4, 2), "piercing"),
                     ranged("sling", 4, Dice(1, 4, 2), "bludgeoning")),
            traits=(PACK_TACTICS, SUNLIGHT_SENSITIVITY)),
    Monster("goblin", "small", "humanoid", 1 / 4, 15, Dice(2, 6), (8, 14, 10, 10, 8, 8), "30 ft",
            "A snigger, a stab and an empty patch of shadow.",
            actions=(melee("scimitar", 4, Dice(1, 6, 2), "slashing"),
                     ranged("shortbow", 4, Dice(1, 6, 2), "piercing")),
            traits=(hides("nimble escape"),),
            skills={"stealth": 6}),
    Monster("hobgoblin", "medium", "humanoid", 1 / 2, 18, Dice(2, 8, 2), (13, 12, 12, 10, 10, 9),
            "30 ft",
            "Drilled since the cradle, and deadliest in a line.",
            actions=(melee("longsword", 3, Dice(1, 8, 1), "slashing"),
                     ranged("longbow", 3, Dice(1, 8, 1), "piercing")),
            traits=(MARTIAL_ADVANTAGE,)),
    Monster("bugbear", "medium", "humanoid", 1, 16, Dice(5, 8, 5), (15, 14, 13, 8, 11, 9), "30 ft",
            "Seven feet of hairy brute, and you never heard a step.",
            actions=(melee("morningstar", 4, Dice(2, 8, 2), "piercing"),
                     ranged("javelin", 4, Dice(1, 6, 2), "piercing")),
            traits=(SURPRISE_ATTACK,),
            skills={"stealth": 6, "survival": 2}),
    Monster("orc", "medium", "humanoid", 1 / 2, 13, Dice(2, 8, 6), (16, 12, 16, 7, 11, 10), "30 ft",
            "Has one plan, and has sharpened it.",
            actions=(melee("greataxe", 5, Dice(1, 12, 3), "slashing"),
                     ranged("javelin", 5, Dice(1, 6, 3), "piercing")),
            traits=(Trait("aggressive", "Rushes at a foe as a bonus action."),),
            skills={"intimidation": 2}),
    Monster("gnoll", "medium", "humanoid", 1 / 2, 15, Dice(5, 8), (14, 12, 11, 6, 10, 7), "30 ft",
            "You hear the laughter first, and it is always hungry.",
            actions=(melee("spear", 4, Dice(1, 6, 2), "piercing"),
                     melee("bite", 4, Dice(1, 4, 2), "piercing"),
                     ranged("longbow", 3, Dice(1, 8, 1), "piercing")),
            traits=(Trait("rampage", "After felling a foe, bounds on to bite another."),)),
    Monster("lizardfolk", "medium", "humanoid", 1 / 2, 15, Dice(4, 8, 4), (15, 10, 13, 7, 12, 7),
            "30 ft, swim 30 ft",
            "Bears you no malice, but hates to see meat go to waste.",
            actions=(multiattack(melee("bite", 4, Dice(1, 6, 2), "piercing"),
                                 melee("heavy club", 4, Dice(1, 6, 2), "bludgeoning")),
                     multiattack(melee("javelin", 4, Dice(1, 6, 2), "piercing"),
                                 melee("spiked shield", 4, Dice(1, 6, 2), "piercing"),
                                 name="javelin and shield"),
                     ranged("javelin", 4, Dice(1, 6, 2), "piercing")),
            traits=(HOLD_BREATH,),
            skills={"perception": 3, "stealth": 4, "survival": 5}),
    Monster("sahuagin", "medium", "humanoid", 1 / 2, 12, Dice(4, 8, 4), (13, 11, 12, 12, 13, 9),
            "30 ft, swim 40 ft",
            "A raider from the deep, whom one drop of blood drives wild.",
            actions=(multiattack(melee("bite", 3, Dice(1, 4, 1), "piercing"),
                                 melee("spear", 3, Dice(1, 6, 1), "piercing")),
                     multiattack(melee("bite", 3, Dice(1, 4, 1), "piercing"),
                                 melee("claws", 3, Dice(1, 4, 1), "slashing"),
                                 name="tooth and claw")),
            traits=(Trait("blood frenzy", "Attacks the wounded with advantage.",
                          advantage("attacks on the wounded")),
                    Trait("limited amphibiousness", "Must get back under water every 4 hours."),
                    Trait("shark telepathy", "Sharks within 120 ft do as it thinks.")),
            skills={"perception": 5}),
    Monster("grimlock", "medium", "humanoid", 1 / 4, 11, Dice(2, 8, 2), (16, 12, 12, 9, 8, 6),
            "30 ft",
            "It has no eyes, and it can hear your heart.",
            actions=(melee("spiked bone club", 5, Dice(1, 4, 3), "bludgeoning",
                           Damage(Dice(1, 4), "piercing")),),
            traits=(Trait("blind senses", "Finds hidden and invisible foes by ear and nose.",
                          state("sees the unseen")),
                    KEEN_HEARING_AND_SMELL, STONE_CAMOUFLAGE),
            skills={"athletics": 5, "perception": 3, "stealth": 3}, immunities=("blinded",)),
)
# fmt: on
