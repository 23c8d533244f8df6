"""Whatever stalls, every request ends and static files are served.

The deadlines are shortened, and without them these tests fail on the client's own timeout.
"""

import io
import shutil
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.servers.outages import connected, locked, stoppable
from tests.servers.running import TIMEOUT_SECONDS, exchange, serving

SETTINGS = {"DATABASE_TIMEOUT": "1", "UPLOAD_TIMEOUT": "1", "WEB_CONCURRENCY": "1"}
STYLE = "/static/css/tavern.css"
AT_ONCE = 14
UPLOAD = "POST /saves/restore HTTP/1.1\r\nHost: localhost\r\n{}\r\n\r\n5\r\nabc"


def status(server, path):
    return exchange(server.port, "GET", path, b"", {})[0].status


def shopper(server):
    """Return a player with a dagger in their cart, and their checkout form."""
    player = server.visitor()
    player.roll_hero()
    player.get("/shop")
    return player, player.submit("/shop/cart", item="dagger").fields("/shop/checkout")


def assert_is_out(server, player, checkout):
    with ThreadPoolExecutor(AT_ONCE) as pool:
        moves = pool.map(lambda _: player.send("/shop/checkout", checkout), range(AT_ONCE))
        assert status(server, STYLE) == 200
        assert set(moves) == {503}
    assert status(server, "/healthz") == 503


def assert_is_back(server, player, checkout):
    assert player.post("/shop/checkout", checkout).worked
    assert player.character["Inventory"] == ["dagger"]
    assert status(server, "/healthz") == 200


def test_a_frozen_postgres_is_a_503(postgres_url, tmp_path):
    with stoppable(postgres_url) as relay, serving(relay.url, tmp_path, **SETTINGS) as server:
        player, checkout = shopper(server)
        with relay.frozen():
            assert_is_out(server, player, checkout)
            assert player.get("/shop").status == 503
        assert_is_back(server, player, checkout)


def test_a_held_lock_is_a_503(database_url, tmp_path):
    with serving(database_url, tmp_path, **SETTINGS) as server:
        player, checkout = shopper(server)
        with locked(database_url):
            assert_is_out(server, player, checkout)
        assert_is_back(server, player, checkout)


def test_a_query_that_timed_out_does_not_go_on_waiting_in_postgres(postgres_url, tmp_path):
    waiting = """SELECT count(*) FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'"""
    with serving(postgres_url, tmp_path, **SETTINGS) as server, locked(postgres_url):
        assert status(server, "/healthz") == 503
        deadline = time.monotonic() + TIMEOUT_SECONDS
        with connected(postgres_url) as connection:
            while connection.exec_driver_sql(waiting).scalar():
                assert time.monotonic() < deadline
                connection.rollback()


def test_the_first_visitors_after_dropped_connections_get_their_pages(postgres_url, tmp_path):
    drop = """SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND backend_type = 'client backend'"""
    with serving(postgres_url, tmp_path, WEB_CONCURRENCY="1") as server:
        player, checkout = shopper(server)
        with connected(postgres_url) as connection:
            assert connection.exec_driver_sql(drop).scalars().all()
        assert_is_back(server, player, checkout)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with serving(f"sqlite:///{folder / 'saves'}", folder, **SETTINGS) as server:
        yield server


def start_upload(server, header):
    client = socket.create_connection(("127.0.0.1", server.port), TIMEOUT_SECONDS)
    client.sendall(UPLOAD.format(header).encode())
    return client


def status_before_closing(client):
    with client.makefile("rb") as answer:
        return int(answer.read().split()[1])


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Content-Length: 1000", 408),
        ("Transfer-Encoding: chunked", 408),
        ("Content-Length: 5000000", 408),
        ("Content-Length: 5000000000", 413),
    ],
)
def test_stalled_uploads_are_answered_and_closed(server, header, expected):
    with ExitStack() as stack:
        clients = [stack.enter_context(start_upload(server, header)) for _ in range(AT_ONCE)]
        assert status(server, STYLE) == 200
        assert {status_before_closing(client) for client in clients} == {expected}


def test_a_form_that_is_cut_short_is_not_acted_on(server):
    with start_upload(server, "Content-Length: 1000") as client:
        client.shutdown(socket.SHUT_WR)
        assert status_before_closing(client) == 408


def test_a_large_upload_needs_no_temporary_folder(tmp_path):
    def upload(teacher):
        teacher.get("/lists/new")
        return teacher.submit("/lists/new", file=(io.BytesIO(b"otter" + b" " * 600_000), "a.txt"))

    (temporary := tmp_path / "temporary").mkdir()
    url = f"sqlite:///{tmp_path / 'saves'}"
    with serving(url, tmp_path, TMPDIR=str(temporary), WEB_CONCURRENCY="1") as server:
        # Python settles on a temporary folder when it first needs one.
        upload(server.visitor())
        shutil.rmtree(temporary)
        assert upload(server.visitor()).mark("entry") == "otter"
