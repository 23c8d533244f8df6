"""Streaks of days, for whatever is played once a day. Stored days are ISO dates."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple


class History(NamedTuple):
    """The days that are remembered as played, and the streak that ends on the latest of them.

    The streak may reach further back than the days do.
    """

    days: Collection[str]
    streak: int


def standing_streak(history: History, today: date) -> int:
    """Return the streak as it stands. It is alive until a whole day has been missed.

    >>> [standing_streak(History(["2027-01-10"], 4), date(2027, 1, day)) for day in (10, 11, 12)]
    [4, 4, 0]
    """
    is_alive = history.days and (today - date.fromisoformat(max(history.days))).days <= 1
    return history.streak if is_alive else 0


def joined_streak(*histories: History) -> int:
    """Return the number of days in a row that the histories cover, up to the latest.

    >>> joined_streak(History(["2027-01-10"], 4), History(["2027-01-02", "2027-01-11"], 1))
    5
    """
    spans = sorted((span for history in histories for span in _spans(history)), reverse=True)
    if not spans:
        return 0
    end, start = spans[0]
    for last, first in spans:
        if last >= start - 1:
            start = min(start, first)
    return end - start + 1


def _spans(history: History) -> list[tuple[int, int]]:
    """Return the runs of days that are known to have been played, as last and first ordinals."""
    days = sorted(date.fromisoformat(day).toordinal() for day in history.days)
    return [(day, day) for day in days] + [(day, day - history.streak + 1) for day in days[-1:]]
