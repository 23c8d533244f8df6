"""How each key of the character dictionary is read, and how they must agree with each other."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, get_args

from app.formats.hero_file.picks import read_choices
from app.formats.hero_file.values import Value, shown
from app.formats.text import Unreadable
from app.rules.content.srd51.class_tables import MAX_LEVEL
from app.rules.content.srd51.classes import CLASSES
from app.rules.content.srd51.conditions import LASTING
from app.rules.content.srd51.items import ITEMS, find_item_named
from app.rules.content.srd51.races import RACES
from app.rules.content.srd51.sheet_conditions import EXHAUSTION, SHEET_CONDITIONS
from app.rules.core.character import (
    ABILITIES,
    MAX_HIT_POINTS,
    MAX_ITEMS,
    MAX_NAME_LENGTH,
    MAX_SCORE,
    MAX_XP,
    Character,
    Extra,
)
from app.rules.core.money import MAX_PURSE
from app.rules.sheet import tracking
from app.rules.sheet.gear import MAX_ITEM_NAME_LENGTH

MAX_SPENT = 999
_HIT_DICE = ("HP", *(f"HP {level}" for level in range(2, MAX_LEVEL + 1)))
_CONDITIONS = (*SHEET_CONDITIONS, *LASTING)


def _hit_points(value: Value) -> list[int]:
    """Take [maximum, current], or one number for an unhurt hero."""
    if not isinstance(value.raw, list | tuple):
        return [value.number(1, MAX_HIT_POINTS)] * 2
    if len(value.raw) != 2:
        raise value.must_be("[maximum, current]")
    maximum = Value(value.raw[0], "HP is [maximum, current], and the maximum")
    current = Value(value.raw[1], "HP is [maximum, current], and the current")
    return [most := maximum.number(1, MAX_HIT_POINTS), current.number(0, most)]


def _items(value: Value) -> list[str]:
    names = [entry.line(MAX_ITEM_NAME_LENGTH) for entry in value.entries(MAX_ITEMS)]
    return [canonical_item_name(name) for name in names]


def canonical_item_name(written: str) -> str:
    """Give the merchant's name for an item. Anything else is a keepsake, as written."""
    item = find_item_named(written) or find_item_named(
        unicodedata.normalize("NFKC", written).rstrip(".")
    )
    return item.name if item else written


def _rolls(value: Value) -> dict[str, list[int]]:
    rolls = value.fields((*ABILITIES, *_HIT_DICE))
    if unknown := rolls.keys() - {*ABILITIES, *_HIT_DICE}:
        raise Unreadable(f"Rolls has {shown(min(unknown))}, which is neither an ability nor HP.")
    return {name: _faces(faces, name in ABILITIES) for name, faces in rolls.items()}


def _faces(value: Value, of_a_score: bool) -> list[int]:
    if of_a_score:
        return [face.number(1, 6) for face in value.entries(4, least=3)]
    return [face.number(1, 12) for face in value.entries(1, least=1)]


def _spent(value: Value) -> dict[str, int]:
    pools = value.fields().items()
    return {_pool(name): uses.number(0, MAX_SPENT) for name, uses in pools}


def _pool(name: str) -> str:
    item = find_item_named(name)
    return item.name if item and item.bundle > 1 else name


def _conditions(value: Value) -> list[str]:
    names = [entry.one_of(_CONDITIONS) for entry in value.entries(len(_CONDITIONS))]
    if len(EXHAUSTION.keys() & names) > 1:
        raise Unreadable("Conditions has more than one level of exhaustion. Keep one.")
    return list(dict.fromkeys(names))


def _extra(value: Value) -> Extra:
    given = value.fields(Extra.__annotations__)
    kind, name, text = (
        given.get(key, Value("", f"“{key}” in {value.field}")) for key in Extra.__annotations__
    )
    return Extra(
        kind=kind.one_of(get_args(Extra.__annotations__["kind"])),
        name=name.line(tracking.MAX_TITLE_LENGTH),
        text=text.clean_paragraphs(tracking.MAX_EXTRA_LENGTH),
    )


READERS: Mapping[str, Callable[[Value], object]] = {
    "Name": lambda value: value.line(MAX_NAME_LENGTH),
    "Race": lambda value: value.one_of(RACES),
    "Class": lambda value: value.one_of(CLASSES),
    "HP": _hit_points,
    **dict.fromkeys(ABILITIES, lambda value: value.number(1, MAX_SCORE)),
    "XP": lambda value: value.number(0, MAX_XP),
    "Inventory": _items,
    "Purse": lambda value: value.number(0, MAX_PURSE),
    "Equipped": _items,
    "Choices": read_choices,
    "Made": lambda value: value.one_of(get_args(Character.__annotations__["Made"])),
    "Rolls": _rolls,
    "Spent": _spent,
    "TemporaryHP": lambda value: value.number(0, MAX_HIT_POINTS),
    "DeathSaves": lambda value: [n.number(0, tracking.DECIDING_SAVES) for n in value.entries(2, 2)],
    "Conditions": _conditions,
    "Concentration": lambda value: value.line(tracking.MAX_TITLE_LENGTH, shortest=0),
    "Dead": Value.flag,
    "Extras": lambda value: [_extra(entry) for entry in value.entries(tracking.MAX_EXTRAS)],
    "Notes": lambda value: value.clean_paragraphs(tracking.MAX_NOTES_LENGTH),
}


def check_agreement(given: Mapping[str, Any]) -> None:
    """Refuse fields that are each well formed, but cannot all be true."""
    inventory, hit_die = given["Inventory"], CLASSES[given["Class"]].hit_die
    carried = {name.casefold() for name in inventory}
    for name in given.get("Equipped", ()):
        if name.casefold() not in carried:
            raise Unreadable(f"Equipped has {shown(name)}, which is not in the Inventory.")
    for name, uses in given.get("Spent", {}).items():
        if name in ITEMS and uses > inventory.count(name) * ITEMS[name].bundle:
            raise Unreadable(f"Spent has more of {shown(name)} than the Inventory holds.")
    for name, faces in given.get("Rolls", {}).items():
        if name in _HIT_DICE and faces[0] > hit_die:
            raise Unreadable(f"Rolls has {faces[0]} for {name}, which a d{hit_die} cannot show.")
