"""The pages' speed under the Procfile's gunicorn.

Sixteen players, each on a connection of their own, ask for compressed pages as browsers do.
"""

import tempfile
from contextlib import ExitStack
from functools import partial
from operator import methodcaller
from pathlib import Path

from tests.bench import load, scenes
from tests.bench.ratios import rate, ratio, take_turns
from tests.bench.table import SpeedRow
from tests.postgres import temporary_database
from tests.servers.running import Server, deployed, procfile

PLAYERS = 16
GETS_PER_TURN = 20
ROUNDS_PER_TURN = 10
SHEETS_PER_TURN = 3
CROWD = 100_000
GET_TARGET = "at least 0.22"
ROUND_TARGET = "at least 0.16"
ROSTER_TARGET = "at least 0.85"
# The one with no spells has the shortest sheet.
PLAIN_CLASSES = ("fighter", "paladin")
GETS = (
    ("`GET /combat`, a duel", scenes.duel, "/combat"),
    ("`GET /combat`, a battle", scenes.battle, "/combat"),
    ("`GET /snowman`", scenes.snowman, "/snowman"),
    ("`GET /shop`, with a cart", scenes.shopping, "/shop"),
)
ROUNDS = (
    ("`POST /combat/round`, a duel", scenes.duel),
    ("`POST /combat/round`, a battle", scenes.battle),
)


def page_rows(turns, postgres_server):
    """Yield the rows for single pages, on SQLite and on the PostgreSQL server if there is one."""
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        urls = [f"sqlite:///{folder}/pages.sqlite3"]
        if postgres_server:
            urls.append(stack.enter_context(temporary_database(postgres_server)))
        servers = [stack.enter_context(deployed(url, folder)) for url in urls]
        sites = [(server, new_players(server)) for server in servers]
        bare = stack.enter_context(Server([*procfile("web")[:-1], "tests.bench.bare:app"], folder))
        for work, scene, path in GETS:
            loads = [get_load(server, visitors, scene, path) for server, visitors in sites]
            yield against_bare(work, GET_TARGET, [bare_load(bare, GETS_PER_TURN), *loads], turns)
        for work, scene in ROUNDS:
            loads = [partial(time_rounds, server, visitors, scene) for server, visitors in sites]
            baseline = bare_load(bare, ROUNDS_PER_TURN)
            yield against_bare(work, ROUND_TARGET, [baseline, *loads], turns)
        yield memory(servers[0])


def roster_rows(turns):
    """Yield the rows for a full roster in a large database, against one hero in a small one."""
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder, sites = Path(name), []
        for heroes, players in ((20, CROWD), (1, 100)):
            database = folder / f"{players}.sqlite3"
            server = stack.enter_context(deployed(f"sqlite:///{database}", folder))
            visitors = [server.visitor() for _ in range(4)]
            for visitor in visitors:
                scenes.add_level_20_heroes(visitor, heroes)
            scenes.crowd(database, players)
            sites.append((server, visitors))
        for when, scene in (("between fights", scenes.leave_fight), ("mid-fight", scenes.dodging)):
            loads = [get_load(server, visitors, scene, "/combat") for server, visitors in sites]
            full, small = take_turns(loads, turns)
            work = f"`GET /combat` {when}, 20 level 20 heroes, {CROWD:,} players"
            baseline = f"one such hero, 100 players, {rate(small)}"
            yield SpeedRow(work, rate(full), baseline, ratio(full, small), ROSTER_TARGET)


def sheet_rows(turns):
    """Yield the rows for the sheet of a hero with own content, against plain ones."""
    with (
        tempfile.TemporaryDirectory() as name,
        deployed(f"sqlite:///{name}/sheets.sqlite3", Path(name)) as server,
    ):
        plain = [
            methodcaller("quick_hero", class_name=class_name, level=20)
            for class_name in PLAIN_CLASSES
        ]
        loads = [
            get_load(
                server, [server.visitor() for _ in range(4)], scene, "/character", SHEETS_PER_TURN
            )
            for scene in (scenes.three_classes_and_50_rows, *plain)
        ]
        own, *baselines = take_turns(loads, turns)
    for class_name, baseline in zip(PLAIN_CLASSES, baselines, strict=True):
        work = "`GET /character`, level 20, three classes and 50 own rows"
        beside = f"a level 20 {class_name}, {rate(baseline)}"
        yield SpeedRow(work, rate(own), beside, ratio(own, baseline), "at least 0.5")


def new_players(server):
    visitors = [server.visitor() for _ in range(PLAYERS)]
    for visitor in visitors:
        for name in ("Bolo", "Aka"):
            scenes.import_hero(visitor, scenes.sturdy_fighter(name))
    return visitors


def against_bare(work, target, loads, turns):
    """Return a row. The loads are the bare route's, SQLite's and perhaps PostgreSQL's."""
    bare, sqlite, *postgres = take_turns(loads, turns)
    on_postgres = f"{rate(postgres[0])}, {ratio(postgres[0], bare)}" if postgres else ""
    baseline = f"bare route, {rate(bare)}"
    return SpeedRow(work, rate(sqlite), baseline, ratio(sqlite, bare), target, on_postgres)


def bare_load(server, requests):
    return partial(time_per_request, server, [[load.request("/")] * requests] * PLAYERS, 200)


def get_load(server, visitors, scene, path, requests=GETS_PER_TURN):
    """Set the scene and return a load of PLAYERS connections, shared among the visitors."""
    for visitor in visitors:
        scene(visitor)
    scripts = [[load.request(path, visitor.cookie.value)] * requests for visitor in visitors]
    return partial(time_per_request, server, scripts * (PLAYERS // len(visitors)), 200)


def time_rounds(server, visitors, scene):
    return time_per_request(server, [round_script(visitor, scene) for visitor in visitors], 303)


def round_script(visitor, scene):
    """Start a new fight, and return the requests that play its next rounds."""
    scene(visitor)
    fields = visitor.page.fields("/combat/round")
    # A browser sends whole orders. These stay legal in every round.
    fields |= {"action": "longsword", "bonus": ""} if "target" in fields else {}
    numbers = range(int(fields["turn"]), int(fields["turn"]) + ROUNDS_PER_TURN)
    cookie = visitor.cookie.value
    return [load.request("/combat/round", cookie, fields | {"turn": n}) for n in numbers]


def time_per_request(server, scripts, status):
    waits, seconds = load.run(server.port, scripts, {status})
    return seconds / len(waits)


def memory(server):
    largest = max(process.kilobytes for process in server.processes()) / 1024
    return SpeedRow("The largest worker afterwards", f"{largest:.0f} MB", target="under 120 MB")
