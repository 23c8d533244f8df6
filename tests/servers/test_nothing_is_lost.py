"""The Procfile's gunicorn, with two workers, on each database."""

import http.client
import io
import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from app.formats import backup
from app.rules.core.character import ABILITIES
from tests.servers.outages import stoppable
from tests.servers.running import TIMEOUT_SECONDS, serving

AT_ONCE = 20
# Hit only on a 20, and hard to kill: a duel between two of these lasts thousands of rounds.
TROLL = {"Name": "Oak", "Race": "dwarf", "Class": "wizard", "HP": [999, 999], "XP": 0}
TROLL |= dict.fromkeys(ABILITIES, 19) | {"Inventory": []}


@pytest.fixture(scope="module")
def server(database_url, tmp_path_factory):
    with serving(database_url, tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def player(server):
    player = server.visitor()
    player.roll_hero()
    return player


def send_many(player, times, path, **typed):
    """Send the latest page's form over and over, twenty at a time, and count the statuses."""
    fields = player.page.fields(path, **typed)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        return Counter(pool.map(lambda _: player.send(path, fields), range(times)))


def start_a_long_duel(player):
    for _ in range(2):
        player.get("/character/import")
        player.submit("/character/import", file=(io.BytesIO(json.dumps(TROLL).encode()), "a.json"))
    partner = player.get("/roster").soup.select("[data-hero]")[-2]["data-hero"]
    player.get("/combat")
    assert player.submit("/combat/start", opponent=f"hero-{partner}").worked


def test_200_additions_to_one_cart_sent_20_at_a_time_are_all_there(player):
    player.get("/shop")
    assert send_many(player, 200, "/shop/cart", item="dagger") == {303: 200}
    assert player.get("/shop").mark("cart-total") == str(200 * 200)


@pytest.mark.parametrize(("path", "typed"), [("/shop/checkout", {}), ("/shop/cart", {"item": -1})])
def test_one_checkout_sent_20_times_at_once_is_paid_once(player, path, typed):
    before = player.character
    player.get("/shop")
    player.submit("/shop/cart", item="dagger", quantity=3)
    assert send_many(player, AT_ONCE, path, **typed) == {303: 1, 409: AT_ONCE - 1}
    assert player.character["Purse"] == before["Purse"] - 3 * 200
    assert player.character["Inventory"] == ["dagger"] * 3


def test_one_round_sent_20_times_at_once_is_played_once(player):
    start_a_long_duel(player)
    assert send_many(player, AT_ONCE, "/combat/round") == {303: 1, 409: AT_ONCE - 1}
    assert player.get("/combat").mark("round") == "1"


def test_one_guess_sent_20_times_at_once_counts_once(player):
    player.get("/snowman")
    lives = int(player.submit("/snowman/new").mark("lives"))
    assert send_many(player, AT_ONCE, "/snowman/guess", letter="q") == {303: 1, 409: AT_ONCE - 1}
    page = player.get("/snowman")
    assert int(page.mark("lives")) == lives - ("Q" not in page.mark("word"))


def test_after_kill_9_in_the_middle_of_play_every_acknowledged_round_is_there(server, player):
    start_a_long_duel(player)
    fields, acknowledged, under_way = player.page.fields("/combat/round"), [], threading.Event()

    def play():
        with suppress(OSError, http.client.HTTPException):
            for turn in range(int(fields["turn"]), 1000):
                acknowledged.append(player.send("/combat/round", fields | {"turn": turn}))
                if len(acknowledged) == 30:
                    under_way.set()

    (thread := threading.Thread(target=play)).start()
    under_way.wait(TIMEOUT_SECONDS)
    server.kill()
    thread.join()
    server.start()
    assert set(acknowledged) == {303}
    # One more may have been stored, with its answer still on the way.
    assert int(player.get("/combat").mark("round")) - len(acknowledged) in (0, 1)
    assert player.submit("/combat/round").worked


def test_a_page_left_open_through_a_restart_still_works(server, player):
    player.get("/shop")
    player.submit("/shop/cart", item="dagger")
    server.stop()
    server.start()
    assert player.submit("/shop/checkout").worked
    assert player.character["Inventory"] == ["dagger"]


def test_an_upload_that_is_too_large_gets_its_answer_and_not_a_dropped_line(player):
    player.get("/saves")
    too_large = io.BytesIO(bytes(backup.MAX_BYTES + 1024 * 1024))
    page = player.submit("/saves/restore", file=(too_large, "a.json"))
    assert (page.status, "too large" in page.alert) == (413, True)


def test_the_game_waits_out_its_database_with_no_restart(database_url, tmp_path):
    with stoppable(database_url) as database, serving(database.url, tmp_path) as server:
        player = server.visitor()
        player.roll_hero()
        player.get("/shop")
        # This leaves each worker with several connections for the outage to spoil.
        send_many(player, AT_ONCE, "/shop/cart", item="dagger")
        checkout = player.get("/shop").fields("/shop/checkout")

        database.stop()
        for page in (player.get("/shop"), player.post("/shop/checkout", checkout)):
            assert (page.status, "Nothing is lost" in page.alert) == (503, True)
            assert "Set-Cookie" not in page.response.headers
        assert player.client.get("/healthz").status_code == 503

        database.start()
        assert player.post("/shop/checkout", checkout).worked
        assert {player.client.get("/healthz").status_code for _ in range(AT_ONCE)} == {200}
        assert player.character["Inventory"] == ["dagger"] * AT_ONCE


def test_a_keys_secret_reaches_no_log(database_url, tmp_path):
    with serving(database_url, tmp_path, GUNICORN_CMD_ARGS="--access-logfile -") as server:
        laptop, phone = server.visitor(), server.visitor()
        laptop.roll_hero()
        laptop.get("/saves")
        link = laptop.submit("/saves/key").soup.select_one("#key-link")["value"]
        phone.get(link)
        assert "Aka" in phone.submit("/saves/open", key=link).text
        server.stop()
    assert "POST /saves/open" in server.log.read_text()
    assert link.partition("#")[2] not in server.log.read_text()
