"""Crabs, octopuses, fish and a whale."""

from app.rules.content.srd51.monsters.attacks import melee
from app.rules.content.srd51.monsters.beast_traits import (
    BLOOD_FRENZY,
    ONE_AT_A_TIME,
    ONE_EACH,
    charge,
)
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMPHIBIOUS,
    KEEN_HEARING,
    WATER_BREATHING,
    hold_breath,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import constrict, seize
from app.rules.content.srd51.monsters.traits import ECHOLOCATION, PACK_TACTICS
from app.rules.core.dice import Dice
from app.rules.schema.actions import Trait
from app.rules.schema.monsters import Monster

UNDERWATER_CAMOUFLAGE = noncombat("underwater camouflage", "Advantage on hiding under water.")


def out_of_water(time: str) -> Trait:
    """Return the trait of a water breather that can last a while on land."""
    return noncombat("hold breath", f"Lasts {time} out of water.")


def ink_cloud(feet: int) -> Trait:
    """Return an octopus's escape, which needs water."""
    summary = (
        f"Once between rests, under water: ink hides all within {feet} ft for a minute, "
        "and it may Dash as a bonus action."
    )
    return Trait("ink cloud", summary, listed_as="action")


MONSTERS = (
    Monster(
        "crab",
        size="tiny",
        creature_type="beast",
        alignment="unaligned",
        challenge=0,
        armor_class=11,
        armor="natural armor",
        hit_dice=Dice(1, 4),
        scores=(2, 11, 10, 1, 8, 2),
        speed="20 ft, swim 20 ft",
        summary="Approaches every problem sideways.",
        actions=(melee("claw", Dice(0, 0, 1), "bludgeoning", to_hit=0),),
        traits=(AMPHIBIOUS,),
        skills={"stealth": 2},
        senses="blindsight 30 ft",
    ),
    Monster(
        "giant crab",
        size="medium",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 8,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(3, 8),
        scores=(13, 15, 11, 1, 9, 3),
        speed="30 ft, swim 30 ft",
        summary="It sidles out of the shallows in better armour than yours.",
        actions=(
            melee("claw", Dice(1, 6, 1), "bludgeoning", seize(dc=11), to_hit=3, details=ONE_EACH),
        ),
        traits=(AMPHIBIOUS,),
        skills={"stealth": 4},
        senses="blindsight 30 ft",
    ),
    Monster(
        "octopus",
        size="small",
        creature_type="beast",
        alignment="unaligned",
        challenge=0,
        armor_class=12,
        hit_dice=Dice(1, 6),
        scores=(4, 15, 11, 3, 10, 4),
        speed="5 ft, swim 30 ft",
        summary="Was in the jar a moment ago, with the lid on.",
        actions=(
            melee(
                "tentacles",
                Dice(0, 0, 1),
                "bludgeoning",
                seize(dc=10),
                to_hit=4,
                details=ONE_AT_A_TIME,
            ),
        ),
        traits=(out_of_water("30 minutes"), UNDERWATER_CAMOUFLAGE, WATER_BREATHING, ink_cloud(5)),
        skills={"perception": 2, "stealth": 4},
        senses="darkvision 30 ft",
    ),
    Monster(
        "giant octopus",
        size="large",
        creature_type="beast",
        alignment="unaligned",
        challenge=1,
        armor_class=11,
        hit_dice=Dice(8, 10, 8),
        scores=(17, 13, 13, 4, 10, 4),
        speed="10 ft, swim 60 ft",
        summary="Has an arm for each of you, and some to spare.",
        actions=(
            melee(
                "tentacles",
                Dice(2, 6, 3),
                "bludgeoning",
                constrict(dc=16),
                to_hit=5,
                reach=15,
                details=ONE_AT_A_TIME,
            ),
        ),
        traits=(out_of_water("1 hour"), UNDERWATER_CAMOUFLAGE, WATER_BREATHING, ink_cloud(20)),
        skills={"perception": 4, "stealth": 5},
        senses="darkvision 60 ft",
    ),
    Monster(
        "sea horse",
        size="tiny",
        creature_type="beast",
        alignment="unaligned",
        challenge=0,
        armor_class=11,
        hit_dice=Dice(1, 4, -1),
        scores=(1, 12, 8, 1, 10, 2),
        speed="0 ft, swim 20 ft",
        summary="No use in a race, a war or a stew.",
        actions=(),
        traits=(WATER_BREATHING,),
    ),
    Monster(
        "giant sea horse",
        size="large",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 2,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(3, 10),
        scores=(12, 15, 11, 2, 12, 5),
        speed="0 ft, swim 40 ft",
        summary="The cavalry of the deep, bolt upright and very grave.",
        actions=(melee("ram", Dice(1, 6, 1), "bludgeoning", to_hit=3),),
        traits=(charge("ram", Dice(2, 6), "bludgeoning", dc=11), WATER_BREATHING),
    ),
    Monster(
        "quipper",
        size="tiny",
        creature_type="beast",
        alignment="unaligned",
        challenge=0,
        armor_class=13,
        hit_dice=Dice(1, 4, -1),
        scores=(2, 16, 9, 1, 7, 2),
        speed="0 ft, swim 40 ft",
        summary="A mouthful of needles with a fish attached.",
        actions=(melee("bite", Dice(0, 0, 1), "piercing", to_hit=5),),
        traits=(BLOOD_FRENZY, WATER_BREATHING),
        senses="darkvision 60 ft",
    ),
    Monster(
        "reef shark",
        size="medium",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 2,
        armor_class=12,
        armor="natural armor",
        hit_dice=Dice(4, 8, 4),
        scores=(14, 13, 13, 1, 10, 4),
        speed="0 ft, swim 40 ft",
        summary="Only a little shark, as are the other nine.",
        actions=(melee("bite", Dice(1, 8, 2), "piercing", to_hit=4),),
        traits=(PACK_TACTICS, WATER_BREATHING),
        skills={"perception": 2},
        senses="blindsight 30 ft",
    ),
    Monster(
        "hunter shark",
        size="large",
        creature_type="beast",
        alignment="unaligned",
        challenge=2,
        armor_class=12,
        hit_dice=Dice(6, 10, 12),
        scores=(18, 13, 15, 1, 10, 4),
        speed="0 ft, swim 40 ft",
        summary="Circles twice, for manners.",
        actions=(melee("bite", Dice(2, 8, 4), "piercing", to_hit=6),),
        traits=(BLOOD_FRENZY, WATER_BREATHING),
        skills={"perception": 2},
        senses="darkvision 30 ft",
    ),
    Monster(
        "giant shark",
        size="huge",
        creature_type="beast",
        alignment="unaligned",
        challenge=5,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(11, 12, 55),
        scores=(23, 11, 21, 1, 10, 5),
        speed="0 ft, swim 50 ft",
        summary="Takes the boat as a sort of crust.",
        actions=(melee("bite", Dice(3, 10, 6), "piercing", to_hit=9),),
        traits=(BLOOD_FRENZY, WATER_BREATHING),
        skills={"perception": 3},
        senses="blindsight 60 ft",
    ),
    Monster(
        "killer whale",
        size="huge",
        creature_type="beast",
        alignment="unaligned",
        challenge=3,
        armor_class=12,
        armor="natural armor",
        hit_dice=Dice(12, 12, 12),
        scores=(19, 10, 13, 3, 12, 7),
        speed="0 ft, swim 60 ft",
        summary="Dressed for dinner, and clever enough to tip the ice.",
        actions=(melee("bite", Dice(5, 6, 4), "piercing", to_hit=6),),
        traits=(ECHOLOCATION, hold_breath("30 minutes"), KEEN_HEARING),
        skills={"perception": 3},
        senses="blindsight 120 ft",
    ),
)
