"""Moves that are tried without the lock must keep every promise of those that take it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from app.storage import players
from app.storage.database import Database
from app.storage.players import PLAYER_DAYS
from app.storage.roster import Roster
from app.storage.tables import cookies
from app.storage.tables import players as player_rows
from tests.storage.rows import days_left, everything, go_down, opened, rows, run, stored


def count(session):
    def add_one():
        session["count"] = session.get("count", 0) + 1
        return session["count"]

    return session.swiftly(add_one)


def test_moves_made_at_once_are_all_kept_and_each_sees_the_one_before(player):
    with ThreadPoolExecutor(4) as pool:
        counts = list(pool.map(count, [opened(player) for _ in range(40)]))
    assert sorted(counts) == list(range(1, 41))
    assert player.save["count"] == 40


def test_an_overtaken_move_starts_again_from_the_newer_save(player):
    slow = opened(player)
    player.change(XP=7)
    slow.swiftly(lambda: slow["character"]["Inventory"].append("spoon"))
    assert (player.character["XP"], player.character["Inventory"]) == (7, ["spoon"])


def test_a_round_with_nobody_in_its_way_takes_no_lock(player, monkeypatch):
    player.get("/combat")
    player.submit("/combat/start")
    monkeypatch.setattr(Database, "writing", go_down)
    player.submit("/combat/round")
    assert player.save["adventure"]["bout"]["round"] == 1


def test_a_move_that_fails_leaves_nothing_behind(app, player):
    before, session = everything(app), opened(player)

    def fail_halfway():
        session["character"]["Purse"] += 1
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        session.swiftly(fail_halfway)
    session.keep_small_changes()
    assert everything(app) == before


def test_a_move_that_cannot_be_written_is_tried_once(player, monkeypatch):
    player.get("/shop")
    before, tries = stored(player), []
    monkeypatch.setattr(players, "swap", lambda *_, **__: go_down(tries.append(1)))
    assert player.submit("/shop/cart", item="dagger").status == 503
    assert (stored(player), tries) == (before, [1])


def test_a_move_that_reaches_for_other_rows_is_stopped(player):
    session = opened(player)
    with pytest.raises(RuntimeError, match="under the lock"):
        session.swiftly(Roster(session).count)


def test_a_first_move_makes_a_visitor_into_a_player(visitor):
    visitor.get("/character/new")
    count(opened(visitor))
    assert days_left(visitor) == PLAYER_DAYS


def test_a_move_whose_cookie_was_signed_out_meanwhile_cannot_touch_the_save(app, player):
    waiting, save = opened(player), json.loads(stored(player).save)
    run(app, update(player_rows).values(revision=player_rows.c.revision + 1))
    run(app, cookies.delete())
    count(waiting)
    assert waiting == {"count": 1}
    assert save in [json.loads(row.save) for row in rows(app, player_rows)]
