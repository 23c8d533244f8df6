"""Constructs: animated weapons and armour."""

from app.rules.content.srd51.monsters.attacks import melee, twice
from app.rules.content.srd51.monsters.noncombat_traits import ANTIMAGIC, FALSE_APPEARANCE
from app.rules.core.dice import Dice
from app.rules.schema.monsters import Monster

MONSTERS = (
    Monster(
        "flying sword",
        size="small",
        creature_type="construct",
        challenge=1 / 4,
        armor_class=17,
        hit_dice=Dice(5, 6),
        scores=(12, 15, 11, 1, 5, 1),
        speed="0 ft, fly 50 ft (hover)",
        summary="Its owner died long ago, and it has managed without.",
        actions=(melee("longsword", Dice(1, 8, 1), "slashing", to_hit=3),),
        traits=(ANTIMAGIC, FALSE_APPEARANCE),
        saves={"Dexterity": 4},
        immunities=(
            "poison",
            "psychic",
            "blinded",
            "blinded",
            "charmed",
            "frightened",
            "paralyzed",
            "petrified",
            "poisoned",
        ),
    ),
    Monster(
        "animated armor",
        size="medium",
        creature_type="construct",
        challenge=1,
        armor_class=18,
        hit_dice=Dice(6, 8, 6),
        scores=(14, 11, 13, 1, 3, 1),
        speed="25 ft",
        summary="Nobody is in it, and nobody gets past it.",
        actions=(twice(melee("slam", Dice(1, 6, 2), "bludgeoning", to_hit=4)),),
        traits=(ANTIMAGIC, FALSE_APPEARANCE),
        immunities=(
            "poison",
            "psychic",
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "paralyzed",
            "petrified",
            "poisoned",
        ),
    ),
)
