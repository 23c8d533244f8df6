"""Carrying things: what is owned, what is at hand, and how many shots are left.

``Equipped`` means at hand: one suit of armour, one shield, a few weapons and anything worn.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.rules.core.character import MAX_ITEMS, Character
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.sheet.armor import is_body_armor, is_shield, trained_in
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.weapons import (
    GRIP,
    ONE_HAND,
    WeaponAttack,
    is_light,
    is_two_handed,
    skilled_with,
)

MAX_WEAPONS = 6
MAX_ITEM_NAME_LENGTH = 80
TYPICAL_ARMOR_CLASS = 13


class Stack(NamedTuple):
    """Every entry of one name in an inventory. ``item`` is None for a keepsake."""

    name: str
    label: str
    entries: int
    equipped: int
    item: Item | None


def stacks_of(compendium: Compendium, character: Character) -> list[Stack]:
    """Gather the inventory for display, as "dagger ×2" and "40 arrows"."""
    return [
        Stack(
            name,
            _label(compendium, character, name, n),
            n,
            character["Equipped"].count(name),
            compendium.items.get(name),
        )
        for name, n in Counter(character["Inventory"]).items()
    ]


def _label(compendium: Compendium, character: Character, name: str, entries: int) -> str:
    if name in compendium.items and compendium.items[name].bundle > 1:
        shots = ammunition_left(compendium, character, name)
        return f"{shots} {name}{'' if shots == 1 else 's'}"
    return f"{name} ×{entries}" if entries > 1 else name


def add_item(compendium: Compendium, character: Character, name: str, quantity: int = 1) -> str:
    """Put items or keepsakes in the inventory, and give the name that they go by."""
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
    """Take items out of the inventory: spare ones before equipped, and full bundles first."""
    _check_quantity(quantity)
    left = character["Inventory"].count(name) - quantity
    if left < 0:
        raise Refusal(f"You do not have that many of {name[:MAX_ITEM_NAME_LENGTH]}.", "item")
    _trim(character["Inventory"], name, left)
    _trim(character["Equipped"], name, left)
    if not left and name in compendium.items:
        character["Spent"].pop(name, None)


def _check_quantity(quantity: int) -> None:
    if quantity < 1:
        raise Refusal("The quantity must be 1 or more.", "quantity")


def _trim(names: list[str], name: str, keep: int) -> None:
    """Drop every entry of a name but the first few."""
    for index in [index for index, held in enumerate(names) if held == name][keep:][::-1]:
        del names[index]


def ammunition_left(compendium: Compendium, character: Character, name: str) -> int:
    """Count the shots in every bundle of one kind, or the doses of a potion."""
    if name not in compendium.items:
        return 0
    bought = character["Inventory"].count(name) * compendium.items[name].bundle
    return max(0, bought - character["Spent"].get(name, 0))


def spend_ammunition(
    compendium: Compendium, character: Character, name: str, shots: int = 1
) -> None:
    """Use up shots. An emptied bundle leaves the inventory."""
    if name not in compendium.items or not 0 <= shots <= ammunition_left(
        compendium, character, name
    ):
        raise Refusal(f"You do not have that many of {name[:MAX_ITEM_NAME_LENGTH]}.", "item")
    emptied, loose = divmod(character["Spent"].pop(name, 0) + shots, compendium.items[name].bundle)
    if emptied := min(emptied, character["Inventory"].count(name)):
        remove_item(compendium, character, name, emptied)
    if loose:
        character["Spent"][name] = loose


def cautions(
    compendium: Compendium, character: Character, item: Item, sheet: Sheet | None = None
) -> list[str]:
    """Say why an item would serve the hero badly. Pass the sheet when asking about many."""
    if not item.weapon and not item.armor:
        return []
    sheet, found = sheet or sheet_of(compendium, character), []
    if item.weapon and not skilled_with(item.weapon, sheet.proficiencies):
        found.append("Not proficient: no proficiency bonus to hit.")
    if item.weapon and "heavy" in item.weapon.properties and sheet.race.size == "small":
        found.append("Too heavy for a small hero: attacks have disadvantage.")
    if item.armor and not trained_in(item.armor, sheet.proficiencies):
        found.append("Not proficient: no spells, and disadvantage with Strength and Dexterity.")
    if item.armor and item.armor.strength > character["Strength"]:
        found.append(f"Not strong enough: it needs Strength {item.armor.strength}.")
    return found


def equip(compendium: Compendium, character: Character, name: str) -> list[str]:
    """Take an item in hand or put it on, and list what had to be put away for it."""
    if reason := _cannot_equip(compendium, character["Inventory"], character["Equipped"], name):
        raise Refusal(reason, "item")
    away = _in_the_way(compendium, character["Equipped"], compendium.items[name])
    character["Equipped"] = [*(held for held in character["Equipped"] if held not in away), name]
    return away


def can_equip(compendium: Compendium, character: Character, name: str) -> bool:
    """Say whether one more item of this name can be equipped."""
    return not _cannot_equip(compendium, character["Inventory"], character["Equipped"], name)


def unequip(character: Character, name: str) -> None:
    """Put one item of this name away."""
    if name not in character["Equipped"]:
        raise Refusal("That is not equipped.", "item")
    _trim(character["Equipped"], name, character["Equipped"].count(name) - 1)


def set_grip(character: Character, one_hand: bool) -> None:
    """Hold versatile weapons in one hand, or in two whenever there is no shield."""
    if one_hand:
        character["Choices"][GRIP] = ONE_HAND
    else:
        character["Choices"].pop(GRIP, None)


def compatible(compendium: Compendium, inventory: Sequence[str], names: Iterable[str]) -> list[str]:
    """Keep each name that can be equipped along with those before it."""
    kept: list[str] = []
    for name in names:
        if not _cannot_equip(compendium, inventory, kept, name) and not _in_the_way(
            compendium, kept, compendium.items[name]
        ):
            kept.append(name)
    return kept


def _cannot_equip(
    compendium: Compendium, inventory: Sequence[str], equipped: Sequence[str], name: str
) -> str:
    if name not in inventory:
        return "You do not have that."
    if name not in compendium.items or not compendium.items[name].equippable:
        return "That is not something to wield or wear."
    if equipped.count(name) >= min(
        inventory.count(name), 2 if is_light(compendium.items[name]) else 1
    ):
        return "That is already equipped."
    if (
        compendium.items[name].weapon
        and sum(bool(compendium.items[held].weapon) for held in equipped) >= MAX_WEAPONS
    ):
        return f"You can keep {MAX_WEAPONS} weapons at hand. Put one away first."
    return ""


def _in_the_way(compendium: Compendium, equipped: Sequence[str], item: Item) -> list[str]:
    return [
        name
        for name in equipped
        if _clash(item, compendium.items[name]) or _clash(compendium.items[name], item)
    ]


def _clash(one: Item, other: Item) -> bool:
    if is_shield(one):
        return is_shield(other) or is_two_handed(other)
    return is_body_armor(one) and is_body_armor(other)


class GearRating(NamedTuple):
    """What gear does for a hero. An attack's merit is its mean damage on a typical foe."""

    armor_class: int
    speed: int
    melee: float
    ranged: float
    off_hand: float


def equip_if_better(compendium: Compendium, character: Character, name: str) -> bool:
    """Equip an item only if it is plainly better, and say whether it was."""
    if _cannot_equip(compendium, character["Inventory"], character["Equipped"], name):
        return False
    item, before, trial = compendium.items[name], sheet_of(compendium, character), character.copy()
    if cautions(compendium, character, item, before):
        return False
    away = equip(compendium, trial, name)
    after = sheet_of(compendium, trial)
    old, new = _rating(character, before), _rating(trial, after)
    if item.armor:
        # A shield is worth a smaller damage die, but not the hero's best weapon.
        gains = new.armor_class > old.armor_class and new.speed >= old.speed
        better = gains and _best_attack(character, before).name not in away
    else:
        loses = any(now < was for now, was in zip(new, old, strict=True))
        better = not loses and (item.worn or new != old)
    if better:
        best = _best_attack(trial, after).name
        character["Equipped"] = sorted(trial["Equipped"], key=lambda held: held != best)
    return better


def equip_best(
    compendium: Compendium, character: Character, names: Iterable[str] | None = None
) -> list[str]:
    """Equip whatever is plainly better among these or the whole inventory, and list it."""
    counts = Counter(character["Inventory"] if names is None else names)
    items = sorted(
        (compendium.items[name] for name in counts if name in compendium.items), key=_trying_order
    )
    tried = [item.name for item in items for _ in range(min(2, counts[item.name]))]
    taken = [name for name in tried if equip_if_better(compendium, character, name)]
    return [name for name in taken if name in character["Equipped"]]


def _trying_order(item: Item) -> tuple[bool, float]:
    """Try the strongest of each kind first, and shields once the weapons are known."""
    strength = item.weapon.dice.average + item.weapon.magic if item.weapon else 0
    return is_shield(item), -(item.armor.armor_class if item.armor else strength)


def _rating(character: Character, sheet: Sheet) -> GearRating:
    best = {"melee": 0.0, "ranged": 0.0, "off_hand": 0.0}
    for attack in sheet.attacks:
        use = "off_hand" if attack.off_hand else "ranged" if attack.weapon.ranged else "melee"
        best[use] = max(best[use], _mean_damage(sheet.compendium, character, attack))
    return GearRating(sheet.armor_class.value, sheet.speed.value, **best)


def _best_attack(character: Character, sheet: Sheet) -> WeaponAttack:
    return max(sheet.attacks, key=lambda attack: _mean_damage(sheet.compendium, character, attack))


def _mean_damage(compendium: Compendium, character: Character, attack: WeaponAttack) -> float:
    if attack.weapon.ammunition and not ammunition_left(
        compendium, character, attack.weapon.ammunition
    ):
        return 0
    chance = (21 + attack.bonus.value - TYPICAL_ARMOR_CLASS) / 20
    return chance ** (2 if attack.unwieldy else 1) * max(0, attack.damage.average)
