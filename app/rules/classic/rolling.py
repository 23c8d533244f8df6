"""Rolling a character by the classic rules."""

from typing import cast

from app.rules.core.character import ABILITIES, ClassicCharacter
from app.rules.core.dice import Dice
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium


def roll_die(number_of_rolls: int, number_of_sides: int, roller: Roller) -> int:
    """Roll a die several times and add up the faces.

    :param number_of_rolls: how many times to roll
    :param number_of_sides: how many sides the die has
    :param roller: where the faces come from
    :precondition: none; anything but two positive whole numbers rolls nothing
    :postcondition: one die is drawn from roller for each roll
    :return: the sum, or 0 unless both numbers are positive and whole
    """
    if not all(type(number) is int and number > 0 for number in (number_of_rolls, number_of_sides)):
        return 0
    return sum(roller.dice(number_of_rolls, number_of_sides))


def dice_for(compendium: Compendium, class_name: str) -> dict[str, Dice]:
    """Return the dice that make a character, in the order that they are rolled."""
    hit_die = Dice(1, compendium.classes[class_name].hit_die)
    return {"HP": hit_die} | {ability: Dice(3, 6) for ability in ABILITIES}


def roll_dice_for(compendium: Compendium, class_name: str, roller: Roller) -> dict[str, list[int]]:
    """Roll the dice that make a character.

    :param compendium: where the class's hit die is looked up
    :param class_name: one of the twelve classes, in lower case
    :param roller: where the dice come from
    :precondition: class_name is a key of compendium.classes
    :postcondition: one hit die is rolled, and then 3d6 for each ability in order
    :return: the faces, under "HP" and under each ability
    """
    needed = dice_for(compendium, class_name)
    return {key: roller.dice(dice.number, dice.sides) for key, dice in needed.items()}


def character_from(
    name: str, race: str, class_name: str, rolls: dict[str, list[int]]
) -> ClassicCharacter:
    """Build a new character from its rolls.

    :param name: the character's name
    :param race: one of the nine races, in lower case
    :param class_name: one of the twelve classes, in lower case
    :param rolls: the numbers to add up, such as the faces from roll_dice_for
    :precondition: rolls has numbers for "HP" and for each ability
    :postcondition: no racial bonus is added
    :return: the twelve keys in their order, with no XP and an empty inventory
    """
    hit_points = sum(rolls["HP"])
    heading = {"Name": name, "Race": race, "Class": class_name, "HP": [hit_points, hit_points]}
    scores = {ability: sum(rolls[ability]) for ability in ABILITIES}
    return cast(ClassicCharacter, {**heading, **scores, "XP": 0, "Inventory": []})
