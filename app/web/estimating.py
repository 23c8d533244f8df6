"""Estimates on the web: seeded, capped, cached, and run one at a time in each worker.

Python's threads share one core, so ninety estimates at once would freeze every page. A request
that finds another estimate running is told to ask again.
"""

import random
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from flask import make_response, render_template
from werkzeug import Response

from app.rules.dice import QuickChance
from app.rules.fifth.estimates import Estimate, Result, estimate, results
from app.rules.fifth.lineup import Lineup

# A few seconds of work. An estimate that reaches it has fewer fights and a wider margin.
MOST_TURNS = 60_000
SEED = 1

_one_at_a_time = threading.Lock()


class _Busy(Exception):
    """Another estimate is running in this worker."""


def estimate_page(
    lineups: Sequence[Lineup],
    fights: int,
    page: Callable[[list[Estimate]], str],
    seed: int = SEED,
) -> Response:
    """Answer with the page for these estimates, or with 202 if they cannot be had just yet."""
    try:
        estimates = [_estimate(lineup, fights, seed) for lineup in lineups]
    except _Busy:
        return make_response(render_template("odds/busy.html"), 202, {"Retry-After": "1"})
    return make_response(page(estimates))


@lru_cache(maxsize=256)
def _estimate(lineup: Lineup, fights: int, seed: int) -> Estimate:
    if not _one_at_a_time.acquire(blocking=False):
        raise _Busy
    try:
        played = results(lineup, fights, QuickChance(random.Random(seed).random))
        return estimate(_giving_way(played), MOST_TURNS)
    finally:
        _one_at_a_time.release()


def _giving_way(played: Iterable[Result]) -> Iterator[Result]:
    """Let other threads run between fights. Otherwise each would wait 5 ms at every query."""
    for result in played:
        yield result
        time.sleep(0)
