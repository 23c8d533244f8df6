"""Two loads side by side on a machine whose speed drifts."""

import random
from statistics import quantiles

RESAMPLES = 1000


def compared(work, ours, yardstick, beside, target, turns):
    """Give a row of the table. Each load runs one turn, and gives its requests a second.

    They take short turns, so that both meet the same drift. A figure is all the requests over all
    the time, and the ratio's 90% interval comes from resampling the pairs of turns.
    """
    ours(), yardstick()
    pairs = [(1 / ours(), 1 / yardstick()) for _ in range(turns)]
    mine, theirs = _rates(pairs)
    roller = random.Random(1)
    resampled = (_rates(roller.choices(pairs, k=turns)) for _ in range(RESAMPLES))
    low, *_, high = quantiles((one / other for one, other in resampled), n=20)
    ratio = f"{mine / theirs:.2f} ({low:.2f} to {high:.2f})"
    return work, f"{mine:,.0f} a second", f"{beside}, {theirs:,.0f}", ratio, target


def _rates(pairs):
    return [len(pairs) / sum(seconds) for seconds in zip(*pairs, strict=True)]
