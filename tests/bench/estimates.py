"""What a crowd's estimates do to one player's rounds, and to the server's memory."""

import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from app.estimates.fair_queue import PATIENCE_SECONDS
from tests.bench import load, scenes
from tests.bench.pages import new_players, round_script
from tests.bench.table import SpeedRow
from tests.servers.running import serving

ESTIMATES = 90
SECONDS = 12
PAUSE_SECONDS = 0.02
MAX_REQUESTS = 100


def rows():
    """Time rounds on an idle server, then during the estimates, then once they have stopped."""
    with (
        tempfile.TemporaryDirectory() as name,
        serving(f"sqlite:///{name}/estimates.sqlite3", Path(name)) as server,
        ThreadPoolExecutor(ESTIMATES) as threads,
    ):
        (player, *others), stop = new_players(server), threading.Event()
        idle = time_rounds(server, player, SECONDS / 2)
        askers = [
            threads.submit(keep_asking, server, others[seed % len(others)].cookie.value, seed, stop)
            for seed in range(ESTIMATES)
        ]
        try:
            busy = time_rounds(server, player, SECONDS)
            processes = server.processes()
        finally:
            stop.set()
        waits = [wait for asker in askers for wait in asker.result()]
        time.sleep(PATIENCE_SECONDS + 1)
        idle += time_rounds(server, player, SECONDS / 2)
    yield SpeedRow(
        work=f"`POST /combat/round` during {ESTIMATES} estimates",
        ours=f"{mean(busy) * 1000:.1f} ms",
        baseline=f"idle, {mean(idle) * 1000:.1f} ms",
        ratio=f"{mean(busy) / mean(idle):.1f}",
        target="at most 3",
    )
    yield SpeedRow("The slowest request for one", f"{max(waits):.1f} s", target="under 5 s")
    megabytes = sum(process.kilobytes for process in processes) / 1024
    work = f"The whole server meanwhile, {len(processes)} processes"
    yield SpeedRow(work, f"{megabytes:.0f} MB", target="under 400 MB")


def time_rounds(server, player, seconds):
    """Return the waits for rounds, which are spaced out so that they sample the whole time."""
    waits, deadline = [], time.monotonic() + seconds
    while time.monotonic() < deadline:
        for request in round_script(player, scenes.duel):
            time.sleep(PAUSE_SECONDS)
            waits += load.run(server.port, [[request]], {303})[0]
    return waits


def keep_asking(server, cookie, seed, stop):
    """Ask as the page's script does, and for a new estimate once one is final. Return the waits."""
    waits, chance = [], random.Random(seed)
    while len(waits) < MAX_REQUESTS and not stop.is_set():
        start = time.perf_counter()
        status, seconds = load.ask(server.port, load.request(lab_address(seed), cookie))
        waits.append(time.perf_counter() - start)
        assert status in (200, 202), status
        seed += ESTIMATES * (status == 200)
        stop.wait(seconds * chance.uniform(0.8, 1.2))
    return waits


def lab_address(seed):
    return f"/lab/numbers?monster=orc:2&seed={seed}"
