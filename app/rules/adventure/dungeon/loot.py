"""Choosing the magic item behind a door, and giving it to the hero."""

from app.rules.adventure.dungeon.run import RoomResult
from app.rules.adventure.hero import Hero
from app.rules.core.caching import cached
from app.rules.core.character import MAX_ITEMS
from app.rules.core.roller import Roller
from app.rules.schema.dungeon import Floor
from app.rules.sheet import auto_equip, gear
from app.rules.sheet.armor import is_shield
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet
from app.rules.sheet.sheet import Sheet, sheet_of

_PROTECTIVE_STATS = ("resistance", "immunity", "state")


def magic_item_for(hero: Hero, floor: Floor, roller: Roller) -> str:
    """Pick a magic item that would help the hero, or one of the floor's supplies if none would."""
    return helpful_item(hero, floor, roller) or roller.pick(floor.supplies)


def helpful_item(hero: Hero, floor: Floor, roller: Roller) -> str:
    """Pick one of the floor's magic items that would help the hero, or "" if none would."""
    compendium, character = hero.compendium, hero.character
    build = build_key(compendium, character)
    names = [_resolve_name(name, build) for name in floor.magic_items]
    while names:
        name = roller.pick(names)
        # Never an own item, which may be deleted while it waits behind a door.
        is_new = name in compendium.base.items and name not in character["Inventory"]
        if is_new and _helps(build, name):
            return name
        names.remove(name)
    return ""


def give_item(hero: Hero, name: str) -> RoomResult:
    """Add an item to the inventory if there is room, and equip it if it is a clear upgrade."""
    compendium, character = hero.compendium, hero.character
    if not name or len(character["Inventory"]) >= MAX_ITEMS:
        return RoomResult()
    gear.add_item(compendium, character, name)
    in_the_way = gear.in_the_way(compendium, character, name)
    found = RoomResult(item=name, equipped=auto_equip.equip_if_better(compendium, character, name))
    return found | RoomResult(put_away=in_the_way) if found["equipped"] and in_the_way else found


def _resolve_name(name: str, build: BuildKey) -> str:
    """Replace "weapon +1", "armor +2" and the like with that form of what the build uses."""
    kind, _, bonus = name.partition(" +")
    if kind == "weapon":
        favourite = max(cached_sheet(build).attacks, key=lambda attack: attack.damage.average)
        return f"{favourite.weapon.base} +{bonus}"
    if kind == "armor":
        items = build.compendium.items
        worn = (items[held] for held in build.character()["Equipped"] if held in items)
        suits = (item for item in worn if item.armor and not is_shield(item))
        return next((f"{suit.name.partition(' +')[0]} +{bonus}" for suit in suits), "")
    return name


@cached(max_entries=128)
def _helps(build: BuildKey, name: str) -> bool:
    character = build.character()
    character["Spent"] = {}
    character["Inventory"].append(name)
    # It is still a prize for a hero who would have to give up another attunement.
    if not (equipped := auto_equip.improved_by(build.compendium, character, name)):
        return False
    character["Equipped"] = equipped
    if build.compendium.items[name].spells:
        return True
    before = _ratings(cached_sheet(build))
    after = _ratings(sheet_of(build.compendium, character))
    return any(now > was for was, now in zip(before, after, strict=True))


def _ratings(sheet: Sheet) -> tuple[float, ...]:
    return (
        sheet.armor_class.value,
        max(attack.damage.average for attack in sheet.attacks),
        sheet.spell_attack_bonus.value if sheet.spell_attack_bonus else 0,
        sheet.saves["Wisdom"].value,
        sheet.saves["Constitution"].value,
        sum(modifier.stat in _PROTECTIVE_STATS for modifier in sheet.modifiers),
    )
