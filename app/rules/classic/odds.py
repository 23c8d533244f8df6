"""The exact chance to win a classic duel.

Each side's blows are found by walking every way that the real attack rule can roll. How many hits
it takes to fell the other side does not depend on what that side rolls, so the duel is a race
between two counts of hits, which a small table solves.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import zip_longest
from math import prod
from operator import mul
from typing import TypeVar

from app.rules.classic.duel import Duelist, attack
from app.rules.core.character import CURRENT, ClassicCharacter
from app.rules.core.dice import Roller
from app.rules.core.fight import FOES, PARTY
from app.rules.schema.compendium import Compendium

T = TypeVar("T")
# The initiative dice are alike, and a tie is rolled again.
FIRST_STRIKE = 0.5
# Far below the last digit of a float near 1, so dropping such a tail changes no result.
NEGLIGIBLE = 1e-20

DuelStats = tuple[int, int, int]  # hit points, Dexterity, hit die


def duel_odds(compendium: Compendium, one: ClassicCharacter, two: ClassicCharacter) -> float:
    """Give the first hero's chance to win a classic duel, from both current hit points."""
    return _odds(_duel_stats(compendium, one), _duel_stats(compendium, two))


def _duel_stats(compendium: Compendium, character: ClassicCharacter) -> DuelStats:
    return (
        character["HP"][CURRENT],
        character["Dexterity"],
        compendium.classes[character["Class"]].hit_die,
    )


@lru_cache(maxsize=4096)
def _odds(one: DuelStats, two: DuelStats) -> float:
    (my_hp, my_dexterity, my_die), (their_hp, their_dexterity, their_die) = one, two
    if my_hp <= 0 or their_hp <= 0:
        return float(my_hp > 0)
    my_aim, my_damage = _attack_odds(my_die, their_dexterity)
    their_aim, their_damage = _attack_odds(their_die, my_dexterity)
    if not my_aim or not their_aim:
        return float(my_aim > 0)
    mine, theirs = _hits_needed(their_hp, my_damage), _hits_needed(my_hp, their_damage)
    rows = _race(my_aim, their_aim, len(theirs))
    return min(1.0, sum(p * sum(map(mul, theirs, row)) for p, row in zip(mine, rows, strict=False)))


@lru_cache(maxsize=256)
def _attack_odds(hit_die: int, dexterity: int) -> tuple[float, tuple[tuple[int, float], ...]]:
    """Give the chance to hit, and the chance of each damage given a hit."""
    attacker = Duelist("", PARTY, 1, 1, "", 0, hit_die)
    victim = Duelist("", FOES, 1, 1, "", dexterity, 0)
    hits: dict[int, float] = defaultdict(float)
    for blow, chance in _every_outcome(lambda dice: attack(attacker, victim, dice)):
        if blow.damage:
            hits[blow.damage] += chance
    aim = sum(hits.values())
    return aim, tuple((damage, chance / aim) for damage, chance in hits.items())


@lru_cache(maxsize=256)
def _hits_needed(hp: int, damage: tuple[tuple[int, float], ...]) -> list[float]:
    """Give the chance that it takes exactly 1, 2, 3... hits to deal ``hp``."""
    needed = []
    left = [0.0] * (hp - 1) + [1.0]  # left[n] is the chance of standing on n + 1 hit points
    while left:
        needed.append(sum(chance * sum(left[:dealt]) for dealt, chance in damage))
        shifted = ([chance * p for p in left[dealt:]] for dealt, chance in damage)
        left = [sum(ways) for ways in zip_longest(*shifted, fillvalue=0.0)]
        while left and left[-1] < NEGLIGIBLE:
            left.pop()
    return needed


def _race(my_aim: float, their_aim: float, width: int) -> Iterator[list[float]]:
    """Yield, for 1, 2, 3... hits that I need, my chance to win against each count that they do."""
    eventful = 1 - (1 - my_aim) * (1 - their_aim)  # a round of two misses changes nothing
    both = my_aim * their_aim / eventful
    only_mine, only_theirs = my_aim / eventful - both, their_aim / eventful - both
    # With no hits to go I have won, unless they landed their last in the same round, and first.
    row = [FIRST_STRIKE] + [1.0] * width
    while True:
        above, row = row, [0.0]
        for theirs in range(1, width + 1):
            row.append(only_mine * above[theirs] + both * above[theirs - 1] + only_theirs * row[-1])
        yield row[1:]


class _EnumeratingRoller(Roller):
    """Dice that show a given run of faces and then ones, noting the sides of each die asked for."""

    def __init__(self, faces: list[int]) -> None:
        self.faces = faces
        self.sides: list[int] = []

    def die(self, sides: int) -> int:
        self.sides.append(sides)
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]


def _every_outcome(rule: Callable[[Roller], T]) -> Iterator[tuple[T, float]]:
    """Run a rule once for each way that its dice can fall, counting up like an odometer."""
    faces: list[int] = []
    while True:
        walk = _EnumeratingRoller(faces)
        yield rule(walk), 1 / prod(walk.sides)
        while faces and faces[-1] == walk.sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            return
        faces[-1] += 1
