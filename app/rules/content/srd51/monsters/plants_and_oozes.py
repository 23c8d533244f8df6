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

# fmt: off
MONSTERS = (
    Monster("violet fungus", "medium", "plant", 1 / 4, 5, Dice(4, 8), (3, 1, 10, 1, 3, 1), "5 ft",
            "A handsome purple toadstool, which makes its own compost.",
            actions=(twice(melee("rotting touch", 2, Dice(1, 8), "necrotic")),),
            traits=(Trait("flailing stalks",
                          "Lashes out 1d4 times a turn; here it is always twice."),
                    FALSE_APPEARANCE),
            immunities=("blinded", "blinded", "frightened")),
    Monster("gray ooze", "medium", "ooze", 1 / 2, 8, Dice(3, 8, 9), (12, 6, 16, 1, 6, 2),
            "10 ft, climb 10 ft",
            "A wet flagstone with a taste for ironwork.",
            actions=(melee("pseudopod", 3, Dice(1, 6, 1), "bludgeoning",
                           Damage(Dice(2, 6), "acid")),),
            traits=(Trait("corrode metal", "Eats away the weapons and armour that touch it."),
                    AMORPHOUS, FALSE_APPEARANCE),
            skills={"stealth": 2}, resistances=("acid", "cold", "fire"),
            immunities=("blinded", "charmed", "deafened", "exhaustion", "frightened", "prone")),
    Monster("ochre jelly", "large", "ooze", 2, 8, Dice(6, 10, 12), (15, 6, 14, 2, 6, 1),
            "10 ft, climb 10 ft",
            "A cartload of mustard that comes under the door.",
            actions=(melee("pseudopod", 4, Dice(2, 6, 2), "bludgeoning",
                           Damage(Dice(1, 6), "acid")),),
            traits=(SPLIT, AMORPHOUS, SPIDER_CLIMB),
            resistances=("acid",),
            immunities=("lightning", "slashing", "blinded", "blinded", "charmed", "exhaustion",
                        "frightened", "prone")),
    Monster("black pudding", "large", "ooze", 4, 7, Dice(10, 10, 30), (16, 5, 16, 1, 6, 1),
            "20 ft, climb 20 ft",
            "The reason that this corridor is so very clean.",
            actions=(melee("pseudopod", 5, Dice(1, 6, 3), "bludgeoning",
                           Damage(Dice(4, 8), "acid")),),
            traits=(hurts_to_touch("corrosive form", Dice(1, 8), "acid"),
                    Trait("ruined gear", "Eats away the weapons and armour that touch it."),
                    SPLIT, AMORPHOUS, SPIDER_CLIMB),
            immunities=("acid", "cold", "lightning", "slashing", "blinded", "charmed", "exhaustion",
                        "frightened", "prone")),
    Monster("shambling mound", "large", "plant", 5, 15, Dice(16, 10, 48), (18, 8, 16, 5, 10, 5),
            "20 ft, swim 20 ft",
            "The swamp has got up, and wants you for mulch.",
            actions=(twice(melee("slam", 7, Dice(2, 8, 4), "bludgeoning")),),
            traits=(Trait("engulf", "Smothers a victim that both slams hit."),
                    Trait("lightning absorption", "Lightning heals it.")),
            skills={"stealth": 2}, resistances=("cold", "fire"),
            immunities=("lightning", "blinded", "blinded", "exhaustion")),
)
# fmt: on
