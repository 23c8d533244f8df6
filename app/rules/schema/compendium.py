"""The compendium: all the content that one player's game is played with."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

import msgspec

from app.rules.core.caching import cached
from app.rules.schema.actions import Action, Condition
from app.rules.schema.characters import (
    Background,
    CharacterClass,
    Feat,
    Language,
    Race,
    SheetCondition,
    Skill,
    Subclass,
    Subrace,
    Tool,
)
from app.rules.schema.dungeon import Deep, Floor, HirelingOffer
from app.rules.schema.features import BaseChoice, Choice, Feature, FeatureChoice
from app.rules.schema.items import Item
from app.rules.schema.lasting import LastingEffect
from app.rules.schema.monsters import Monster
from app.rules.schema.spells import Spell

CompendiumRow = (
    Race
    | Subrace
    | CharacterClass
    | Subclass
    | Background
    | Feat
    | Choice
    | Skill
    | Language
    | Tool
    | Spell
    | Item
    | Monster
    | Action
    | Condition
    | SheetCondition
    | LastingEffect
    | Floor
    | Deep
    | HirelingOffer
)

_TABLES = {
    "races": Race,
    "subraces": Subrace,
    "classes": CharacterClass,
    "subclasses": Subclass,
    "backgrounds": Background,
    "feats": Feat,
    "choices": BaseChoice,
    "skills": Skill,
    "languages": Language,
    "tools": Tool,
    "spells": Spell,
    "items": Item,
    "monsters": Monster,
    "basic_actions": Action,
    "lasting_conditions": Condition,
    "sheet_conditions": SheetCondition,
    "lasting_effects": LastingEffect,
    "floors": Floor,
    "deeps": Deep,
    "hirelings": HirelingOffer,
}


def _table() -> Any:
    return field(default_factory=lambda: MappingProxyType({}), compare=False, repr=False)


@dataclass(frozen=True)
class Compendium:
    """An immutable set of rows. Start from an empty one or from the SRD's, and add rows.

    Two compendiums are equal if the same rows were added to them, so one can be a cache's key.

    >>> Compendium().with_rows([Tool("loom")]) == Compendium().with_rows([Tool("loom")])
    True
    """

    digest: str = ""
    # The rows that were laid over the base, which is the first set added to an empty compendium.
    own: tuple[CompendiumRow, ...] = field(default=(), compare=False, repr=False)
    _base: "Compendium | None" = field(default=None, compare=False, repr=False)
    races: Mapping[str, Race] = _table()
    subraces: Mapping[str, Subrace] = _table()
    classes: Mapping[str, CharacterClass] = _table()
    subclasses: Mapping[str, Subclass] = _table()
    backgrounds: Mapping[str, Background] = _table()
    feats: Mapping[str, Feat] = _table()
    choices: Mapping[str, Choice] = _table()  # asked of every character
    skills: Mapping[str, Skill] = _table()
    languages: Mapping[str, Language] = _table()
    tools: Mapping[str, Tool] = _table()
    spells: Mapping[str, Spell] = _table()
    items: Mapping[str, Item] = _table()
    monsters: Mapping[str, Monster] = _table()
    basic_actions: Mapping[str, Action] = _table()  # open to every hero in a battle
    lasting_conditions: Mapping[str, Condition] = _table()  # stay on a hero after a battle
    sheet_conditions: Mapping[str, SheetCondition] = _table()
    lasting_effects: Mapping[str, LastingEffect] = _table()  # at the table
    floors: Mapping[int, Floor] = _table()  # of the tale
    deeps: Mapping[int, Deep] = _table()  # the floors below those
    hirelings: Mapping[str, HirelingOffer] = _table()

    def with_rows(self, rows: Iterable[CompendiumRow]) -> "Compendium":
        """Return a compendium with these rows too. Each replaces any of its kind and name."""
        added = list(rows)
        tables: dict[str, Any] = {
            table: MappingProxyType(
                getattr(self, table) | {_key(row): row for row in added if _is_of(row, kind)}
            )
            for table, kind in _TABLES.items()
        }
        digest = hashlib.sha256(self.digest.encode() + rows_to_json(added)).hexdigest()
        if not self.digest:
            return replace(self, digest=digest, **tables)
        own = {(type(row), _key(row)): row for row in (*self.own, *added)}
        return replace(self, digest=digest, own=tuple(own.values()), _base=self.base, **tables)

    @property
    def base(self) -> "Compendium":
        """Return the compendium without its own rows."""
        return self._base or self

    def rows(self) -> Iterator[CompendiumRow]:
        """Yield every row."""
        for table in _TABLES:
            yield from getattr(self, table).values()

    @cached_property
    def bestiary(self) -> Mapping[str, Monster]:
        """Return the monsters that a player can look up and choose: all but the dungeon's own."""
        return {name: row for name, row in self.monsters.items() if not row.unlisted}

    @cached_property
    def stock(self) -> tuple[Item, ...]:
        """Return the items that the merchant sells, in the order of their numbers."""
        numbered = (item for item in self.items.values() if item.number)
        return tuple(sorted(numbered, key=lambda item: item.number))


@cached(max_entries=1024)
def feature_options(compendium: Compendium, choice: FeatureChoice) -> Mapping[str, Feature]:
    """Return the features that a choice offers, by name."""
    rows = getattr(compendium, choice.table).values() if choice.table else ()
    found = (row for row in rows if row.of == choice.of)
    return {option.name: option for option in (*choice.options, *found)}


def rows_to_json(rows: Iterable[CompendiumRow]) -> bytes:
    """Return the rows as a JSON list."""
    return msgspec.json.encode(list(rows))


def rows_from_json(data: bytes) -> list[CompendiumRow]:
    """Read a JSON list of rows. Raise ``msgspec.DecodeError``, naming the field, if one is bad."""
    return msgspec.json.decode(data, type=list[CompendiumRow])


def _is_of(row: CompendiumRow, kind: type) -> bool:
    """Return whether a row belongs in a kind's table. A deep is a floor, but has its own."""
    return isinstance(row, kind) and not (kind is Floor and isinstance(row, Deep))


def _key(row: CompendiumRow) -> str | int:
    if isinstance(row, Floor):
        return row.number
    return row.key if isinstance(row, BaseChoice) else row.name
