"""Equipping new gear for the player, where it is plainly better than what they have."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from app.rules.core.character import Character
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.sheet.armor import is_shield
from app.rules.sheet.gear import (
    ammunition_left,
    can_attune,
    can_equip,
    cautions,
    equipped_with,
    in_the_way,
    set_equipped,
)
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
    equipped = improved_by(compendium, character, name)
    if not equipped or not can_attune(compendium, character, name):
        return False
    set_equipped(compendium, character, equipped)
    return True


def improved_by(
    compendium: Compendium, character: Character, name: str, sheet: Sheet | None = None
) -> list[str] | None:
    """Return what to equip if an item is a clear improvement, attunement aside, or else None.

    Pass ``sheet`` to save rebuilding it for each item.
    """
    if not can_equip(compendium, character, name):
        return None
    item, before = compendium.items[name], sheet or sheet_of(compendium, character)
    # When to use something up is for the player to say.
    if item.lasting_potion or item.ammunition or cautions(compendium, character, item, before):
        return None
    trial = character.copy()
    trial["Equipped"] = equipped_with(compendium, character, name)
    after = sheet_of(compendium, trial)
    old, new = rating_of(character, before), rating_of(trial, after)
    if item.armor:
        # A shield is worth a smaller damage die, but not the loss of the best weapon.
        gains = new.armor_class > old.armor_class and new.speed >= old.speed
        displaced = in_the_way(compendium, character, name)
        better = gains and _best_attack(character, before).name not in displaced
    else:
        loses = any(now < was for now, was in zip(new, old, strict=True))
        does_more = item.worn or item.scores or item.spells
        better = not loses and (bool(does_more) or new != old)
    best = _best_attack(trial, after).name
    return sorted(trial["Equipped"], key=lambda held: held != best) if better else None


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


def rating_of(character: Character, sheet: Sheet) -> GearRating:
    """Rate the gear that is equipped on a sheet."""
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
    riders = sum(rider.dice.average for rider in attack.extra_damage if not rider.only)
    hit_chance = (21 + attack.bonus.value - TYPICAL_ARMOR_CLASS) / 20
    hampered = attack.unwieldy or "special" in attack.weapon.properties  # such as a lance
    return hit_chance ** (2 if hampered else 1) * max(0, attack.damage.average + riders)
