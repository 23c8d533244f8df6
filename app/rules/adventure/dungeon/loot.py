"""Which magic item lies behind a door, and handing it over."""

from functools import lru_cache

from app.rules.adventure.dungeon.run import RoomResult
from app.rules.core.character import MAX_ITEMS, Character
from app.rules.core.dice import Roller
from app.rules.schema.compendium import Compendium
from app.rules.schema.dungeon import FAVOURITE_WEAPON, Floor
from app.rules.sheet import gear
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet
from app.rules.sheet.sheet import Sheet, sheet_of

_WARDS = ("resistance", "immunity", "state")


def magic_item_for(
    compendium: Compendium, character: Character, floor: Floor, roller: Roller
) -> str:
    """Draw a lasting item that would do this hero some good, or failing that a potion."""
    build = build_key(compendium, character)
    names = [_fitted(name, build) for name in floor.magic_items]
    while names:
        name = roller.pick(names)
        if name in compendium.items and name not in character["Inventory"] and _helps(build, name):
            return name
        names.remove(name)
    return roller.pick(floor.supplies)


def give_item(compendium: Compendium, character: Character, name: str) -> RoomResult:
    """Put a find in the pack, if there is room, and equip it if it is plainly better."""
    if not name or len(character["Inventory"]) >= MAX_ITEMS:
        return RoomResult()
    gear.add_item(compendium, character, name)
    return RoomResult(item=name, equipped=gear.equip_if_better(compendium, character, name))


def _fitted(name: str, build: BuildKey) -> str:
    if name != FAVOURITE_WEAPON:
        return name
    attacks = cached_sheet(build).attacks
    favourite = max(attacks, key=lambda attack: attack.damage.average)
    return f"{favourite.weapon.base} +1"


@lru_cache(maxsize=128)
def _helps(build: BuildKey, name: str) -> bool:
    finder = build.character()
    finder["Spent"] = {}
    finder["Inventory"].append(name)
    if not gear.equip_if_better(build.compendium, finder, name):
        return False
    before, after = _strengths(cached_sheet(build)), _strengths(sheet_of(build.compendium, finder))
    return any(now > was for was, now in zip(before, after, strict=True))


def _strengths(sheet: Sheet) -> tuple[float, ...]:
    return (
        sheet.armor_class.value,
        max(attack.damage.average for attack in sheet.attacks),
        sheet.spell_attack_bonus.value if sheet.spell_attack_bonus else 0,
        sheet.saves["Wisdom"].value,
        sum(modifier.stat in _WARDS for modifier in sheet.modifiers),
    )
