"""The rewards and penalties of rooms that are not fights."""

from app.rules.adventure.dungeon.position import run_of
from app.rules.adventure.dungeon.run import RoomResult, Run
from app.rules.adventure.hero import Hero, Prize
from app.rules.builder.levelling import gain_xp
from app.rules.core.character import add_coins


def reward(hero: Hero, prize: Prize) -> RoomResult:
    """Give the hero a prize's gold and XP."""
    add_coins(hero.character, prize["copper"])
    run_of(hero)["deeds"]["copper"] += prize["copper"]
    levels = gain_xp(hero.compendium, hero.character, prize["xp"])
    return RoomResult(copper=prize["copper"], xp=prize["xp"], level=max(levels, default=0))


def break_streak(run: Run) -> RoomResult:
    """Reset the streak, and return a result that records its length."""
    lost, run["streak"] = run["streak"], 0
    return RoomResult(streak_lost=lost)
