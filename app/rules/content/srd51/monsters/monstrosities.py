"""Things that nature never meant."""

from dataclasses import replace

from app.rules.content.srd51.actions import LARGE_AREA
from app.rules.content.srd51.conditions import CHARMED, NONMAGICAL, POISONED
from app.rules.content.srd51.monsters.attacks import (
    afflict,
    melee,
    multiattack,
    ranged,
    topple,
    twice,
    volley,
    web,
)
from app.rules.content.srd51.monsters.conditions import NUMBED, PINCERED
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMPHIBIOUS,
    KEEN_HEARING_AND_SMELL,
    SPIDER_CLIMB,
    STONE_CAMOUFLAGE,
    WEB_SENSE,
    WEB_WALKER,
)
from app.rules.content.srd51.monsters.traits import HORNED_CHARGE, RECKLESSNESS
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Cost, Damage, Save, Trait, Trigger
from app.rules.schema.monsters import Monster

GRICK_BEAK = melee("beak", 4, Dice(1, 6, 2), "piercing")
SPIKES = volley(ranged("tail spike", 5, Dice(1, 8, 3), "piercing"), shots=3)
TAIL_SPIKES = Trait(
    "tail spike regrowth",
    "Grows 24 spikes a day, and flings them three at a time.",
    actions=(replace(SPIKES, costs=(Cost("tail spike", 3),)),),
)
STING = afflict("Constitution", 13, NUMBED)
TENTACLES = Trait(
    "tentacles",
    "Once a round, a victim hit while in its grip makes a DC 13 Constitution save or is numbed.",
    triggers=(Trigger(PINCERED.name, "hit", effects=(STING,), when="marked", once=True),),
)
LURE = Save("Wisdom", (Apply(CHARMED, repeat=True),), dc=11, magic=True, only=("humanoid", "giant"))
# One use, since whoever has shaken the song off is proof against it.
LURING_SONG = Action("luring song", (LURE,), targets=LARGE_AREA, costs=(Cost("luring song"),))

# fmt: off
MONSTERS = (
    Monster("worg", "large", "monstrosity", 1 / 2, 13, Dice(4, 10, 4), (16, 13, 13, 7, 11, 8),
            "50 ft",
            "A wolf that understands what you are shouting, and enjoys it.",
            actions=(melee("bite", 5, Dice(2, 6, 3), "piercing", topple(13)),),
            traits=(KEEN_HEARING_AND_SMELL,),
            skills={"perception": 4}),
    Monster("owlbear", "large", "monstrosity", 3, 13, Dice(7, 10, 21), (20, 12, 17, 3, 12, 7),
            "40 ft",
            "Sounds like a joke until it stands up.",
            actions=(multiattack(melee("beak", 7, Dice(1, 10, 5), "piercing"),
                                 melee("claws", 7, Dice(2, 8, 5), "slashing")),),
            traits=(Trait("keen sight and smell", "Advantage on noticing by eye or nose."),),
            skills={"perception": 3}),
    Monster("minotaur", "large", "monstrosity", 3, 14, Dice(9, 10, 27), (18, 11, 16, 6, 16, 9),
            "40 ft",
            "It knows every turning down here, and you know none.",
            actions=(melee("greataxe", 6, Dice(2, 12, 4), "slashing"),
                     melee("gore", 6, Dice(2, 8, 4), "piercing")),
            traits=(HORNED_CHARGE, RECKLESSNESS,
                    Trait("labyrinthine recall", "Never forgets a way that it has walked.")),
            skills={"perception": 7}, pools={"charge": 1}),
    Monster("grick", "medium", "monstrosity", 2, 14, Dice(6, 8), (14, 14, 11, 3, 14, 5),
            "30 ft, climb 30 ft",
            "A rubbery coil of rock that opens like a flower, around a beak.",
            actions=(multiattack(melee("tentacles", 4, Dice(2, 6, 2), "slashing",
                                       *GRICK_BEAK.effects)),),
            traits=(STONE_CAMOUFLAGE,),
            resistances=NONMAGICAL),
    Monster("ettercap", "medium", "monstrosity", 2, 13, Dice(8, 8, 8), (14, 15, 13, 7, 12, 8),
            "30 ft, climb 30 ft",
            "A shepherd of spiders, with a strong family likeness.",
            actions=(multiattack(melee("bite", 4, Dice(1, 8, 2), "piercing",
                                       Damage(Dice(1, 8), "poison"),
                                       afflict("Constitution", 11, POISONED)),
                                 melee("claws", 4, Dice(2, 4, 2), "slashing")),
                     web(4, 11)),
            traits=(SPIDER_CLIMB, WEB_SENSE, WEB_WALKER),
            skills={"perception": 3, "stealth": 4, "survival": 3}),
    Monster("merrow", "large", "monstrosity", 2, 13, Dice(6, 10, 12), (18, 10, 15, 8, 10, 9),
            "10 ft, swim 40 ft",
            "It fishes from the water, for things on the bank.",
            actions=(multiattack(melee("bite", 6, Dice(1, 8, 4), "piercing"),
                                 melee("harpoon", 6, Dice(2, 6, 4), "piercing")),
                     multiattack(melee("bite", 6, Dice(1, 8, 4), "piercing"),
                                 melee("claws", 6, Dice(2, 4, 4), "slashing"),
                                 name="tooth and claw"),
                     ranged("harpoon", 6, Dice(2, 6, 4), "piercing")),
            traits=(Trait("reeling in", "Hauls a harpooned victim 20 ft closer."), AMPHIBIOUS)),
    Monster("manticore", "large", "monstrosity", 3, 14, Dice(8, 10, 24), (17, 16, 17, 7, 12, 8),
            "30 ft, fly 50 ft",
            "A lion with a man's grin and a quiver for a tail.",
            actions=(multiattack(melee("bite", 5, Dice(1, 8, 3), "piercing"),
                                 twice(melee("claw", 5, Dice(1, 6, 3), "slashing"))),),
            traits=(TAIL_SPIKES,),
            pools={"tail spike": 24}),
    Monster("chuul", "large", "aberration", 4, 16, Dice(11, 10, 33), (19, 10, 16, 5, 11, 5),
            "30 ft, swim 30 ft",
            "An ancient armoured horror, still guarding a drowned empire's trinkets.",
            actions=(twice(melee("pincer", 6, Dice(2, 6, 4), "bludgeoning",
                                 afflict("Strength", 14, PINCERED))),),
            traits=(TENTACLES,
                    Trait("sense magic", "Smells out magic within 120 ft."),
                    AMPHIBIOUS),
            skills={"perception": 4}, immunities=("poison", "poisoned")),
    Monster("harpy", "medium", "monstrosity", 1, 11, Dice(7, 8, 7), (12, 13, 12, 7, 10, 13),
            "20 ft, fly 40 ft",
            "The loveliest voice that you will ever hear, and the last.",
            actions=(multiattack(melee("claws", 3, Dice(2, 4, 1), "slashing"),
                                 melee("club", 3, Dice(1, 4, 1), "bludgeoning")),
                     LURING_SONG),
            pools={"luring song": 1}),
)
# fmt: on
