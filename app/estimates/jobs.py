"""A job: one order's batches, handed out in any order and added up in their own."""

import math
import pickle
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.estimates.orders import Order
from app.estimates.studies import BATCH_FIGHTS, Plan, Progress, Total

# A figure is worth showing once it has reached either.
ROUGH_FIGHTS = 50
ROUGH_TURNS = 1000
# About how long a process plays for one job before the queue chooses again.
TASK_SECONDS = 0.1
MAX_ATTEMPTS = 3


class Status(NamedTuple):
    """What an asker is told. There is no total until it makes a rough figure."""

    total: Any = None
    progress: Progress = Progress(0)
    failure: str = ""


class Task(NamedTuple):
    """Some batches of a job, for one process to play."""

    job: "Job"
    order: Order
    batches: range
    attempt: int = 1


class Played(NamedTuple):
    """A task's result. Its process adds up the batches, which spares the web worker that work."""

    total: Total
    batches: bytes  # a pickled list of each one's total, in case the cap falls among them
    seconds: float


@dataclass(eq=False)
class Job:
    """The work on one order. It outlives the order, so that asking again goes on from there."""

    plan: Plan
    player: str = ""
    asked_at: float = 0
    seconds: float = 0  # that processes have spent on it
    failure: str = ""
    _total: Total | None = None
    _handed_out: int = 0
    _batch_seconds: float = TASK_SECONDS
    _early: dict[int, Played] = field(default_factory=dict)  # by first batch, until it is next
    _lost: list[tuple[range, int]] = field(default_factory=list)  # with the attempts made

    @property
    def progress(self) -> Progress:
        """Return how far the total has come."""
        return self.plan.progress(self._total) if self._total else Progress(0)

    @property
    def is_over(self) -> bool:
        """Return whether it is finished, or has failed."""
        return self.progress.done or bool(self.failure)

    @property
    def has_figure(self) -> bool:
        """Return whether the total is worth showing."""
        total = self._total
        is_rough = total and (total.fights >= ROUGH_FIGHTS or total.turns >= ROUGH_TURNS)
        return bool(is_rough) or self.progress.done

    @property
    def is_urgent(self) -> bool:
        """Return whether its next task is towards a first figure, and has harmed no process."""
        return not (self.has_figure or self._lost or self._handed_out >= self._rough_batches)

    @property
    def has_task(self) -> bool:
        """Return whether there are batches to hand out."""
        return bool(self._lost) or self._handed_out < self._batches_to(self.plan.max_turns)

    @property
    def _added(self) -> int:
        """Return how many batches are in the total."""
        return math.ceil(self._total.fights / BATCH_FIGHTS) if self._total else 0

    @property
    def _rough_batches(self) -> int:
        return min(ROUGH_FIGHTS // BATCH_FIGHTS, self._batches_to(ROUGH_TURNS))

    def status(self) -> Status:
        """Return the job as it stands."""
        return Status(self._total if self.has_figure else None, self.progress, self.failure)

    def next_task(self, order: Order) -> Task:
        """Hand out batches that were lost, or else the next ones."""
        if self._lost:
            batches, attempts = self._lost.pop()
            return Task(self, order, batches, attempts + 1)
        start = self._handed_out
        end = self._rough_batches if self.is_urgent else self._batches_to(self.plan.max_turns)
        self._handed_out = min(end, start + math.ceil(TASK_SECONDS / self._batch_seconds))
        return Task(self, order, range(start, self._handed_out))

    def record(self, task: Task, played: Played) -> None:
        """Take a task's result, and add all that are next in order."""
        # A coarse clock may say that it took no time at all.
        self._batch_seconds = max(played.seconds, TASK_SECONDS / 50) / len(task.batches)
        self._early[task.batches.start] = played
        while self._added in self._early:
            self._add(self._early.pop(self._added))
        if self.is_over:
            self._early.clear()

    def lose(self, task: Task, reason: str) -> None:
        """Note that a task's process died or hung. It gets only so many."""
        if task.attempt < MAX_ATTEMPTS:
            self._lost.append((task.batches, task.attempt))
        else:
            self.fail(reason)

    def fail(self, reason: str) -> None:
        """Give up, unless the figure is final and only a spare batch went wrong."""
        if not self.is_over:
            self.failure = reason

    def _add(self, played: Played) -> None:
        turns = played.total.turns + (self._total.turns if self._total else 0)
        is_capped = turns >= self.plan.max_turns
        for part in pickle.loads(played.batches) if is_capped else [played.total]:
            if not self.progress.done:
                self._total = self._total + part if self._total else part

    def _batches_to(self, turns: float) -> int:
        """Guess how many batches will take so many turns. The first is played alone."""
        if not self._total:
            return 1
        guess = turns * self._added / max(1, self._total.turns)
        return math.ceil(min(self.plan.batches, guess))
