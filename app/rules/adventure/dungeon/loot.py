"""Which magic item lies behind a door, and handing it over."""

from functools import lru_cache

from app.rules.adventure.dungeon.run import RoomResult
from app.rules.content.srd51.items import ITEMS
from app.rules.content.srd51.magic_items import FAVOURITE_WEAPON
from app.rules.core.character import MAX_ITEMS, Character
from app.rules.core.dice import Roller
from app.rules.schema.floors import Floor
from app.rules.sheet import gear
from app.rules.sheet.cache import build_key, cached_sheet, character_from_key
from app.rules.sheet.sheet import Sheet, sheet_of

_WARDS = ("resistance", "immunity", "state")


def magic_item_for(character: Character, floor: Floor, roller: Roller) -> str:
    """Draw a lasting item that would do this hero some good, or failing that a potion."""
    build = build_key(character)
    names = [_fitted(name, build) for name in floor.magic_items]
    while names:
        name = roller.pick(names)
        if name in ITEMS and name not in character["Inventory"] and _helps(build, name):
            return name
        names.remove(name)
    return roller.pick(floor.supplies)


def give_item(character: Character, name: str) -> RoomResult:
    """Put a find in the pack, if there is room, and equip it if it is plainly better."""
    if not name or len(character["Inventory"]) >= MAX_ITEMS:
        return RoomResult()
    gear.add_item(character, name)
    return RoomResult(item=name, equipped=gear.equip_if_better(character, name))


def _fitted(name: str, build: str) -> str:
    if name != FAVOURITE_WEAPON:
        return name
    attacks = cached_sheet(build).attacks
    favourite = max(attacks, key=lambda attack: attack.damage.average)
    return f"{favourite.weapon.base} +1"


@lru_cache(maxsize=128)
def _helps(build: str, name: str) -> bool:
    finder = character_from_key(build)
    finder["Spent"] = {}
    finder["Inventory"].append(name)
    if not gear.equip_if_better(finder, name):
        return False
    before, after = _strengths(cached_sheet(build)), _strengths(sheet_of(finder))
    return any(now > was for was, now in zip(before, after, strict=True))


def _strengths(sheet: Sheet) -> tuple[float, ...]:
    return (
        sheet.armor_class.value,
        max(attack.damage.average for attack in sheet.attacks),
        sheet.spell_attack_bonus.value if sheet.spell_attack_bonus else 0,
        sheet.saves["Wisdom"].value,
        sum(modifier.stat in _WARDS for modifier in sheet.modifiers),
    )
