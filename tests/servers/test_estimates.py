"""Estimates under gunicorn, whose two workers share one pool."""

import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from bs4 import BeautifulSoup

from app.estimates.processes import NICENESS
from tests.servers.running import TIMEOUT_SECONDS, serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("estimates")
    with serving(f"sqlite:///{folder}/saves.sqlite3", folder, ESTIMATE_PROCESSES="2") as server:
        yield server


def shopper(server, class_name="fighter"):
    visitor = server.visitor()
    visitor.quick_hero(class_name=class_name)
    return visitor


def figure(response):
    assert response.status_code == 200
    return BeautifulSoup(response.text, "html.parser").select_one("[data-estimate]").text.split()


def pool_of(server):
    return [process for process in server.processes() if process.in_pool]


def test_both_workers_give_one_figure_from_one_pool_at_low_priority(server):
    visitor = shopper(server)
    responses = visitor.poll("/shop/odds")
    shares = re.findall(r'data-progress="(.*?)"', "".join(each.text for each in responses))
    assert shares == sorted(shares)
    with ThreadPoolExecutor(8) as threads:
        again = threads.map(
            lambda _: visitor.client.get("/shop/odds", base_url=server.url), range(32)
        )
        assert all(figure(response) == figure(responses[-1]) for response in again)
    one, two = pool_of(server)
    assert one.parent == two.parent
    assert min(one.niceness, two.niceness) >= NICENESS


def test_an_estimate_outlives_the_pools_processes(server):
    visitor = shopper(server, "barbarian")
    visitor.client.get("/shop/odds", base_url=server.url)
    for process in pool_of(server):
        os.kill(process.pid, signal.SIGKILL)
    assert "(2,000" in figure(visitor.poll("/shop/odds")[-1])


def test_when_the_pools_worker_dies_another_takes_over_and_gives_the_same_figure(server):
    visitor = shopper(server)
    before, old = figure(visitor.poll("/shop/odds")[-1]), pool_of(server)
    os.kill(old[0].parent, signal.SIGKILL)
    time.sleep(0.2)
    assert figure(visitor.poll("/shop/odds")[-1]) == before
    assert {process.pid for process in old}.isdisjoint(process.pid for process in pool_of(server))


def test_the_pool_ends_with_its_server(server):
    shopper(server, "rogue").client.get("/shop/odds", base_url=server.url)
    assert pool_of(server)
    server.stop()
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while server.processes() and time.monotonic() < deadline:
        time.sleep(0.2)
    assert not server.processes()
    server.start()
