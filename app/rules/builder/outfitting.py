"""Outfitting a classic character for the fifth-edition rules."""

from collections import Counter

from app.rules.builder.scores import full_hit_points
from app.rules.builder.starting_kit import kit_for
from app.rules.core.character import MAX_ITEMS, MAXIMUM, Character, shift_hit_points
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.sheet.auto_equip import equip_best
from app.rules.sheet.gear import compatible, stacks_of
from app.rules.sheet.sheet import sheet_of


def outfit(compendium: Compendium, character: Character) -> list[str]:
    """Give a classic character the class's kit and fifth-edition hit points, once.

    Return a message for each change.
    """
    if character["Made"] != "classic":
        raise Refusal("Only a classic hero can be outfitted, and only once.")
    kit = kit_for(compendium, character)
    if len(character["Inventory"]) + len(kit) > MAX_ITEMS:
        raise Refusal("There is no room in your pack for a kit. Drop something first.")
    old_maximum = character["HP"][MAXIMUM]
    old_armor_class = sheet_of(compendium, character).armor_class.value
    character["Made"] = "outfitted"
    character["Inventory"] += kit
    equipped = _equip_kit(compendium, character, kit)
    shift_hit_points(character, max(0, full_hit_points(compendium, character) - old_maximum))
    sheet = sheet_of(compendium, character)
    spells = ", ".join(dict.fromkeys(castable.spell.name for castable in sheet.spells))
    given = _item_list(compendium, character, kit)
    lines = (
        f"You are given a {character['Class']}'s kit: {given}."
        if kit
        else "Your class has no kit.",
        f"Now at hand: {_item_list(compendium, character, equipped)}." if equipped else "",
        _describe_change("Armour class", old_armor_class, sheet.armor_class.value),
        _describe_change("Maximum hit points", old_maximum, character["HP"][MAXIMUM]),
        f"Your spells are ready: {spells}." if spells else "",
    )
    return [line for line in lines if line]


def _equip_kit(compendium: Compendium, character: Character, kit: list[str]) -> list[str]:
    """Equip a kit's improvements and its spare weapons, and return what was newly equipped."""
    before = Counter(character["Equipped"])
    equip_best(compendium, character, kit)
    spares = (name for name in kit if compendium.items[name].weapon)
    character["Equipped"] = compatible(
        compendium, character["Inventory"], (*character["Equipped"], *spares)
    )
    return list((Counter(character["Equipped"]) - before).elements())


def _item_list(compendium: Compendium, character: Character, names: list[str]) -> str:
    """Return the items as text, separated by semicolons because a name may contain a comma."""
    holder = character.copy()
    holder["Inventory"], holder["Spent"] = names, {}
    return "; ".join(stack.label for stack in stacks_of(compendium, holder))


def _describe_change(what: str, was: int, now: int) -> str:
    return f"{what}: {was} becomes {now}." if now != was else ""
