"""Caches that share one budget of memory.

A cache that counts its entries says nothing of their size, and a small entry, such as a forecast,
can keep a whole profile alive. So whatever makes something large for these caches declares it, and
when the budget is spent they are all emptied together.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

MAX_BYTES = 16_000_000

F = TypeVar("F", bound=Callable[..., Any])


class CacheBudget:
    """A group of caches, and the bytes that have been made for them since they were emptied."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._spent = 0
        self._clearers: list[Callable[[], None]] = []

    def cached(self, max_entries: int) -> Callable[[F], F]:
        """Return a decorator like ``lru_cache``, whose cache joins the group."""

        def decorate(function: F) -> F:
            wrapper = lru_cache(max_entries)(function)
            self._clearers.append(wrapper.cache_clear)
            return cast(F, wrapper)

        return decorate

    def spend(self, size: int) -> None:
        """Declare the rough size of something that is about to be cached."""
        if self._spent + size > self._max_bytes:
            self.clear()
        self._spent += size

    def clear(self) -> None:
        """Empty every cache in the group."""
        self._spent = 0
        for clear in self._clearers:
            clear()


BUDGET = CacheBudget(MAX_BYTES)
cached = BUDGET.cached
