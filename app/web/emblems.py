"""Choosing a monster's emblem.

Each drawing is a file of its own in ``static/art/emblems``, so a page fetches only those it shows.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from flask import url_for

from app.rules.schema.compendium import Compendium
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
_UNKNOWN = _BY_DRAWING["any-monstrosity"]


def _lookalikes_by_words() -> dict[Words, str]:
    """Key monsters' names by the words that suggest them: their own, their drawing's, or kindred.

    No monster wears a portrait, so a player's own "landlord" is nobody that we know.
    """
    first_wearers = {emblem.drawing: name for name, emblem in reversed(_BY_MONSTER.items())}
    names = first_wearers | {name: name for name in _BY_MONSTER} | KINDRED
    return {_words(phrase): name for phrase, name in names.items()}


_LOOKALIKES = _lookalikes_by_words()
_LONGEST_NAME = max(map(len, _LOOKALIKES))


def _named_at_end(compendium: Compendium, words: Words) -> Iterator[Monster]:
    """Yield the monsters whose names end these words, the longest first. A plural counts too."""
    for start in range(max(0, len(words) - _LONGEST_NAME), len(words)):
        for last in (words[-1], words[-1].removesuffix("s")):
            if name := _LOOKALIKES.get((*words[start:-1], last)):
                yield compendium.base.monsters[name]


def _lookalikes(compendium: Compendium, monster: Monster) -> Iterator[Monster]:
    """Yield the monsters that a row's name and subtype suggest, the likeliest first.

    The noun comes last in "wolf spider", but before the "of" in "knight of the boar". Any other
    word must suit the creature's type, since a rat catcher is not a rat.
    """
    name = _words(monster.name)
    yield from _named_at_end(compendium, name[: name.index("of")] if "of" in name else name)
    for words in (name, _words(monster.subtype)):
        for end in range(len(words), 0, -1):
            for row in _named_at_end(compendium, words[:end]):
                if row.creature_type == monster.creature_type:
                    yield row


def emblem_for(compendium: Compendium, monster: Monster, *, ally: bool = False) -> Emblem:
    """Return the emblem that a row names, or else the one that its name or type suggests.

    A hireling on the player's side has a face that no foe has.
    """
    if ally and (hired := _BY_DRAWING.get("-".join(("hired", *_words(monster.name))))):
        return hired
    if named := _BY_MONSTER.get(monster.emblem or monster.name) or _BY_DRAWING.get(monster.emblem):
        return named
    if rows := list(_lookalikes(compendium, monster)):
        # A trade is drawn as a human, so it comes last: a goblin archer is first of all a goblin.
        return _BY_MONSTER[min(rows, key=lambda row: row.subtype == "any race").name]
    return _BY_DRAWING.get(f"any-{monster.creature_type}", _UNKNOWN)


def find_emblem(monster: Monster | str, *, ally: bool = False) -> Emblem:
    """Return the emblem of a row, or of the monster of that name in the player's compendium."""
    compendium = current_compendium()
    row = compendium.monsters.get(monster) if isinstance(monster, str) else monster
    return emblem_for(compendium, row, ally=ally) if row else _UNKNOWN
