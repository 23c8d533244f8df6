"""Oozes, fungi and walking rot."""

from app.rules.content.srd51.monsters.attacks import melee, twice
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMORPHOUS,
    FALSE_APPEARANCE,
    SPIDER_CLIMB,
    SPLIT,
)
from app.rules.content.srd51.monsters.traits import hurts_to_touch
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage, Trait
from app.rules.schema.monsters import Monster

MONSTERS = (
    Monster(
        "violet fungus",
        size="medium",
        creature_type="plant",
        challenge=1 / 4,
        armor_class=5,
        hit_dice=Dice(4, 8),
        scores=(3, 1, 10, 1, 3, 1),
        speed="5 ft",
        summary="A handsome purple toadstool, which makes its own compost.",
        actions=(twice(melee("rotting touch", Dice(1, 8), "necrotic", to_hit=2)),),
        traits=(
            Trait("flailing stalks", "Lashes out 1d4 times a turn; here it is always twice."),
            FALSE_APPEARANCE,
        ),
        immunities=("blinded", "blinded", "frightened"),
    ),
    Monster(
        "gray ooze",
        size="medium",
        creature_type="ooze",
        challenge=1 / 2,
        armor_class=8,
        hit_dice=Dice(3, 8, 9),
        scores=(12, 6, 16, 1, 6, 2),
        speed="10 ft, climb 10 ft",
        summary="A wet flagstone with a taste for ironwork.",
        actions=(
            melee("pseudopod", Dice(1, 6, 1), "bludgeoning", Damage(Dice(2, 6), "acid"), to_hit=3),
        ),
        traits=(
            Trait("corrode metal", "Eats away the weapons and armour that touch it."),
            AMORPHOUS,
            FALSE_APPEARANCE,
        ),
        skills={"stealth": 2},
        resistances=("acid", "cold", "fire"),
        immunities=("blinded", "charmed", "deafened", "exhaustion", "frightened", "prone"),
    ),
    Monster(
        "ochre jelly",
        size="large",
        creature_type="ooze",
        challenge=2,
        armor_class=8,
        hit_dice=Dice(6, 10, 12),
        scores=(15, 6, 14, 2, 6, 1),
        speed="10 ft, climb 10 ft",
        summary="A cartload of mustard that comes under the door.",
        actions=(
            melee("pseudopod", Dice(2, 6, 2), "bludgeoning", Damage(Dice(1, 6), "acid"), to_hit=4),
        ),
        traits=(SPLIT, AMORPHOUS, SPIDER_CLIMB),
        resistances=("acid",),
        immunities=(
            "lightning",
            "slashing",
            "blinded",
            "blinded",
            "charmed",
            "exhaustion",
            "frightened",
            "prone",
        ),
    ),
    Monster(
        "black pudding",
        size="large",
        creature_type="ooze",
        challenge=4,
        armor_class=7,
        hit_dice=Dice(10, 10, 30),
        scores=(16, 5, 16, 1, 6, 1),
        speed="20 ft, climb 20 ft",
        summary="The reason that this corridor is so very clean.",
        actions=(
            melee("pseudopod", Dice(1, 6, 3), "bludgeoning", Damage(Dice(4, 8), "acid"), to_hit=5),
        ),
        traits=(
            hurts_to_touch("corrosive form", Dice(1, 8), "acid"),
            Trait("ruined gear", "Eats away the weapons and armour that touch it."),
            SPLIT,
            AMORPHOUS,
            SPIDER_CLIMB,
        ),
        immunities=(
            "acid",
            "cold",
            "lightning",
            "slashing",
            "blinded",
            "charmed",
            "exhaustion",
            "frightened",
            "prone",
        ),
    ),
    Monster(
        "shambling mound",
        size="large",
        creature_type="plant",
        challenge=5,
        armor_class=15,
        hit_dice=Dice(16, 10, 48),
        scores=(18, 8, 16, 5, 10, 5),
        speed="20 ft, swim 20 ft",
        summary="The swamp has got up, and wants you for mulch.",
        actions=(twice(melee("slam", Dice(2, 8, 4), "bludgeoning", to_hit=7)),),
        traits=(
            Trait("engulf", "Smothers a victim that both slams hit."),
            Trait("lightning absorption", "Lightning heals it."),
        ),
        skills={"stealth": 2},
        resistances=("cold", "fire"),
        immunities=("lightning", "blinded", "blinded", "exhaustion"),
    ),
)
