"""Where a game at a real table meets the tavern's own: death, potions and what to do next."""

from typing import Literal, NamedTuple

from app.rules.adventure.hero import Hero, HeroBusy
from app.rules.content.srd51.conditions import LASTING
from app.rules.content.srd51.items import ITEMS
from app.rules.core.character import CURRENT, MAXIMUM, Character
from app.rules.core.dice import Dice, Roller
from app.rules.core.refusal import Refusal
from app.rules.schema.actions import Heal
from app.rules.sheet import gear, tracking
from app.rules.sheet.armor import armor_class
from app.rules.sheet.breakdown import Bonuses, Breakdown
from app.rules.sheet.sheet import Sheet

NextStep = Literal["fight", "dungeon", "temple", "inn", "shop", "arena", "stairs"]


class PotionResult(NamedTuple):
    """What a potion did."""

    dice: Dice
    faces: list[int]
    healed: int


def next_step(hero: Hero) -> NextStep:
    """Say where the hero is wanted, or else where they would do well to go."""
    character = hero.character
    errands: dict[NextStep, bool] = {
        "fight": bool(hero.fight),
        "dungeon": hero.underground,
        "temple": character["Dead"],
        "inn": character["HP"][CURRENT] * 2 < character["HP"][MAXIMUM],
        "shop": not character["Inventory"],
        "arena": not hero.adventure["victories"],
    }
    return next((errand for errand, due in errands.items() if due), "stairs")


def slain_in_a_fight(hero: Hero) -> bool:
    """Say whether the hero died in one of the tavern's fights, and not at a table."""
    return hero.character["Dead"] and hero.adventure["fight"] is not None


def note_death_at_table(hero: Hero) -> None:
    """Forget the last bout of a hero who has just died, so that it is not taken for the cause."""
    if hero.character["Dead"]:
        hero.adventure["fight"] = None


def revive(hero: Hero) -> None:
    """Undo a death at the table. One in the tavern's fights is the temple's business."""
    if slain_in_a_fight(hero):
        raise HeroBusy(
            f"{hero.name} fell in a fight here. Only the temple can mend that.", "temple"
        )
    tracking.revive(hero.character)


def armor_class_now(character: Character, sheet: Sheet) -> Breakdown:
    """Give the armour class with any spell that has lasted from a fight."""
    spells = [LASTING[name] for name in character["Conditions"] if name in LASTING]
    if not spells:
        return sheet.armor_class
    sourced = [(change, spell.name) for spell in spells for change in spell.modifiers]
    sourced += [(change, "features and gear") for change in sheet.modifiers]
    return armor_class(sheet.loadout, Bonuses(sourced, sheet.variables))


def healing_dice(name: str) -> Dice | None:
    """Give the dice of an item that heals whoever drinks it."""
    trait = ITEMS[name].trait if name in ITEMS and ITEMS[name].category == "potions" else None
    effects = (effect for action in trait.actions for effect in action.effects) if trait else ()
    heals = (effect for effect in effects if isinstance(effect, Heal) and not effect.temporary)
    return next((heal.dice for heal in heals), None)


def drink_potion(character: Character, name: str, roller: Roller) -> PotionResult:
    """Drink a healing potion, unless it would be wasted."""
    tracking.check_alive(character)
    dice = healing_dice(name)
    if dice is None or not gear.ammunition_left(character, name):
        raise Refusal("You have no such potion.")
    if character["HP"][CURRENT] == character["HP"][MAXIMUM]:
        raise Refusal(f"{character['Name']} is unhurt, so the potion stays corked.")
    gear.spend_ammunition(character, name)
    faces = roller.dice(dice.number, dice.sides)
    return PotionResult(dice, faces, tracking.heal(character, sum(faces) + dice.bonus))
