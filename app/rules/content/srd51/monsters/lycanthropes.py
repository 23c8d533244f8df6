"""Lycanthropes. Each row is the hybrid form, which has the weapons of the other two."""

from app.rules.content.srd51.monsters.attacks import melee, ranged, routine, twice, volley
from app.rules.content.srd51.monsters.beast_traits import charge, relentless, run_down
from app.rules.content.srd51.monsters.noncombat_traits import (
    KEEN_HEARING_AND_SMELL,
    KEEN_SMELL,
    noncombat,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Trait
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.monsters import Monster

SILVER = Trait("silver", "Silvered weapons get past its immunity.")


def shapechanger(beast: str, differences: str) -> Trait:
    """Return the trait of changing between a person, a hybrid and a beast."""
    return noncombat(
        "shapechanger", f"Takes an action to become a person, a {beast} or a hybrid. {differences}"
    )


def curse_note(*, dc: int) -> str:
    """Return the note on an attack that spreads lycanthropy, which shows only after the fight."""
    return f"A humanoid makes a DC {dc} Constitution save, or catches its lycanthropy."


WERERAT_HAND_CROSSBOW = ranged("hand crossbow", Dice(1, 6, 2), "piercing", to_hit=4, feet="30/120")
WERETIGER_LONGBOW = ranged("longbow", Dice(1, 8, 2), "piercing", to_hit=4, feet="150/600")
WERETIGER_CLAW = melee("claw", Dice(1, 8, 3), "slashing", to_hit=5)
WERETIGER_BITE = melee("bite", Dice(1, 10, 3), "piercing", to_hit=5, details=curse_note(dc=13))

MONSTERS = (
    Monster(
        "wererat",
        size="medium",
        creature_type="humanoid",
        subtype="human, shapechanger",
        alignment="lawful evil",
        challenge=2,
        armor_class=12,
        hit_dice=Dice(6, 8, 6),
        scores=(10, 15, 12, 11, 10, 8),
        speed="30 ft",
        summary="Knows every drain in the city, and who owes what to whom.",
        actions=(
            *routine(
                melee("bite", Dice(1, 4, 2), "piercing", to_hit=4, details=curse_note(dc=11)),
                melee("shortsword", Dice(1, 6, 2), "piercing", to_hit=4),
            ),
            volley(WERERAT_HAND_CROSSBOW),
            WERERAT_HAND_CROSSBOW,
        ),
        traits=(shapechanger("giant rat", "The rat is Small."), KEEN_SMELL, SILVER),
        skills={"perception": 2, "stealth": 4},
        immunities=NONMAGICAL,
        senses="darkvision 60 ft",
        languages="Common, but not as a beast",
        aliases=("wererat, human form", "wererat, hybrid form", "wererat, rat form"),
    ),
    Monster(
        "werewolf",
        size="medium",
        creature_type="humanoid",
        subtype="human, shapechanger",
        alignment="chaotic evil",
        challenge=3,
        armor_class=12,
        armor="natural armor; 11 as a person",
        hit_dice=Dice(9, 8, 18),
        scores=(15, 13, 14, 10, 11, 10),
        speed="30 ft",
        summary="A good neighbour for twenty-seven nights in twenty-eight.",
        actions=(
            *routine(
                melee("bite", Dice(1, 8, 2), "piercing", to_hit=4, details=curse_note(dc=12)),
                melee("claws", Dice(2, 4, 2), "slashing", to_hit=4),
            ),
            melee(
                "spear",
                Dice(1, 6, 2),
                "piercing",
                to_hit=4,
                thrown="20/60",
                details="1d8+2 in two hands.",
            ),
        ),
        traits=(shapechanger("wolf", "The wolf runs 40 ft."), KEEN_HEARING_AND_SMELL, SILVER),
        skills={"perception": 4, "stealth": 3},
        immunities=NONMAGICAL,
        languages="Common, but not as a beast",
        aliases=("werewolf, human form", "werewolf, hybrid form", "werewolf, wolf form"),
    ),
    Monster(
        "wereboar",
        size="medium",
        creature_type="humanoid",
        subtype="human, shapechanger",
        alignment="neutral evil",
        challenge=4,
        armor_class=11,
        armor="natural armor; 10 as a person",
        hit_dice=Dice(12, 8, 24),
        scores=(17, 10, 15, 10, 11, 8),
        speed="30 ft",
        summary="Much the same at any phase of the moon, but for the tusks.",
        actions=routine(
            melee("tusks", Dice(2, 6, 3), "slashing", to_hit=5, details=curse_note(dc=12)),
            melee("maul", Dice(2, 6, 3), "bludgeoning", to_hit=5),
        ),
        traits=(
            shapechanger("boar", "The boar runs 40 ft."),
            charge("tusks", Dice(2, 6), "slashing", dc=13, feet=15),
            relentless(14),
            SILVER,
        ),
        skills={"perception": 2},
        immunities=NONMAGICAL,
        languages="Common, but not as a beast",
        pools={"relentless": 1},
        aliases=("wereboar, boar form", "wereboar, human form", "wereboar, hybrid form"),
    ),
    Monster(
        "weretiger",
        size="medium",
        creature_type="humanoid",
        subtype="human, shapechanger",
        alignment="neutral",
        challenge=4,
        armor_class=12,
        hit_dice=Dice(16, 8, 48),
        scores=(17, 15, 16, 10, 13, 11),
        speed="30 ft",
        summary="Keeps to itself, keeps its whiskers clean and keeps what it catches.",
        actions=(
            *routine(twice(WERETIGER_CLAW)),
            *routine(
                twice(melee("scimitar", Dice(1, 6, 3), "slashing", to_hit=5)), name="two cuts"
            ),
            volley(WERETIGER_LONGBOW),
            WERETIGER_LONGBOW,
            WERETIGER_BITE,
        ),
        traits=(
            shapechanger("tiger", "The tiger is Large, and runs 40 ft."),
            KEEN_HEARING_AND_SMELL,
            run_down("pounce", WERETIGER_CLAW, WERETIGER_BITE, dc=14, feet=15),
            SILVER,
        ),
        skills={"perception": 5, "stealth": 4},
        immunities=NONMAGICAL,
        senses="darkvision 60 ft",
        languages="Common, but not as a beast",
        aliases=(
            *("weretiger, human form", "weretiger, hybrid form"),
            "weretiger, tiger form",
        ),
    ),
    Monster(
        "werebear",
        size="medium",
        creature_type="humanoid",
        subtype="human, shapechanger",
        alignment="neutral good",
        challenge=5,
        armor_class=11,
        armor="natural armor; 10 as a person",
        hit_dice=Dice(18, 8, 54),
        scores=(19, 10, 17, 11, 12, 12),
        speed="40 ft, climb 30 ft",
        summary="Lives far from other people, out of kindness.",
        actions=(
            *routine(twice(melee("claw", Dice(2, 8, 4), "slashing", to_hit=7))),
            *routine(
                twice(melee("greataxe", Dice(1, 12, 4), "slashing", to_hit=7)), name="two chops"
            ),
            melee("bite", Dice(2, 10, 4), "piercing", to_hit=7, details=curse_note(dc=14)),
        ),
        traits=(
            shapechanger("bear", "It is Large except as a person, who walks 30 ft."),
            KEEN_SMELL,
            SILVER,
        ),
        skills={"perception": 7},
        immunities=NONMAGICAL,
        languages="Common, but not as a beast",
        aliases=("werebear, bear form", "werebear, human form", "werebear, hybrid form"),
    ),
)
