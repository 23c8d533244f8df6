"""What an own row does to a sheet, found by comparing the sheet with and without its effects."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.rules.builder.choices import questions
from app.rules.builder.level_gains import Change
from app.rules.core.character import ABILITIES, MAXIMUM, Character
from app.rules.core.pools import slot_level
from app.rules.own_content.rows import OwnRow, blank_row, key_of
from app.rules.schema.characters import OptionRow
from app.rules.schema.compendium import Compendium, rows_to_json
from app.rules.schema.items import Item
from app.rules.schema.spells import Spell
from app.rules.sheet.sheet import Sheet, sheet_of

ABSENT = "none"


def figures_of(compendium: Compendium, character: Character) -> dict[str, str]:
    """Return the figures of a sheet by their labels, the most looked at first."""
    sheet = sheet_of(compendium, character)
    return {
        **{ability: str(character[ability]) for ability in ABILITIES},
        "hit points": str(character["HP"][MAXIMUM]),
        **dict(_figures(sheet)),
        **{asked.key: ", ".join(asked.answer) for asked in questions(compendium, character)},
        **{heading: ", ".join(names) for heading, names in sheet.training.items()},
        **{f"{ability} save": f"{save.value:+}" for ability, save in sheet.saves.items()},
        **{name: f"{skill.value:+}" for name, skill in sheet.skills.items()},
        "passive perception": str(sheet.passive_perception.value),
    }


def changes_between(before: dict[str, str], after: dict[str, str]) -> list[Change]:
    """Return the figures that differ.

    >>> changes_between({"speed": "30 ft", "level": "1"}, {"speed": "35 ft", "level": "1"})
    [Change(what='speed', was='30 ft', now='35 ft')]
    """
    changes = (
        Change(label, before.get(label) or ABSENT, after.get(label) or ABSENT)
        for label in after | before
    )
    return [change for change in changes if change.was != change.now]


def name_only(compendium: Compendium, row: OwnRow) -> OwnRow:
    """Return the row as it was when it was only named. A spell is named with its level and list."""
    kind, name = key_of(row)
    blank = blank_row(compendium, kind, name, row.of if isinstance(row, OptionRow) else "")
    if isinstance(row, Spell):
        return replace(blank, level=row.level, classes=row.classes, ritual=row.ritual)
    return blank


def is_blank(compendium: Compendium, row: OwnRow) -> bool:
    """Return whether nothing has been filled in but the name."""
    return rows_to_json([row]) == rows_to_json([name_only(compendium, row)])


def description_of(row: OwnRow) -> str:
    """Return a row's description."""
    if isinstance(row, Item):
        return row.trait.summary if row.trait else ""
    return row.summary


def _figures(sheet: Sheet) -> Iterator[tuple[str, str]]:
    yield "armour class", str(sheet.armor_class.value)
    yield "speed", f"{sheet.speed.value} ft"
    yield "initiative", f"{sheet.initiative.value:+}"
    yield "darkvision", f"{sheet.darkvision} ft" if sheet.darkvision else ""
    yield "attacks with one action", str(sheet.attacks_per_action)
    for attack in sheet.attacks:
        yield attack.name, f"{attack.bonus.value:+} to hit, {attack.damage}"
    for class_name, casting in sheet.casting.items():
        yield f"{class_name} spell save DC", str(casting.save_dc.value)
        yield f"{class_name} spell attack", f"{casting.attack_bonus.value:+}"
    yield "spell slots", ", ".join(map(str, sheet.spell_slots.values()))
    for name, pool in sheet.pools.items():
        if not slot_level(name):
            yield name, "unlimited" if pool.unlimited else f"{pool.size} per {pool.rest} rest"
