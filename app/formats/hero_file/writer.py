"""Write a hero's file."""

import json
import unicodedata
from collections.abc import Mapping
from typing import Any

from app.formats.hero_file.spelling import OTHER_HIT_DICE
from app.rules.core.character import Character, ClassicCharacter
from app.rules.own_content.rows import rows_used_by
from app.rules.schema.characters import Background, Feat, OptionRow, Subrace
from app.rules.schema.compendium import Compendium, rows_to_json
from app.rules.sheet.additions import ADDITION_KEYS
from app.rules.sheet.breakdown import Breakdown
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.weapons import WeaponAttack

FORMAT = 2
_STATED_IN_SHEET = ("Race", "Classes", "Subclasses", "Background", "Feats")
_FORMAT_1_KEYS = frozenset(ClassicCharacter.__annotations__) | {
    *("Purse", "Equipped", "Choices", "Made", "Rolls", "Spent", "TemporaryHP", "DeathSaves"),
    *("Conditions", "Concentration", "Dead", "Extras", "Notes"),
}


def write_hero(compendium: Compendium, character: Character) -> bytes:
    """Return the file's bytes."""
    text = json.dumps(hero_document(compendium, character), indent=2, ensure_ascii=False)
    return f"{text}\n".encode()


def hero_document(compendium: Compendium, character: Character) -> dict[str, Any]:
    """Return the file's contents. The sheet is for other programs, and is never read back."""
    fields, rows = file_fields(character), rows_used_by(compendium, character)
    sheet = _sheet_summary(sheet_of(compendium, character))
    has_additions = not character["Choices"].keys().isdisjoint(ADDITION_KEYS)
    has_other_dice = not character["Rolls"].keys().isdisjoint(OTHER_HIT_DICE)
    if fields.keys() <= _FORMAT_1_KEYS and not (rows or has_additions or has_other_dice):
        return {"format": 1, "character": fields, "sheet": sheet}
    rows_as_data = json.loads(rows_to_json(rows))
    return {"format": FORMAT, "character": fields, "rows": rows_as_data, "sheet": sheet}


def file_fields(character: Character) -> dict[str, Any]:
    """Return the character's keys, less any that format 1 lacks and that say nothing."""
    fields = {key: value for key, value in character.items() if value or key in _FORMAT_1_KEYS}
    if set(character["ClassByLevel"]) <= {character["Class"]}:
        fields.pop("ClassByLevel", None)
    return fields


def file_name(character: Character) -> str:
    """Return a file name of only letters, digits and hyphens, which every system accepts.

    >>> file_name({"Name": "../Zoë, the 3rd!", "Class": "bard"})
    'bard-Zoë-the-3rd.json'
    """
    words = f"{character['Class']} {character['Name']}"
    safe = (c if unicodedata.category(c)[0] in "LMN" else " " for c in words)
    return "-".join("".join(safe).split()) + ".json"


def stated_fields(sheet: Sheet) -> dict[str, Any]:
    """Return what a sheet has under the keys that import takes, apart from ``Spells``."""
    return {
        "Race": next(iter(_names(sheet, Subrace)), sheet.race.name),
        "Classes": dict(sheet.classes),
        "Subclasses": dict(sheet.subclasses),
        "Background": next(iter(_names(sheet, Background)), None),
        "Feats": _names(sheet, Feat),
        "Skills": [name for name in sheet.compendium.skills if name in sheet.proficiencies],
    }


def _sheet_summary(sheet: Sheet) -> dict[str, Any]:
    stated = stated_fields(sheet)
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
        **{key.lower(): stated[key] for key in _STATED_IN_SHEET},
        "pact_slots": {str(level): slots for level, slots in sheet.pact_slots.items()},
    }


def _names(sheet: Sheet, kind: type[OptionRow]) -> list[str]:
    return list(dict.fromkeys(row.name for row in sheet.features if isinstance(row, kind)))


def _attack(attack: WeaponAttack) -> dict[str, Any]:
    name = f"{attack.name} (off hand)" if attack.off_hand else attack.name
    return {"name": name, "bonus": attack.bonus.value, "damage": str(attack.damage)}


def _values(breakdowns: Mapping[Any, Breakdown]) -> dict[str, int]:
    return {name: breakdown.value for name, breakdown in breakdowns.items()}
