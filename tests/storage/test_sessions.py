import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from app.storage import players
from app.storage.database import Database
from app.storage.players import DAY, PLAYER_DAYS, SWEEP, VISITOR_DAYS, now
from app.storage.tables import cookies, resting_heroes
from app.storage.tables import players as player_rows
from tests.storage.rows import (
    cookie_of,
    days_left,
    everything,
    go_down,
    opened,
    rows,
    run,
    second_tab,
    stored,
)
from tests.visitor import Visitor


def test_the_cookie_is_a_random_id_that_is_stored_hashed(app, visitor):
    cookie = visitor.get("/character/new").response.headers["Set-Cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", f"Max-Age={400 * DAY}"))
    assert len(cookie_of(visitor)) == 43
    assert cookie_of(visitor) not in repr(everything(app))


@pytest.mark.parametrize("planted", ["chosen-by-someone-else", "é\\000", "x" * 3000])
def test_an_unknown_cookie_is_never_adopted(app, visitor, planted):
    visitor.client.set_cookie("tavern", planted)
    visitor.roll_hero()
    assert cookie_of(visitor) != planted
    assert [row.hash for row in rows(app, cookies)] == [players.hashed(cookie_of(visitor))]


def test_an_old_cookie_cannot_undo_a_death(player):
    copy = second_tab(player)
    player.change(Dead=True)
    assert copy.character["Dead"]


def test_the_characters_keys_keep_their_order_in_the_database(player):
    keys = list(json.loads(stored(player).save)["character"])
    assert keys[:5] == ["Name", "Race", "Class", "HP", "Strength"]


def test_moves_made_at_once_are_all_kept(player):
    def count(session):
        with session.locked():
            session["count"] = session.get("count", 0) + 1

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, [opened(player) for _ in range(40)]))
    assert player.save["count"] == 40


def test_a_nested_change_is_noticed(player):
    session = opened(player)
    session["character"]["Inventory"].append("spoon")
    session.keep_small_changes()
    assert "spoon" in player.character["Inventory"]


def test_a_page_that_changes_nothing_writes_nothing(app, player):
    before = everything(app)
    assert "Set-Cookie" not in player.get("/shop").response.headers
    assert everything(app) == before


def test_a_move_overrules_a_page_that_read_the_save_before_it(player):
    page, move = opened(player), opened(player)
    with move.locked():
        move["character"]["XP"] = 7
    page["seen"] = True
    page.keep_small_changes()
    assert player.character["XP"] == 7
    assert "seen" not in player.save


def test_a_move_that_fails_stores_none_of_its_rows(app, player):
    before, session = everything(app), opened(player)

    def fail_halfway():
        with session.locked(), session.connection() as connection:
            session["character"]["Purse"] = 0
            connection.execute(resting_heroes.insert().values((session.player, "a", "{}")))
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail_halfway()
    session.keep_small_changes()
    assert everything(app) == before


def test_a_checkout_that_cannot_be_written_is_tried_once_and_charges_nothing(player, monkeypatch):
    player.get("/shop")
    player.submit("/shop/cart", item="dagger")
    before, tries = stored(player), []
    monkeypatch.setattr(players, "write", lambda *_, **__: go_down(tries.append(1)))
    assert player.submit("/shop/checkout").status == 503
    assert (stored(player), tries) == (before, [1])


def test_a_refused_request_stores_nothing(app, player):
    with player.session() as session:
        session["_flashes"] = [["message", "Still to be read."]]
    before = everything(app)
    assert player.get("/no-such-room").status == 404
    assert everything(app) == before


def test_an_outage_is_a_503_that_leaves_the_cookie_and_static_files_alone(player, monkeypatch):
    style = player.page.soup.select_one("link[rel=stylesheet]")["href"]
    monkeypatch.setattr(Database, "first", go_down)
    page = player.get("/character/new")
    assert (page.status, page.response.headers["Retry-After"]) == (503, "10")
    assert "Set-Cookie" not in page.response.headers
    assert player.client.get("/healthz").status_code == 503
    with player.client.get(style) as answer:
        assert answer.status_code == 200


def test_a_newcomer_in_an_outage_is_not_blamed_for_having_no_cookie(visitor, monkeypatch):
    monkeypatch.setattr(Database, "_require_tables", go_down)
    assert visitor.roll_hero().status == 503
    assert visitor.client.get_cookie("tavern") is None


@pytest.mark.parametrize("path", ["/", "/healthz", "/favicon.ico", "/static/none", "/shop/odds"])
def test_a_page_with_no_form_makes_no_session(app, visitor, path):
    assert "Set-Cookie" not in visitor.client.get(path).headers
    assert not rows(app, player_rows)


def test_someone_who_only_looks_is_kept_for_days_and_a_player_for_400(visitor):
    visitor.get("/character/new")
    assert days_left(visitor) == VISITOR_DAYS
    visitor.roll_hero()
    assert days_left(visitor) == PLAYER_DAYS


def test_a_move_that_only_writes_other_rows_still_makes_a_player(visitor):
    visitor.get("/saves")
    visitor.submit("/saves/key")
    assert days_left(visitor) == PLAYER_DAYS


@pytest.mark.parametrize(("plays", "days"), [(True, PLAYER_DAYS), (False, VISITOR_DAYS)])
def test_a_visit_a_day_later_renews_the_cookie_and_the_save(app, visitor, plays, days):
    visitor.roll_hero() if plays else visitor.get("/character/new")
    cookie = cookie_of(visitor)
    run(app, update(cookies).values(renewed=now() - 2 * DAY))
    run(app, update(player_rows).values(expires=now() + DAY))
    assert cookie in visitor.get("/").response.headers["Set-Cookie"]
    assert days_left(visitor) == days
    assert "Set-Cookie" not in visitor.get("/").response.headers


def test_newcomers_clear_away_expired_players_and_their_heroes(app, player):
    player.roll_hero("Bo")
    with app.extensions["database"].writing() as connection:
        for _ in range(SWEEP):
            players.add_player(connection, "{}")
    run(app, update(player_rows).values(expires=now() - 1))
    for left in (2, 2):
        Visitor(app).get("/character/new")
        assert len(rows(app, player_rows)) == left
    assert (len(rows(app, cookies)), rows(app, resting_heroes)) == (2, [])


def test_prune_removes_only_what_has_expired(app, player):
    Visitor(app).get("/character/new")
    run(app, update(player_rows).where(player_rows.c.revision == 0).values(expires=now() - 1))
    assert "Removed 1 expired players" in app.test_cli_runner().invoke(args="prune").output
    assert player.character["Name"] == "Aka"


def test_a_move_whose_cookie_was_signed_out_while_it_waited_cannot_touch_the_save(app, player):
    waiting, save = opened(player), json.loads(stored(player).save)
    run(app, update(player_rows).values(revision=player_rows.c.revision + 1))
    run(app, cookies.delete())
    with waiting.locked():
        assert waiting == {}
    assert save in [json.loads(row.save) for row in rows(app, player_rows)]
