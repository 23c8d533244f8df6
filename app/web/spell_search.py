"""Finding spells. The page of spells and the script that filters a list of picks both use this."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from itertools import groupby
from operator import attrgetter

from app.rules.schema.spells import Spell

MAX_SEARCH_LENGTH = 80


@dataclass(frozen=True)
class SpellSearch:
    """What a spell must be, as a query gives it. A blank part allows anything.

    ``concentration`` and ``ritual`` are "yes" or "no". Each of the ``words`` must begin a word of
    the spell's name or text.
    """

    words: str = ""
    level: str = ""
    school: str = ""
    concentration: str = ""
    ritual: str = ""
    class_name: str = ""

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "SpellSearch":
        """Return the search that a query asks for."""
        return cls(*(query.get(part.name, "")[:MAX_SEARCH_LENGTH] for part in fields(cls)))

    def find(self, spells: Iterable[Spell]) -> list[Spell]:
        """Return the spells that match."""
        starts = [re.compile(rf"\b{word}") for word in re.findall(r"\w+", _folded(self.words))]
        found = [spell for spell in spells if self._allows(spell)]
        for start in starts:
            found = [spell for spell in found if start.search(_text_of(spell))]
        return found

    def _allows(self, spell: Spell) -> bool:
        return (
            self.level in ("", str(spell.level))
            and self.school in ("", spell.school)
            and self.concentration in ("", "yes" if spell.concentration else "no")
            and self.ritual in ("", "yes" if spell.ritual else "no")
            and self.class_name in ("", *spell.classes)
        )


def by_level(spells: Iterable[Spell]) -> dict[int, list[Spell]]:
    """Return spells under their levels, in alphabetical order."""
    ordered = sorted(spells, key=attrgetter("level", "name"))
    return {level: list(group) for level, group in groupby(ordered, attrgetter("level"))}


def _text_of(spell: Spell) -> str:
    parts = (spell.name, spell.school, spell.casting_time, spell.summary, spell.details)
    return _folded(" ".join((*parts, spell.higher)))


def _folded(text: str) -> str:
    """Return text without capitals or apostrophes, which a phone types in its own way."""
    return text.casefold().replace("'", "").replace("\N{RIGHT SINGLE QUOTATION MARK}", "")
