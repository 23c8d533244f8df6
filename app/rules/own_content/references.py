"""The names by which rows refer to one another: finding them, and changing them."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from msgspec.structs import astuple, replace

from app.rules.schema.actions import Action, Condition, Cost, Cure, Special, Trait, Trigger
from app.rules.schema.amounts import ByLevel, LevelRange, Sum
from app.rules.schema.characters import CharacterClass, Subclass, Subrace
from app.rules.schema.features import (
    BaseChoice,
    Feature,
    FeatureChoice,
    ShortRestBenefit,
    Spellcasting,
    SpellChoice,
    SpellGrant,
    Uses,
)
from app.rules.schema.items import Ammunition, Item, ItemSpell, Weapon
from app.rules.schema.monsters import Caster, Monster
from app.rules.schema.row import MAX_NAME_LENGTH, Row
from app.rules.schema.spells import Spell

R = TypeVar("R", bound=Row)
# A kind and a name, which together identify a row.
RowKey = tuple[str, str]


class _Reference(NamedTuple):
    """A field that names rows of one kind. If they are ``needed``, they must exist."""

    holder: type[Row]
    field: str
    kind: str
    needed: bool = False


_REFERENCES = (
    _Reference(Subrace, "of", "race", needed=True),
    _Reference(Subclass, "of", "class", needed=True),
    _Reference(CharacterClass, "kit", "item", needed=True),
    _Reference(Item, "contents", "item"),
    _Reference(Weapon, "ammunition", "item", needed=True),
    _Reference(Ammunition, "base", "item", needed=True),
    _Reference(Feature, "spell_list", "spell", needed=True),
    _Reference(SpellGrant, "spells", "spell", needed=True),
    _Reference(ItemSpell, "spell", "spell", needed=True),
    _Reference(Caster, "spells", "spell", needed=True),
    _Reference(Caster, "at_will", "spell", needed=True),
    _Reference(Caster, "per_day", "spell", needed=True),
    _Reference(Condition, "form", "companion", needed=True),
    _Reference(Spell, "classes", "class"),
    _Reference(SpellChoice, "source", "class"),
    _Reference(Spellcasting, "spell_list", "class"),
    _Reference(ByLevel, "of", "class"),
    _Reference(Sum, "of", "class"),
    _Reference(LevelRange, "of", "class"),
)
# A choice's ``of`` is a race or a class, depending on its table.
_PARENT_KINDS = {"subraces": "race", "subclasses": "class"}
# A label is the name of one of a row's parts. It often starts with the name of the row.
_LABELS = {Trait: "name", Action: "name", Trigger: "name", Condition: "name", Uses: "pool"}
_LABEL_USES = {
    Action: ("needs", "only_if_empty"),
    Trigger: ("needs", "names"),
    Cure: ("conditions",),
    Monster: ("pools",),
    **dict.fromkeys((Cost, Special, ShortRestBenefit), ("pool",)),
}


def parts_of(value: object) -> Iterator[Row]:
    """Yield a row, and every row inside it."""
    if isinstance(value, Row):
        yield value
        value = astuple(value)
    if isinstance(value, tuple):
        for entry in value:
            if entry and isinstance(entry, Row | tuple):
                yield from parts_of(entry)


def needed_by(row: Row) -> list[RowKey]:
    """Return the rows that must exist for this one to work."""
    return [
        (reference.kind, name)
        for part in parts_of(row)
        for reference in _REFERENCES
        if reference.needed and isinstance(part, reference.holder)
        for name in _names_in(getattr(part, reference.field))
    ]


def with_references_renamed(row: R, renames: Mapping[RowKey, str]) -> R:
    """Return a row that calls renamed rows by their new names."""

    def change(part: Row) -> dict[str, Any]:
        fields = [(ref.field, ref.kind) for ref in _REFERENCES if isinstance(part, ref.holder)]
        if isinstance(part, FeatureChoice) and part.table in _PARENT_KINDS:
            fields.append(("of", _PARENT_KINDS[part.table]))
        return {
            field: _mapped(getattr(part, field), names_of_kind(renames, kind))
            for field, kind in fields
        }

    return cast(R, _rewritten(row, change)) if renames else row


def with_labels_renamed(row: R, old_name: str, new_name: str) -> R:
    """Return a row whose actions, pools and choices are named after its new name, not its old one.

    Otherwise a row and its copy would share their pools and their answers.
    """
    defining = {**_LABELS, BaseChoice: "key"}
    labels = {
        label: relabelled(label, old_name, new_name)
        for part in parts_of(row)
        for holder, field in defining.items()
        if isinstance(part, holder) and (label := getattr(part, field))
    }
    if isinstance(row, Item):
        labels[old_name] = new_name  # the pool of its charges

    def change(part: Row) -> dict[str, Any]:
        fields = [field for holder, field in defining.items() if isinstance(part, holder)]
        fields += _LABEL_USES.get(type(part), ())
        return {field: _mapped(getattr(part, field), labels) for field in fields}

    return cast(R, _rewritten(row, change))


def relabelled(label: str, old_name: str, new_name: str) -> str:
    """Return a label with the new name, if it starts with the old one.

    >>> [relabelled(label, "moth", "owl") for label in ("moth: skills", "mother", "moth")]
    ['owl: skills', 'mother', 'owl']
    """
    done = len(new_name) > len(old_name) and _starts_with(label, new_name)
    if done or not _starts_with(label, old_name):
        return label
    rest = label.removeprefix(old_name)
    return new_name[: MAX_NAME_LENGTH - len(rest)] + rest


def names_of_kind(renames: Mapping[RowKey, str], kind: str) -> dict[str, str]:
    """Return the new names of one kind of row, by their old names."""
    return {old: new for (renamed_kind, old), new in renames.items() if renamed_kind == kind}


def _starts_with(label: str, name: str) -> bool:
    return label.startswith(name) and not label[len(name) :][:1].isalnum()


def _names_in(value: object) -> Iterator[str]:
    match value:
        case str() if value:
            yield value
        case tuple() | dict():
            for entry in value.items() if isinstance(value, dict) else value:
                yield from _names_in(entry)


def _mapped(value: Any, names: Mapping[str, str]) -> Any:
    match value:
        case str():
            return names.get(value, value)
        case tuple():
            return tuple(_mapped(entry, names) for entry in value)
        case dict():
            return {_mapped(key, names): _mapped(entry, names) for key, entry in value.items()}
    return value


def _rewritten(value: Any, change: Callable[[Row], dict[str, Any]]) -> Any:
    """Apply ``change`` to each row in a value. A row that it leaves alone is the same object."""
    if type(value) is tuple and value:
        return tuple(_rewritten(entry, change) for entry in value)
    if not isinstance(value, Row):
        return value
    old = dict(zip(value.__struct_fields__, astuple(value), strict=True))
    new = {field: _rewritten(entry, change) for field, entry in old.items()} | change(value)
    changes = {field: entry for field, entry in new.items() if entry != old[field]}
    return replace(value, **changes) if changes else value
