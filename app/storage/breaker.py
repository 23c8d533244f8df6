"""A circuit breaker, which keeps a stalled database from occupying all of a worker's threads."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# Long enough for a probe to find that the database is back.
_PROBE_SECONDS = 0.1


class DatabaseUnavailable(Exception):
    """The database cannot be used just now."""


class CircuitBreaker:
    """After a call times out, lets through one at a time, as a probe, until one is answered."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._is_stalled = False
        self._probe = threading.Lock()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Run the block, or raise DatabaseUnavailable if another thread is probing a stall."""
        is_probe = self._is_stalled and self._probe.acquire(timeout=_PROBE_SECONDS)
        if self._is_stalled and not is_probe:
            raise DatabaseUnavailable("It has timed out, and another request is trying it again.")
        started = time.monotonic()
        try:
            yield
        except DatabaseUnavailable:
            self._is_stalled = time.monotonic() - started >= self._timeout
            raise
        else:
            self._is_stalled = False
        finally:
            if is_probe:
                self._probe.release()
