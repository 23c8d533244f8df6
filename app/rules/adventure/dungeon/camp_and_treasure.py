"""Camps and caches: rooms with no roll to pass, only something to give up."""

from app.rules.adventure import town
from app.rules.adventure.dungeon.doors import harm_behind, prize_behind
from app.rules.adventure.dungeon.loot import hand_over
from app.rules.adventure.dungeon.position import at_work
from app.rules.adventure.dungeon.rewards import break_streak, reward, wound
from app.rules.adventure.dungeon.run import Result
from app.rules.adventure.hero import Hero
from app.rules.core.character import CURRENT
from app.rules.core.dice import Chance
from app.rules.core.refusal import Refusal
from app.rules.sheet.rests import short_rest
from app.rules.sheet.sheet import HIT_DICE
from app.rules.sheet.tracking import uses_left


def camp(hero: Hero, choice: str, chance: Chance) -> None:
    """Rest for an hour, sleep at the cost of the streak, or search the place and do neither."""
    run, visit = at_work(hero, "rest")
    character, had = hero.character, hero.character["HP"][CURRENT]
    upshot = Result()
    if choice == "rest":
        _rest_an_hour(hero, chance)
    elif choice == "sleep":
        town.restore_party(hero)
        upshot = break_streak(run)
    elif choice == "search":
        upshot = reward(character, run, prize_behind(visit["door"], run, character))
    else:
        raise Refusal("Choose whether to rest, sleep or search.")
    healed = 0 if choice == "search" else character["HP"][CURRENT] - had
    visit["result"] = Result(passed=True, choice=choice, healed=healed) | upshot


def plunder(hero: Hero, choice: str, chance: Chance) -> None:
    """Take a cache's coins in safety, or its magic item through the ward."""
    run, visit = at_work(hero, "treasure")
    character, door = hero.character, visit["door"]
    if choice == "coins":
        upshot = reward(character, run, prize_behind(door, run, character))
    elif choice == "item":
        hurt = wound(character, harm_behind(door, run), chance)
        upshot = hurt | hand_over(character, door["item"])
    else:
        raise Refusal("Choose the coins or the magic item.")
    visit["result"] = Result(passed=choice == "coins", choice=choice) | upshot


def _rest_an_hour(hero: Hero, chance: Chance) -> None:
    short_rest(hero.character, uses_left(hero.character, HIT_DICE), chance)
    if hireling := hero.adventure["hireling"]:
        hireling["hp"] = town.fresh_hireling(hireling["kind"])["hp"]
