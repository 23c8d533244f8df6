"""The inventory, equipped items and ammunition.

``Equipped`` lists what is ready for use: one suit of armour, one shield, a few weapons and
anything worn. A character is attuned to each equipped item that needs it. A keepsake is an
inventory entry that is not in the compendium.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.rules.core.character import MAX_ITEMS, Character
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.sheet.armor import is_body_armor, is_shield, trained_in
from app.rules.sheet.charges import most_spent
from app.rules.sheet.item_bonuses import adjusting_hit_points
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.weapons import (
    GRIP,
    ONE_HAND,
    is_light,
    is_two_handed,
    skilled_with,
)

MAX_WEAPONS = 6
MAX_ATTUNED = 3
MAX_ITEM_NAME_LENGTH = 80


class Stack(NamedTuple):
    """Every entry of one name in an inventory. ``item`` is None for a keepsake."""

    name: str
    label: str
    entries: int
    equipped: int
    item: Item | None


def stacks_of(compendium: Compendium, character: Character) -> list[Stack]:
    """Return the inventory grouped for display, with labels like "dagger ×2" and "40 arrows"."""
    return [
        Stack(
            name=name,
            label=_label(compendium, character, name, entries),
            entries=entries,
            equipped=character["Equipped"].count(name),
            item=compendium.items.get(name),
        )
        for name, entries in Counter(character["Inventory"]).items()
    ]


def _label(compendium: Compendium, character: Character, name: str, entries: int) -> str:
    if name in compendium.items and compendium.items[name].bundle > 1:
        shots = ammunition_left(compendium, character, name)
        return f"{shots} {name}{'' if shots == 1 else 's'}"
    return f"{name} ×{entries}" if entries > 1 else name


def add_item(compendium: Compendium, character: Character, name: str, quantity: int = 1) -> str:
    """Add items or keepsakes to the inventory, and return the name that they are stored under."""
    name = " ".join(name.split())
    name = name.lower() if name.lower() in compendium.items else name
    if not 0 < len(name) <= MAX_ITEM_NAME_LENGTH:
        raise Refusal(f"An item's name has 1 to {MAX_ITEM_NAME_LENGTH} characters.", "item")
    _check_quantity(quantity)
    if len(character["Inventory"]) + quantity > MAX_ITEMS:
        raise Refusal(f"A hero can carry at most {MAX_ITEMS:,} things.", "quantity")
    character["Inventory"] += [name] * quantity
    return name


def remove_item(compendium: Compendium, character: Character, name: str, quantity: int = 1) -> None:
    """Remove items: spares before equipped ones, and full bundles before an opened one."""
    _check_quantity(quantity)
    left = character["Inventory"].count(name) - quantity
    if left < 0:
        raise Refusal(f"You do not have that many of {name[:MAX_ITEM_NAME_LENGTH]}.", "item")
    _trim(character["Inventory"], name, left)
    if character["Equipped"].count(name) > left:
        with adjusting_hit_points(compendium, character):
            _trim(character["Equipped"], name, left)
    if name in compendium.items and name in character["Spent"]:
        spent = min(character["Spent"].pop(name), most_spent(compendium.items[name], left))
        character["Spent"] |= {name: spent} if spent else {}


def choose_kind(compendium: Compendium, character: Character, name: str) -> str:
    """Turn one general item into a kind of it, and return the general item's name."""
    general = compendium.items[name].kind_of if name in compendium.items else ""
    if general not in character["Inventory"]:
        raise Refusal("Nothing in the pack is waiting to be that.", "item")
    character["Inventory"][character["Inventory"].index(general)] = name
    return general


def _check_quantity(quantity: int) -> None:
    if quantity < 1:
        raise Refusal("The quantity must be 1 or more.", "quantity")


def _trim(names: list[str], name: str, keep: int) -> None:
    """Remove all but the first ``keep`` entries of a name, in place."""
    indexes = [index for index, held in enumerate(names) if held == name]
    for index in reversed(indexes[keep:]):
        del names[index]


def ammunition_left(compendium: Compendium, character: Character, name: str) -> int:
    """Return the shots left in all bundles of one kind, or the doses left of a potion."""
    if name not in compendium.items or compendium.items[name].charges:
        return 0
    bought = character["Inventory"].count(name) * compendium.items[name].bundle
    return max(0, bought - character["Spent"].get(name, 0))


def spend_ammunition(
    compendium: Compendium, character: Character, name: str, shots: int = 1
) -> None:
    """Use up shots. An emptied bundle leaves the inventory."""
    left = ammunition_left(compendium, character, name)
    if name not in compendium.items or not 0 <= shots <= left:
        raise Refusal(f"You do not have that many of {name[:MAX_ITEM_NAME_LENGTH]}.", "item")
    emptied, loose = divmod(character["Spent"].pop(name, 0) + shots, compendium.items[name].bundle)
    if emptied := min(emptied, character["Inventory"].count(name)):
        remove_item(compendium, character, name, emptied)
    if loose:
        character["Spent"][name] = loose


def cautions(
    compendium: Compendium, character: Character, item: Item, sheet: Sheet | None = None
) -> list[str]:
    """Return warnings about using an item. Pass ``sheet`` to save rebuilding it for each item."""
    if not item.weapon and not item.armor:
        return []
    sheet = sheet or sheet_of(compendium, character)
    warnings = []
    if item.weapon and not skilled_with(item.weapon, sheet.proficiencies):
        warnings.append("Not proficient: no proficiency bonus to hit.")
    if item.weapon and "heavy" in item.weapon.properties and sheet.race.size == "small":
        warnings.append("Too heavy for a small hero: attacks have disadvantage.")
    if item.armor and not trained_in(item.armor, sheet.proficiencies.union(item.proficiencies)):
        warnings.append("Not proficient: no spells, and disadvantage with Strength and Dexterity.")
    if item.armor and item.armor.strength > sheet.scores["Strength"]:
        warnings.append(f"Not strong enough: it needs Strength {item.armor.strength}.")
    if item.armor and item.armor.metal:
        shunning = (name for name in sheet.classes if compendium.classes[name].shuns_metal)
        warnings += [f"Metal, which no {name} will wear." for name in shunning]
    return warnings


def equip(compendium: Compendium, character: Character, name: str) -> list[str]:
    """Equip an item, and return the names of any that were unequipped to make room."""
    if reason := _equip_problem(compendium, character["Inventory"], character["Equipped"], name):
        raise Refusal(reason, "item")
    if not can_attune(compendium, character, name):
        others = "; ".join(attuned_to(compendium, character["Equipped"]))
        reason = f"You can be attuned to {MAX_ATTUNED} items. First unequip one of these: {others}."
        raise Refusal(reason, "item")
    displaced = in_the_way(compendium, character, name)
    set_equipped(compendium, character, equipped_with(compendium, character, name))
    return displaced


def equipped_with(compendium: Compendium, character: Character, name: str) -> list[str]:
    """Return what would be equipped after equipping an item."""
    displaced = in_the_way(compendium, character, name)
    return [*(held for held in character["Equipped"] if held not in displaced), name]


def set_equipped(compendium: Compendium, character: Character, names: list[str]) -> None:
    """Replace the equipped items, and move hit points by any change in what they add."""
    with adjusting_hit_points(compendium, character):
        character["Equipped"] = names


def attuned_to(compendium: Compendium, equipped: Iterable[str]) -> list[str]:
    """Return those of the equipped items that need attunement."""
    return [name for name in equipped if compendium.items[name].attunement]


def can_attune(compendium: Compendium, character: Character, name: str) -> bool:
    """Return whether the limit on attunement allows equipping an item.

    The limit only stops one more. A hero who came with too many keeps them, and they all work.
    """
    if not compendium.items[name].attunement:
        return True
    return len(attuned_to(compendium, equipped_with(compendium, character, name))) <= MAX_ATTUNED


def can_equip(compendium: Compendium, character: Character, name: str) -> bool:
    """Return whether one more item of this name can be equipped, attunement aside."""
    return not _equip_problem(compendium, character["Inventory"], character["Equipped"], name)


def in_the_way(compendium: Compendium, character: Character, name: str) -> list[str]:
    """Return the equipped items that cannot be used together with this one."""
    return _conflicting_items(compendium, character["Equipped"], compendium.items[name])


def unequip(compendium: Compendium, character: Character, name: str) -> None:
    """Unequip one item of this name. A potion wears off, and is gone."""
    if name not in character["Equipped"]:
        raise Refusal("That is not equipped.", "item")
    with adjusting_hit_points(compendium, character):
        _trim(character["Equipped"], name, character["Equipped"].count(name) - 1)
    if compendium.items[name].lasting_potion:
        remove_item(compendium, character, name)


def end_potions(compendium: Compendium, character: Character) -> None:
    """End the effect of every potion that lasts until a rest."""
    for name in list(character["Equipped"]):
        if compendium.items[name].lasting_potion:
            unequip(compendium, character, name)


def set_grip(character: Character, one_hand: bool) -> None:
    """Hold versatile weapons in one hand, or in two whenever there is no shield."""
    if one_hand:
        character["Choices"][GRIP] = ONE_HAND
    else:
        character["Choices"].pop(GRIP, None)


def compatible(compendium: Compendium, inventory: Sequence[str], names: Iterable[str]) -> list[str]:
    """Return the names that can be equipped together. Earlier names win any conflict."""
    kept: list[str] = []
    for name in names:
        if _equip_problem(compendium, inventory, kept, name):
            continue
        if not _conflicting_items(compendium, kept, compendium.items[name]):
            kept.append(name)
    return kept


def _equip_problem(
    compendium: Compendium, inventory: Sequence[str], equipped: Sequence[str], name: str
) -> str:
    """Return the reason why an item cannot be equipped, or "" if it can."""
    if name not in inventory:
        return "You do not have that."
    if name not in compendium.items or not compendium.items[name].equippable:
        return "That is not something to wield or wear."
    item = compendium.items[name]
    if equipped.count(name) >= min(inventory.count(name), 2 if is_light(item) else 1):
        return "That is already equipped."
    if item.weapon and sum(bool(compendium.items[held].weapon) for held in equipped) >= MAX_WEAPONS:
        return f"You can keep {MAX_WEAPONS} weapons at hand. Put one away first."
    return ""


def _conflicting_items(compendium: Compendium, equipped: Sequence[str], item: Item) -> list[str]:
    return [
        name
        for name in equipped
        if _conflicts(item, compendium.items[name]) or _conflicts(compendium.items[name], item)
    ]


def _conflicts(one: Item, other: Item) -> bool:
    if one.ammunition and other.ammunition:
        return one.ammunition.base == other.ammunition.base
    if is_shield(one):
        return is_shield(other) or is_two_handed(other)
    return is_body_armor(one) and is_body_armor(other)
