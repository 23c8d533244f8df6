"""Estimates on the web: seeded, capped, cached, and run one at a time in each worker.

Python's threads share one core, so ninety estimates at once would freeze every page. A request
that finds another estimate running is told to retry.
"""

import random
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence

from flask import Flask, current_app, make_response, render_template
from werkzeug import Response

from app.rules.core.caching import cached
from app.rules.core.dice import FastRoller
from app.rules.encounters.lineup import Lineup
from app.rules.encounters.simulation import Estimate, FightResult, estimate, simulate_fights

# A few seconds of work. An estimate that reaches it has fewer fights and a wider margin.
MAX_TURNS = 60_000
SEED = 1
# While other requests keep coming, an estimate sleeps this many times as long as it works.
SLEEP_RATIO = 3
QUIET_SECONDS = 0.02

_one_at_a_time = threading.Lock()


class _Busy(Exception):
    """Another estimate is running in this worker."""


def init_app(app: Flask) -> None:
    """Record the time of each request, so that an estimate can tell whether others are waiting."""

    @app.before_request
    def record_request_time() -> None:
        app.extensions["last_request"] = time.monotonic()


def estimate_page(
    lineups: Sequence[Lineup],
    fights: int,
    render: Callable[[list[Estimate]], str],
    seed: int = SEED,
) -> Response:
    """Respond with ``render(estimates)``, or with 202 if another estimate is running."""
    try:
        estimates = [_estimate(lineup, fights, seed) for lineup in lineups]
    except _Busy:
        return make_response(render_template("odds/busy.html"), 202, {"Retry-After": "1"})
    return make_response(render(estimates))


@cached(max_entries=256)
def _estimate(lineup: Lineup, fights: int, seed: int) -> Estimate:
    if not _one_at_a_time.acquire(blocking=False):
        raise _Busy
    try:
        played = simulate_fights(lineup, fights, FastRoller(random.Random(seed).random))
        return estimate(_yielding_to_requests(played), MAX_TURNS)
    finally:
        _one_at_a_time.release()


def _yielding_to_requests(played: Iterable[FightResult]) -> Iterator[FightResult]:
    """Let other threads run between fights. Otherwise each would wait 5 ms at every query."""
    started = time.monotonic()
    for result in played:
        yield result
        now = time.monotonic()
        is_quiet = now - current_app.extensions["last_request"] > QUIET_SECONDS
        time.sleep(0 if is_quiet else SLEEP_RATIO * (now - started))
        started = time.monotonic()
