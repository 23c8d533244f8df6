"""Recovery from damaged saves: each is set aside as it was, and its valid parts stay in play.

Checking a whole save on every request would be slow, so it is done once a request has failed.
"""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection, insert, select

from app.formats.saves import (
    HERO_KEYS,
    DamagedSave,
    Save,
    matches_type,
    read_hero_save,
    read_save,
    write_save,
)
from app.narration.log import latest_round
from app.rules.adventure.arena import rival_of
from app.rules.adventure.battles import battle_of
from app.rules.adventure.hero import Adventure, Hero, SavedFight
from app.rules.classic.duel import duelist
from app.rules.core.character import Character
from app.rules.core.fight import FOES
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.words.puzzle import Puzzle
from app.storage import heroes, own_content, players, tables
from app.storage.players import StoredSession
from app.storage.sessions import TOKEN, PlayerSession

# The type of the value under each key of a session.
SessionTypes = Mapping[str, Any]

_FLASK_TYPES = {TOKEN: str, "_flashes": list[list[str]]}
_FIGHT_LOADERS: Mapping[str, Callable[[Hero, SavedFight], object]] = {
    "classic": lambda hero, fight: duelist(hero.compendium, rival_of(fight), FOES),
    "fifth": battle_of,
}


def recover(session: PlayerSession, types: SessionTypes) -> bool:
    """Repair the player's rows and load them again. Return whether anything was damaged."""
    if not session.player:
        return False
    # Another request may have failed at the same moment, and repaired the rows first.
    read_damage = _is_damaged(session.compendium, session.stored, types)
    with session.database.writing() as connection:
        found_damage = players.lock(connection, session.player) and repair(
            session.compendium.base, connection, session.player, types
        )
    session.open(session.cookie)
    session.load_error = None
    return read_damage or found_damage


def repair(base: Compendium, connection: Connection, player: str, types: SessionTypes) -> bool:
    """Set aside a locked player's damaged saves, and return whether there were any."""
    columns = tables.players.c
    query = select(columns.session, columns.current_hero).where(columns.id == player)
    text, current = connection.execute(query).one()
    save, session_damaged = _valid_session(text, types)
    if session_damaged:
        _set_aside(connection, player, text)
    compendium, rows_damaged = _repair_own_rows(base, connection, player)
    if not (_repair_heroes(compendium, connection, player) or session_damaged or rows_damaged):
        return False
    ids = [summary.id for summary in heroes.summaries(connection, player)]
    if current not in ids:
        current = ids[-1] if ids else None
    players.write(connection, player, write_save(save), current)
    return True


def damaged_saves(session: PlayerSession) -> list[str]:
    """Return the player's saves that were set aside."""
    columns = tables.damaged_saves.c
    query = select(columns.save).where(columns.player == session.player)
    with session.connection() as connection:
        return [str(text) for text in connection.scalars(query)]


def _repair_own_rows(
    base: Compendium, connection: Connection, player: str
) -> tuple[Compendium, bool]:
    """Return the player's compendium, and whether their own rows were damaged."""
    try:
        return own_content.compendium_of(connection, base, player), False
    except DamagedSave:
        _set_aside(connection, player, own_content.find(connection, player) or "")
        own_content.write(connection, player, base)
        return base, True


def _repair_heroes(compendium: Compendium, connection: Connection, player: str) -> bool:
    found_damage = False
    for hero_id, text in heroes.saves(connection, player).items():
        hero, damaged = _valid_hero(compendium, text, hero_id)
        if not damaged:
            continue
        found_damage = True
        _set_aside(connection, player, text)
        if hero:
            heroes.write(connection, player, hero)
        else:
            heroes.remove(connection, player, hero_id)
    return found_damage


def _set_aside(connection: Connection, player: str, text: str) -> None:
    row = {"id": secrets.token_hex(16), "player": player, "save": text}
    connection.execute(insert(tables.damaged_saves), row)


def _is_damaged(compendium: Compendium, stored: StoredSession, types: SessionTypes) -> bool:
    _, session_damaged = _valid_session(stored.session, types)
    if session_damaged or stored.hero is None:
        return session_damaged
    _, hero_damaged = _valid_hero(compendium, stored.hero, stored.hero_id)
    return hero_damaged


def _valid_session(text: str, types: SessionTypes) -> tuple[Save, bool]:
    """Return the valid parts of a session, and whether any part was damaged."""
    try:
        save = read_save(text)
    except DamagedSave:
        return {}, True
    known = {**_FLASK_TYPES, **types}
    valid = {
        key: value
        for key, value in save.items()
        if key not in HERO_KEYS and matches_type(value, known.get(key, Any))
    }
    return valid, len(valid) < len(save)


def _valid_hero(compendium: Compendium, text: str, hero_id: str | None) -> tuple[Hero | None, bool]:
    """Return the hero if they can still be played, and whether their save was damaged."""
    try:
        hero = read_hero_save(compendium, text, hero_id)
    except DamagedSave:
        return None, True
    if not is_well_formed(hero):
        return None, True
    if _can_resume(hero):
        return hero, False
    hero.adventure["fight"] = None
    if run := hero.adventure["run"]:
        run["visit"] = None
    return hero, True


def is_well_formed(hero: Hero) -> bool:
    """Return whether a hero has the right types, and a race and classes that exist."""
    character = hero.character
    return (
        matches_type(character, Character)
        and matches_type(hero.adventure, Adventure)
        and character["Race"] in hero.compendium.races
        and {character["Class"], *character["ClassByLevel"]} <= hero.compendium.classes.keys()
        and all(each["kind"] in hero.compendium.monsters for each in character["Companions"])
        and len(character["HP"]) == 2
    )


def _can_resume(hero: Hero) -> bool:
    """Return whether the hero's fight and rune lock load. Their states have no type to check."""
    fight, run = hero.adventure["fight"], hero.adventure["run"]
    try:
        if fight and not fight["outcome"]:
            _FIGHT_LOADERS[fight["rules"]](hero, fight)
        if fight:
            latest_round(fight["log"])
        if run and run["visit"] and run["visit"]["lock"]:
            Puzzle(**run["visit"]["lock"]["puzzle"])
    except (AttributeError, LookupError, TypeError, ValueError, Refusal):
        return False
    return True
