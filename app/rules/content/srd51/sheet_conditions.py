"""The conditions that a player can mark on a sheet, as they are played at a table."""

from app.rules.schema.characters import SheetCondition

SHEET_CONDITIONS = (
    SheetCondition(
        "blinded", "You cannot see. Your attacks have disadvantage, and attacks on you advantage."
    ),
    SheetCondition(
        "charmed", "You cannot attack your charmer, who has advantage in dealing with you."
    ),
    SheetCondition("deafened", "You cannot hear."),
    SheetCondition(
        "frightened",
        "Disadvantage on attacks and checks in sight of your fear; you cannot approach.",
    ),
    SheetCondition("grappled", "You cannot move."),
    SheetCondition("incapacitated", "You take no actions or reactions.", incapacitates=True),
    SheetCondition("invisible", "Your attacks have advantage, and attacks on you disadvantage."),
    SheetCondition(
        "paralyzed", "As stunned, and a hit from beside you is critical.", incapacitates=True
    ),
    SheetCondition(
        "petrified", "You are stone: as stunned, but you resist all damage.", incapacitates=True
    ),
    SheetCondition("poisoned", "Disadvantage on attacks and checks."),
    SheetCondition(
        "prone", "You crawl and attack with disadvantage. You are easy to hit only from beside you."
    ),
    SheetCondition(
        "restrained", "You cannot move, are easy to hit, and attack and dodge with disadvantage."
    ),
    SheetCondition(
        "stunned",
        "You cannot act or move, fail Strength and Dexterity saves, and are easy to hit.",
        incapacitates=True,
    ),
    SheetCondition("unconscious", "As paralysed, and you fall prone, unaware.", incapacitates=True),
    SheetCondition("exhaustion 1", "Disadvantage on checks.", exhaustion=1),
    SheetCondition("exhaustion 2", "Half speed, and disadvantage on checks.", exhaustion=2),
    SheetCondition(
        "exhaustion 3", "Half speed, and disadvantage on checks, attacks and saves.", exhaustion=3
    ),
    SheetCondition(
        "exhaustion 4", "As exhaustion 3, and half your maximum hit points.", exhaustion=4
    ),
    SheetCondition("exhaustion 5", "As exhaustion 4, and you cannot move.", exhaustion=5),
    SheetCondition("exhaustion 6", "Death.", exhaustion=6),
)
