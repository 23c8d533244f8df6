"""A pool process, as its parent sees it.

It is a new interpreter on a pipe. A fork is unsafe beside threads, and multiprocessing's spawn
would import the main module, and with it Flask and SQLAlchemy, in every process.
"""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from app.estimates.jobs import Played
from app.estimates.orders import Order

# Low enough for pages to come first, and not so low that a busy machine never gets round to it.
NICENESS = 10
# A task's limit is in CPU time, as a busy host may leave a process little. The clock is for one
# that is stuck without using any.
CLOCK_SECONDS_PER_CPU_SECOND = 5
_COMMAND = ("-P", "-c", "from app.estimates.worker import main; main()")


class ProcessLost(Exception):
    """The process died, or was killed for taking too long."""


class StudyFailed(Exception):
    """The study raised an error, whose traceback this holds. It would do so again."""


def usable_cores() -> int:
    """Return how many cores this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Process:
    """Plays one task at a time. A process that has ended is replaced when it is next needed.

    ``cpu_seconds`` is the most that a task may take, or 0 for no limit.
    """

    def __init__(self, *, low_priority: bool, cpu_seconds: float) -> None:
        self._low_priority, self._cpu_seconds = low_priority, cpu_seconds
        self._child: subprocess.Popen[bytes] | None = None

    def start(self) -> subprocess.Popen[bytes]:
        """Return the running process, starting one if need be."""
        if self._child is None or self._child.poll() is not None:
            self.close()
            self._child = _spawn(self._low_priority)
        return self._child

    def play(self, order: Order, batches: range) -> Played:
        """Have some batches played. Raise ProcessLost if no answer comes."""
        watchdog = threading.Timer(self._cpu_seconds * CLOCK_SECONDS_PER_CPU_SECOND, self.kill)
        watchdog.daemon = True
        try:
            child = self.start()
            assert child.stdin
            assert child.stdout
            if self._cpu_seconds:
                watchdog.start()
            child.stdin.write(pickle.dumps((order, batches, self._cpu_seconds)))
            child.stdin.flush()
            played: Played | str = pickle.load(child.stdout)
        except Exception as error:
            # Whatever went wrong, the pipes can no longer be trusted to be in step.
            self.close()
            raise ProcessLost(f"A pool process died or hung: {error!r}") from error
        finally:
            watchdog.cancel()
        if isinstance(played, str):
            raise StudyFailed(played)
        return played

    def kill(self) -> None:
        """End the process. Any thread may call this."""
        if child := self._child:
            child.kill()

    def close(self) -> None:
        """End the process, and free its pipes."""
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()


def _spawn(low_priority: bool) -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32" and low_priority:
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    child = subprocess.Popen(
        [sys.executable, *_COMMAND],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        creationflags=flags,
    )
    if sys.platform != "win32" and low_priority:
        # A server that is nicer still may not raise its child's priority, and has no need to.
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
    return child
