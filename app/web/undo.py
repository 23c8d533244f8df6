"""Undo for the latest large change to a character, such as a new level or another class.

It lasts only until anything else about the character changes, so it never takes back a wound.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from hashlib import sha256
from typing import Any, TypedDict, cast

import msgspec
from flask import session

from app.rules.adventure.hero import Hero, Mark
from app.rules.core.character import Character
from app.web.moves import StaleForm

UNDO = "undo"


class Undo(TypedDict):
    """A change, and how to take it back."""

    label: str  # follows "Undo"
    fingerprint: str  # of the hero as the change left them
    values: dict[str, Any]  # the keys of the character that it changed, as they were
    marks: list[Mark]


@contextmanager
def undoable(hero: Hero, label: str) -> Iterator[None]:
    """Remember how to undo what the block does to the character."""
    before, marks = deepcopy(dict(hero.character)), hero.adventure["marks"].copy()
    yield
    if values := {key: before[key] for key, now in hero.character.items() if now != before[key]}:
        session[UNDO] = Undo(
            label=label, fingerprint=_fingerprint(hero), values=values, marks=marks
        )


def available_undo(hero: Hero) -> Undo | None:
    """Return the change that can be undone, if there is one."""
    change: Undo | None = session.get(UNDO)
    return change if change and change["fingerprint"] == _fingerprint(hero) else None


def undo(hero: Hero, fingerprint: str) -> str:
    """Undo the change that a page offered to, and return its label."""
    change = available_undo(hero)
    if not change or change["fingerprint"] != fingerprint:
        raise StaleForm(f"{hero.name} has changed since then, so nothing was undone.")
    hero.character.update(cast(Character, change["values"]))
    hero.adventure["marks"] = change["marks"]
    del session[UNDO]
    return change["label"]


def _fingerprint(hero: Hero) -> str:
    state = msgspec.json.encode([hero.adventure["id"], hero.character], order="sorted")
    return sha256(state).hexdigest()[:16]
