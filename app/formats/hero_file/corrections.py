"""The SRD's names that an unknown one may have meant, and putting one in its place."""

import re
from difflib import SequenceMatcher, get_close_matches
from typing import Any

from app.formats.hero_file.names import short_name, words_of
from app.formats.hero_file.reader import Converted, ImportedHero, import_converted
from app.formats.hero_file.writer import file_fields, stated_fields
from app.rules.core.character import Character
from app.rules.own_content.rows import OwnRow, blank_row, kind_of, rows_of_kind
from app.rules.schema.characters import Race, Subclass, Subrace
from app.rules.schema.compendium import Compendium, rows_to_json
from app.rules.schema.spells import Spell
from app.rules.sheet.additions import ADDED_SPELLS
from app.rules.sheet.build import stored_picks
from app.rules.sheet.sheet import sheet_of

MAX_CLOSE_NAMES = 3
# A slip of a letter or two passes, but another word does not: "pit of fire" for "wall of fire".
_MIN_LIKENESS = 0.82
_MIN_WORD_LIKENESS = 0.7
_KEY_BY_KIND = {
    "race": "Race",
    "subrace": "Race",
    "class": "Classes",
    "subclass": "Subclasses",
    "background": "Background",
    "feat": "Feats",
    "spell": "Spells",
}


def is_blank(compendium: Compendium, row: OwnRow) -> bool:
    """Return whether a row still has nothing but its name."""
    blank = blank_row(compendium, kind_of(row), row.name, getattr(row, "of", ""))
    return rows_to_json([blank]) == rows_to_json([row])


def close_names(compendium: Compendium, row: OwnRow) -> list[str]:
    """Return the SRD's names that are close to an own row's, the closest first."""
    base, kind = compendium.base, kind_of(row)
    if kind not in _KEY_BY_KIND:
        return []
    names = list(rows_of_kind(base, kind))
    if isinstance(row, Race | Subrace):
        names = [*base.races, *base.subraces]
    elif isinstance(row, Subclass):
        names = [name for name in names if base.subclasses[name].of == row.of]
    alike = get_close_matches(row.name, names, MAX_CLOSE_NAMES, _MIN_LIKENESS)
    misspelt = (name for name in alike if not _differs_by_a_word(row.name, name))
    reworded = (name for name in names if _is_reworded(row, name))
    return list(dict.fromkeys((*misspelt, *reworded)))[:MAX_CLOSE_NAMES]


def _differs_by_a_word(one: str, other: str) -> bool:
    ours, theirs = words_of(one), words_of(other)
    return len(ours) == len(theirs) and any(
        SequenceMatcher(None, *pair).ratio() < _MIN_WORD_LIKENESS
        for pair in zip(ours, theirs, strict=True)
    )


def _is_reworded(row: OwnRow, name: str) -> bool:
    match row:
        case Spell():
            # The SRD leaves a wizard's name out of a spell's, or puts another word there.
            named = re.fullmatch(r"\S+['’]s (.+)", row.name)
            return bool(named and f" {name}".endswith(f" {named[1]}"))
        case Subclass():
            ours, theirs = (sorted(short_name(each, row.of)) for each in (name, row.name))
            return all(get_close_matches(word, theirs, 1, _MIN_LIKENESS) for word in ours)
        case Subrace():
            return False  # It has its race's traits already.
    return set(words_of(name)) <= set(words_of(row.name))


def with_name_replaced(
    compendium: Compendium, character: Character, stated: list[str], row: OwnRow, name: str
) -> ImportedHero:
    """Import a character again as they are now, with another name in the place of a row's.

    ``stated`` has the keys that their file used, which still hold exactly.
    """
    now = stated_fields(sheet_of(compendium, character))
    now["Spells"] = list(stored_picks(character, ADDED_SPELLS))  # The rest are in Choices.
    key = _KEY_BY_KIND[kind_of(row)]
    fields = file_fields(character) | {each: now[each] for each in (*stated, "Race", key)}
    changed = (key, "Class", "ClassByLevel", "Subclasses") if key == "Classes" else (key,)
    for each in filter(fields.__contains__, changed):
        fields[each] = _replaced(fields[each], row.name, name)
    return import_converted(compendium, Converted(fields))


def _replaced(value: Any, old: str, new: str) -> Any:
    match value:
        case dict():
            return {_replaced(k, old, new): _replaced(v, old, new) for k, v in value.items()}
        case list():
            return [_replaced(entry, old, new) for entry in value]
    return new if value == old else value
