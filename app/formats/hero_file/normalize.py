"""Undo the ways in which people write a hero by hand, so that the schema can be strict.

A value that makes no sense is returned unchanged, for the schema to refuse.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeGuard, get_args

from app.formats.hero_file import schema
from app.formats.hero_file.spelling import (
    HIT_DIE_KEYS,
    OTHER_HIT_DICE,
    choice_keys,
    condition_names,
    fold,
)
from app.formats.text import Unreadable
from app.formats.user_text import clean_line, clean_paragraphs
from app.rules.builder.scores import ROLLED_LEVELS
from app.rules.core.character import ABILITIES, MAX_ITEMS
from app.rules.schema.compendium import Compendium
from app.rules.sheet.tracking import MAX_NOTES_LENGTH

# "1.200" does not match, since it means 1200 in half of the world.
_WHOLE_NUMBER = re.compile(r"([+-]?(?:\d{1,15}|\d{1,3}(?:[, ]\d{3}){1,4}))(?:\.00?)?")
# Twice the longest field. Longer text is left as it is, for the schema to refuse by its length.
_MAX_CLEANED_LENGTH = 2 * MAX_NOTES_LENGTH
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def normalize_field(compendium: Compendium, key: str, value: object) -> object:
    """Return one field of a character in the form that an export has."""
    normalizers: dict[str, Callable[[Any], object]] = {
        **dict.fromkeys((*ABILITIES, "XP", "Purse", "TemporaryHP"), whole_number),
        **dict.fromkeys(("Name", "Race", "Class", "Background", "Concentration"), _line),
        **dict.fromkeys(
            ("Inventory", "Equipped", "ClassByLevel"), lambda names: _each(_line, names)
        ),
        **dict.fromkeys(("Feats", "Skills", "Spells"), _names),
        "Classes": _classes,
        "Subclasses": _subclasses,
        "HP": _hit_points,
        "Choices": lambda answers: _choices(compendium, answers),
        "Made": lambda name: _respell(name, get_args(schema.Made)),
        "Rolls": _rolls,
        "Spent": _spent,
        "DeathSaves": lambda saves: _each(whole_number, saves),
        "Conditions": lambda names: _each(
            lambda name: _respell(
                name,
                condition_names(compendium),
            ),
            names,
        ),
        "Dead": _boolean,
        "Extras": lambda extras: _each(_extra, extras),
        "Adjustments": lambda entries: _each(_adjustment, entries),
        "Companions": lambda entries: _each(_companion, entries),
        "Active": lambda entries: entries,  # only an export writes it
        "Notes": _paragraphs,
    }
    return normalizers[key](value)


def normalize_keys(value: object, known: Iterable[str], field: str) -> dict[str, Any]:
    """Return a dictionary with its keys spelt as in ``known``, or else in lower case.

    Raise Unreadable if it is not a dictionary, or if two keys turn out to be the same.
    """
    spellings, normalized = {fold(name): name for name in known}, {}
    for key, entry in schema.validate(value, schema.Dictionary, field).items():
        written = schema.validate(_line(key), schema.Key, f"Each key of {field}")
        name = spellings.get(fold(written), written.lower())
        if name in normalized:
            raise Unreadable(f"{name} is given twice in {field}. Keep one.")
        normalized[name] = entry
    return normalized


def whole_number(value: object) -> object:
    """Convert a whole number that is in quotes, has separators or ends in ".0"."""
    if isinstance(value, str) and (match := _WHOLE_NUMBER.fullmatch(clean_line(value[:40]))):
        return int(re.sub("[, ]", "", match[1]))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _boolean(value: object) -> object:
    if _is_worth_cleaning(value):
        return _BOOLEANS.get(fold(value), value)
    return bool(value) if isinstance(value, int) and value in (0, 1) else value


def _is_worth_cleaning(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and len(value) <= _MAX_CLEANED_LENGTH


def _line(value: object) -> object:
    return clean_line(value) if _is_worth_cleaning(value) else value


def _paragraphs(value: object) -> object:
    return clean_paragraphs(value) if _is_worth_cleaning(value) else value


def _respell(value: object, names: Iterable[str]) -> object:
    if not _is_worth_cleaning(value):
        return value
    return {fold(name): name for name in names}.get(fold(value)) or clean_line(value)


def _each(normalize: Callable[[Any], object], value: object) -> object:
    # No field takes a longer list than the inventory, so a longer one is not worth the work.
    if isinstance(value, list | tuple) and len(value) <= MAX_ITEMS:
        return [normalize(entry) for entry in value]
    return value


def _names(value: object) -> object:
    """Return a list of names, which may have been typed as one line with commas."""
    if _is_worth_cleaning(value):
        value = [name for name in re.split(r"[,;\n]", value) if name.strip()]
    return _each(_line, value)


def _classes(value: object) -> object:
    levels = normalize_keys(value, (), "Classes")
    for name in levels:
        schema.validate(name, schema.Text, "Each key of Classes")
    return {name: whole_number(level) for name, level in levels.items()}


def _subclasses(value: object) -> object:
    names = {key: _line(name) for key, name in normalize_keys(value, (), "Subclasses").items()}
    return {key: name for key, name in names.items() if name not in (None, "")}


def _hit_points(value: object) -> object:
    number = whole_number(value)
    return [number, number] if type(number) is int else _each(whole_number, value)


def _choices(compendium: Compendium, value: object) -> object:
    answers = normalize_keys(
        value,
        choice_keys(compendium),
        "Choices",
    )
    return {key: _answer(key, answer) for key, answer in answers.items() if answer is not None}


def _answer(key: str, value: object) -> object:
    if key != ROLLED_LEVELS:
        return _each(_line, _line(value))
    # Levels are stored as text, like every other answer, so check their bounds first.
    levels = schema.validate(_each(whole_number, value), schema.RolledLevels, f"“{key}” in Choices")
    return [str(level) for level in levels]


def _rolls(value: object) -> object:
    rolls = normalize_keys(value, (*ABILITIES, *HIT_DIE_KEYS, *OTHER_HIT_DICE), "Rolls")
    return {key: _each(whole_number, faces) for key, faces in rolls.items()}


def _spent(value: object) -> object:
    return {pool: whole_number(uses) for pool, uses in normalize_keys(value, (), "Spent").items()}


def _adjustment(value: object) -> object:
    entry = normalize_keys(value, ("figure", "amount", "reason"), "an entry of Adjustments")
    return {
        "figure": _line(entry.get("figure", "")),
        "amount": whole_number(entry.get("amount")),
        "reason": _line(entry.get("reason", "")),
    }


def _companion(value: object) -> object:
    entry = normalize_keys(value, ("name", "kind", "damage"), "an entry of Companions")
    return {
        "name": _line(entry.get("name", entry.get("kind", ""))),
        "kind": _line(entry.get("kind", "")),
        "damage": whole_number(entry.get("damage", 0)),
    }


def _extra(value: object) -> object:
    if not isinstance(value, dict):
        return value
    extra = normalize_keys(value, ("kind", "name", "text"), "an entry of Extras")
    return {
        "kind": _respell(extra.get("kind", ""), get_args(schema.ExtraKind)),
        "name": _line(extra.get("name", "")),
        "text": _paragraphs(extra.get("text", "")),
    }
