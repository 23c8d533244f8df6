"""The classic game: a hero rolled in one step, and duels of d20 against Dexterity."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

from app.rules.core.character import ABILITIES, CURRENT, MAXIMUM, ClassicCharacter
from app.rules.core.dice import Roller
from app.rules.core.events import Died, Drawn, TurnOrderSet
from app.rules.core.fight import FOES, PARTY, Event, Fight, Fighter, Outcome, play_round
from app.rules.schema.compendium import Compendium

D20 = 20


@dataclass(slots=True, eq=False)
class Duelist(Fighter):
    """All of a character that counts in a duel."""

    class_name: str
    dexterity: int
    hit_die: int


@dataclass(slots=True)
class Initiative(Event):
    """Both rolled a d20 to see who strikes first."""

    one: Duelist
    two: Duelist
    rolls: tuple[int, int]


@dataclass(slots=True)
class DuelAttack(Event):
    """An attack. ``damage`` is 0 for a miss, and ``hp_after`` is what the victim has left."""

    attacker: Duelist
    victim: Duelist
    roll: int
    damage: int
    hp_after: int

    def apply(self, fight: Fight[Any]) -> None:
        self.victim.hp = self.hp_after


def roll_dice_for(compendium: Compendium, class_name: str, roller: Roller) -> dict[str, list[int]]:
    """Roll the dice that make a character.

    :param class_name: one of the twelve classes, in lower case
    :param roller: where the dice come from
    :precondition: class_name is a key of CLASSES
    :postcondition: one hit die is rolled, and then 3d6 for each ability in order
    :return: the faces, under "HP" and under each ability
    """
    rolls = {"HP": roller.dice(1, compendium.classes[class_name].hit_die)}
    return rolls | {ability: roller.dice(3, 6) for ability in ABILITIES}


def character_from(
    name: str, race: str, class_name: str, rolls: dict[str, list[int]]
) -> ClassicCharacter:
    """Write a new character down.

    :param name: the character's name
    :param race: one of the nine races, in lower case
    :param class_name: one of the twelve classes, in lower case
    :param rolls: the faces from roll_dice_for
    :precondition: rolls has faces for "HP" and for each ability
    :postcondition: no racial bonus is added
    :return: the twelve keys in their order, with no XP and an empty inventory
    """
    hit_points = sum(rolls["HP"])
    heading = {"Name": name, "Race": race, "Class": class_name, "HP": [hit_points, hit_points]}
    scores = {ability: sum(rolls[ability]) for ability in ABILITIES}
    return cast(ClassicCharacter, {**heading, **scores, "XP": 0, "Inventory": []})


def duelist(compendium: Compendium, character: ClassicCharacter, side: int) -> Duelist:
    """Send a character into a duel."""
    hp, class_name = character["HP"], character["Class"]
    figures = class_name, character["Dexterity"], compendium.classes[class_name].hit_die
    return Duelist(character["Name"], side, hp[CURRENT], hp[MAXIMUM], *figures)


def attack(attacker: Duelist, victim: Duelist, roller: Roller) -> DuelAttack:
    """Roll one attack.

    :param attacker: who strikes
    :param victim: who is struck at
    :param roller: where the dice come from
    :precondition: both are alive
    :postcondition: a d20 is rolled, and the attacker's hit die if it beats the victim's Dexterity
    :return: the blow, not yet applied
    """
    roll = roller.die(D20)
    damage = roller.die(attacker.hit_die) if roll > victim.dexterity else 0
    return DuelAttack(attacker, victim, roll, damage, max(0, victim.hp - damage))


class DuelRules:
    """The duel, as the fight loop plays it."""

    def open_round(self, fight: Fight[Duelist], roller: Roller) -> Iterator[Event]:
        """Roll a d20 each, the first opponent first, until one is higher."""
        one, two = fight.fighters
        if fallen := [fighter for fighter in fight.fighters if fighter.hp <= 0]:
            yield Died(fallen[0], None)
        elif min(one.dexterity, two.dexterity) >= D20:
            yield Drawn()
        else:
            rolls = (0, 0)
            while rolls[0] == rolls[1]:
                rolls = roller.die(D20), roller.die(D20)
                yield Initiative(one, two, rolls)
            yield TurnOrderSet([one, two] if rolls[0] > rolls[1] else [two, one])

    def take_turn(self, fight: Fight[Duelist], fighter: Duelist, roller: Roller) -> Iterator[Event]:
        """Attack the other."""
        victim = fight.fighters[FOES if fighter.side == PARTY else PARTY]
        yield attack(fighter, victim, roller)
        if victim.hp == 0:
            yield Died(victim, fighter)


def combat_round(
    compendium: Compendium, one: ClassicCharacter, two: ClassicCharacter, roller: Roller
) -> tuple[list[Event], Outcome]:
    """Fight one round.

    :param one: the first opponent
    :param two: the second opponent
    :param roller: where the dice come from
    :precondition: both are well-formed characters
    :postcondition: each one's current hit points fall by the damage taken, and stop at 0
    :return: what happened, and the outcome for the first opponent, empty if the duel goes on
    """
    fight = Fight([duelist(compendium, one, PARTY), duelist(compendium, two, FOES)])
    events = play_round(fight, DuelRules(), roller)
    one["HP"][CURRENT], two["HP"][CURRENT] = (fighter.hp for fighter in fight.fighters)
    return events, fight.outcome
