"""The exact chance to win a classic duel.

Each side's chance to hit and its damage come from running the real attack rule on every possible
roll. The number of hits that one side needs does not depend on what the other side rolls, so a
duel is a race between two counts of hits. Dynamic programming solves the race.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import prod
from operator import mul
from typing import TypeVar

from app.rules.classic.duel import Duelist, attack
from app.rules.core.character import CURRENT, ClassicCharacter
from app.rules.core.fight import FOES, PARTY
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium

T = TypeVar("T")
# Both sides roll a plain d20 for initiative, and reroll ties.
FIRST_STRIKE_CHANCE = 0.5
# A chance this small is below a float's precision near 1, so dropping it changes no result.
NEGLIGIBLE = 1e-20

DuelStats = tuple[int, int, int]  # hit points, Dexterity, hit die


def duel_odds(compendium: Compendium, one: ClassicCharacter, two: ClassicCharacter) -> float:
    """Return the chance that ``one`` beats ``two``, from their current hit points."""
    return _odds(_duel_stats(compendium, one), _duel_stats(compendium, two))


def _duel_stats(compendium: Compendium, character: ClassicCharacter) -> DuelStats:
    hit_die = compendium.classes[character["Class"]].hit_die
    return character["HP"][CURRENT], character["Dexterity"], hit_die


@lru_cache(maxsize=4096)
def _odds(one: DuelStats, two: DuelStats) -> float:
    (my_hp, my_dexterity, my_die), (their_hp, their_dexterity, their_die) = one, two
    if my_hp <= 0 or their_hp <= 0:
        return float(my_hp > 0)
    my_hit_chance, my_damage = _attack_odds(my_die, their_dexterity)
    their_hit_chance, their_damage = _attack_odds(their_die, my_dexterity)
    if not my_hit_chance or not their_hit_chance:
        return float(my_hit_chance > 0)
    mine, theirs = _hits_needed(their_hp, my_damage), _hits_needed(my_hp, their_damage)
    rows = _race(my_hit_chance, their_hit_chance, len(theirs))
    return min(1.0, sum(p * sum(map(mul, theirs, row)) for p, row in zip(mine, rows, strict=False)))


@lru_cache(maxsize=256)
def _attack_odds(hit_die: int, dexterity: int) -> tuple[float, tuple[tuple[int, float], ...]]:
    """Return the chance to hit, and the chance of each amount of damage on a hit."""
    attacker = Duelist("", PARTY, hp=1, max_hp=1, class_name="", dexterity=0, hit_die=hit_die)
    victim = Duelist("", FOES, hp=1, max_hp=1, class_name="", dexterity=dexterity, hit_die=0)
    hits: dict[int, float] = defaultdict(float)
    for result, chance in _every_outcome(lambda roller: attack(attacker, victim, roller)):
        if result.damage:
            hits[result.damage] += chance
    hit_chance = sum(hits.values())
    return hit_chance, tuple((damage, chance / hit_chance) for damage, chance in hits.items())


@lru_cache(maxsize=256)
def _hits_needed(hp: int, damage: tuple[tuple[int, float], ...]) -> list[float]:
    """Return the chances that it takes exactly 1, 2, 3... hits to deal ``hp`` damage."""
    needed = []
    left = [0.0] * (hp - 1) + [1.0]  # left[n] is the chance that n + 1 hit points remain
    while left:
        needed.append(sum(chance * sum(left[:dealt]) for dealt, chance in damage))
        shifted = ([chance * p for p in left[dealt:]] for dealt, chance in damage)
        left = [sum(ways) for ways in zip_longest(*shifted, fillvalue=0.0)]
        while left and left[-1] < NEGLIGIBLE:
            left.pop()
    return needed


def _race(my_hit_chance: float, their_hit_chance: float, width: int) -> Iterator[list[float]]:
    """Yield rows of my chance to win: in row i, column j, I need i + 1 hits and they need j + 1."""
    any_hit = 1 - (1 - my_hit_chance) * (
        1 - their_hit_chance
    )  # a round of two misses changes nothing
    both = my_hit_chance * their_hit_chance / any_hit
    only_mine = my_hit_chance / any_hit - both
    only_theirs = their_hit_chance / any_hit - both
    # If I need no more hits I have won. If neither of us does, whoever struck first has won.
    row = [FIRST_STRIKE_CHANCE] + [1.0] * width
    while True:
        above, row = row, [0.0]
        for theirs in range(1, width + 1):
            row.append(only_mine * above[theirs] + both * above[theirs - 1] + only_theirs * row[-1])
        yield row[1:]


class _GivenFaces:
    """A source that returns the given faces and then 1s, and records each die's sides."""

    def __init__(self, faces: list[int]) -> None:
        self.faces = faces
        self.sides: list[int] = []

    def randint(self, _low: int, sides: int, /) -> int:
        self.sides.append(sides)
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]

    def choice(self, options: Sequence[T], /) -> T:
        return options[self.randint(1, len(options)) - 1]


def _every_outcome(rule: Callable[[Roller], T]) -> Iterator[tuple[T, float]]:
    """Yield a rule's result and its chance for every possible roll, in odometer order."""
    faces: list[int] = []
    while True:
        source = _GivenFaces(faces)
        yield rule(Roller(source)), 1 / prod(source.sides)
        while faces and faces[-1] == source.sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            return
        faces[-1] += 1
