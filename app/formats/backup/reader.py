"""Read a backup. An unreadable character refuses the file; any other damaged part is left out."""

import codecs
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from app.formats.backup import limits
from app.formats.backup.adventure_checks import check_adventure
from app.formats.backup.checks import Damaged, as_damage, require, typed
from app.formats.backup.contents import Backup, SavedHero, SavedList, SavedParty, SavedSharing
from app.formats.backup.session_checks import check_list
from app.formats.backup.spoilers import toggle_spoilers
from app.formats.hero_file import character_from
from app.formats.own_file import compendium_with
from app.formats.saves import FORMAT, DamagedSave, Save, upgraded
from app.formats.text import Unreadable, decode
from app.formats.user_text import clean_line
from app.rules.adventure.hero import Adventure, Hero
from app.rules.adventure.sharing import MAX_RESTORED_PARTIES
from app.rules.core.character import Character
from app.rules.own_content.limits import MAX_OWN_ROWS
from app.rules.own_content.rows import own_rows
from app.rules.schema.compendium import Compendium

# Working out an encoding takes many times a file's size in memory.
MAX_RESAVED_BYTES = 3 * 1024 * 1024
# Every request reads the session and the current adventure.
MAX_PART_BYTES = 2 * 1024 * 1024
_BEGINNING = re.compile(
    rb'(?:\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*\d+\s*,\s*"(?:session|heroes)"\s*:'
)
_NO_BACKUP = "This is not a backup from the tavern. For one hero’s file, use Import on the roster."


class PartCheck(NamedTuple):
    """How one part of a session is read. ``name`` is what a player calls it."""

    name: str
    annotation: Any
    check: Callable[[Compendium, Any], None]


class _Document(msgspec.Struct):
    format: int
    heroes: list[Any]
    session: Save = {}
    lists: list[Any] = []
    rows: list[Any] = []
    parties: list[Any] = []


def is_backup(data: bytes) -> bool:
    """Return whether a file begins as a backup does."""
    return bool(_BEGINNING.match(data))


def read_backup(
    compendium: Compendium,
    data: bytes,
    parts: Mapping[str, PartCheck],
    *,
    max_heroes: int,
    max_lists: int,
) -> Backup:
    """Return a file's contents, or raise Unreadable."""
    document = _document(data)
    if (count := len(document.heroes)) > max_heroes:
        raise Unreadable(f"A backup holds up to {max_heroes} heroes, and this has {count:,}.")
    if (count := len(document.lists)) > max_lists:
        raise Unreadable(f"A backup holds up to {max_lists} class lists, and this has {count:,}.")
    if (count := len(document.parties)) > MAX_RESTORED_PARTIES:
        raise Unreadable(f"A backup holds up to {MAX_RESTORED_PARTIES} parties, not {count:,}.")
    # The file stands by itself. Its rows are matched with the player's as it is restored.
    entries = [msgspec.Raw(msgspec.json.encode(row)) for row in document.rows[: MAX_OWN_ROWS + 1]]
    compendium = compendium_with(compendium.base, entries)
    left_out: list[str] = []
    backup = Backup(
        heroes=[
            _read_hero(compendium, number, fields, left_out)
            for number, fields in enumerate(document.heroes, 1)
        ],
        session=_read_session(compendium, document.session, parts, left_out),
        lists=_read_lists(document.lists, left_out),
        left_out=left_out,
        rows=own_rows(compendium),
        parties=_read_parties(document.parties, left_out),
    )
    if not (backup.session or backup.heroes or backup.lists or backup.rows or backup.parties):
        raise Unreadable("This backup holds nothing that can be restored.")
    return backup


def _document(data: bytes) -> _Document:
    if len(data) > limits.MAX_BYTES:
        raise Unreadable(f"This is bigger than {limits.MAX_MEGABYTES} MB, the limit for a backup.")
    try:
        document = msgspec.convert(_parse_as_written_or_resaved(data), _Document, strict=False)
    except msgspec.ValidationError:
        raise Unreadable(_NO_BACKUP) from None
    if document.format > FORMAT:
        raise Unreadable(f"This backup is from a newer tavern. We read up to format {FORMAT}.")
    # From format 2 on, a backup's format is that of the saves in it.
    if document.format >= 2:
        _upgrade(document)
    return document


def _upgrade(document: _Document) -> None:
    with suppress(DamagedSave):  # The checks that follow say which part is damaged.
        upgraded(document.session, document.format)
        for hero in document.heroes:
            if isinstance(hero, dict) and "adventure" in hero:
                upgraded({"character": hero, "adventure": hero["adventure"]}, document.format)


def _parse_as_written_or_resaved(data: bytes) -> object:
    try:
        return _parse(data.removeprefix(codecs.BOM_UTF8))
    except Unreadable:
        if len(data) > MAX_RESAVED_BYTES:
            raise
    return _parse(decode(data).encode())


def _parse(data: bytes) -> object:
    if limits.count_tokens(data) > limits.MAX_TOKENS:
        raise Unreadable("This file holds more entries than any backup does.")
    try:
        return msgspec.json.decode(data)
    except (ValueError, RecursionError):
        raise Unreadable("This file is damaged or cut short, or is not a backup.") from None


def _read_hero(compendium: Compendium, number: int, fields: Any, left_out: list[str]) -> SavedHero:
    try:
        character = character_from(compendium, {"character": fields})
    except Unreadable as error:
        raise Unreadable(f"Hero {number} of the backup cannot be read. {error}") from None
    adventure = None
    # Format 1 has only the character.
    if "adventure" in fields:
        adventure = _salvage_adventure(compendium, character, fields["adventure"], left_out)
    sharing = _read_sharing(character, fields.get("sharing"), left_out)
    return SavedHero(character, adventure, fields.get("current") is True, sharing)


def _read_sharing(character: Character, saved: object, left_out: list[str]) -> SavedSharing | None:
    with suppress(Damaged), as_damage():
        sharing: SavedSharing | None = typed(saved, SavedSharing | None)
        return sharing
    left_out.append(f"{character['Name']}’s link and parties")
    return None


def _salvage_adventure(
    compendium: Compendium, character: Character, saved: Any, left_out: list[str]
) -> Adventure | None:
    with suppress(Damaged), as_damage():
        return _read_adventure(compendium, character, saved)
    with suppress(Damaged), as_damage():
        adventure = _read_adventure(compendium, character, saved | {"fight": None, "run": None})
        left_out.append(f"{character['Name']}’s fight and dungeon run")
        return adventure
    left_out.append(f"{character['Name']}’s hireling, cart, fight and dungeon run")
    return None


def _read_adventure(compendium: Compendium, character: Character, saved: object) -> Adventure:
    adventure: Adventure = _read_part(saved, Adventure)
    check_adventure(Hero(compendium, character, adventure))
    return adventure


def _read_session(
    compendium: Compendium, saved: Save, parts: Mapping[str, PartCheck], left_out: list[str]
) -> Save:
    session = {}
    for key in filter(saved.__contains__, parts):
        try:
            with as_damage():
                value = _read_part(saved[key], parts[key].annotation)
                parts[key].check(compendium, value)
            session[key] = value
        except Damaged:
            left_out.append(parts[key].name)
    return session


def _read_part(saved: object, annotation: Any) -> Any:
    require(len(msgspec.json.encode(saved)) <= MAX_PART_BYTES)
    return toggle_spoilers(typed(saved, annotation))


def _read_lists(saved: list[Any], left_out: list[str]) -> list[SavedList]:
    lists = []
    for number, fields in enumerate(saved, 1):
        try:
            with as_damage():
                check_list(class_list := typed(fields, SavedList))
            lists.append(class_list)
        except Damaged:
            left_out.append(f"class list {number}")
    return lists


def _read_parties(saved: list[Any], left_out: list[str]) -> list[SavedParty]:
    parties = []
    for number, fields in enumerate(saved, 1):
        try:
            with as_damage():
                party = typed(fields, SavedParty)
            require(party.name == clean_line(party.name))
            parties.append(party)
        except Damaged:
            left_out.append(f"party {number}")
    return parties
