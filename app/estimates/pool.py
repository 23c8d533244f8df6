"""The pool: a fair queue, some processes, and a thread to feed each of them."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from app.estimates.fair_queue import FairQueue
from app.estimates.jobs import Status, Task
from app.estimates.orders import Order
from app.estimates.processes import Process, ProcessLost

# A task is meant to take a tenth of a second, though one batch of a huge day takes many.
MAX_TASK_CPU_SECONDS = 45

logger = logging.getLogger(__name__)


class Answer(NamedTuple):
    """How each order stands, and how many the pool has in hand altogether."""

    statuses: list[Status]
    queued: int = 0


class Estimator(Protocol):
    """A pool, here or in another process."""

    def ask(self, player: str, orders: Sequence[Order]) -> Answer:
        """Have the orders played, or kept going, and say at once how they stand."""


class Pool:
    """Plays orders on other processes. It starts nothing until it is asked, so it may be forked."""

    def __init__(
        self,
        processes: int,
        *,
        low_priority: bool = True,
        cpu_seconds: float = MAX_TASK_CPU_SECONDS,
    ) -> None:
        self._processes = [
            Process(low_priority=low_priority, cpu_seconds=cpu_seconds) for _ in range(processes)
        ]
        self._threads: list[threading.Thread] = []
        self._queue = FairQueue()
        self._changed = threading.Condition()
        self._is_closed = False

    def ask(self, player: str, orders: Sequence[Order]) -> Answer:
        """Have the orders played, or kept going, and say at once how they stand."""
        with self._changed:
            statuses = [self._queue.ask(player, order, time.monotonic()) for order in orders]
            self._threads = self._threads or [self._start(process) for process in self._processes]
            self._changed.notify_all()
            return Answer(statuses, len(self._queue))

    def follow(self, order: Order) -> Iterator[Status]:
        """Yield an order's status as it changes, ending with its last."""
        while True:
            with self._changed:
                [status] = self.ask("", [order]).statuses
                is_over = status.progress.done or status.failure
                if not is_over:
                    self._changed.wait(timeout=1)
            yield status
            if is_over:
                return

    def close(self) -> None:
        """End the processes now. Otherwise they end with this one."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        for process in self._processes:
            process.kill()
        for thread in self._threads:
            thread.join()

    def _start(self, process: Process) -> threading.Thread:
        thread = threading.Thread(target=self._feed, args=(process,), name="pool", daemon=True)
        thread.start()
        return thread

    def _feed(self, process: Process) -> None:
        # Starting takes a while, so all do it together. If it fails, the first task will say why.
        with suppress(OSError):
            process.start()
        while task := self._next_task():
            started = time.monotonic()
            try:
                self._play(process, task)
            except Exception as error:
                logger.exception("A study failed")
                with self._changed:
                    task.job.fail(str(error))
            with self._changed:
                self._queue.charge(task.job, time.monotonic() - started)
                self._changed.notify_all()
        process.close()

    def _next_task(self) -> Task | None:
        with self._changed:
            while not self._is_closed:
                if task := self._queue.take(time.monotonic()):
                    return task
                self._changed.wait()
            return None

    def _play(self, process: Process, task: Task) -> None:
        try:
            played = process.play(task.order, task.batches)
        except ProcessLost as lost:
            with self._changed:
                if not self._is_closed:
                    logger.warning("%s", lost)
                task.job.lose(task, str(lost))
            return
        with self._changed:
            task.job.record(task, played)
