"""The pages' speed under the Procfile's gunicorn, on SQLite, beside a bare Flask route.

    python -m tests.bench.pages

Sixteen players, each on a connection of their own, ask for compressed pages as browsers do. Each
figure is the median of turns that alternate with its yardstick's, so that drift cancels.
"""

import io
import json
import sqlite3
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import mean, median

from app.rules.content.classes import CLASSES
from app.rules.fifth.creation import quick_hero
from tests.bench import load
from tests.servers.running import Server, procfile, serving

PLAYERS = 16
TURNS = 15
GETS = 40
ROUNDS = 10
ESTIMATES = 90


def sturdy(name):
    """Give a level 1 fighter with enough hit points to be sure of lasting a turn's rounds."""
    return quick_hero(name, "human", "fighter") | {"HP": [300, 300], "Dexterity": 15}


def bring(visitor, character):
    visitor.get("/character/import")
    file = io.BytesIO(json.dumps({"format": 1, "character": character}).encode()), "hero.json"
    assert visitor.submit("/character/import", file=file).worked


def leave_fight(visitor):
    if visitor.get("/combat").forms("/combat/yield"):
        visitor.submit("/combat/yield")


def duel(visitor):
    leave_fight(visitor)
    partner = visitor.page.soup.select("#partner option")[-1]["value"]
    visitor.submit("/combat/start", opponent=partner)
    visitor.submit("/combat/round")


def battle(visitor):
    leave_fight(visitor)
    visitor.get("/lab")
    visitor.submit("/lab/fight", monster="troll")
    visitor.submit("/combat/round")


def snowman(visitor):
    visitor.get("/snowman")
    visitor.submit("/snowman/new", player="Aka")
    visitor.submit("/snowman/guess", letter="e")


def shopping(visitor):
    leave_fight(visitor)
    visitor.get("/shop")
    for item in ("greatsword", "arrow"):
        visitor.submit("/shop/cart", item=item)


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


def compared(work, ours, yardstick, beside, target):
    ours(), yardstick()
    pairs = [(ours(), yardstick()) for _ in range(TURNS)]
    mine, theirs = (median(figures) for figures in zip(*pairs, strict=True))
    ratio = median(one / other for one, other in pairs)
    return work, f"{mine:,.0f} a second", f"{beside}, {theirs:,.0f}", f"{ratio:.2f}", target


def against_bare(server, bare, visitors):
    def row(work, ours, target, requests=GETS):
        scripts = [[load.request("/")] * requests] * PLAYERS
        return compared(work, ours, lambda: rate(bare, scripts, 200), "bare route", target)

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
        )


def crowd(database, players):
    """Fill the database up to so many players, with copies of the first one's save."""
    with closing(sqlite3.connect(database)) as connection, connection:
        [(present,)] = connection.execute("SELECT count(*) FROM players")
        [(save, expires)] = connection.execute("SELECT save, expires FROM players LIMIT 1")
        ids = [f"{number:032x}" for number in range(players - present)]
        connection.executemany(
            "INSERT INTO players (id, save, revision, expires) VALUES (?, ?, 0, ?)",
            ((it, save, expires) for it in ids),
        )
        connection.executemany(
            "INSERT INTO cookies (hash, player, renewed) VALUES (?, ?, ?)",
            ((it * 2, it, expires) for it in ids),
        )


def at_scale(folder, stack):
    measures = []
    for veterans, players in ((19, 100_000), (0, 100)):
        database = folder / f"{players}.sqlite3"
        server = stack.enter_context(serving(f"sqlite:///{database}", folder))
        visitors = [server.visitor() for _ in range(4)]
        for visitor in visitors:
            for class_name in [*(list(CLASSES) * 2)[:veterans], "fighter"]:
                visitor.quick_hero(class_name=class_name, level=20)
            battle(visitor)
        crowd(database, players)
        measures.append(gets(server, visitors * 4, "/combat"))
    work = "`GET /combat`, 20 level 20 heroes, 100,000 players"
    return compared(work, *measures, "one such hero, 100 players", "0.85")


def under_estimates(server, visitors):
    """Time one player's rounds while ninety different estimates are asked for at once."""
    idle, busy = [], []
    for turn in range(TURNS):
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
        yield at_scale(folder, stack)
        yield under_estimates(server, visitors)
        yield memory(server)


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ", flush=True)
