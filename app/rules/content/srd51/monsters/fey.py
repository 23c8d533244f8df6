"""Sprites, hags and other folk of the wild places."""

from msgspec.structs import replace

from app.rules.content.srd51.conditions import CHARMED, FRIGHTENED, POISONED
from app.rules.content.srd51.monsters.attacks import condition_save, melee, ranged
from app.rules.content.srd51.monsters.beast_traits import mimicry
from app.rules.content.srd51.monsters.conditions import UNCONSCIOUS
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMPHIBIOUS,
    KEEN_HEARING_AND_SMELL,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import if_failed_badly, once_each
from app.rules.content.srd51.monsters.traits import INVISIBILITY, MAGIC_RESISTANCE
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Cost, Save, Special, Trait, Trigger
from app.rules.schema.monsters import Caster, Monster

SPRITE_POISON = Save("Constitution", (Apply(POISONED), if_failed_badly(Apply(UNCONSCIOUS))), dc=10)
FEY_CHARM = Action(
    "fey charm",
    (
        Save(
            "Wisdom",
            (Apply(CHARMED),),
            dc=14,
            magic=True,
            only=("humanoid", "beast"),
            never=("blind",),
        ),
    ),
    costs=(Cost("fey charm"),),
    sight="target",
    area="within 30 ft",
    details=(
        "For a day the victim treats her as a dear friend, with a new save whenever her side "
        "harms it. A success gives a day's immunity. She can hold one humanoid and three beasts."
    ),
)
HORRIFIC_APPEARANCE = Trait(
    "horrific appearance",
    "A humanoid within 30 ft who sees her true face makes a DC 11 Wisdom save, or is frightened "
    "for a minute.",
    triggers=(
        Trigger(
            "horrific appearance",
            on="turn",
            mechanic="gaze",
            effects=(
                once_each(
                    "horrific appearance",
                    replace(condition_save("Wisdom", FRIGHTENED, dc=11), only=("humanoid",)),
                ),
            ),
        ),
    ),
    details=(
        "It saves again each turn, with disadvantage while she is in sight, and is then immune "
        "for a day. Looking away avoids the save, but gives disadvantage on attacks at her."
    ),
)
DEATH_GLARE = Action(
    "death glare",
    (
        Save(
            "Wisdom",
            (Special("slay"),),
            dc=11,
            magic=True,
            only=("frightened",),
            never=("blind",),
        ),
    ),
    sight="target",
    area="within 30 ft",
    details="Only on a frightened foe who can see her.",
)


def illusory_appearance(guise: str, *, dc: int) -> Trait:
    """Return a hag's disguise."""
    summary = (
        f"Looks like {guise} of her size, until touched or seen through by DC {dc} Investigation."
    )
    return Trait("illusory appearance", summary, listed_as="action", noncombat=True)


MONSTERS = (
    Monster(
        "sprite",
        size="tiny",
        creature_type="fey",
        alignment="neutral good",
        challenge=1 / 4,
        armor_class=15,
        armor="leather armor",
        hit_dice=Dice(1, 4),
        scores=(3, 18, 10, 14, 13, 11),
        speed="10 ft, fly 40 ft",
        summary="Knows what is in your heart, and has an arrow for it.",
        actions=(
            melee("longsword", Dice(0, 0, 1), "slashing", to_hit=2),
            ranged(
                "shortbow",
                Dice(0, 0, 1),
                "piercing",
                SPRITE_POISON,
                to_hit=6,
                feet="40/160",
                details="A save of 5 or less means sleep, until hurt or shaken awake.",
            ),
            INVISIBILITY,
        ),
        traits=(
            Trait(
                "heart sight",
                "A touch reads a mood, and an alignment too unless a DC 10 Charisma save is "
                "made. Celestials, fiends and undead always fail.",
                listed_as="action",
                noncombat=True,
            ),
        ),
        skills={"perception": 3, "stealth": 8},
        languages="Common, Elvish, Sylvan",
    ),
    Monster(
        "blink dog",
        size="medium",
        creature_type="fey",
        alignment="lawful good",
        challenge=1 / 4,
        armor_class=13,
        hit_dice=Dice(4, 8, 4),
        scores=(12, 17, 12, 10, 13, 11),
        speed="40 ft",
        summary="A good dog. Here. No, here.",
        actions=(melee("bite", Dice(1, 6, 1), "piercing", to_hit=3),),
        traits=(
            KEEN_HEARING_AND_SMELL,
            Trait(
                "teleport",
                "Blinks up to 40 ft, and bites before or after. Recharges on 4 or more.",
                listed_as="action",
                noncombat=True,
            ),
        ),
        skills={"perception": 3, "stealth": 5},
        languages="Blink Dog, understands Sylvan but can't speak it",
    ),
    Monster(
        "satyr",
        size="medium",
        creature_type="fey",
        alignment="chaotic neutral",
        challenge=1 / 2,
        armor_class=14,
        armor="leather armor",
        hit_dice=Dice(7, 8),
        scores=(12, 16, 11, 12, 10, 14),
        speed="40 ft",
        summary="Was not invited, and has brought the wine.",
        actions=(
            melee("ram", Dice(2, 4, 1), "bludgeoning", to_hit=3),
            melee("shortsword", Dice(1, 6, 3), "piercing", to_hit=5),
            ranged("shortbow", Dice(1, 6, 3), "piercing", to_hit=5, feet="80/320"),
        ),
        traits=(MAGIC_RESISTANCE,),
        skills={"perception": 2, "performance": 6, "stealth": 5},
        languages="Common, Elvish, Sylvan",
    ),
    Monster(
        "dryad",
        size="medium",
        creature_type="fey",
        alignment="neutral",
        challenge=1,
        armor_class=11,
        armor="16 with barkskin",
        hit_dice=Dice(5, 8),
        scores=(10, 12, 11, 14, 15, 18),
        speed="30 ft",
        summary="Would like you to put down the axe and stay for ever.",
        actions=(
            melee(
                "club",
                Dice(1, 4),
                "bludgeoning",
                to_hit=2,
                details="With shillelagh: +6 to hit, for 1d8+4.",
            ),
            FEY_CHARM,
        ),
        traits=(
            MAGIC_RESISTANCE,
            noncombat(
                "speak with beasts and plants", "Chats with anything that has fur or leaves."
            ),
            noncombat(
                "tree stride",
                "Once a turn, for 10 ft of movement, steps between big trees up to 60 ft apart.",
            ),
        ),
        skills={"perception": 4, "stealth": 5},
        senses="darkvision 60 ft",
        languages="Elvish, Sylvan",
        pools={"fey charm": 1},
        caster=Caster(
            "Charisma",
            level=1,
            dc=14,
            attack=6,
            at_will=("druidcraft",),
            per_day={
                "entangle": 3,
                "goodberry": 3,
                "barkskin": 1,
                "pass without trace": 1,
                "shillelagh": 1,
            },
        ),
    ),
    Monster(
        "sea hag",
        size="medium",
        creature_type="fey",
        alignment="chaotic evil",
        challenge=2,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(7, 8, 21),
        scores=(16, 13, 16, 12, 12, 13),
        speed="30 ft, swim 40 ft",
        summary="What the tide left, and it is looking at you.",
        actions=(melee("claws", Dice(2, 6, 3), "slashing", to_hit=5), DEATH_GLARE),
        traits=(AMPHIBIOUS, HORRIFIC_APPEARANCE, illusory_appearance("someone ugly", dc=16)),
        senses="darkvision 60 ft",
        languages="Aquan, Common, Giant",
    ),
    Monster(
        "green hag",
        size="medium",
        creature_type="fey",
        alignment="neutral evil",
        challenge=3,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(11, 8, 33),
        scores=(18, 12, 16, 13, 14, 14),
        speed="30 ft",
        summary="Has just what you need, dearie, and hardly wants anything for it.",
        actions=(
            melee("claws", Dice(2, 8, 4), "slashing", to_hit=6),
            replace(
                INVISIBILITY, name="invisible passage", details="She leaves no tracks meanwhile."
            ),
        ),
        traits=(AMPHIBIOUS, mimicry(dc=14), illusory_appearance("anyone", dc=20)),
        skills={"arcana": 3, "deception": 4, "perception": 4, "stealth": 3},
        senses="darkvision 60 ft",
        languages="Common, Draconic, Sylvan",
        caster=Caster(
            "Charisma",
            level=3,
            dc=12,
            attack=4,
            at_will=("dancing lights", "minor illusion", "vicious mockery"),
        ),
    ),
)
