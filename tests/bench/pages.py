"""The pages' speed under the Procfile's gunicorn, on SQLite, beside a bare Flask route.

    python -m tests.bench.pages

Sixteen players, each on a connection of their own, ask for compressed pages as browsers do.
"""

import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import mean

from tests.bench import load
from tests.bench.ratios import compared
from tests.bench.stages import (
    battle,
    bring,
    crowd,
    dodging,
    duel,
    leave_fight,
    shopping,
    snowman,
    sturdy,
    veterans,
)
from tests.servers.running import Server, procfile, serving

PLAYERS = 16
GET_TURNS = 80
POST_TURNS = 50
FLOODS = 15
GETS = 20
ROUNDS = 10
ESTIMATES = 90


def party(server):
    visitors = [server.visitor() for _ in range(PLAYERS)]
    for visitor in visitors:
        for name in ("Bolo", "Aka"):
            bring(visitor, sturdy(name))
    return visitors


def gets(server, visitors, path):
    scripts = [[load.request(path, visitor.cookie.value)] * GETS for visitor in visitors]
    return lambda: rate(server, scripts, 200)


def round_scripts(visitors, stage):
    scripts = []
    for visitor in visitors:
        stage(visitor)
        fields = visitor.page.fields("/combat/round")
        # A browser sends whole orders. These stay legal in every round.
        fields |= {"action": "longsword", "bonus": ""} if "action" in fields else {}
        turns = range(int(fields["turn"]), int(fields["turn"]) + ROUNDS)
        cookie = visitor.cookie.value
        scripts.append([load.request("/combat/round", cookie, fields | {"turn": n}) for n in turns])
    return scripts


def rate(server, scripts, status):
    waits, seconds = load.run(server.port, scripts, {status})
    return len(waits) / seconds


def against_bare(server, bare, visitors):
    def row(work, ours, target, requests=GETS, turns=GET_TURNS):
        scripts = [[load.request("/")] * requests] * PLAYERS
        return compared(work, ours, lambda: rate(bare, scripts, 200), "bare route", target, turns)

    for stage, work, path, target in (
        (duel, "`GET /combat`, a duel", "/combat", "0.4"),
        (battle, "`GET /combat`, a monster", "/combat", "0.4"),
        (snowman, "`GET /snowman`", "/snowman", "0.4"),
        (shopping, "`GET /shop`, with a cart", "/shop", "0.25"),
    ):
        for visitor in visitors:
            stage(visitor)
        yield row(work, gets(server, visitors, path), target)
    for stage, name in ((duel, "a duel"), (battle, "a monster")):
        yield row(
            f"`POST /combat/round`, {name}",
            lambda stage=stage: rate(server, round_scripts(visitors, stage), 303),
            "0.3",
            ROUNDS,
            POST_TURNS,
        )


def at_scale(folder, stack):
    sides = []
    for heroes, players in ((20, 100_000), (1, 100)):
        database = folder / f"{players}.sqlite3"
        server = stack.enter_context(serving(f"sqlite:///{database}", folder))
        visitors = [server.visitor() for _ in range(4)]
        for visitor in visitors:
            veterans(visitor, heroes)
        crowd(database, players)
        sides.append((server, visitors))
    for stage, name in ((leave_fight, "between fights"), (dodging, "mid-fight")):
        for _, visitors in sides:
            for visitor in visitors:
                stage(visitor)
        loads = [gets(server, visitors * 4, "/combat") for server, visitors in sides]
        work = f"`GET /combat` {name}, 20 level 20 heroes, 100,000 players"
        yield compared(work, *loads, "one such hero, 100 players", "0.85", GET_TURNS)


def under_estimates(server, visitors):
    """Time one player's rounds while ninety different estimates are asked for at once."""
    idle, busy = [], []
    for turn in range(FLOODS):
        idle += load.run(server.port, round_scripts(visitors[:1], duel), {303})[0]
        rounds = round_scripts(visitors[:1], duel)
        paths = (
            f"/lab/numbers?monster=orc&monster=orc&seed={turn * ESTIMATES + n}"
            for n in range(ESTIMATES)
        )
        asking = [
            [load.request(path, visitors[1 + n % (PLAYERS - 1)].cookie.value)]
            for n, path in enumerate(paths)
        ]
        with ThreadPoolExecutor(1) as pool:
            flood = pool.submit(load.run, server.port, asking, {200, 202})
            time.sleep(0.02)
            busy += load.run(server.port, rounds, {303})[0]
            flood.result()
    figures = f"{mean(busy) * 1000:.1f} ms", f"idle, {mean(idle) * 1000:.1f} ms"
    return (
        "`POST /combat/round` during 90 estimates",
        *figures,
        f"{mean(busy) / mean(idle):.1f}",
        "at most 10",
    )


def memory(server):
    listed = subprocess.run(
        ["ps", "-o", "rss=", "--ppid", str(server._process.pid)],
        capture_output=True,
        text=True,
        check=True,
    )
    largest = max(map(int, listed.stdout.split())) / 1024
    return "The largest worker afterwards", f"{largest:.0f} MB", "", "", "under 120 MB"


def rows():
    """Yield each row of the table: the work, the two figures, the ratio and the target."""
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        server = stack.enter_context(serving(f"sqlite:///{folder}/pages.sqlite3", folder))
        bare = stack.enter_context(Server([*procfile("web")[:-1], "tests.bench.bare:app"], folder))
        visitors = party(server)
        yield from against_bare(server, bare, visitors)
        yield from at_scale(folder, stack)
        yield under_estimates(server, visitors)
        yield memory(server)


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ", flush=True)
