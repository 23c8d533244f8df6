"""What a crowd's estimates do to one player's rounds, and to the server's memory."""

import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import mean

from app.estimates.fair_queue import PATIENCE_SECONDS
from app.rules.content import SRD
from tests.bench import load, scenes
from tests.bench.pages import new_players, round_script
from tests.bench.table import SpeedRow
from tests.servers.running import deployed

ESTIMATES = 90
CROWD = 30
SECONDS = 12
PAUSE_SECONDS = 0.02
MAX_REQUESTS = 100


def rows():
    yield from lab_rows()
    yield door_row()
    yield from advice_rows()


@contextmanager
def cold_server():
    with (
        tempfile.TemporaryDirectory() as name,
        deployed(f"sqlite:///{name}/estimates.sqlite3", Path(name)) as server,
    ):
        yield server


def lab_rows():
    """Time rounds on an idle server, then during the estimates, then once they have stopped."""
    with cold_server() as server, ThreadPoolExecutor(ESTIMATES) as threads:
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
    yield latency_row(f"during {ESTIMATES} estimates", busy, idle)
    yield SpeedRow("The slowest request for one", f"{max(waits):.1f} s", target="under 5 s")
    yield memory_row(processes)


def door_row():
    """Have a crowd ask for all their doors' odds at once, and see who gets the final figures."""
    with cold_server() as server:
        requests = crowds_requests(server, scenes.at_the_doors)
        return final_row(server, requests, f"{CROWD} level 5 players at their doors", "odds")


def advice_rows():
    """Have a crowd ask for advice at once, and time another player's rounds until all have it."""
    with cold_server() as server, ThreadPoolExecutor(1) as thread:
        player, requests = new_players(server)[0], crowds_requests(server, scenes.facing_a_troll)
        idle, busy = time_rounds(server, player, SECONDS / 2), []
        work = f"{CROWD} level 5 players ask for advice against a troll"
        crowd = thread.submit(final_row, server, requests, work, "answers")
        while not crowd.done():
            busy += time_rounds(server, player, 1)
        processes = server.processes()
        idle += time_rounds(server, player, SECONDS / 2)
    yield crowd.result()
    yield latency_row("meanwhile", busy, idle)
    yield memory_row(processes)


def crowds_requests(server, scene):
    """Put players of every class in a scene, and return requests for the addresses it gives."""
    requests = []
    for class_name in islice(cycle(SRD.classes), CROWD):
        player = server.visitor()
        addresses = scene(player, class_name)
        requests += [load.request(address, player.cookie.value) for address in addresses]
    return requests


def final_row(server, requests, work, noun):
    start = time.perf_counter()
    with ThreadPoolExecutor(len(requests)) as threads:
        final = sum(threads.map(partial(ask_until_final, server), requests))
    seconds = time.perf_counter() - start
    result = f"{final} of {len(requests)} {noun} final in {seconds:.0f} s"
    return SpeedRow(work, result, target="all")


def latency_row(when, busy, idle):
    return SpeedRow(
        work=f"`POST /combat/round` {when}",
        ours=f"{mean(busy) * 1000:.1f} ms",
        baseline=f"idle, {mean(idle) * 1000:.1f} ms",
        ratio=f"{mean(busy) / mean(idle):.1f}",
        target="at most 3",
    )


def memory_row(processes):
    megabytes = sum(process.kilobytes for process in processes) / 1024
    work = f"The whole server meanwhile, {len(processes)} processes"
    return SpeedRow(work, f"{megabytes:.0f} MB", target="under 400 MB")


def ask_until_final(server, request):
    for _ in range(MAX_REQUESTS):
        status, seconds = load.ask(server.port, request)
        if status != 202:
            return status == 200
        time.sleep(seconds)
    return False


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
