"""The table of effect kinds, and adding one to a row."""

from collections.abc import Mapping
from typing import TypeVar, cast

from msgspec.structs import replace

from app.rules.core.levels import MAX_LEVEL
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects import actions, magic, numbers, strikes, training
from app.rules.own_content.effects.fields import Field, Values, long_text, number, read_values, text
from app.rules.own_content.effects.kind import FEATURES, EffectKind, Subject, fixed, gives
from app.rules.own_content.effects.placing import placed
from app.rules.own_content.rows import OwnRow, kind_of
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import Feature
from app.rules.schema.items import Item

R = TypeVar("R", bound=OwnRow)

_WORDS = EffectKind(
    "feature",
    "A feature in words only",
    "Anything else",
    (*FEATURES, "companion"),
    fixed(),
    lambda _subject, _values: gives(),
    hint="It shows on the sheet, and changes no number.",
    named=True,
)
_TABLES = (training.KINDS, numbers.KINDS, strikes.KINDS, actions.KINDS, magic.KINDS, (_WORDS,))
EFFECT_KINDS: Mapping[str, EffectKind] = {kind.key: kind for kinds in _TABLES for kind in kinds}


def kinds_for(row: OwnRow) -> list[EffectKind]:
    """Return the effect kinds that suit a row, with those of one group together."""
    groups = list(dict.fromkeys(kind.group for kind in EFFECT_KINDS.values()))
    suited = (kind for kind in EFFECT_KINDS.values() if _suits(kind, row))
    return sorted(suited, key=lambda kind: groups.index(kind.group))


def effect_fields(compendium: Compendium, row: OwnRow, kind: str) -> list[Field]:
    """Return the fields for adding an effect to a row. Raise Refusal if it does not suit it."""
    found = EFFECT_KINDS.get(kind)
    if not found or not _suits(found, row):
        raise Refusal(f"That is not an effect that this {kind_of(row)} can have.")
    fields, placement = found.fields(Subject(compendium, row)), _placement_fields(row, found)
    first = [field for field in placement if found.named and field.key == "feature"]
    return [*first, *fields, *(field for field in placement if field not in first)]


def add_effect(compendium: Compendium, row: R, kind: str, values: Values) -> R:
    """Return the row with one more effect. Raise Refusal, naming the field, if a value is bad.

    The values are those of ``effect_fields``, as a form sends them or in their own types. Effects
    with the same "feature" and "level" are grouped as one feature, with the last "description".
    """
    values = read_values(effect_fields(compendium, row, kind), values)
    name = values.get("feature", "").lower()
    built = EFFECT_KINDS[kind].build(Subject(compendium, row, name or row.name), values)
    if not isinstance(built, Feature):
        return cast(R, built)
    gift = replace(
        built,
        name=name or built.name or row.name,
        level=max(built.level, values.get("level", 1)),
        summary=values.get("description") or built.summary,
    )
    return cast(R, placed(row, gift))


def _suits(kind: EffectKind, row: OwnRow) -> bool:
    if isinstance(row, Item) and row.category == "potions":
        # Anything but an action would work for as long as the potion was left in the pack.
        return "item" in kind.suits and kind.group == actions.ACTIONS
    return kind_of(row) in kind.suits


def _placement_fields(row: OwnRow, kind: EffectKind) -> list[Field]:
    """Return the fields that say which feature an effect belongs to, and when it starts."""
    row_kind, words_only = kind_of(row), kind is _WORDS
    if row_kind == "spell" or (kind.permanent and row_kind != "class"):
        return []
    hint = "Effects with the same name and level make one feature."
    if kind.named:
        hint = "" if words_only or row_kind == "companion" else f"If not just “{row.name}”."
    label = "Name" if kind.named else "Part of the feature called"
    required = words_only or (kind.named and row_kind == "companion")
    name = text("feature", label, required=required, hint=hint, advanced=not kind.named)
    description = long_text("description", "Description", advanced=not words_only)
    if row_kind not in FEATURES:
        return [name, description] if words_only else [name] * kind.named
    by_class = row_kind in ("class", "subclass")
    level = number("level", "From level", 1, MAX_LEVEL, 1, advanced=not by_class)
    return [level, name, description]
