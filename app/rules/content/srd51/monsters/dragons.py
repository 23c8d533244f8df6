"""Young dragons, and one who shares their blood."""

from app.rules.content.srd51.actions import LARGE_AREA
from app.rules.content.srd51.monsters.attacks import (
    breath,
    damage_save,
    melee,
    multiattack,
    ranged,
    twice,
)
from app.rules.content.srd51.monsters.noncombat_traits import AMPHIBIOUS
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage
from app.rules.schema.monsters import Monster

MONSTERS = (
    Monster(
        "white dragon wyrmling",
        size="medium",
        creature_type="dragon",
        challenge=2,
        armor_class=16,
        hit_dice=Dice(5, 8, 10),
        scores=(14, 10, 14, 5, 10, 11),
        speed="30 ft, burrow 15 ft, fly 60 ft, swim 30 ft",
        summary="Too young for cunning, and keeps its leftovers frozen.",
        actions=(
            melee("bite", Dice(1, 10, 2), "piercing", Damage(Dice(1, 4), "cold"), to_hit=4),
            breath("cold breath", damage_save("Constitution", Dice(5, 8), "cold", dc=12)),
        ),
        saves={"Dexterity": 2, "Constitution": 4, "Wisdom": 2, "Charisma": 2},
        skills={"perception": 4, "stealth": 2},
        immunities=("cold",),
    ),
    Monster(
        "black dragon wyrmling",
        size="medium",
        creature_type="dragon",
        challenge=2,
        armor_class=17,
        hit_dice=Dice(6, 8, 6),
        scores=(15, 14, 13, 10, 11, 13),
        speed="30 ft, fly 60 ft, swim 30 ft",
        summary="It lies in the black water, pickling its supper.",
        actions=(
            melee("bite", Dice(1, 10, 2), "piercing", Damage(Dice(1, 4), "acid"), to_hit=4),
            breath("acid breath", damage_save("Dexterity", Dice(5, 8), "acid", dc=11)),
        ),
        traits=(AMPHIBIOUS,),
        saves={"Dexterity": 4, "Constitution": 3, "Wisdom": 2, "Charisma": 3},
        skills={"perception": 4, "stealth": 4},
        immunities=("acid",),
    ),
    Monster(
        "green dragon wyrmling",
        size="medium",
        creature_type="dragon",
        challenge=2,
        armor_class=17,
        hit_dice=Dice(7, 8, 7),
        scores=(15, 12, 13, 14, 11, 13),
        speed="30 ft, fly 60 ft, swim 30 ft",
        summary="A liar from the egg, and its breath is no sweeter than its word.",
        actions=(
            melee("bite", Dice(1, 10, 2), "piercing", Damage(Dice(1, 6), "poison"), to_hit=4),
            breath("poison breath", damage_save("Constitution", Dice(6, 6), "poison", dc=11)),
        ),
        traits=(AMPHIBIOUS,),
        saves={"Dexterity": 3, "Constitution": 3, "Wisdom": 2, "Charisma": 3},
        skills={"perception": 4, "stealth": 3},
        immunities=("poison", "poisoned"),
    ),
    Monster(
        "blue dragon wyrmling",
        size="medium",
        creature_type="dragon",
        challenge=3,
        armor_class=17,
        hit_dice=Dice(8, 8, 16),
        scores=(17, 10, 15, 12, 11, 15),
        speed="30 ft, burrow 15 ft, fly 60 ft",
        summary="Vain as a prince; your hair stands on end when it inhales.",
        actions=(
            melee("bite", Dice(1, 10, 3), "piercing", Damage(Dice(1, 6), "lightning"), to_hit=5),
            breath(
                "lightning breath",
                damage_save("Dexterity", Dice(4, 10), "lightning", dc=12),
                targets=LARGE_AREA,
            ),
        ),
        saves={"Dexterity": 2, "Constitution": 4, "Wisdom": 2, "Charisma": 4},
        skills={"perception": 4, "stealth": 2},
        immunities=("lightning",),
    ),
    Monster(
        "red dragon wyrmling",
        size="medium",
        creature_type="dragon",
        challenge=4,
        armor_class=17,
        hit_dice=Dice(10, 8, 30),
        scores=(19, 10, 17, 12, 11, 15),
        speed="30 ft, climb 30 ft, fly 60 ft",
        summary="Its hoard is small as yet, and it has already counted your purse in.",
        actions=(
            melee("bite", Dice(1, 10, 4), "piercing", Damage(Dice(1, 6), "fire"), to_hit=6),
            breath("fire breath", damage_save("Dexterity", Dice(7, 6), "fire", dc=13)),
        ),
        saves={"Dexterity": 2, "Constitution": 5, "Wisdom": 2, "Charisma": 4},
        skills={"perception": 4, "stealth": 2},
        immunities=("fire",),
    ),
    Monster(
        "half-red dragon veteran",
        size="medium",
        creature_type="humanoid",
        challenge=5,
        armor_class=18,
        hit_dice=Dice(10, 8, 20),
        scores=(16, 13, 14, 10, 11, 10),
        speed="30 ft",
        summary="An old soldier with a dragon's blood, and smoke curling from the visor.",
        actions=(
            multiattack(
                twice(melee("longsword", Dice(1, 8, 3), "slashing", to_hit=5)),
                melee("shortsword", Dice(1, 6, 3), "piercing", to_hit=5),
            ),
            ranged("heavy crossbow", Dice(1, 10, 1), "piercing", to_hit=3),
            breath("fire breath", damage_save("Dexterity", Dice(7, 6), "fire", dc=15)),
        ),
        resistances=("fire",),
    ),
)
