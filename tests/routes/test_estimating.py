"""What an estimate's address answers at each stage. tests/servers has it with real processes."""

import pytest

from app.web import estimating
from tests.estimates.studies import ScriptedPool


@pytest.fixture
def pool(app, monkeypatch):
    monkeypatch.setitem(app.extensions, "estimator", ScriptedPool())
    monkeypatch.setattr(estimating, "WAIT_SECONDS", 0)
    return app.extensions["estimator"]


def test_an_estimate_is_202_until_it_is_final_and_shows_its_progress(player, pool):
    seen = []
    for pool.share in (0, 0.1, 1):
        page = player.get("/shop/odds")
        marks = [len(page.soup.select(mark)) for mark in ("[data-estimate]", "[data-progress]")]
        headers = [page.response.headers.get(name) for name in ("Retry-After", "Refresh")]
        seen.append((page.status, *marks, *headers, "Ask again" in page.text))
    assert seen == [
        (202, 0, 0, "1", "2", True),
        (202, 1, 1, "1", "2", True),
        (200, 1, 0, None, None, False),
    ]


@pytest.mark.parametrize(("queued", "seconds"), [(0, "1"), (20, "1"), (50, "3"), (256, "4")])
def test_a_long_queue_is_asked_less_often(player, pool, queued, seconds):
    pool.queued = queued
    assert player.get("/shop/odds").response.headers["Retry-After"] == seconds


def test_only_one_of_a_workers_threads_waits(player, pool, monkeypatch):
    monkeypatch.setattr(estimating, "WAIT_SECONDS", 3)
    with estimating._may_wait:
        assert (player.get("/shop/odds").status, pool.asked) == (202, 1)


def test_a_study_that_failed_says_so_and_keeps_its_traceback_private(player, pool):
    pool.failure = "Traceback"
    page = player.get("/shop/odds")
    assert page.status == 500
    assert "could not play" in page.soup.select_one("[data-estimate]").text
    assert "Traceback" not in page.text
