"""The few goods that would help a character most, and that they can afford together."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.rules.adventure.shop import deliver
from app.rules.core.caching import cached
from app.rules.core.character import Character
from app.rules.encounters.profiles import profile_of_hero, profile_of_monster
from app.rules.engine.ai.harm import threat
from app.rules.engine.stats import effective_stats
from app.rules.schema.actions import Heal
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.sheet.armor import is_shield
from app.rules.sheet.auto_equip import GearRating, improved_by, rating_of
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet
from app.rules.sheet.gear import ammunition_left
from app.rules.sheet.sheet import Sheet, sheet_of

# Armour is picked first, and must leave enough for a weapon.
ARMOR_SHARE_OF_PURSE = 0.75
ENOUGH_SHOTS = 10
ENOUGH_POTIONS = 2
# A weapon must beat whatever the character does for free, cantrips included, by this much.
MIN_DAMAGE_GAIN = 1.1
TYPICAL_FOE = "orc"


class Pick(NamedTuple):
    """An item, with the sheet before and after it and the earlier picks, and how many are owned."""

    item: Item
    before: Sheet
    after: Sheet
    owned: int = 0


def picks_for(compendium: Compendium, character: Character) -> tuple[Pick, ...]:
    """Return ammunition, armour, a shield, a weapon and a potion, wherever one would help."""
    spent = tuple(pair for pair in character["Spent"].items() if pair[0] in compendium.items)
    return _picks(build_key(compendium, character), spent, character["Purse"])


@cached(max_entries=128)
def _picks(build: BuildKey, spent: tuple[tuple[str, int], ...], purse: int) -> tuple[Pick, ...]:
    compendium, character = build.compendium, build.character()
    character["Spent"] = dict(spent)
    picks = []
    # Ammunition comes first, since a bow that has none would be passed over for a shield.
    for choose in (_ammunition, _armor, _shield, _weapon, _potion):
        if item := choose(compendium, character, purse):
            before, owned = (
                _sheet(compendium, character),
                ammunition_left(compendium, character, item.name),
            )
            deliver(compendium, character, {item.name: 1})
            picks.append(Pick(item, before, _sheet(compendium, character), owned))
            purse -= item.price
    return tuple(picks)


def _sheet(compendium: Compendium, character: Character) -> Sheet:
    return cached_sheet(build_key(compendium, character))


def _armor(compendium: Compendium, character: Character, purse: int) -> Item | None:
    is_armed = bool(_sheet(compendium, character).loadout.weapons)
    budget = purse if is_armed else purse * ARMOR_SHARE_OF_PURSE
    suits = [it for it in compendium.stock if it.armor and not is_shield(it) and it.price <= budget]
    return _best(compendium, character, suits, lambda rating: rating.armor_class)


def _shield(compendium: Compendium, character: Character, purse: int) -> Item | None:
    shields = [item for item in compendium.stock if is_shield(item) and item.price <= purse]
    return _best(compendium, character, shields, lambda rating: rating.armor_class)


def _weapon(compendium: Compendium, character: Character, purse: int) -> Item | None:
    weapons = [item for item in compendium.stock if item.weapon and item.price <= purse]
    best = _best(compendium, character, weapons, lambda rating: max(rating.melee, rating.ranged))
    if best is None:
        return None
    armed = _owning(character, best)
    armed["Equipped"] = improved_by(compendium, armed, best.name) or []
    gain = _free_damage(compendium, armed) / _free_damage(compendium, character)
    return best if gain >= MIN_DAMAGE_GAIN else None


def _ammunition(compendium: Compendium, character: Character, purse: int) -> Item | None:
    shot = {attack.weapon.ammunition for attack in _sheet(compendium, character).attacks}
    bundles = (item for item in compendium.stock if item.name in shot and item.price <= purse)
    return _first_below(compendium, character, bundles, ENOUGH_SHOTS)


def _potion(compendium: Compendium, character: Character, purse: int) -> Item | None:
    potions = (item for item in compendium.stock if _heals(item) and item.price <= purse)
    return _first_below(compendium, character, potions, ENOUGH_POTIONS)


def _heals(item: Item) -> bool:
    actions = item.trait.actions if item.trait and item.category == "potions" else ()
    return any(isinstance(effect, Heal) for action in actions for effect in action.effects)


def _first_below(
    compendium: Compendium, character: Character, items: Iterator[Item], enough: int
) -> Item | None:
    return next(
        (it for it in items if ammunition_left(compendium, character, it.name) < enough), None
    )


def _best(
    compendium: Compendium,
    character: Character,
    items: list[Item],
    measure: Callable[[GearRating], float],
) -> Item | None:
    """Return the clear upgrade that measures best, and of equal ones the cheapest."""
    sheet, found = _sheet(compendium, character), []
    present = measure(rating_of(character, sheet))
    for item in items:
        trial = _owning(character, item)
        if equipped := improved_by(compendium, trial, item.name, sheet):
            trial["Equipped"] = equipped
            found.append((measure(rating_of(trial, sheet_of(compendium, trial))), item))
    better = [(worth, item) for worth, item in found if worth > present]
    return max(better, key=lambda pair: (pair[0], -pair[1].price))[1] if better else None


def _owning(character: Character, item: Item) -> Character:
    owner = character.copy()
    owner["Inventory"] = [*character["Inventory"], item.name]
    return owner


def _free_damage(compendium: Compendium, character: Character) -> float:
    hero = effective_stats(profile_of_hero(build_key(compendium, character)))
    return threat(hero, effective_stats(profile_of_monster(compendium, TYPICAL_FOE)))
