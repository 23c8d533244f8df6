"""What the checks of a backup's parts share. Anyone may have edited the file."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

import msgspec

from app.rules.core.refusal import Refusal

# Looser than any limit of the game. They hold wherever nothing tighter is checked.
MAX_NUMBER = 2**53
MAX_TEXT_LENGTH = 2_000
MAX_ENTRIES = 2_000

# Far enough from the ends of the calendar that a page can count days either side.
_YEARS = range(2000, 3000)


class Damaged(Exception):
    """A part of a backup that no game could have saved."""


def require(*conditions: object) -> None:
    """Raise Damaged unless every condition holds."""
    if not all(conditions):
        raise Damaged


@contextmanager
def as_damage() -> Iterator[None]:
    """Turn the errors that a wrong type or an unknown name causes into Damaged."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError, Refusal) as error:
        raise Damaged from error


def typed(value: object, annotation: Any) -> Any:
    """Return bounded JSON as a type, without the keys that the type does not have."""
    _require_bounded(value)
    return msgspec.convert(value, annotation)


def _require_bounded(value: object) -> None:
    match value:
        case str():
            require(len(value) <= MAX_TEXT_LENGTH, "\x00" not in value)
        case int() | float():
            require(abs(value) <= MAX_NUMBER)
        case list() | dict():
            require(len(value) <= MAX_ENTRIES)
            for entry in [*value, *value.values()] if isinstance(value, dict) else value:
                _require_bounded(entry)


def is_day(text: str) -> bool:
    """Return whether a date is written as a daily game stores it, in a year that it can use."""
    day = date.fromisoformat(text)
    return day.isoformat() == text and day.year in _YEARS
