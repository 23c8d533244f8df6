"""Goblins, orcs and the other peoples who raid from warrens and flooded caves."""

from app.rules.content.srd51.monsters.attacks import melee, multiattack, ranged
from app.rules.content.srd51.monsters.noncombat_traits import (
    HOLD_BREATH,
    KEEN_HEARING_AND_SMELL,
    STONE_CAMOUFLAGE,
    SUNLIGHT_SENSITIVITY,
)
from app.rules.content.srd51.monsters.traits import PACK_TACTICS, bonus_action_hide, on_hit
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage, Trait
from app.rules.schema.modifiers import advantage, state
from app.rules.schema.monsters import Monster

MARTIAL_ADVANTAGE = on_hit(
    "martial advantage",
    "Once a round, deals 2d6 extra while an ally stands.",
    "ally",
    Damage(Dice(2, 6), ""),
)
SURPRISE_ATTACK = on_hit(
    "surprise attack",
    "Its melee hit in the first round deals 2d6 extra.",
    "charge",
    Damage(Dice(2, 6), ""),
)

MONSTERS = (
    Monster(
        "kobold",
        size="small",
        creature_type="humanoid",
        challenge=1 / 8,
        armor_class=12,
        hit_dice=Dice(2, 6, -2),
        scores=(7, 15, 9, 8, 7, 8),
        speed="30 ft",
        summary="Claims descent from dragons, loudly, from behind another kobold.",
        actions=(
            melee("dagger", Dice(1, 4, 2), "piercing", to_hit=4),
            ranged("sling", Dice(1, 4, 2), "bludgeoning", to_hit=4),
        ),
        traits=(PACK_TACTICS, SUNLIGHT_SENSITIVITY),
    ),
    Monster(
        "goblin",
        size="small",
        creature_type="humanoid",
        challenge=1 / 4,
        armor_class=15,
        hit_dice=Dice(2, 6),
        scores=(8, 14, 10, 10, 8, 8),
        speed="30 ft",
        summary="A snigger, a stab and an empty patch of shadow.",
        actions=(
            melee("scimitar", Dice(1, 6, 2), "slashing", to_hit=4),
            ranged("shortbow", Dice(1, 6, 2), "piercing", to_hit=4),
        ),
        traits=(bonus_action_hide("nimble escape"),),
        skills={"stealth": 6},
    ),
    Monster(
        "hobgoblin",
        size="medium",
        creature_type="humanoid",
        challenge=1 / 2,
        armor_class=18,
        hit_dice=Dice(2, 8, 2),
        scores=(13, 12, 12, 10, 10, 9),
        speed="30 ft",
        summary="Drilled since the cradle, and deadliest in a line.",
        actions=(
            melee("longsword", Dice(1, 8, 1), "slashing", to_hit=3),
            ranged("longbow", Dice(1, 8, 1), "piercing", to_hit=3),
        ),
        traits=(MARTIAL_ADVANTAGE,),
    ),
    Monster(
        "bugbear",
        size="medium",
        creature_type="humanoid",
        challenge=1,
        armor_class=16,
        hit_dice=Dice(5, 8, 5),
        scores=(15, 14, 13, 8, 11, 9),
        speed="30 ft",
        summary="Seven feet of hairy brute, and you never heard a step.",
        actions=(
            melee("morningstar", Dice(2, 8, 2), "piercing", to_hit=4),
            ranged("javelin", Dice(1, 6, 2), "piercing", to_hit=4),
        ),
        traits=(SURPRISE_ATTACK,),
        skills={"stealth": 6, "survival": 2},
    ),
    Monster(
        "orc",
        size="medium",
        creature_type="humanoid",
        challenge=1 / 2,
        armor_class=13,
        hit_dice=Dice(2, 8, 6),
        scores=(16, 12, 16, 7, 11, 10),
        speed="30 ft",
        summary="Has one plan, and has sharpened it.",
        actions=(
            melee("greataxe", Dice(1, 12, 3), "slashing", to_hit=5),
            ranged("javelin", Dice(1, 6, 3), "piercing", to_hit=5),
        ),
        traits=(Trait("aggressive", "Rushes at a foe as a bonus action."),),
        skills={"intimidation": 2},
    ),
    Monster(
        "gnoll",
        size="medium",
        creature_type="humanoid",
        challenge=1 / 2,
        armor_class=15,
        hit_dice=Dice(5, 8),
        scores=(14, 12, 11, 6, 10, 7),
        speed="30 ft",
        summary="You hear the laughter first, and it is always hungry.",
        actions=(
            melee("spear", Dice(1, 6, 2), "piercing", to_hit=4),
            melee("bite", Dice(1, 4, 2), "piercing", to_hit=4),
            ranged("longbow", Dice(1, 8, 1), "piercing", to_hit=3),
        ),
        traits=(Trait("rampage", "After felling a foe, bounds on to bite another."),),
    ),
    Monster(
        "lizardfolk",
        size="medium",
        creature_type="humanoid",
        challenge=1 / 2,
        armor_class=15,
        hit_dice=Dice(4, 8, 4),
        scores=(15, 10, 13, 7, 12, 7),
        speed="30 ft, swim 30 ft",
        summary="Bears you no malice, but hates to see meat go to waste.",
        actions=(
            multiattack(
                melee("bite", Dice(1, 6, 2), "piercing", to_hit=4),
                melee("heavy club", Dice(1, 6, 2), "bludgeoning", to_hit=4),
            ),
            multiattack(
                melee("javelin", Dice(1, 6, 2), "piercing", to_hit=4),
                melee("spiked shield", Dice(1, 6, 2), "piercing", to_hit=4),
                name="javelin and shield",
            ),
            ranged("javelin", Dice(1, 6, 2), "piercing", to_hit=4),
        ),
        traits=(HOLD_BREATH,),
        skills={"perception": 3, "stealth": 4, "survival": 5},
    ),
    Monster(
        "sahuagin",
        size="medium",
        creature_type="humanoid",
        challenge=1 / 2,
        armor_class=12,
        hit_dice=Dice(4, 8, 4),
        scores=(13, 11, 12, 12, 13, 9),
        speed="30 ft, swim 40 ft",
        summary="A raider from the deep, whom one drop of blood drives wild.",
        actions=(
            multiattack(
                melee("bite", Dice(1, 4, 1), "piercing", to_hit=3),
                melee("spear", Dice(1, 6, 1), "piercing", to_hit=3),
            ),
            multiattack(
                melee("bite", Dice(1, 4, 1), "piercing", to_hit=3),
                melee("claws", Dice(1, 4, 1), "slashing", to_hit=3),
                name="tooth and claw",
            ),
        ),
        traits=(
            Trait(
                "blood frenzy",
                "Attacks the wounded with advantage.",
                modifiers=advantage("attacks on the wounded"),
            ),
            Trait("limited amphibiousness", "Must get back under water every 4 hours."),
            Trait("shark telepathy", "Sharks within 120 ft do as it thinks."),
        ),
        skills={"perception": 5},
    ),
    Monster(
        "grimlock",
        size="medium",
        creature_type="humanoid",
        challenge=1 / 4,
        armor_class=11,
        hit_dice=Dice(2, 8, 2),
        scores=(16, 12, 12, 9, 8, 6),
        speed="30 ft",
        summary="It has no eyes, and it can hear your heart.",
        actions=(
            melee(
                "spiked bone club",
                Dice(1, 4, 3),
                "bludgeoning",
                Damage(Dice(1, 4), "piercing"),
                to_hit=5,
            ),
        ),
        traits=(
            Trait(
                "blind senses",
                "Finds hidden and invisible foes by ear and nose.",
                modifiers=state("sees the unseen"),
            ),
            KEEN_HEARING_AND_SMELL,
            STONE_CAMOUFLAGE,
        ),
        skills={"athletics": 5, "perception": 3, "stealth": 3},
        immunities=("blinded",),
    ),
)
