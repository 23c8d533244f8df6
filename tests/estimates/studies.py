"""Small studies for testing the pool. Pool processes import this module too."""

import os
import sys
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from app.estimates import Plan, Progress, play_study
from app.estimates.jobs import Status
from app.estimates.orders import order_for
from app.estimates.pool import Answer


@dataclass(frozen=True)
class Rolls:
    """A total that remembers every roll, in order."""

    faces: tuple

    @property
    def fights(self):
        return len(self.faces)

    @property
    def turns(self):
        return sum(self.faces)

    def __add__(self, other):
        return Rolls(self.faces + other.faces)


@dataclass(frozen=True)
class Rolling:
    """A fight is one roll, and takes as many turns as it shows."""

    sides: int = 6

    def play(self, batch, fights, roller):
        return Rolls(tuple(roller.dice(fights, self.sides)))


@dataclass(frozen=True)
class Faulty:
    """Goes wrong in its third batch, the first so many times. It notes each time in a file."""

    fault: str
    diary: str
    times: int = 1000

    def play(self, batch, fights, roller):
        diary = Path(self.diary)
        if batch == 2 and (not diary.exists() or len(diary.read_text().split()) < self.times):
            with diary.open("a") as file:
                print(os.getpid(), file=file)
            if self.fault == "exits":
                os._exit(1)
            if self.fault == "hangs":
                time.sleep(120)
            while self.fault == "spins":
                pass
            raise ValueError("no such monster")
        return Rolling().play(batch, fights, roller)


@dataclass(frozen=True)
class Inspecting:
    """Fails with a description of its process."""

    def play(self, batch, fights, roller):
        loaded = sorted({"flask", "sqlalchemy", "click"} & sys.modules.keys())
        raise ValueError(f"loaded {loaded}")


def order(study=None, fights=200, seed=1, **cap):
    return order_for(study or Rolling(), Plan(fights, seed, **cap))


class ScriptedPool:
    """Stands in for the pool, and has played whatever share of the fights a test says."""

    def __init__(self):
        self.share, self.queued, self.failure, self.asked = 0, 1, "", 0

    def ask(self, player, orders):
        self.asked += 1
        return Answer([self._status(order) for order in orders], self.queued)

    def _status(self, order):
        if not self.share:
            return Status(failure=self.failure)
        return Status(_played(order.study(), round(100 * self.share)), Progress(self.share))


@cache
def _played(study, fights):
    return play_study(study, fights, seed=1)
