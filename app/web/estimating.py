"""Estimates on the web. A request asks the pool how one stands, and answers 202 until it is final.

With ``ESTIMATE_PROCESSES`` at 0, as in most tests, the request plays the whole estimate itself.
"""

import math
import threading
import time
from collections.abc import Callable, Sequence

from flask import Flask, current_app, make_response, render_template
from werkzeug import Response

from app.estimates.orders import Order, order_for
from app.estimates.pool import Answer, Estimator, Pool
from app.estimates.processes import usable_cores
from app.estimates.studies import Plan, Progress, Study, T, play_study
from app.storage.sessions import player_session
from app.web.limits import client_address

# A few seconds of work. An estimate that reaches it has fewer fights and a wider margin.
MAX_TURNS = 60_000
SEED = 1
# A small dyno reports its host's many cores, and has the memory for this many processes.
DEFAULT_MAX_PROCESSES = 2
# A quick estimate should arrive in one request, so one thread of a worker may wait a little.
WAIT_SECONDS = 0.5
LOOK_SECONDS = 0.05
# The longer the queue, the less often its players are told to ask.
POLLS_PER_SECOND = 20
MAX_RETRY_SECONDS = 4

_may_wait = threading.Lock()


def init_app(app: Flask) -> None:
    """Give the app a pool, which starts with the first estimate."""
    default = 0 if app.testing else min(usable_cores(), DEFAULT_MAX_PROCESSES)
    if processes := app.config.setdefault("ESTIMATE_PROCESSES", default):
        app.extensions["estimator"] = Pool(processes)


class _StudyFailed(Exception):
    """The pool has given up on a study, and has logged why."""


def estimate_page(
    studies: Sequence[Study[T]],
    fights: int,
    render: Callable[[list[T], Progress], str],
    seed: int = SEED,
    max_turns: int = MAX_TURNS,
) -> Response:
    """Respond with ``render(totals, progress)``, once every study has at least a rough figure."""

    def page(inquiry: Inquiry) -> tuple[str, Progress]:
        totals, progress = inquiry.ask(studies, Plan(fights, seed, max_turns))
        return render(totals, progress) if totals else "", progress

    return inquiry_page(page)


def inquiry_page(page: Callable[["Inquiry"], tuple[str, Progress]]) -> Response:
    """Respond with a page that is made from what the pool has so far. It may be "" at first."""
    inquiry = Inquiry()
    try:
        html, progress = page(inquiry)
    except _StudyFailed:
        return make_response(render_template("odds/failed.html"), 500)
    if progress.done:
        return make_response(html)
    seconds = min(MAX_RETRY_SECONDS, math.ceil(max(1, inquiry.queued) / POLLS_PER_SECOND))
    # Refresh is for a browser that has opened this page itself. A script's fetch ignores it.
    headers = {"Retry-After": str(seconds), "Refresh": str(seconds + 1)}
    return make_response(html or render_template("odds/waiting.html"), 202, headers)


class Inquiry:
    """One request's questions to the pool. They share one short wait."""

    def __init__(self) -> None:
        self.queued = 0  # the orders that the pool had in hand
        self._deadline = time.monotonic() + WAIT_SECONDS

    def ask(self, studies: Sequence[Study[T]], plan: Plan) -> tuple[list[T], Progress]:
        """Return the studies' totals, or none until they all have one, and their progress."""
        estimator: Estimator | None = current_app.extensions.get("estimator")
        if estimator is None:
            return [play_study(study, *plan) for study in studies], Progress(1)
        answer = self._await(estimator, [order_for(study, plan) for study in studies])
        if any(status.failure for status in answer.statuses):
            raise _StudyFailed
        self.queued, totals = answer.queued, [status.total for status in answer.statuses]
        return totals if all(totals) else [], _progress(answer)

    def _await(self, estimator: Estimator, orders: list[Order]) -> Answer:
        player = player_session().player or client_address()
        answer = estimator.ask(player, orders)
        if answer.queued <= POLLS_PER_SECOND and _may_wait.acquire(blocking=False):
            try:
                while not _progress(answer).done and time.monotonic() < self._deadline:
                    time.sleep(LOOK_SECONDS)
                    answer = estimator.ask(player, orders)
            finally:
                _may_wait.release()
        return answer


def _progress(answer: Answer) -> Progress:
    return Progress(sum(status.progress.share for status in answer.statuses) / len(answer.statuses))
