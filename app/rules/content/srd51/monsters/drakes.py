"""The lesser kin of dragons."""

from app.rules.content.srd51.actions import VAST_AREA
from app.rules.content.srd51.conditions import POISONED
from app.rules.content.srd51.monsters.attacks import (
    breath,
    damage_save,
    knock_prone,
    melee,
    multiattack,
    poison_save,
    routine,
    twice,
)
from app.rules.content.srd51.monsters.conditions import UNCONSCIOUS
from app.rules.content.srd51.monsters.noncombat_traits import AMPHIBIOUS, noncombat
from app.rules.content.srd51.monsters.powers import if_failed_badly
from app.rules.content.srd51.monsters.traits import MAGIC_RESISTANCE
from app.rules.core.dice import Dice
from app.rules.schema.actions import HOUR, Apply, Save
from app.rules.schema.monsters import Monster

DROWSY_VENOM = Save(
    "Constitution",
    (Apply(POISONED, rounds=HOUR), if_failed_badly(Apply(UNCONSCIOUS, rounds=HOUR))),
    dc=11,
)
WYVERN_STINGER = melee(
    "stinger", Dice(2, 6, 4), "piercing", poison_save(Dice(7, 6), dc=15), to_hit=7, reach=10
)
TURTLE_BITE = melee("bite", Dice(3, 12, 7), "piercing", to_hit=13, reach=15)
TURTLE_TAIL = melee(
    "tail",
    Dice(3, 12, 7),
    "bludgeoning",
    knock_prone(dc=20),
    to_hit=13,
    reach=15,
    details="A failed save also means a 10 ft shove.",
)

MONSTERS = (
    Monster(
        "pseudodragon",
        size="tiny",
        creature_type="dragon",
        alignment="neutral good",
        challenge=1 / 4,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(2, 4, 2),
        scores=(6, 15, 13, 10, 12, 10),
        speed="15 ft, fly 60 ft",
        summary="A cat in all but shape, with a sting for people who say so.",
        actions=(
            melee("bite", Dice(1, 4, 2), "piercing", to_hit=4),
            melee(
                "sting",
                Dice(1, 4, 2),
                "piercing",
                DROWSY_VENOM,
                to_hit=4,
                details="Both last an hour. A wound or a shake ends the sleep.",
            ),
        ),
        traits=(
            MAGIC_RESISTANCE,
            noncombat("keen senses", "Advantage on noticing by eye, ear or nose."),
            noncombat(
                "limited telepathy", "Shares moods and pictures with any speaker within 100 ft."
            ),
        ),
        skills={"perception": 3, "stealth": 4},
        senses="blindsight 10 ft, darkvision 60 ft",
        languages="understands Common and Draconic but cannot speak",
    ),
    Monster(
        "wyvern",
        size="large",
        creature_type="dragon",
        alignment="unaligned",
        challenge=6,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(13, 10, 39),
        scores=(19, 10, 16, 5, 12, 6),
        speed="20 ft, fly 80 ft",
        summary="A dragon with the conversation left out, and a stinger put in.",
        actions=(
            *routine(melee("bite", Dice(2, 6, 4), "piercing", to_hit=7, reach=10), WYVERN_STINGER),
            *routine(
                melee("claws", Dice(2, 8, 4), "slashing", to_hit=7),
                WYVERN_STINGER,
                name="claws and stinger",
            )[:2],
        ),
        skills={"perception": 4},
        senses="darkvision 60 ft",
    ),
    Monster(
        "dragon turtle",
        size="gargantuan",
        creature_type="dragon",
        alignment="neutral",
        challenge=17,
        armor_class=20,
        armor="natural armor",
        hit_dice=Dice(22, 20, 110),
        scores=(25, 10, 20, 10, 12, 12),
        speed="20 ft, swim 40 ft",
        summary="The island was not on the chart, and now it is coming to the boil.",
        actions=(
            *routine(
                TURTLE_BITE, twice(melee("claw", Dice(2, 8, 7), "slashing", to_hit=13, reach=10))
            ),
            multiattack(TURTLE_TAIL, TURTLE_BITE, name="tail and bite"),
            TURTLE_TAIL,
            breath(
                "steam breath",
                damage_save("Constitution", Dice(15, 6), "fire", dc=18),
                targets=VAST_AREA,
                area="60 ft cone",
                details="Water gives no resistance to it.",
            ),
        ),
        traits=(AMPHIBIOUS,),
        saves={"Dexterity": 6, "Constitution": 11, "Wisdom": 7},
        resistances=("fire",),
        senses="darkvision 120 ft",
        languages="Aquan, Draconic",
    ),
)
