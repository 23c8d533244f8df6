"""Ogres, trolls and their kin."""

from app.rules.content.srd51.monsters.attacks import melee, multiattack, ranged, twice
from app.rules.content.srd51.monsters.noncombat_traits import KEEN_SMELL
from app.rules.core.dice import Dice
from app.rules.schema.actions import Trait, Trigger
from app.rules.schema.modifiers import advantage
from app.rules.schema.monsters import Monster

REGENERATION = Trait(
    "regeneration",
    "Heals 10 hit points each turn, unless acid or fire has touched it since the last.",
    triggers=(
        Trigger("regeneration", on="turn", mechanic="regenerate", plus=10, names=("acid", "fire")),
    ),
)

MONSTERS = (
    Monster(
        "ogre",
        size="large",
        creature_type="giant",
        challenge=2,
        armor_class=11,
        hit_dice=Dice(7, 10, 21),
        scores=(19, 8, 16, 5, 7, 7),
        speed="40 ft",
        summary="Carries most of a tree, and counts as far as dinner.",
        actions=(
            melee("greatclub", Dice(2, 8, 4), "bludgeoning", to_hit=6),
            ranged("javelin", Dice(2, 6, 4), "piercing", to_hit=6),
        ),
    ),
    Monster(
        "ettin",
        size="large",
        creature_type="giant",
        challenge=4,
        armor_class=12,
        hit_dice=Dice(10, 10, 30),
        scores=(21, 8, 17, 6, 10, 8),
        speed="40 ft",
        summary="Two heads that agree about nothing except you.",
        actions=(
            multiattack(
                melee("battleaxe", Dice(2, 8, 5), "slashing", to_hit=7),
                melee("morningstar", Dice(2, 8, 5), "piercing", to_hit=7),
            ),
        ),
        traits=(
            Trait(
                "two heads",
                "Advantage on saves against charm and fear.",
                modifiers=advantage("saves against charmed", "saves against frightened"),
            ),
            Trait("second opinion", "Also hard to blind, deafen, stun or knock out."),
            Trait("wakeful", "Its heads sleep in shifts."),
        ),
        skills={"perception": 4},
    ),
    Monster(
        "troll",
        size="large",
        creature_type="giant",
        challenge=5,
        armor_class=15,
        hit_dice=Dice(8, 10, 40),
        scores=(18, 13, 20, 7, 9, 7),
        speed="30 ft",
        summary="Its wounds close as you watch. Bring fire.",
        actions=(
            multiattack(
                melee("bite", Dice(1, 6, 4), "piercing", to_hit=7),
                twice(melee("claw", Dice(2, 6, 4), "slashing", to_hit=7)),
            ),
        ),
        traits=(
            REGENERATION,
            Trait("rising again", "Gets up from 0 hit points unless burnt by fire or acid."),
            KEEN_SMELL,
        ),
        skills={"perception": 2},
    ),
    Monster(
        "hill giant",
        size="huge",
        creature_type="giant",
        challenge=5,
        armor_class=13,
        hit_dice=Dice(10, 12, 40),
        scores=(21, 8, 19, 5, 9, 6),
        speed="40 ft",
        summary="An appetite the size of a barn, with arms to match.",
        actions=(
            twice(melee("greatclub", Dice(3, 8, 5), "bludgeoning", to_hit=8)),
            ranged("rock", Dice(3, 10, 5), "bludgeoning", to_hit=8),
        ),
        skills={"perception": 2},
    ),
)
