"""The shapes of what a hero is made from."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Race:
    """A people. Its name, in lower case, is its permanent key."""

    name: str
    summary: str


@dataclass(frozen=True, eq=False)
class Class:
    """A calling. Its name, in lower case, is its permanent key."""

    name: str
    summary: str
    hit_die: int
