"""The classic duel, in which an attack hits if a d20 beats the victim's Dexterity."""

from collections.abc import Iterator
from typing import Any

from app.rules.core.character import CURRENT, MAXIMUM, ClassicCharacter
from app.rules.core.events import Died, Drawn, Event, TurnOrderSet
from app.rules.core.fight import FOES, PARTY, Fight, Fighter, Outcome, play_round
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium

D20 = 20


class Duelist(Fighter):
    """The parts of a character that matter in a duel."""

    def __init__(
        self,
        name: str,
        side: int,
        hp: int,
        max_hp: int,
        class_name: str,
        dexterity: int,
        hit_die: int,
    ) -> None:
        super().__init__(name, side, hp, max_hp)
        self.class_name, self.dexterity, self.hit_die = class_name, dexterity, hit_die


class Initiative(Event):
    """Each duelist rolled a d20 to see who attacks first."""

    one: Duelist
    two: Duelist
    rolls: tuple[int, int]


class DuelAttack(Event):
    """An attack. ``damage`` is 0 for a miss, and ``hp_after`` is what the victim has left."""

    attacker: Duelist
    victim: Duelist
    roll: int
    damage: int
    hp_after: int

    def apply(self, fight: Fight[Any]) -> None:
        self.victim.hp = self.hp_after


def duelist(compendium: Compendium, character: ClassicCharacter, side: int) -> Duelist:
    """Return a character as a duelist on the given side."""
    return Duelist(
        name=character["Name"],
        side=side,
        hp=character["HP"][CURRENT],
        max_hp=character["HP"][MAXIMUM],
        class_name=character["Class"],
        dexterity=character["Dexterity"],
        hit_die=compendium.classes[character["Class"]].hit_die,
    )


def attack(attacker: Duelist, victim: Duelist, roller: Roller) -> DuelAttack:
    """Roll one attack.

    :param attacker: the duelist who attacks
    :param victim: the duelist who is attacked
    :param roller: where the dice come from
    :precondition: both are alive
    :postcondition: a d20 is rolled, and the attacker's hit die if it beats the victim's Dexterity
    :return: the attack, not yet applied
    """
    roll = roller.die(D20)
    damage = roller.die(attacker.hit_die) if roll > victim.dexterity else 0
    return DuelAttack(attacker, victim, roll, damage, max(0, victim.hp - damage))


class DuelRules:
    """The rule set of a duel."""

    def open_round(self, fight: Fight[Duelist], roller: Roller) -> Iterator[Event]:
        """Roll a d20 for each duelist in order, and reroll ties."""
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

    def close_round(self, fight: Fight[Duelist], roller: Roller) -> Iterator[Event]:
        """Do nothing, since a duellist has no choice to make."""
        return iter(())

    def take_turn(self, fight: Fight[Duelist], fighter: Duelist, roller: Roller) -> Iterator[Event]:
        """Attack the other duelist."""
        victim = fight.fighters[FOES if fighter.side == PARTY else PARTY]
        yield attack(fighter, victim, roller)
        if victim.hp == 0:
            yield Died(victim, fighter)


def combat_round(
    compendium: Compendium, one: ClassicCharacter, two: ClassicCharacter, roller: Roller
) -> tuple[list[Event], Outcome]:
    """Fight one round.

    :param compendium: where the classes' hit dice are looked up
    :param one: the first opponent
    :param two: the second opponent
    :param roller: where the dice come from
    :precondition: both are well-formed characters
    :postcondition: each one's current hit points fall by the damage taken, and stop at 0
    :return: the events, and the first opponent's outcome, which is empty if the duel goes on
    """
    fight = Fight([duelist(compendium, one, PARTY), duelist(compendium, two, FOES)])
    events = play_round(fight, DuelRules(), roller)
    one["HP"][CURRENT], two["HP"][CURRENT] = (fighter.hp for fighter in fight.fighters)
    return events, fight.outcome
