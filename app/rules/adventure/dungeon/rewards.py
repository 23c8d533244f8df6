"""What a room that is not a fight can give and take."""

from app.rules.adventure.dungeon.run import RoomResult, Run
from app.rules.adventure.hero import Prize
from app.rules.builder.levelling import gain_xp
from app.rules.core.character import CURRENT, Character, add_coins
from app.rules.core.dice import Dice, Roller
from app.rules.schema.compendium import Compendium
from app.rules.sheet.tracking import take_damage


def reward(compendium: Compendium, character: Character, run: Run, prize: Prize) -> RoomResult:
    """Pay gold and XP."""
    add_coins(character, prize["copper"])
    run["deeds"]["copper"] += prize["copper"]
    levels = gain_xp(compendium, character, prize["xp"])
    return RoomResult(copper=prize["copper"], xp=prize["xp"], level=max(levels, default=0))


def take_room_damage(character: Character, harm: Dice, roller: Roller) -> RoomResult:
    """Deal damage, but never the last hit point: only a fight can defeat the hero."""
    spare = character["HP"][CURRENT] + character["TemporaryHP"] - 1
    damage = min(roller.roll(harm), spare)
    if damage:
        take_damage(character, damage)
    return RoomResult(damage=damage)


def break_streak(run: Run) -> RoomResult:
    """Lose the bonus for pressing on."""
    lost, run["streak"] = run["streak"], 0
    return RoomResult(streak_lost=lost)
