"""The shape of an effect kind, and what the kinds share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from app.rules.core.character import ABILITIES
from app.rules.own_content.effects.fields import Field, Values, number, one
from app.rules.own_content.references import parts_of
from app.rules.own_content.rows import OwnRow, kind_of
from app.rules.schema.amounts import Amount, Sum
from app.rules.schema.characters import CharacterClass, Subclass
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import BaseChoice, Feature
from app.rules.schema.items import Item
from app.rules.schema.spells import Spell

# Sets of row kinds, for ``EffectKind.suits``.
CLASSES = ("class", "subclass")
FEATURES = ("race", "subrace", *CLASSES, "background", "feat")
FEATURES_AND_ITEMS = (*FEATURES, "item")

MODIFIERS: dict[str, str] = {ability: f"Your {ability} modifier" for ability in ABILITIES}
ADDITIONS = {
    "": "Nothing",
    "proficiency": "Your proficiency bonus",
    "half proficiency": "Half your proficiency bonus",
    **MODIFIERS,
    "level": "Your level",
    "half level": "Half your level",
}


@dataclass(frozen=True)
class Subject:
    """The row that an effect is for. ``name`` is what its actions and uses will be called."""

    compendium: Compendium
    row: OwnRow
    name: str = ""

    @property
    def class_name(self) -> str:
        """Return the class whose level the row counts, or "" if it counts the character's."""
        if isinstance(self.row, CharacterClass):
            return self.row.name
        return self.row.of if isinstance(self.row, Subclass) else ""

    @property
    def is_spell(self) -> bool:
        """Return whether the row is a spell."""
        return isinstance(self.row, Spell)

    @property
    def is_magic(self) -> bool:
        """Return whether what the row does counts as magic, for resistances and saves."""
        return isinstance(self.row, Spell | Item)

    @property
    def has_features(self) -> bool:
        """Return whether the row is part of a character, so that it has levels and uses."""
        return kind_of(self.row) in FEATURES

    def choice_key(self, noun: str) -> str:
        """Return a key for a new choice, which no other choice of the row has."""
        taken = {part.key for part in parts_of(self.row) if isinstance(part, BaseChoice)}
        key = f"{self.row.name[:60]} {noun}"
        keys = (key, *(f"{key} {count}" for count in range(2, len(taken) + 2)))
        return next(key for key in keys if key not in taken)

    def amount(self, base: int, addition: str) -> Amount:
        """Return a number plus one of ADDITIONS."""
        share = 0.5 if addition.startswith("half") else 1.0
        if addition.endswith("proficiency"):
            return Sum(base=base, proficiency=share)
        if addition.endswith("level"):
            return Sum(base=base, level=share, of=self.class_name)
        abilities: Any = (addition,)
        return Sum(base=base, abilities=abilities) if addition else base


@dataclass(frozen=True)
class EffectKind:
    """Something that a player can add to a row, under a heading of the menu (its ``group``).

    ``build`` returns what the effect gives, as a feature, or else the item with it added.
    """

    key: str
    title: str
    group: str
    suits: tuple[str, ...]
    fields: Callable[[Subject], Sequence[Field]]
    build: Callable[[Subject, Values], Feature | Item]
    hint: str = ""
    named: bool = False  # it shows in a battle's menu or log, so it is worth naming
    permanent: bool = False  # it belongs to the row itself, and cannot start at a level


def gives(**parts: Any) -> Feature:
    """Return a nameless feature with these parts."""
    return Feature("", "", **parts)


def fixed(*fields: Field) -> Callable[[Subject], Sequence[Field]]:
    """Return fields that are the same for every row."""
    return lambda _subject: fields


def bonus_fields(default: int = 1, maximum: int = 20) -> tuple[Field, Field]:
    """Return the fields of a bonus, for ``Subject.amount``."""
    return number("bonus", "Bonus", -maximum, maximum, default), one("plus", "Plus", ADDITIONS)
