"""A report's counts, gathered into the bars of its charts."""

import math
from collections import Counter
from typing import NamedTuple

from app.rules.lab.report import Report, Who

MAX_BARS = 7
HP_BAND = 20  # percent
# The longest fights get one bar between them, so that they do not flatten the rest.
TAIL = 0.02


class Bar(NamedTuple):
    """A range of a figure, and the share of all the fights that ended in it."""

    low: int
    high: int
    share: float


class Dealer(NamedTuple):
    """The damage that someone deals in an average fight, and each source's share of it."""

    who: Who | None
    damage: float
    sources: list[tuple[str, float]]


def round_bars(report: Report) -> list[Bar]:
    """Return the lengths of the fights, the shortest first."""
    lengths = sorted(report.lengths.elements())
    usual = lengths[int(len(lengths) * (1 - TAIL))]
    *bars, last = _bars(report, report.lengths, lengths[0], usual)
    return [*bars, _bar(report, report.lengths, last.low, lengths[-1])]


def hp_bars(report: Report) -> list[Bar]:
    """Return the percentage of its hit points that the party has left, the most first."""
    tops = range(100, 0, -HP_BAND)
    ranges = ((top - HP_BAND + 1 if top > HP_BAND else 0, top) for top in tops)
    return [_bar(report, report.hp_left, low, high) for low, high in ranges]


def slot_bars(report: Report) -> list[Bar]:
    """Return the number of spell slots that the party has left, the most first."""
    left = report.slots_left
    return _bars(report, left, min(left), max(left))[::-1] if left else []


def dealers(report: Report, side: int) -> list[Dealer]:
    """Return who deals one side's damage, the most first."""
    by_dealer: dict[Who | None, Counter[str]] = {}
    for source, amount in report.damage.items():
        if source.side == side and amount:
            by_dealer.setdefault(source.who, Counter())[source.what] = amount
    found = [
        Dealer(
            who,
            report.share(sources.total()),
            [(what, amount / sources.total()) for what, amount in sources.most_common()],
        )
        for who, sources in by_dealer.items()
    ]
    return sorted(found, key=lambda dealer: -dealer.damage)


def _bars(report: Report, counts: Counter[int], lowest: int, highest: int) -> list[Bar]:
    width = math.ceil((highest - lowest + 1) / MAX_BARS)
    lows = range(lowest, highest + 1, width)
    return [_bar(report, counts, low, min(highest, low + width - 1)) for low in lows]


def _bar(report: Report, counts: Counter[int], low: int, high: int) -> Bar:
    return Bar(low, high, report.share(sum(counts[value] for value in range(low, high + 1))))
