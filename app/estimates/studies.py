"""Studies, and the rule that makes their results the same wherever they are played.

A study is played in batches, each with dice of its own. Its result is the sum of its first
batches, added in order, up to the one that reaches the plan's fights or turns.
"""

import math
import random
from collections import deque
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple, Protocol, Self, TypeVar

from app.rules.core.roller import FastRoller, Roller

BATCH_FIGHTS = 10


class Total(Protocol):
    """What some fights came to. It holds whole numbers, so sums are the same however grouped."""

    @property
    def fights(self) -> int:
        """Return how many fights were played."""

    @property
    def turns(self) -> int:
        """Return how much work they were."""

    def __add__(self, other: Self, /) -> Self: ...


T = TypeVar("T", bound=Total)
T_co = TypeVar("T_co", bound=Total, covariant=True)


class Study(Protocol[T_co]):
    """A question that playing fights answers. It is a frozen dataclass of plain values."""

    def play(self, batch: int, fights: int, roller: Roller) -> T_co:
        """Play one batch."""


class Progress(NamedTuple):
    """How far an estimate has come."""

    share: float

    @property
    def done(self) -> bool:
        """Return whether the figure is final."""
        return self.share >= 1


class Plan(NamedTuple):
    """How much of a study to play, and with which dice. Work is counted in turns, never time."""

    fights: int
    seed: int
    max_turns: float = math.inf

    @property
    def batches(self) -> int:
        """Return how many batches hold the fights. The last may be short."""
        return -(-self.fights // BATCH_FIGHTS)

    def play(self, study: Study[T], batch: int) -> T:
        """Play one of the batches."""
        fights = min(BATCH_FIGHTS, self.fights - batch * BATCH_FIGHTS)
        return study.play(batch, fights, batch_roller(self.seed, batch))

    def progress(self, total: Total) -> Progress:
        """Return how near a total is to the fights or the turns, whichever is nearer."""
        return Progress(min(1, max(total.fights / self.fights, total.turns / self.max_turns)))


def batch_roller(seed: int, batch: int) -> Roller:
    """Return the dice of one batch.

    >>> batch_roller(1, 2).dice(9, 20) == batch_roller(1, 2).dice(9, 20)
    True
    """
    return FastRoller(random.Random(f"{seed}/{batch}").random)


def seeded_roller(seed: int) -> Roller:
    """Return the dice of one fight, for a study whose fights can be replayed."""
    return FastRoller(random.Random(seed).random)


def play_study(study: Study[T], fights: int, seed: int, max_turns: float = math.inf) -> T:
    """Play a study in this process. A pool gives the same result."""
    return deque(running_totals(study, Plan(fights, seed, max_turns)), maxlen=1).pop()


def running_totals(study: Study[T], plan: Plan) -> Iterator[T]:
    """Play a study in this process, and yield its total after each batch."""
    for total in accumulate(plan.play(study, batch) for batch in range(plan.batches)):
        yield total
        if plan.progress(total).done:
            return
