"""A hero played at a real table: changes made by hand, death, potions and what to do next."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Literal, NamedTuple

from app.rules.adventure.hero import Hero, HeroBusy
from app.rules.adventure.roll_log import record
from app.rules.core.character import ABILITIES, CURRENT, MAXIMUM, Character
from app.rules.core.dice import Dice
from app.rules.core.money import CP, GP, SP
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.actions import Heal
from app.rules.schema.compendium import Compendium
from app.rules.sheet import gear, tracking
from app.rules.sheet.armor import armor_class
from app.rules.sheet.breakdown import Bonuses, Breakdown
from app.rules.sheet.sheet import Sheet
from app.rules.table import health, named_rolls

NextStep = Literal["fight", "dungeon", "temple", "inn", "shop", "arena", "stairs"]
# What each coin is worth in copper pieces.
COIN_VALUES = {"gp": GP, "sp": SP, "cp": CP, "pp": 10 * GP, "ep": 5 * SP}


class PotionResult(NamedTuple):
    """What a potion did."""

    dice: Dice
    faces: list[int]
    healed: int


@contextmanager
def editing(hero: Hero) -> Iterator[Character]:
    """Let the player change the character by hand, and record what follows from the change.

    A gain marks the hero as edited, since the tavern cannot check it. A loss never does.
    """
    before = deepcopy(hero.character)
    yield hero.character
    health.settle(hero.compendium, hero.character)
    if _has_gained(before, hero.character):
        hero.mark("edited")
    if not before["Dead"]:
        _record_death(hero)


def _has_gained(before: Character, after: Character) -> bool:
    return (
        any(new > old for old, new in zip(_totals(before), _totals(after), strict=True))
        # Any change counts, since the original score is not stored.
        or any(after[ability] != before[ability] for ability in ABILITIES)
        or after["Adjustments"] != before["Adjustments"]
        or any(_has_regained(before, after, pool) for pool in before["Spent"])
    )


def _totals(character: Character) -> tuple[int, ...]:
    successes, _ = character["DeathSaves"]
    return (
        character["HP"][CURRENT],
        character["TemporaryHP"],
        successes,
        character["XP"],
        character["Purse"],
        len(character["Inventory"]),
    )


def _has_regained(before: Character, after: Character, pool: str) -> bool:
    # An item's spent count also falls when the item is dropped, or its bundle runs out.
    has_lost_item = after["Inventory"].count(pool) < before["Inventory"].count(pool)
    return after["Spent"].get(pool, 0) < before["Spent"][pool] and not has_lost_item


def _record_death(hero: Hero) -> None:
    """Forget the last fight of a hero who has just died, so that it is not taken for the cause."""
    if hero.character["Dead"]:
        hero.adventure["fight"] = None


def roll_death_save(hero: Hero, roller: Roller) -> int:
    """Roll a death save and return the d20. The tavern rolls it, so it is not an edit."""
    roll, face = named_rolls.roll_death_save(hero.compendium, hero.character, roller)
    record(hero, roll)
    _record_death(hero)
    return face


def next_step(hero: Hero) -> NextStep:
    """Return where the hero must go, or else where they would do well to go."""
    character = hero.character
    steps: dict[NextStep, bool] = {
        "fight": bool(hero.fight),
        "dungeon": hero.underground,
        "temple": character["Dead"],
        "inn": character["HP"][CURRENT] * 2 < character["HP"][MAXIMUM],
        "shop": not character["Inventory"],
        "arena": not hero.adventure["victories"],
    }
    return next((step for step, applies in steps.items() if applies), "stairs")


def died_in_fight(hero: Hero) -> bool:
    """Return whether the hero died in one of the tavern's fights, and not at a table."""
    return hero.character["Dead"] and hero.adventure["fight"] is not None


def revive(hero: Hero) -> None:
    """Undo a death at the table. Only the temple can undo a death in the tavern's fights."""
    if died_in_fight(hero):
        raise HeroBusy(
            f"{hero.name} fell in a fight here. Only the temple can mend that.", "temple"
        )
    tracking.revive(hero.character)


def armor_class_now(character: Character, sheet: Sheet) -> Breakdown:
    """Return the armour class, with any spell that has lasted from a fight."""
    lasting = sheet.compendium.lasting_conditions
    spells = [lasting[name] for name in character["Conditions"] if name in lasting]
    if not spells:
        return sheet.armor_class
    sourced = [(change, spell.name) for spell in spells for change in spell.modifiers]
    sourced += [(change, "features and gear") for change in sheet.modifiers]
    return armor_class(sheet.loadout, Bonuses(sourced, sheet.variables))


def shoot(compendium: Compendium, character: Character, name: str) -> None:
    """Use up one piece of ammunition."""
    tracking.check_alive(character)
    gear.spend_ammunition(compendium, character, name)


def healing_dice(compendium: Compendium, name: str) -> Dice | None:
    """Return a healing potion's dice, or None for any other item."""
    item = compendium.items.get(name)
    trait = item.trait if item and item.category == "potions" else None
    effects = (effect for action in trait.actions for effect in action.effects) if trait else ()
    heals = (effect for effect in effects if isinstance(effect, Heal) and not effect.temporary)
    return next((heal.dice for heal in heals), None)


def drink_potion(
    compendium: Compendium, character: Character, name: str, roller: Roller
) -> PotionResult:
    """Drink a healing potion, unless it would be wasted."""
    tracking.check_alive(character)
    dice = healing_dice(compendium, name)
    if dice is None or not gear.ammunition_left(compendium, character, name):
        raise Refusal("You have no such potion.")
    hit_points = health.hit_points_now(compendium, character)
    if hit_points.current == hit_points.maximum.value:
        raise Refusal(f"{character['Name']} is unhurt, so the potion stays corked.")
    gear.spend_ammunition(compendium, character, name)
    faces = roller.dice(dice.number, dice.sides)
    return PotionResult(dice, faces, health.heal(compendium, character, sum(faces) + dice.bonus))
