"""Equipping new gear for the player, where it is plainly better than what they have."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from app.rules.core.character import Character
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.sheet.armor import is_shield
from app.rules.sheet.gear import ammunition_left, can_equip, cautions, equip
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.weapons import (
    WeaponAttack,
)

TYPICAL_ARMOR_CLASS = 13


class GearRating(NamedTuple):
    """How good a set of gear is. Attacks are rated by mean damage against a typical enemy."""

    armor_class: int
    speed: int
    melee: float
    ranged: float
    off_hand: float


def equip_if_better(compendium: Compendium, character: Character, name: str) -> bool:
    """Equip an item only if it is a clear improvement, and return whether it was equipped."""
    if not can_equip(compendium, character, name):
        return False
    item, before = compendium.items[name], sheet_of(compendium, character)
    if cautions(compendium, character, item, before):
        return False
    trial = character.copy()
    displaced = equip(compendium, trial, name)
    after = sheet_of(compendium, trial)
    old, new = _rating(character, before), _rating(trial, after)
    if item.armor:
        # A shield is worth a smaller damage die, but not the loss of the best weapon.
        gains = new.armor_class > old.armor_class and new.speed >= old.speed
        better = gains and _best_attack(character, before).name not in displaced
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
    """Equip each clear improvement among ``names`` (default: the inventory), and return them."""
    counts = Counter(character["Inventory"] if names is None else names)
    items = [compendium.items[name] for name in counts if name in compendium.items]
    items.sort(key=_trial_order)
    tried = [item.name for item in items for _ in range(min(2, counts[item.name]))]
    taken = [name for name in tried if equip_if_better(compendium, character, name)]
    return [name for name in taken if name in character["Equipped"]]


def _trial_order(item: Item) -> tuple[bool, float]:
    """Sort the strongest of each kind first, and shields last, as they depend on the weapons."""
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
    ammunition = attack.weapon.ammunition
    if ammunition and not ammunition_left(compendium, character, ammunition):
        return 0
    hit_chance = (21 + attack.bonus.value - TYPICAL_ARMOR_CLASS) / 20
    return hit_chance ** (2 if attack.unwieldy else 1) * max(0, attack.damage.average)
