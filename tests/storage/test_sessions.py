import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from app.storage import players
from app.storage.database import Database
from app.storage.players import DAY, PLAYER_DAYS, PRUNE_BATCH, VISITOR_DAYS, now
from app.storage.tables import cookies, damaged_saves, heroes
from app.storage.tables import players as player_rows
from tests.storage.rows import (
    cookie_of,
    days_left,
    everything,
    go_down,
    hero_row,
    open_session,
    player_row,
    rows,
    run,
    second_tab,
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


def test_the_characters_keys_keep_their_order_in_the_database(app, player):
    keys = list(json.loads(hero_row(app, "Aka").save)["character"])
    assert keys[:5] == ["Name", "Race", "Class", "HP", "Strength"]


def count(session, key=None):
    """Add one to a count in the player's row, or under a key in the hero's."""
    with session.locked():
        part = session[key] if key else session
        part["count"] = part.get("count", 0) + 1
        return part["count"]


@pytest.mark.parametrize("key", [None, "character"])
def test_moves_made_at_once_are_all_kept_and_each_sees_the_one_before(player, key):
    sessions = [open_session(player) for _ in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(count, sessions, [key] * 40)) == list(range(1, 41))
    assert count(open_session(player), key) == 41


def test_an_overtaken_move_starts_from_the_newer_save(player):
    slow = open_session(player)
    player.change(XP=7)
    with slow.locked():
        slow["character"]["Inventory"].append("spoon")
    assert (player.character["XP"], player.character["Inventory"]) == (7, ["spoon"])


def test_a_nested_change_is_noticed(player):
    session = open_session(player)
    session["character"]["Inventory"].append("spoon")
    session.save_unlocked_changes()
    assert "spoon" in player.character["Inventory"]


def test_a_page_that_changes_nothing_writes_nothing(app, player):
    before = everything(app)
    assert "Set-Cookie" not in player.get("/shop").response.headers
    assert everything(app) == before


def test_a_move_overrules_a_page_that_read_the_save_before_it(player):
    page, move = open_session(player), open_session(player)
    with move.locked():
        move["character"]["XP"] = 7
    page["seen"] = True
    page.save_unlocked_changes()
    assert player.character["XP"] == 7
    assert "seen" not in player.save


def test_a_move_that_fails_stores_none_of_its_rows(app, player):
    before, session = everything(app), open_session(player)

    def fail_halfway():
        with session.locked(), session.connection() as connection:
            session["character"]["Purse"] = 0
            connection.execute(damaged_saves.insert().values(("a", session.player, "{}")))
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail_halfway()
    session.save_unlocked_changes()
    assert everything(app) == before


@pytest.mark.parametrize("module", ["players", "heroes"])
def test_a_checkout_that_cannot_be_written_is_tried_once_and_charges_nothing(
    app, player, monkeypatch, module
):
    player.get("/shop")
    player.submit("/shop/cart", item="dagger")
    before, tries = everything(app), []
    monkeypatch.setattr(f"app.storage.{module}.write", lambda *_, **__: go_down(tries.append(1)))
    assert player.submit("/shop/checkout").status == 503
    assert (everything(app), tries) == (before, [1])


def test_a_refused_request_stores_nothing(app, player):
    with player.session() as session:
        session["_flashes"] = [["message", "Still to be read."]]
    before = everything(app)
    assert player.get("/no-such-room").status == 404
    assert everything(app) == before


def test_an_outage_is_a_503_that_leaves_the_cookie_and_static_files_alone(player, monkeypatch):
    style = player.page.soup.select_one("link[rel=stylesheet]")["href"]
    monkeypatch.setattr(Database, "reading", go_down)
    page = player.get("/character/new")
    assert (page.status, page.response.headers["Retry-After"]) == (503, "10")
    assert "Set-Cookie" not in page.response.headers
    assert player.client.get("/healthz").status_code == 503
    with player.client.get(style) as answer:
        assert answer.status_code == 200


def test_a_newcomer_in_an_outage_is_not_blamed_for_having_no_cookie(visitor, monkeypatch):
    monkeypatch.setattr(Database, "_ensure_migrated", go_down)
    assert visitor.roll_hero().status == 503
    assert visitor.client.get_cookie("tavern") is None


@pytest.mark.parametrize(
    "path", ["/class", "/healthz", "/favicon.ico", "/static/none", "/shop/odds"]
)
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
        for _ in range(PRUNE_BATCH):
            players.add_player(connection, "{}")
    run(app, update(player_rows).values(expires=now() - 1))
    for left in (2, 2):
        Visitor(app).get("/character/new")
        assert len(rows(app, player_rows)) == left
    assert (len(rows(app, cookies)), rows(app, heroes)) == (2, [])


def test_prune_removes_only_what_has_expired(app, player):
    Visitor(app).get("/character/new")
    run(app, update(player_rows).where(player_rows.c.revision == 0).values(expires=now() - 1))
    assert "Removed 1 expired players" in app.test_cli_runner().invoke(args="prune").output
    assert player.character["Name"] == "Aka"


def test_a_move_whose_cookie_was_signed_out_while_it_waited_cannot_touch_the_save(app, player):
    waiting, before = open_session(player), (player_row(player), hero_row(app, "Aka"))
    run(app, cookies.delete())
    count(waiting)
    assert waiting == {"count": 1}
    assert before[0] in rows(app, player_rows)
    assert rows(app, heroes) == [before[1]]
