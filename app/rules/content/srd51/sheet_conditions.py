"""The conditions that a player can mark on a sheet, as they are played at a table."""

EXHAUSTION = {
    f"exhaustion {level}": summary
    for level, summary in enumerate(
        (
            "Disadvantage on checks.",
            "Half speed, and disadvantage on checks.",
            "Half speed, and disadvantage on checks, attacks and saves.",
            "As exhaustion 3, and half your maximum hit points.",
            "As exhaustion 4, and you cannot move.",
            "Death.",
        ),
        start=1,
    )
}
SHEET_CONDITIONS = {
    "blinded": "You cannot see. Your attacks have disadvantage, and attacks on you advantage.",
    "charmed": "You cannot attack your charmer, who has advantage in dealing with you.",
    "deafened": "You cannot hear.",
    "frightened": "Disadvantage on attacks and checks in sight of your fear; you cannot approach.",
    "grappled": "You cannot move.",
    "incapacitated": "You take no actions or reactions.",
    "invisible": "Your attacks have advantage, and attacks on you disadvantage.",
    "paralyzed": "As stunned, and a hit from beside you is critical.",
    "petrified": "You are stone: as stunned, but you resist all damage.",
    "poisoned": "Disadvantage on attacks and checks.",
    "prone": "You crawl and attack with disadvantage. You are easy to hit only from beside you.",
    "restrained": "You cannot move, are easy to hit, and attack and dodge with disadvantage.",
    "stunned": "You cannot act or move, fail Strength and Dexterity saves, and are easy to hit.",
    "unconscious": "As paralysed, and you fall prone, unaware.",
    **EXHAUSTION,
}
INCAPACITATING = ("incapacitated", "paralyzed", "petrified", "stunned", "unconscious")
