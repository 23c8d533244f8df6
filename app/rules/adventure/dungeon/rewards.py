"""What a room that is not a fight can give and take."""

from app.rules.adventure.dungeon.run import Result, Run
from app.rules.adventure.hero import Prize
from app.rules.builder.levelling import gain_xp
from app.rules.core.character import CURRENT, Character, earn
from app.rules.core.dice import Chance, Dice
from app.rules.sheet.tracking import take_damage


def reward(character: Character, run: Run, prize: Prize) -> Result:
    """Pay gold and XP."""
    earn(character, prize["copper"])
    run["deeds"]["copper"] += prize["copper"]
    levels = gain_xp(character, prize["xp"])
    return Result(copper=prize["copper"], xp=prize["xp"], level=max(levels, default=0))


def wound(character: Character, harm: Dice, chance: Chance) -> Result:
    """Deal damage, but never the last hit point: only a fight can defeat the hero."""
    spare = character["HP"][CURRENT] + character["TemporaryHP"] - 1
    damage = min(chance.roll(harm), spare)
    if damage:
        take_damage(character, damage)
    return Result(damage=damage)


def break_streak(run: Run) -> Result:
    """Lose the bonus for pressing on."""
    lost, run["streak"] = run["streak"], 0
    return Result(streak_lost=lost)
