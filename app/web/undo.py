"""Undo for the latest changes that a player made to their heroes, newest first.

A change can be undone only while the hero is exactly as it left them. So Undo stops at whatever
was not recorded here, and never takes back anything from the tavern's fights, shop or dungeon.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from hashlib import sha256
from typing import Any, TypedDict, cast

import msgspec
from flask import g, session

from app.rules.adventure.hero import Hero, Mark
from app.rules.adventure.roll_log import latest_rolls, put_back
from app.rules.core.refusal import Refusal
from app.rules.table.follow_ups import FollowUps
from app.rules.table.rolls import TableRoll
from app.web.moves import StaleForm

UNDO = "undo"
MAX_UNDO_STEPS = 20


class Undo(TypedDict):
    """A change, and how to take it back."""

    hero: str  # their id
    label: str  # follows "Undo"
    section: str  # the id of the part of the sheet where it was made
    fingerprint: str  # of the hero as the change left them
    values: dict[str, Any]  # the keys of the character that it changed, as they were
    added: list[str]  # the keys that the character did not have
    marks: list[Mark]
    follow_ups: FollowUps
    rolled: bool  # whether the tavern's dice decided it
    hits: list[TableRoll]  # the roll that it added to, if any, as it was


@contextmanager
def undoable(hero: Hero, label: str, *, rolled: bool = False) -> Iterator[None]:
    """Remember how to undo what the block does to the character, if it changes anything."""
    before, marks = deepcopy(dict(hero.character)), hero.adventure["marks"].copy()
    follow_ups = deepcopy(hero.adventure.get("follow_ups", {}))
    newest = deepcopy(latest_rolls(hero)[:1])
    yield
    if hero.character == before:
        return
    g.change = Undo(
        hero=hero.adventure["id"],
        label=label,
        section="play",
        fingerprint=_fingerprint(hero),
        values={key: old for key, old in before.items() if hero.character.get(key) != old},
        added=[key for key in hero.character if key not in before],
        marks=marks,
        follow_ups=follow_ups,
        rolled=rolled,
        hits=[roll for roll in newest if roll not in latest_rolls(hero)],
    )
    session[UNDO] = [g.change, *session.get(UNDO, ())][:MAX_UNDO_STEPS]


def note_section(section: str) -> None:
    """Record where on the sheet this request's change was made, if it made one."""
    if "change" in g:
        g.change["section"] = section


def available_undo(hero: Hero) -> Undo | None:
    """Return the hero's latest change, if it can still be undone."""
    latest = next(iter(_changes_of(hero)), None)
    return latest if latest and latest["fingerprint"] == _fingerprint(hero) else None


def undo_latest(hero: Hero, fingerprint: str) -> Undo:
    """Undo the change that a page offered to, and return it. No fingerprint means the latest."""
    change = available_undo(hero)
    if fingerprint and fingerprint != _fingerprint(hero):
        raise StaleForm(f"{hero.name} has changed since then, so nothing was undone.")
    if not change:
        raise Refusal("There is nothing to undo.")
    character = cast(dict[str, Any], hero.character)
    character.update(change["values"])
    for key in change["added"]:
        del character[key]
    put_back(hero, change["hits"])
    if change["rolled"]:
        # Dice that can be rolled again are as good as an edit, however much more is undone.
        for earlier in _changes_of(hero):
            earlier["marks"] = list(dict.fromkeys([*earlier["marks"], "edited"]))
    hero.adventure["marks"] = change["marks"]
    hero.adventure["follow_ups"] = change["follow_ups"]
    session[UNDO] = [other for other in session[UNDO] if other is not change]
    return change


def _changes_of(hero: Hero) -> list[Undo]:
    return [change for change in session.get(UNDO, ()) if change["hero"] == hero.adventure["id"]]


def _fingerprint(hero: Hero) -> str:
    # A fight counts even if it left no mark, so that help given by hand cannot be hidden after it.
    state = [hero.adventure["id"], hero.adventure["fights"], hero.character]
    return sha256(msgspec.json.encode(state, order="sorted")).hexdigest()[:16]
