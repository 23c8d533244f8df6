"""The damage of traps and wards. One that takes the last hit point defeats the hero."""

from collections import Counter

from app.rules.adventure.dungeon.run import RoomResult
from app.rules.core.character import CURRENT, Character
from app.rules.core.dice import Dice
from app.rules.core.roller import Roller
from app.rules.sheet.tracking import take_damage


def take_room_damage(character: Character, dice: Dice, roller: Roller) -> RoomResult:
    """Deal damage. A hero who is knocked out comes round with 1 hit point, as after a battle."""
    damage, endurance = roller.roll(dice), _endurance(character)
    if taken := min(damage, endurance - 1):
        take_damage(character, taken)
    result = RoomResult(damage=damage)
    return result | RoomResult(knocked_out=True) if damage >= endurance else result


def knockout_chance(character: Character, dice: Dice) -> float:
    """Return the exact chance that the dice would take the character's last hit point."""
    ways = Counter({dice.bonus: 1})
    for _ in range(dice.number):
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update({total + face: count for face in range(1, dice.sides + 1)})
    enough = _endurance(character)
    return sum(count for total, count in ways.items() if total >= enough) / ways.total()


def _endurance(character: Character) -> int:
    return max(1, character["HP"][CURRENT] + character["TemporaryHP"])
