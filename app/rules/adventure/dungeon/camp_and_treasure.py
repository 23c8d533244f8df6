"""Camps and caches: rooms with no roll to pass, only something to give up."""

from app.rules.adventure import town
from app.rules.adventure.dungeon.doors import damage_behind, prize_behind
from app.rules.adventure.dungeon.loot import give_item
from app.rules.adventure.dungeon.position import current_room
from app.rules.adventure.dungeon.rewards import break_streak, reward, take_room_damage
from app.rules.adventure.dungeon.run import RoomResult
from app.rules.adventure.hero import Hero
from app.rules.core.character import CURRENT
from app.rules.core.dice import Roller
from app.rules.core.refusal import Refusal
from app.rules.sheet.rests import short_rest
from app.rules.sheet.sheet import HIT_DICE
from app.rules.sheet.tracking import uses_left


def camp(hero: Hero, choice: str, roller: Roller) -> None:
    """Rest for an hour, sleep at the cost of the streak, or search the place and do neither."""
    run, visit = current_room(hero, "rest")
    character, had = hero.character, hero.character["HP"][CURRENT]
    upshot = RoomResult()
    if choice == "rest":
        _rest_an_hour(hero, roller)
    elif choice == "sleep":
        town.restore_party(hero)
        upshot = break_streak(run)
    elif choice == "search":
        upshot = reward(
            hero.compendium,
            character,
            run,
            prize_behind(hero.compendium, visit["door"], run, character),
        )
    else:
        raise Refusal("Choose whether to rest, sleep or search.")
    healed = 0 if choice == "search" else character["HP"][CURRENT] - had
    visit["result"] = RoomResult(passed=True, choice=choice, healed=healed) | upshot


def take_treasure(hero: Hero, choice: str, roller: Roller) -> None:
    """Take a cache's coins in safety, or its magic item through the ward."""
    run, visit = current_room(hero, "treasure")
    character, door = hero.character, visit["door"]
    if choice == "coins":
        upshot = reward(
            hero.compendium, character, run, prize_behind(hero.compendium, door, run, character)
        )
    elif choice == "item":
        hurt = take_room_damage(character, damage_behind(hero.compendium, door, run), roller)
        upshot = hurt | give_item(hero.compendium, character, door["item"])
    else:
        raise Refusal("Choose the coins or the magic item.")
    visit["result"] = RoomResult(passed=choice == "coins", choice=choice) | upshot


def _rest_an_hour(hero: Hero, roller: Roller) -> None:
    short_rest(
        hero.compendium,
        hero.character,
        uses_left(hero.compendium, hero.character, HIT_DICE),
        roller,
    )
    if hireling := hero.adventure["hireling"]:
        hireling["hp"] = town.fresh_hireling(hero.compendium, hireling["kind"])["hp"]
