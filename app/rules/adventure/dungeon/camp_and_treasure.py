"""Camps and treasure rooms, where the hero makes a choice instead of a check."""

from app.rules.adventure import town
from app.rules.adventure.dungeon.doors import damage_behind, prize_behind
from app.rules.adventure.dungeon.hazards import take_room_damage
from app.rules.adventure.dungeon.loot import give_item
from app.rules.adventure.dungeon.pack import hireling_missing_hit_points
from app.rules.adventure.dungeon.position import current_room
from app.rules.adventure.dungeon.rewards import break_streak, reward
from app.rules.adventure.dungeon.run import RoomResult
from app.rules.adventure.hero import Hero
from app.rules.core.character import CURRENT
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.sheet.rests import hit_dice_left, short_rest, short_rest_helps
from app.rules.sheet.sheet import sheet_of


def camp(hero: Hero, choice: str, roller: Roller) -> None:
    """Take a short rest, take a long rest that ends the streak, or search for gold."""
    run, visit = current_room(hero, "rest")
    character, hp_before = hero.character, hero.character["HP"][CURRENT]
    result = RoomResult()
    if choice == "rest":
        _take_short_rest(hero, roller)
    elif choice == "sleep":
        town.restore_party(hero, roller)
        result = break_streak(run)
    elif choice == "search":
        result = reward(hero, prize_behind(hero, visit["door"]))
    else:
        raise Refusal("Choose whether to rest, sleep or search.")
    healed = 0 if choice == "search" else character["HP"][CURRENT] - hp_before
    visit["result"] = RoomResult(passed=True, choice=choice, healed=healed) | result


def take_treasure(hero: Hero, choice: str, roller: Roller) -> None:
    """Take the coins safely, or take the magic item and its ward's damage."""
    _, visit = current_room(hero, "treasure")
    character, door = hero.character, visit["door"]
    if choice == "coins":
        result = reward(hero, prize_behind(hero, door))
    elif choice == "item":
        result = take_room_damage(character, damage_behind(hero, door), roller)
        if "knocked_out" not in result:
            result |= give_item(hero, door["item"])
    else:
        raise Refusal("Choose the coins or the magic item.")
    visit["result"] = RoomResult(passed=choice == "coins", choice=choice) | result


def hour_helps(hero: Hero) -> bool:
    """Return whether a short rest would do the hero or their hireling any good."""
    hireling_is_hurt = hireling_missing_hit_points(hero) > 0
    return hireling_is_hurt or short_rest_helps(hero.compendium, hero.character)


def _take_short_rest(hero: Hero, roller: Roller) -> None:
    if not hour_helps(hero):
        raise Refusal("An hour’s rest would bring nothing back. You can still sleep or search.")
    hit_dice = hit_dice_left(hero.character, sheet_of(hero.compendium, hero.character))
    short_rest(hero.compendium, hero.character, hit_dice, roller)
    if hireling := hero.adventure["hireling"]:
        hireling["hp"] = town.fresh_hireling(hero.compendium, hireling["kind"])["hp"]
