"""What it costs to use an effect: its own uses, another feature's, or an item's charges."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from app.rules.core.pools import is_hit_dice_pool, slot_level
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects.fields import Field, Values, labelled, number, one
from app.rules.own_content.effects.kind import ADDITIONS, Subject
from app.rules.own_content.references import parts_of
from app.rules.schema.actions import Cost
from app.rules.schema.amounts import Sum
from app.rules.schema.features import Uses
from app.rules.schema.items import MAX_CHARGES, Item

MAX_USES = 50
RESTS = {"long": "A long rest", "short": "A short or long rest"}


class Price(NamedTuple):
    """What each use costs, and the pool that the effect brings, if it has its own."""

    costs: tuple[Cost, ...] = ()
    uses: Uses | None = None


def pool_fields(default: int, hint: str = "") -> list[Field]:
    """Return the fields of a pool of uses."""
    return [
        number("uses", "Uses", 0, MAX_USES, default, hint=hint),
        one("rest", "They come back after", RESTS),
        one("more_uses", "More uses, equal to", ADDITIONS, advanced=True),
    ]


def pool_of(subject: Subject, values: Values) -> Uses | None:
    """Return the pool that the values of ``pool_fields`` describe, or None if it is empty."""
    size = subject.amount(values["uses"], values["more_uses"])
    if not size:
        return None
    if is_hit_dice_pool(subject.name) or slot_level(subject.name):
        raise Refusal(f"The sheet counts {subject.name} already. Choose another name.", "feature")
    size = replace(size, at_least=1) if isinstance(size, Sum) else size
    return Uses(subject.name, size, values["rest"])


def price_fields(subject: Subject, default: int = 0) -> Sequence[Field]:
    """Return the fields of a price. A spell costs its slot, and a companion pays nothing."""
    if isinstance(subject.row, Item):
        spent = int(bool(subject.row.charges))
        cost = number("cost", "Charges that it spends", 0, MAX_CHARGES, spent)
        return [] if subject.row.category == "potions" else [cost]
    if not subject.has_features:
        return []
    fields = pool_fields(default, "0 means no limit.")
    if pools := _pools(subject):
        options = {"": "Its own uses", **labelled(pools)}
        fields.append(one("pool", "It spends", options, advanced=True))
        fields.append(number("cost", "How many it spends", 1, MAX_USES, 1, advanced=True))
    return fields


def price_of(subject: Subject, values: Values) -> Price:
    """Return the price that the values of ``price_fields`` describe."""
    if isinstance(subject.row, Item):
        spent = charges_spent(subject.row, values)
        return Price((Cost(subject.row.name, spent),)) if spent else Price()
    if values.get("pool"):
        return Price((Cost(values["pool"], values["cost"]),))
    uses = pool_of(subject, values) if subject.has_features else None
    return Price((Cost(uses.pool, values.get("cost", 1)),), uses) if uses else Price()


def charges_spent(item: Item, values: Values) -> int:
    """Return the charges that an effect spends. Raise Refusal if the item has too few."""
    if item.category == "potions":
        return 1  # A potion's pool is the number of them in the pack.
    spent: int = values["cost"]
    if spent > (item.charges.size if item.charges else 0):
        raise Refusal("It has too few charges for that. Add its charges first.", "cost")
    return spent


def _pools(subject: Subject) -> list[str]:
    """Return the pools of the row and of its class, such as ki or channel divinity."""
    rows = (subject.row, subject.compendium.classes.get(subject.class_name))
    return list(dict.fromkeys(part.pool for part in parts_of(rows) if isinstance(part, Uses)))
