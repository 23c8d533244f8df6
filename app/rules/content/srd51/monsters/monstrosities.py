"""Monstrosities and other strange creatures."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import LARGE_AREA
from app.rules.content.srd51.conditions import CHARMED, POISONED
from app.rules.content.srd51.monsters.attacks import (
    condition_save,
    knock_prone,
    melee,
    multiattack,
    ranged,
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
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.monsters import Monster

GRICK_BEAK = melee("beak", Dice(1, 6, 2), "piercing", to_hit=4)
SPIKES = volley(ranged("tail spike", Dice(1, 8, 3), "piercing", to_hit=5), shots=3)
TAIL_SPIKES = Trait(
    "tail spike regrowth",
    "Grows 24 spikes a day, and flings them three at a time.",
    actions=(replace(SPIKES, costs=(Cost("tail spike", 3),)),),
)
STING = condition_save("Constitution", NUMBED, dc=13)
TENTACLES = Trait(
    "tentacles",
    "Once a round, a victim hit while in its grip makes a DC 13 Constitution save or is numbed.",
    triggers=(Trigger(PINCERED.name, on="hit", effects=(STING,), when="marked", once=True),),
)
LURE = Save("Wisdom", (Apply(CHARMED, repeat=True),), dc=11, magic=True, only=("humanoid", "giant"))
# One use, since a creature that has saved against the song is immune to it.
LURING_SONG = Action("luring song", (LURE,), targets=LARGE_AREA, costs=(Cost("luring song"),))

MONSTERS = (
    Monster(
        "worg",
        size="large",
        creature_type="monstrosity",
        challenge=1 / 2,
        armor_class=13,
        hit_dice=Dice(4, 10, 4),
        scores=(16, 13, 13, 7, 11, 8),
        speed="50 ft",
        summary="A wolf that understands what you are shouting, and enjoys it.",
        actions=(melee("bite", Dice(2, 6, 3), "piercing", knock_prone(dc=13), to_hit=5),),
        traits=(KEEN_HEARING_AND_SMELL,),
        skills={"perception": 4},
    ),
    Monster(
        "owlbear",
        size="large",
        creature_type="monstrosity",
        challenge=3,
        armor_class=13,
        hit_dice=Dice(7, 10, 21),
        scores=(20, 12, 17, 3, 12, 7),
        speed="40 ft",
        summary="Sounds like a joke until it stands up.",
        actions=(
            multiattack(
                melee("beak", Dice(1, 10, 5), "piercing", to_hit=7),
                melee("claws", Dice(2, 8, 5), "slashing", to_hit=7),
            ),
        ),
        traits=(Trait("keen sight and smell", "Advantage on noticing by eye or nose."),),
        skills={"perception": 3},
    ),
    Monster(
        "minotaur",
        size="large",
        creature_type="monstrosity",
        challenge=3,
        armor_class=14,
        hit_dice=Dice(9, 10, 27),
        scores=(18, 11, 16, 6, 16, 9),
        speed="40 ft",
        summary="It knows every turning down here, and you know none.",
        actions=(
            melee("greataxe", Dice(2, 12, 4), "slashing", to_hit=6),
            melee("gore", Dice(2, 8, 4), "piercing", to_hit=6),
        ),
        traits=(
            HORNED_CHARGE,
            RECKLESSNESS,
            Trait("labyrinthine recall", "Never forgets a way that it has walked."),
        ),
        skills={"perception": 7},
        pools={"charge": 1},
    ),
    Monster(
        "grick",
        size="medium",
        creature_type="monstrosity",
        challenge=2,
        armor_class=14,
        hit_dice=Dice(6, 8),
        scores=(14, 14, 11, 3, 14, 5),
        speed="30 ft, climb 30 ft",
        summary="A rubbery coil of rock that opens like a flower, around a beak.",
        actions=(
            multiattack(
                melee("tentacles", Dice(2, 6, 2), "slashing", *GRICK_BEAK.effects, to_hit=4)
            ),
        ),
        traits=(STONE_CAMOUFLAGE,),
        resistances=NONMAGICAL,
    ),
    Monster(
        "ettercap",
        size="medium",
        creature_type="monstrosity",
        challenge=2,
        armor_class=13,
        hit_dice=Dice(8, 8, 8),
        scores=(14, 15, 13, 7, 12, 8),
        speed="30 ft, climb 30 ft",
        summary="A shepherd of spiders, with a strong family likeness.",
        actions=(
            multiattack(
                melee(
                    "bite",
                    Dice(1, 8, 2),
                    "piercing",
                    Damage(Dice(1, 8), "poison"),
                    condition_save("Constitution", POISONED, dc=11),
                    to_hit=4,
                ),
                melee("claws", Dice(2, 4, 2), "slashing", to_hit=4),
            ),
            web(to_hit=4, dc=11),
        ),
        traits=(SPIDER_CLIMB, WEB_SENSE, WEB_WALKER),
        skills={"perception": 3, "stealth": 4, "survival": 3},
    ),
    Monster(
        "merrow",
        size="large",
        creature_type="monstrosity",
        challenge=2,
        armor_class=13,
        hit_dice=Dice(6, 10, 12),
        scores=(18, 10, 15, 8, 10, 9),
        speed="10 ft, swim 40 ft",
        summary="It fishes from the water, for things on the bank.",
        actions=(
            multiattack(
                melee("bite", Dice(1, 8, 4), "piercing", to_hit=6),
                melee("harpoon", Dice(2, 6, 4), "piercing", to_hit=6),
            ),
            multiattack(
                melee("bite", Dice(1, 8, 4), "piercing", to_hit=6),
                melee("claws", Dice(2, 4, 4), "slashing", to_hit=6),
                name="tooth and claw",
            ),
            ranged("harpoon", Dice(2, 6, 4), "piercing", to_hit=6),
        ),
        traits=(Trait("reeling in", "Hauls a harpooned victim 20 ft closer."), AMPHIBIOUS),
    ),
    Monster(
        "manticore",
        size="large",
        creature_type="monstrosity",
        challenge=3,
        armor_class=14,
        hit_dice=Dice(8, 10, 24),
        scores=(17, 16, 17, 7, 12, 8),
        speed="30 ft, fly 50 ft",
        summary="A lion with a man's grin and a quiver for a tail.",
        actions=(
            multiattack(
                melee("bite", Dice(1, 8, 3), "piercing", to_hit=5),
                twice(melee("claw", Dice(1, 6, 3), "slashing", to_hit=5)),
            ),
        ),
        traits=(TAIL_SPIKES,),
        pools={"tail spike": 24},
    ),
    Monster(
        "chuul",
        size="large",
        creature_type="aberration",
        challenge=4,
        armor_class=16,
        hit_dice=Dice(11, 10, 33),
        scores=(19, 10, 16, 5, 11, 5),
        speed="30 ft, swim 30 ft",
        summary="An ancient armoured horror, still guarding a drowned empire's trinkets.",
        actions=(
            twice(
                melee(
                    "pincer",
                    Dice(2, 6, 4),
                    "bludgeoning",
                    condition_save("Strength", PINCERED, dc=14),
                    to_hit=6,
                )
            ),
        ),
        traits=(TENTACLES, Trait("sense magic", "Smells out magic within 120 ft."), AMPHIBIOUS),
        skills={"perception": 4},
        immunities=("poison", "poisoned"),
    ),
    Monster(
        "harpy",
        size="medium",
        creature_type="monstrosity",
        challenge=1,
        armor_class=11,
        hit_dice=Dice(7, 8, 7),
        scores=(12, 13, 12, 7, 10, 13),
        speed="20 ft, fly 40 ft",
        summary="The loveliest voice that you will ever hear, and the last.",
        actions=(
            multiattack(
                melee("claws", Dice(2, 4, 1), "slashing", to_hit=3),
                melee("club", Dice(1, 4, 1), "bludgeoning", to_hit=3),
            ),
            LURING_SONG,
        ),
        pools={"luring song": 1},
    ),
)
