"""Write a hero's file."""

import json
import unicodedata
from collections.abc import Mapping
from typing import Any

from app.rules.core.character import Character
from app.rules.schema.compendium import Compendium
from app.rules.sheet.breakdown import Breakdown
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.weapons import WeaponAttack

FORMAT = 1


def write_hero(compendium: Compendium, character: Character) -> bytes:
    """Return the file's bytes."""
    text = json.dumps(hero_document(compendium, character), indent=2, ensure_ascii=False)
    return f"{text}\n".encode()


def hero_document(compendium: Compendium, character: Character) -> dict[str, Any]:
    """Return the file's contents. The sheet is for other programs, and is never read back."""
    return {
        "format": FORMAT,
        "character": file_fields(character),
        "sheet": _sheet_summary(sheet_of(compendium, character)),
    }


def file_fields(character: Character) -> dict[str, Any]:
    """Return the character's keys that format 1 has. There, every level is in the one class."""
    unused = [key for key in ("Adjustments", "Companions") if not character.get(key)]
    return {key: value for key, value in character.items() if key not in ("ClassByLevel", *unused)}


def file_name(character: Character) -> str:
    """Return a file name of only letters, digits and hyphens, which every system accepts.

    >>> file_name({"Name": "../Zoë, the 3rd!", "Class": "bard"})
    'bard-Zoë-the-3rd.json'
    """
    safe = (c if unicodedata.category(c)[0] in "LMN" else " " for c in character["Name"])
    return "-".join((character["Class"], *"".join(safe).split())) + ".json"


def _sheet_summary(sheet: Sheet) -> dict[str, Any]:
    return {
        "level": sheet.level,
        "proficiency_bonus": sheet.proficiency_bonus,
        "armor_class": sheet.armor_class.value,
        "speed": sheet.speed.value,
        "spell_slots": {str(level): slots for level, slots in sheet.spell_slots.items()},
        "spell_save_dc": sheet.spell_save_dc and sheet.spell_save_dc.value,
        "attacks": [_attack(attack) for attack in sheet.attacks if attack.item],
        "unarmed_strike": _attack(sheet.attacks[-1]),
        "spell_attack_bonus": sheet.spell_attack_bonus and sheet.spell_attack_bonus.value,
        "initiative": sheet.initiative.value,
        "passive_perception": sheet.passive_perception.value,
        "saves": _values(sheet.saves),
        "skills": _values(sheet.skills),
        "spells": list(dict.fromkeys(castable.spell.name for castable in sheet.spells)),
    }


def _attack(attack: WeaponAttack) -> dict[str, Any]:
    name = f"{attack.name} (off hand)" if attack.off_hand else attack.name
    return {"name": name, "bonus": attack.bonus.value, "damage": str(attack.damage)}


def _values(breakdowns: Mapping[Any, Breakdown]) -> dict[str, int]:
    return {name: breakdown.value for name, breakdown in breakdowns.items()}
