"""Seeded random walks through every route, with odd values everywhere.

``walks/promises.py``, ``walks/leaks.py`` and ``Walker.send`` say what must hold. For a longer hunt,
set WALKS to the number of walks from each scene.
"""

import os
import random

import pytest
from hypothesis import Phase, given, note, settings
from hypothesis import strategies as st

from app.blueprints import odds
from app.blueprints.dungeon import views as dungeon
from app.blueprints.saves.session_parts import SESSION_TYPES
from app.formats.saves import HERO_KEYS
from app.storage.tables import metadata
from tests.routes.test_backups import read
from tests.routes.walks.leaks import nothing_left_in_memory
from tests.routes.walks.scenes import SCENES
from tests.routes.walks.walker import Atlas, Walker
from tests.storage.rows import run
from tests.visitor import Visitor

WALKS = int(os.environ.get("WALKS", "1"))
STEPS = 24
# Some moves work only in a state that a short walk seldom finds.
SHARE_THAT_MUST_WORK = 0.75


def walker_in(scene, app, atlas, seed):
    for table in reversed(metadata.sorted_tables):
        run(app, table.delete())
    app.config["DICE"] = random.Random(scene)
    SCENES[scene](visitor := Visitor(app))
    app.config["DICE"] = random.Random(seed)
    return Walker(visitor, atlas, random.Random(f"{scene} {seed}"))


def check_backup(visitor):
    """Whatever a walk has saved is a known part of the save, and can be restored."""
    assert visitor.save.keys() - {"csrf_token", *HERO_KEYS} <= SESSION_TYPES.keys()
    if (backup := visitor.client.get("/saves/backup.json")).status_code != 404:
        assert read(backup.data).left_out == []


def walk(walker):
    try:
        for _ in range(STEPS):
            walker.step()
        check_backup(walker.visitor)
    except Exception:
        note("\n".join(walker.trail))
        raise


@pytest.mark.slow
def test_random_walks_reach_every_route_and_break_no_promise(app, monkeypatch):
    monkeypatch.setattr(odds, "CART_FIGHTS", 10)
    monkeypatch.setattr(odds, "DOOR_FIGHTS", 10)
    monkeypatch.setattr(dungeon, "DOOR_FIGHTS", 10)
    atlas = Atlas(app)

    # A seed cannot be shrunk, so a failure comes with its trail of requests instead.
    @settings(max_examples=WALKS, phases=[Phase.generate])
    @given(st.integers())
    def walk_from_every_scene(seed):
        with nothing_left_in_memory():
            for scene in SCENES:
                walk(walker_in(scene, app, atlas, seed))

    walk_from_every_scene()
    latecomer = walker_in("a sheet", app, atlas, 0)
    for route in [route for route in atlas.rules if not atlas.reached[route]]:
        latecomer.jump(route, plainly=True)
    assert [route for route in atlas.rules if not atlas.reached[route]] == []
    idle = [route for route in atlas.rules if not atlas.worked[route]]
    assert len(idle) <= len(atlas.rules) * (1 - SHARE_THAT_MUST_WORK), idle
