"""Saves that cannot be read are kept aside as they were, and all that is sound plays on.

Checking a save's whole shape on every request would be slow, so it is done once one has failed.
"""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from app.formats.saves import DamagedSave, Save, read_save, write_save
from app.formats.shapes import fits
from app.narration.log import latest_round
from app.rules.adventure.arena import rival_of
from app.rules.adventure.battles import battle_of
from app.rules.adventure.hero import Adventure, Hero, SavedFight
from app.rules.classic.duel import duelist
from app.rules.content.srd51.classes import CLASSES
from app.rules.content.srd51.races import RACES
from app.rules.core.character import Character
from app.rules.core.fight import FOES
from app.rules.core.refusal import Refusal
from app.rules.words.puzzle import Puzzle
from app.storage import players
from app.storage.sessions import TOKEN, PlayerSession
from app.storage.tables import resting_heroes, set_aside

# The type of each part of a session, under its key.
Shapes = Mapping[str, Any]

_HERO = ("character", "adventure")
_OPENERS: Mapping[str, Callable[[Hero, SavedFight], object]] = {
    "classic": lambda hero, fight: duelist(rival_of(fight), FOES),
    "fifth": battle_of,
}
_FLASKS_OWN = {TOKEN: str, "_flashes": list[list[str]]}


class Mended(NamedTuple):
    """A player's row once it is sound, and whether anything had to be kept aside."""

    save: str
    revision: int
    found_damage: bool


def rescue(session: PlayerSession, shapes: Shapes) -> bool:
    """Mend the player's rows and open them again. Say whether anything was amiss."""
    # Another request may have failed at the same moment, and mended the row first.
    read_damage = isinstance(session.load_error, DamagedSave) or _salvage(session.stored, shapes)[1]
    with session.database.writing() as connection:
        mended = mend(connection, session.player, shapes)
    if mended is None:
        return False
    session.become(session.player, mended.save, mended.revision)
    session.load_error = None
    return read_damage or mended.found_damage


def mend(connection: Connection, player: str, shapes: Shapes) -> Mended | None:
    """Lock a player's row, if it is there, and move whatever cannot be read out of play."""
    if (latest := players.lock(connection, player)) is None:
        return None
    text, revision = latest
    save, damaged = _salvage(text, shapes)
    sound, found_damage = _mend_resting(connection, player)
    if damaged:
        _keep_aside(connection, player, text)
        if sound and "adventure" not in save:
            newest = max(sound, key=lambda hero_id: sound[hero_id]["adventure"]["joined"])
            _remove_resting(connection, player, newest)
            save |= sound[newest]
        players.write(connection, player, text := write_save(save), seen=revision)
    return Mended(text, revision + damaged, damaged or found_damage)


def damaged_saves(session: PlayerSession) -> list[str]:
    """List the player's saves that could not be read."""
    query = select(set_aside.c.save).where(set_aside.c.player == session.player)
    with session.connection() as connection:
        return [str(text) for text in connection.scalars(query)]


def _salvage(text: str, shapes: Shapes) -> tuple[Save, bool]:
    """Give the sound parts of a save, and whether there was more to it."""
    try:
        save = read_save(text)
    except DamagedSave:
        return {}, True
    known = {**_FLASKS_OWN, **shapes}
    sound = {key: part for key, part in save.items() if fits(part, known.get(key))}
    if not _holds_a_hero(save):
        sound = {key: part for key, part in sound.items() if key not in _HERO}
    elif not _can_play_on(hero := Hero(save["character"], save["adventure"])):
        _leave_the_room(hero)
        return sound, True
    return sound, len(sound) < len(save)


def _can_play_on(hero: Hero) -> bool:
    """Try to open a fight and a rune lock, whose states have no shape to check."""
    fight, run = hero.adventure["fight"], hero.adventure["run"]
    try:
        if fight and not fight["outcome"]:
            _OPENERS[fight["rules"]](hero, fight)
        if fight:
            latest_round(fight["log"])
        if run and run["visit"] and run["visit"]["lock"]:
            Puzzle(**run["visit"]["lock"]["puzzle"])
    except (AttributeError, LookupError, TypeError, ValueError, Refusal):
        return False
    return True


def _leave_the_room(hero: Hero) -> None:
    hero.adventure["fight"] = None
    if run := hero.adventure["run"]:
        run["visit"] = None


def _holds_a_hero(save: Save) -> bool:
    character: Any = save.get("character")
    if not (fits(character, Character) and fits(save.get("adventure"), Adventure)):
        return False
    return (
        character["Race"] in RACES and character["Class"] in CLASSES and len(character["HP"]) == 2
    )


def _mend_resting(connection: Connection, player: str) -> tuple[dict[str, Save], bool]:
    query = select(resting_heroes.c.id, resting_heroes.c.save)
    rows = connection.execute(query.where(resting_heroes.c.player == player)).all()
    sound = {}
    for hero_id, text in rows:
        if "adventure" in (save := _salvage(text, {})[0]):
            sound[hero_id] = save
        else:
            _keep_aside(connection, player, text)
            _remove_resting(connection, player, hero_id)
    return sound, len(sound) < len(rows)


def _keep_aside(connection: Connection, player: str, text: str) -> None:
    row = {"id": secrets.token_hex(16), "player": player, "save": text}
    connection.execute(insert(set_aside), row)


def _remove_resting(connection: Connection, player: str, hero_id: str) -> None:
    this = (resting_heroes.c.player == player, resting_heroes.c.id == hero_id)
    connection.execute(delete(resting_heroes).where(*this))
