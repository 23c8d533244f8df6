"""The program of a pool process. It reads tasks from its input, and writes their results."""

import gc
import operator
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from functools import reduce
from queue import SimpleQueue
from typing import NoReturn

from app.estimates.jobs import Played
from app.estimates.orders import Order

OBJECTS_PER_COLLECTION = 20_000


def main() -> NoReturn:
    """Play tasks until the input is closed."""
    # Ctrl-C reaches a terminal's every process. It is the parent's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The rows never go away, and fights make many small cycles, so collect seldom and only those.
    gc.freeze()
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    tasks: SimpleQueue[tuple[Order, range, float]] = SimpleQueue()
    threading.Thread(target=_read, args=(tasks,), daemon=True).start()
    try:
        while True:
            results.write(_play(*tasks.get()))
            results.flush()
    finally:
        os._exit(1)


def _read(tasks: SimpleQueue[tuple[Order, range, float]]) -> NoReturn:
    """Pass tasks on. However the parent ends, its pipe closes, and that ends even a hung study."""
    try:
        while True:
            tasks.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _play(order: Order, batches: range, cpu_seconds: float) -> bytes:
    """Return what was played, or the traceback of what the study raised."""
    if sys.platform != "win32":
        # The timer's signal ends the process. At 0 there is no limit.
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    started = time.perf_counter()
    try:
        study = order.study()
        totals = [order.plan.play(study, batch) for batch in batches]
        total, parts = reduce(operator.add, totals), pickle.dumps(totals)
        return pickle.dumps(Played(total, parts, time.perf_counter() - started))
    except Exception:
        return pickle.dumps(traceback.format_exc())
