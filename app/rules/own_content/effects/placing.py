"""Putting what an effect gives in the right place in each kind of row."""

from collections import Counter
from typing import Any, TypeVar

from msgspec.structs import fields, replace

from app.rules.core.refusal import Refusal
from app.rules.own_content.effects.castings import with_casting
from app.rules.own_content.effects.listing import described
from app.rules.own_content.references import parts_of
from app.rules.own_content.rows import OwnRow
from app.rules.schema.actions import Action, Trait, Trigger
from app.rules.schema.characters import OptionRow, Race
from app.rules.schema.features import Feature
from app.rules.schema.items import Item
from app.rules.schema.monsters import USUAL_LEGENDARY_USES, Monster
from app.rules.schema.row import Row
from app.rules.schema.spells import Spell

R = TypeVar("R", bound=Row)
T = TypeVar("T", bound=Trait)

_NOT_PARTS = ("name", "summary", "level")


def placed(row: OwnRow, gift: Feature) -> OwnRow:
    """Return the row with what an effect gives.

    The gift's name, level and summary are those of the feature that it should join.
    """
    _check_names(row, gift)
    match row:
        case Spell():
            return with_casting(row, gift)
        case Item():
            return _on_item(row, gift)
        case Monster() if gift.actions:
            uses = USUAL_LEGENDARY_USES * (gift.actions[0].time == "legendary")
            actions = (*row.actions, *gift.actions)
            return replace(row, actions=actions, legendary_uses=row.legendary_uses or uses)
        case Monster():
            return replace(row, traits=_joined(row.traits, Trait(gift.name, ""), gift))
        # Scores are raised when a row is picked, and by the row's own bonuses only.
        case Race() if gift.bonuses:
            return _merged(row, gift)
        case OptionRow() if gift.bonuses or _is_unplaced(gift, row):
            return described(_merged(row, gift), row)
    blank = Feature(gift.name, "", level=gift.level)
    features = sorted(_joined(row.features, blank, gift), key=lambda feature: feature.level)
    return replace(row, features=tuple(features))


def _is_unplaced(gift: Feature, row: OptionRow) -> bool:
    return (gift.name, gift.level, gift.summary) == (row.name, 1, "")


def _check_names(row: OwnRow, gift: Feature) -> None:
    """Raise Refusal if two actions or triggers would share a name, by which a battle knows them."""
    taken = {part.name for part in parts_of(row) if isinstance(part, Action | Trigger)}
    if (gift.actions or gift.triggers) and gift.name in taken and not isinstance(row, Spell):
        reason = f"Something in a fight is called “{gift.name}” already. Give this its own name."
        raise Refusal(reason, "feature")


def _on_item(item: Item, gift: Feature) -> Item:
    trait = item.trait or Trait(item.name, "")
    return replace(item, trait=described(_merged(trait, gift), trait))


def _joined(traits: tuple[T, ...], blank: T, gift: Feature) -> tuple[T, ...]:
    """Return the traits with the gift in the one like ``blank``, which is added if need be."""
    same = (trait for trait in traits if _place(trait) == _place(blank))
    old = next(same, blank)
    new = _merged(old, gift)
    new = replace(new, summary=gift.summary) if gift.summary else described(new, old)
    return (*traits, new) if old is blank else tuple(new if t is old else t for t in traits)


def _place(trait: Trait) -> tuple[str, int]:
    return trait.name, trait.level if isinstance(trait, Feature) else 1


def _merged(holder: R, gift: Feature) -> R:
    """Return the holder with those of the gift's parts that it has a field for."""
    changes: dict[str, Any] = {}
    for name in (field.name for field in fields(holder) if field.name not in _NOT_PARTS):
        if new := getattr(gift, name, None):
            changes[name] = _combined(getattr(holder, name), new, gift)
    return replace(holder, **changes)


def _combined(old: Any, new: Any, gift: Feature) -> Any:
    if isinstance(new, tuple):
        return tuple(dict.fromkeys((*old, *new)))
    if isinstance(new, dict):
        total = Counter(old)
        total.update(new)
        return {key: value for key, value in total.items() if value}
    if isinstance(old, Row):
        reason = f"“{gift.name}” has that already. Remove it first, or give this another name."
        raise Refusal(reason, "feature")
    return new
