"""Many players at once on PostgreSQL, directly and behind PgBouncer."""

import os
import shutil
import socket
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from sqlalchemy import make_url, select

from app.storage.tables import words
from tests.routes.test_lists import make
from tests.servers.outages import connected
from tests.servers.running import TIMEOUT_SECONDS, free_port, serving

PUPILS = 30
# Fewer connections than the tavern has, so that each of its own meets several of PostgreSQL's.
PGBOUNCER_SETTINGS = """
[databases]
tavern = host={url.host} port={port} dbname={url.database} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {listen_port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
"""


@pytest.fixture
def pgbouncer_url(postgres_url, tmp_path):
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if not program:
        pytest.skip("No PgBouncer. Install the package pgbouncer.")
    url, port, settings = make_url(postgres_url), free_port(), tmp_path / "pgbouncer.ini"
    password = f"password={url.password}" if url.password else ""
    values = {"url": url, "port": url.port or 5432, "password": password, "listen_port": port}
    settings.write_text(PGBOUNCER_SETTINGS.format(**values))
    # PgBouncer will not run as root.
    user = ["--user", "nobody"] if os.geteuid() == 0 else []
    with subprocess.Popen([program, "--quiet", *user, settings]) as process:
        try:
            wait_for_port(port)
            yield f"postgresql://{url.username}@127.0.0.1:{port}/tavern"
        finally:
            process.kill()


def wait_for_port(port):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise AssertionError("PgBouncer did not start.")


def test_behind_pgbouncer_every_page_and_move_works(pgbouncer_url, tmp_path):
    with serving(pgbouncer_url, tmp_path) as server:
        player = server.visitor()
        player.roll_hero()
        dagger = player.get("/shop").fields("/shop/cart", item="dagger")

        def shop(_):
            page = player.client.get("/shop", base_url=server.url)
            return page.status_code, player.send("/shop/cart", dagger)

        with ThreadPoolExecutor(8) as pool:
            assert Counter(pool.map(shop, range(100))) == {(200, 303): 100}
        assert player.get("/shop").mark("cart-total") == str(100 * 200)


def test_a_class_of_thirty_plays_one_list_at_once_and_every_result_counts(postgres_url, tmp_path):
    with serving(postgres_url, tmp_path) as server:
        code = make(server.visitor(), "tea\neat\nate")

        def play(number):
            pupil, path = server.visitor(), f"/class/{code}"
            pupil.get(path)
            assert pupil.submit(f"{path}/new").worked
            if number % 3 == 0:
                return pupil.submit(f"{path}/give-up").worked
            return all(pupil.submit(f"{path}/guess", letter=letter).worked for letter in "tea")

        with ThreadPoolExecutor(PUPILS) as pool:
            assert list(pool.map(play, range(PUPILS))) == [True] * PUPILS
    with connected(postgres_url) as connection:
        rows = connection.execute(select(words).where(words.c.code == code)).all()
    assert sum(row.plays for row in rows) == PUPILS
    assert sum(row.misses for row in rows) == PUPILS // 3
