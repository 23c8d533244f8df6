"""Turn another tool's gear into an inventory, with own rows for what the SRD lacks."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from app.formats.other_tools.outline import ItemEntry
from app.formats.other_tools.own_rows import OwnRows
from app.formats.other_tools.wording import MAX_NAME_LENGTH, listing, own_name, shorten
from app.formats.user_text import clean_line
from app.rules.core.character import MAX_ITEMS
from app.rules.schema.actions import Action, Cost, Heal, Trait
from app.rules.schema.items import MAX_CHARGES, Category, Charges, Item, Weapon
from app.rules.sheet.item_names import find_item_named

# So that a heap of one thing leaves room for the rest.
MAX_STACK = 100
# A piece that is this many times lighter than our item is a part of it, as a foot is of a rope.
_PIECES = 5


@dataclass
class Inventory:
    """A character's gear. ``spent`` has the shots that are gone from each kind of bundle."""

    names: list[str] = field(default_factory=list)
    equipped: list[str] = field(default_factory=list)
    spent: dict[str, int] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


def inventory_of(rows: OwnRows, entries: Iterable[ItemEntry]) -> Inventory:
    """Return the inventory, and add to the rows whatever it needs."""
    inventory, pieces = Inventory(), Counter[str]()
    items: dict[str, Item] = {}
    unattuned, too_many = [], []
    for entry in entries:
        if entry.quantity < 1 or not own_name(entry.name):
            continue
        item = _item(rows, entry)
        items[item.name] = item
        pieces[item.name] += _quantity(entry, item)
        if item.equippable and entry.in_use:
            inventory.equipped.append(item.name)
        elif item.equippable and entry.equipped:
            unattuned.append(item.name)
    for name, number in pieces.items():
        bundles = math.ceil(number / items[name].bundle)
        kept = min(bundles, MAX_STACK, MAX_ITEMS - len(inventory.names))
        inventory.names += [name] * kept
        if kept < bundles:
            too_many.append(f"{name} ({kept:,} of {bundles:,})")
        elif missing := bundles * items[name].bundle - number:
            inventory.spent[name] = missing
    inventory.equipped = [name for name in inventory.equipped if name in inventory.names]
    inventory.remarks = [
        *listing("Not attuned in the file, so not equipped", unattuned),
        *listing("Too many to carry, so only some came", too_many),
    ]
    return inventory


def _quantity(entry: ItemEntry, item: Item) -> int:
    """Return how many of our item a stack comes to, counting ammunition by the shot."""
    is_pieces = entry.quantity >= _PIECES and 0 < entry.weight * _PIECES <= item.weight
    if is_pieces and item.bundle == 1:
        return max(1, round(entry.quantity * entry.weight / item.weight))
    return entry.quantity


def _item(rows: OwnRows, entry: ItemEntry) -> Item:
    """Return the SRD's item or a new one. What has only a name is a keepsake, and gets no row."""
    if item := find_item_named(rows.srd, own_name(entry.name)):
        return item
    item = _own_item(rows, entry)
    if item.equippable or item.trait or item.weight or item.price or item.charges:
        rows.add(item, entry)
        return item
    return replace(item, name=shorten(clean_line(entry.name), MAX_NAME_LENGTH))


def _own_item(rows: OwnRows, entry: ItemEntry) -> Item:
    name = own_name(entry.name)
    plain = find_item_named(rows.srd, entry.base) if entry.base else None
    weapon = _weapon(entry, plain.weapon if plain else None)
    armor = entry.armor or (plain.armor if plain else None)
    summary = rows.text(name, entry.html)
    drink: tuple[Action, ...] = ()
    if entry.healing:
        drink = (
            Action(name, (Heal(entry.healing),), aim="ally", costs=(Cost(name),), kind="item"),
        )
    trait = Trait(name, summary, tuple(entry.modifiers), drink)
    return Item(
        name,
        _category(entry, weapon),
        price=max(0, entry.price),
        weight=max(0.0, entry.weight),
        weapon=weapon,
        armor=None if weapon else armor,
        trait=trait if summary or trait.modifiers or drink else None,
        worn=bool(entry.modifiers) and not (weapon or armor),
        attunement=entry.needs_attunement,
        charges=Charges(min(entry.charges, MAX_CHARGES)) if entry.charges > 0 else None,
        scores=tuple(entry.scores),
    )


def _category(entry: ItemEntry, weapon: Weapon | None) -> Category:
    if weapon or entry.armor:
        return "weapons" if weapon else "armor"
    return "potions" if entry.healing else "gear"


def _weapon(entry: ItemEntry, plain: Weapon | None) -> Weapon | None:
    """Return a weapon with the file's damage, and the rest from its plain form if it has one."""
    written = entry.weapon
    if plain and written:
        weapon = replace(plain, dice=written.dice, damage_type=written.damage_type)
    elif written:
        weapon = replace(written, base=own_name(entry.name))
    elif plain:
        weapon = plain
    else:
        return None
    return replace(weapon, magic=max(0, entry.magic), riders=tuple(entry.riders))
