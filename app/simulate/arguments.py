"""Reading the heroes and monsters that a command line names. Remarks on them go to stderr."""

import os
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import click
from msgspec.structs import replace

from app.formats import stat_block
from app.formats.hero_file.notation import MAX_BYTES
from app.formats.other_tools import import_from_any_tool
from app.formats.text import Unreadable, decode
from app.rules.content import SRD
from app.rules.core.character import CURRENT, Character
from app.rules.core.levels import MAX_LEVEL
from app.rules.core.refusal import Refusal
from app.rules.encounters.bestiary import find_monster, monster_called
from app.rules.encounters.lineup import MAX_FOES, MAX_PARTY
from app.rules.lab.stand_ins import stand_in
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Monster

_MAX_BYTES_PER_CHARACTER = 4
_MAX_DIGITS = 4


class NamedHero(NamedTuple):
    """A character, and the compendium that holds their own rows."""

    compendium: Compendium
    character: Character


def read_party(arguments: Sequence[str]) -> list[NamedHero]:
    """Return the heroes of some hero files, and the stand-ins named like ``cleric:7``."""
    if len(arguments) > MAX_PARTY:
        raise Refusal(f"A party has at most {MAX_PARTY} heroes, and this has {len(arguments)}.")
    return [
        _read_hero_file(text) if _is_file(text) else NamedHero(SRD, _stand_in(text))
        for text in arguments
    ]


def read_foes(compendium: Compendium, arguments: Sequence[str]) -> tuple[Compendium, list[str]]:
    """Return the compendium with any stat blocks added, and each monster's name in it."""
    counted = [_split_count(text) for text in arguments]
    if (total := sum(count for _, count in counted)) > MAX_FOES:
        raise Refusal(f"An encounter has at most {MAX_FOES} monsters, and this has {total}.")
    read = {text: _read_monster(compendium, text) for text in dict(counted)}
    kinds: dict[str, Monster] = {}
    foes = []
    for text, count in counted:
        monster = read[text]
        # A stat block may share its name with another monster in the same fight.
        if kinds.get(monster.name, monster) != monster:
            monster = read[text] = replace(monster, name=f"{monster.name} ({len(kinds) + 1})")
        kinds[monster.name] = monster
        foes += [monster.name] * count
    added = [monster for name, monster in kinds.items() if compendium.monsters.get(name) != monster]
    return compendium.with_rows(added) if added else compendium, foes


def _read_hero_file(path: str) -> NamedHero:
    try:
        imported = import_from_any_tool(SRD, _read(path, MAX_BYTES))
    except (Refusal, Unreadable) as error:
        raise Refusal(f"{path}: {error}") from error
    for remark in imported.remarks if imported.stated else ():
        click.echo(remark, err=True)
    if imported.character["HP"][CURRENT] == 0:
        raise Refusal(f"{imported.character['Name']} has no hit points left to fight with.")
    return NamedHero(imported.compendium, imported.character)


def _stand_in(text: str) -> Character:
    class_name, colon, level = (part.strip() for part in text.lower().partition(":"))
    if class_name not in SRD.classes:
        closest = get_close_matches(class_name, SRD.classes, n=1) if colon else []
        advice = (
            f"Did you mean {closest[0]}:{level}?" if closest else "A stand-in is like cleric:7."
        )
        raise Refusal(f"“{text}” is neither a hero file nor a stand-in. {advice}")
    if not 1 <= _number(level) <= MAX_LEVEL:
        raise Refusal(f"“{text}” needs a level from 1 to {MAX_LEVEL}, such as {class_name}:7.")
    return stand_in(SRD, class_name, int(level))


def _split_count(text: str) -> tuple[str, int]:
    name, colon, count = text.rpartition(":")
    # A colon may be part of a path, as in C:\\boss.txt.
    if not colon or _is_file(text) or _is_path(count):
        return text, 1
    if not _number(count):
        raise Refusal(f"“{text}” needs a count from 1 to {MAX_FOES}, such as {name}:2.")
    return name, int(count)


def _read_monster(compendium: Compendium, text: str) -> Monster:
    if text not in compendium.monsters and _is_file(text):
        return _read_stat_block(compendium, text)
    if _is_path(text) and not monster_called(compendium, text):
        raise Refusal(f"There is no stat block at “{text}”.")
    return compendium.monsters[find_monster(compendium, text)]


def _read_stat_block(compendium: Compendium, path: str) -> Monster:
    try:
        text = decode(_read(path, stat_block.MAX_LENGTH * _MAX_BYTES_PER_CHARACTER))
        reading = stat_block.read_stat_block(text, compendium)
    except (Refusal, Unreadable) as error:
        raise Refusal(f"{path}: {error}") from error
    for part in reading.not_understood:
        click.echo(f"{path}: not understood: {part}", err=True)
    return reading.monster


def _read(path: str, max_bytes: int) -> bytes:
    """Return a file's bytes, or enough of them for its reader to say that it is too long."""
    try:
        with click.open_file(path, "rb") as file:
            data: bytes = file.read(max_bytes + 1)
    except OSError as error:
        raise Unreadable(f"{error.strerror}.") from error
    return data


def _is_file(text: str) -> bool:
    """Return whether this names a file, a pipe or standard input."""
    # Unlike Path's, these never raise, whatever was typed.
    return text == "-" or (os.path.exists(text) and not os.path.isdir(text))  # noqa: PTH110, PTH112


def _is_path(text: str) -> bool:
    return Path(text).suffix[1:].isalpha() or os.sep in text


def _number(text: str) -> int:
    """Return a whole number, or 0 for anything else."""
    return int(text) if text.strip().isdecimal() and len(text) <= _MAX_DIGITS else 0
