"""Choosing a monster's emblem.

Each drawing is a file of its own in ``static/art/emblems``, so a page fetches only those it shows.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from flask import url_for

from app.rules.schema.monsters import CREATURE_TYPES, Monster
from app.web.compendium import current_compendium
from app.web.drawings import COLOURS, KINDRED, WEARERS


class Emblem(NamedTuple):
    """A drawing, and the colour of its hide. With no colour, it is a creature type's emblem."""

    drawing: str
    colour: str = ""

    @property
    def url(self) -> str:
        """Return the address for a ``<use>`` element."""
        if not self.colour:
            return url_for("static", filename="art/monsters.svg", _anchor=self.drawing)
        return url_for("static", filename=f"art/emblems/{self.drawing}.svg", _anchor="e")

    @property
    def fill(self) -> str:
        """Return the paint that the drawing's unpainted shapes inherit."""
        return COLOURS.get(self.colour, "none")


def _words(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", name.lower()))


def _index() -> dict[tuple[str, ...], Emblem]:
    """Key the emblems by the words of every name that finds one."""
    index: dict[tuple[str, ...], Emblem] = {}
    for drawing, by_colour in WEARERS.items():
        index.setdefault(_words(drawing), Emblem(drawing, next(iter(by_colour))))
        for colour, names in by_colour.items():
            index |= {_words(name): Emblem(drawing, colour) for name in names}
    return index | {_words(name): index[_words(like)] for name, like in KINDRED.items()}


_EMBLEMS = _index()
_LONGEST_NAME = max(map(len, _EMBLEMS), default=0)


def _phrases(name: str) -> Iterator[tuple[str, ...]]:
    """Yield the runs of words in a name, those that best say what it is first.

    The noun comes last in "wolf spider", but before the "of" in "knight of the boar".
    """
    words = _words(name)
    yield words
    head = words.index("of") if "of" in words else len(words)
    for end in (*range(head, 0, -1), *range(len(words), head, -1)):
        for start in range(max(0, end - _LONGEST_NAME), end):
            yield words[start:end]
            yield (*words[start : end - 1], words[end - 1].removesuffix("s"))


def emblem_for(monster: Monster, *, ally: bool = False) -> Emblem:
    """Return the emblem that a row names, or else the one that its name, subtype or type suggests.

    A hireling on the player's side has a face that no foe has.
    """
    if ally and (hired := _EMBLEMS.get(("hired", *_words(monster.name)))):
        return hired
    for name in (monster.emblem, monster.name, monster.subtype):
        for phrase in _phrases(name):
            if phrase in _EMBLEMS:
                return _EMBLEMS[phrase]
    is_drawn = monster.creature_type in CREATURE_TYPES
    return Emblem(monster.creature_type if is_drawn else "monstrosity")


def find_emblem(monster: Monster | str, *, ally: bool = False) -> Emblem:
    """Return the emblem of a row, or of the monster of that name in the player's compendium."""
    row = current_compendium().monsters.get(monster) if isinstance(monster, str) else monster
    return emblem_for(row, ally=ally) if row else Emblem("monstrosity")
