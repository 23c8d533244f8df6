"""Choosing a monster's emblem.

Each drawing is a file of its own in ``static/art/emblems``, so a page fetches only those it shows.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from flask import url_for

from app.rules.content.srd51.monsters import MONSTERS
from app.rules.schema.monsters import Monster
from app.web.compendium import current_compendium
from app.web.drawings import COLOURS, KINDRED, WEARERS

Words = tuple[str, ...]


class Emblem(NamedTuple):
    """A drawing, and the colour of its hide."""

    drawing: str
    colour: str

    @property
    def url(self) -> str:
        """Return the address for a ``<use>`` element."""
        return url_for("static", filename=f"art/emblems/{self.drawing}.svg", _anchor="e")

    @property
    def paint(self) -> str:
        """Return the fill and stroke that the drawing's unpainted shapes inherit."""
        return COLOURS[self.colour]


def _words(name: str) -> Words:
    return tuple(re.findall(r"[^\W_]+", name.lower()))


_BY_DRAWING = {drawing: Emblem(drawing, next(iter(WEARERS[drawing]))) for drawing in WEARERS}
_BY_MONSTER = {
    name: Emblem(drawing, colour)
    for drawing, by_colour in WEARERS.items()
    for colour, names in by_colour.items()
    for name in names
}
_BY_NAME = _BY_DRAWING | _BY_MONSTER
_TYPES = {emblem: MONSTERS[name].creature_type for name, emblem in _BY_MONSTER.items()}
_TRADES = {emblem for name, emblem in _BY_MONSTER.items() if MONSTERS[name].subtype == "any race"}
# Portraits are left out, so that a player's own "landlord" or "hired guard" is nobody we know.
_BY_WORDS = {_words(name): emblem for name, emblem in _BY_NAME.items() if emblem in _TYPES} | {
    _words(name): _BY_NAME[like] for name, like in KINDRED.items()
}
_LONGEST_NAME = max(map(len, _BY_WORDS))
_UNKNOWN = _BY_DRAWING["any-monstrosity"]


def _ending(words: Words) -> Iterator[Emblem]:
    """Yield the emblems whose names end these words, the longest first. A plural counts too."""
    for start in range(max(0, len(words) - _LONGEST_NAME), len(words)):
        for last in (words[-1], words[-1].removesuffix("s")):
            if emblem := _BY_WORDS.get((*words[start:-1], last)):
                yield emblem


def _suggested(monster: Monster) -> Iterator[Emblem]:
    """Yield the emblems that a monster's name and subtype suggest, the likeliest first.

    The noun comes last in "wolf spider", but before the "of" in "knight of the boar". Any other
    word must suit the creature's type, since a rat catcher is not a rat.
    """
    name = _words(monster.name)
    yield from _ending(name[: name.index("of")] if "of" in name else name)
    for words in (name, _words(monster.subtype)):
        for end in range(len(words), 0, -1):
            yield from (e for e in _ending(words[:end]) if _TYPES[e] == monster.creature_type)


def emblem_for(monster: Monster, *, ally: bool = False) -> Emblem:
    """Return the emblem that a row names, or else the one that its name or type suggests.

    A hireling on the player's side has a face that no foe has.
    """
    if ally and (hired := _BY_DRAWING.get("-".join(("hired", *_words(monster.name))))):
        return hired
    if named := _BY_NAME.get(monster.emblem) or _BY_MONSTER.get(monster.name):
        return named
    by_type = _BY_DRAWING.get(f"any-{monster.creature_type}", _UNKNOWN)
    # A trade is drawn as a human, so it comes last: a goblin archer is first of all a goblin.
    return min(_suggested(monster), key=lambda emblem: emblem in _TRADES, default=by_type)


def find_emblem(monster: Monster | str, *, ally: bool = False) -> Emblem:
    """Return the emblem of a row, or of the monster of that name in the player's compendium."""
    row = current_compendium().monsters.get(monster) if isinstance(monster, str) else monster
    return emblem_for(row, ally=ally) if row else _UNKNOWN
