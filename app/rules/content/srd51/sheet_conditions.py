"""The conditions that a player can mark on a sheet, as they are played at a table."""

from app.rules.content.srd51 import conditions as battle
from app.rules.schema.characters import SheetCondition
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.schema.modifiers import (
    HALF_SPEED,
    NO_SPEED,
    disadvantage,
    immunity,
    resistance,
)

_DEFENSELESS = "You fail Strength and Dexterity saves, and attacks on you have advantage."
_HELPLESS = f"{_DEFENSELESS} A hit from within 5 feet is critical."
# What each level of exhaustion adds to those before it.
_EXHAUSTION = (
    ("Disadvantage on checks.", disadvantage("checks")),
    ("Half speed, and disadvantage on checks.", (HALF_SPEED,)),
    (
        "Half speed, and disadvantage on checks, attacks and saves.",
        disadvantage("attacks", "saves"),
    ),
    (
        "Half speed, half your hit point maximum, and disadvantage on checks, attacks and saves.",
        (),
    ),
    (
        "Speed 0, half your hit point maximum, and disadvantage on checks, attacks and saves.",
        (NO_SPEED,),
    ),
    ("Death.", ()),
)


def _exhaustion(level: int) -> SheetCondition:
    summary, _ = _EXHAUSTION[level - 1]
    modifiers = tuple(modifier for _, added in _EXHAUSTION[:level] for modifier in added)
    return SheetCondition(
        f"exhaustion {level}",
        summary,
        modifiers,
        exhaustion=level,
        hit_point_percent=50 if level >= 4 else 100,
        fatal=level == len(_EXHAUSTION),
    )


SHEET_CONDITIONS = (
    SheetCondition(
        "blinded",
        "You fail any check that needs sight. Your attacks have disadvantage, and attacks on you "
        "have advantage.",
        battle.BLINDED.modifiers,
    ),
    SheetCondition(
        "charmed",
        "You cannot attack your charmer or aim anything harmful at them. They have advantage on "
        "social checks with you.",
    ),
    SheetCondition("deafened", "You fail any check that needs hearing."),
    SheetCondition(
        "frightened",
        "Disadvantage on attacks and checks while what you fear is in sight. You cannot choose to "
        "move nearer to it.",
        battle.FRIGHTENED.modifiers,
    ),
    SheetCondition(
        "grappled",
        "Speed 0, until you escape, are moved out of reach, or your grappler is incapacitated.",
        (*battle.GRAPPLED.modifiers, NO_SPEED),
    ),
    SheetCondition(
        "incapacitated", "You take no actions or reactions.", battle.INCAPACITATED.modifiers
    ),
    SheetCondition(
        "invisible",
        "Your attacks have advantage, and attacks on you have disadvantage. You can hide anywhere, "
        "but noise and tracks give you away.",
        battle.UNSEEN,
    ),
    SheetCondition(
        "paralyzed",
        f"You cannot act, move or speak. {_HELPLESS}",
        (*battle.PARALYZED.modifiers, NO_SPEED),
    ),
    SheetCondition(
        "petrified",
        "You are stone: unaware, ten times as heavy, and unable to act, move or speak. You resist "
        f"all damage, and are immune to poison and disease. {_DEFENSELESS}",
        (*battle.DEFENSELESS, NO_SPEED, *resistance(*DAMAGE_TYPES), *immunity("poison")),
    ),
    SheetCondition("poisoned", "Disadvantage on attacks and checks.", battle.POISONED.modifiers),
    SheetCondition(
        "prone",
        "You crawl at half pace, or spend half your speed to stand. Your attacks have "
        "disadvantage. Attacks on you have advantage within 5 feet, and disadvantage beyond.",
        battle.PRONE.modifiers,
    ),
    SheetCondition(
        "restrained",
        "Speed 0, and disadvantage on attacks and Dexterity saves. Attacks on you have advantage.",
        (*battle.RESTRAINED.modifiers, NO_SPEED),
    ),
    SheetCondition(
        "stunned",
        f"You cannot act or move, and can barely speak. {_DEFENSELESS}",
        (*battle.STUNNED.modifiers, NO_SPEED),
    ),
    SheetCondition(
        "unconscious",
        f"You drop what you hold, fall prone, and cannot act, move or speak. {_HELPLESS}",
        (*battle.ASLEEP.modifiers, NO_SPEED),
        unconscious=True,
    ),
    *map(_exhaustion, range(1, len(_EXHAUSTION) + 1)),
)
