"""Arms and armour that fight on their own."""

from app.rules.content.srd51.monsters.attacks import melee, twice
from app.rules.content.srd51.monsters.noncombat_traits import ANTIMAGIC, FALSE_APPEARANCE
from app.rules.core.dice import Dice
from app.rules.schema.monsters import Monster

# fmt: off
MONSTERS = (
    Monster("flying sword", "small", "construct", 1 / 4, 17, Dice(5, 6), (12, 15, 11, 1, 5, 1),
            "0 ft, fly 50 ft (hover)",
            "Its owner died long ago, and it has managed without.",
            actions=(melee("longsword", 3, Dice(1, 8, 1), "slashing"),),
            traits=(ANTIMAGIC, FALSE_APPEARANCE),
            saves={"Dexterity": 4},
            immunities=("poison", "psychic", "blinded", "blinded", "charmed", "frightened",
                        "paralyzed", "petrified", "poisoned")),
    Monster("animated armor", "medium", "construct", 1, 18, Dice(6, 8, 6), (14, 11, 13, 1, 3, 1),
            "25 ft",
            "Nobody is in it, and nobody gets past it.",
            actions=(twice(melee("slam", 4, Dice(1, 6, 2), "bludgeoning")),),
            traits=(ANTIMAGIC, FALSE_APPEARANCE),
            immunities=("poison", "psychic", "blinded", "charmed", "deafened", "exhaustion",
                        "frightened", "paralyzed", "petrified", "poisoned")),
)
# fmt: on
