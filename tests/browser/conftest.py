"""Fixtures for the browser tests: the app served on loopback, Chromium, and players."""

import logging
import random
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from app import create_app
from app.estimates import advice
from tests.browser.players import PATIENCE_MS, PHONE, Player

# Left alone, Chromium starts a process to draw the address bar of each window that nobody sees.
LEAN = ["--disable-gpu", "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup"]


@pytest.fixture(scope="session")
def served_app(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('browser') / 'tavern.sqlite3'}"
    # With no pool, a page's odds are final when they arrive. test_waiting.py has the rest.
    app = create_app({"SECRET_KEY": "test", "DATABASE_URL": url, "ESTIMATE_PROCESSES": 0})
    app.config["LAB_FIGHTS"] = 30
    yield app
    app.extensions["database"].close()


@pytest.fixture
def app(served_app, monkeypatch):
    """The app that the browser sees, so that a ``visitor`` can set a scene for it."""
    served_app.config["DICE"] = random.Random(1)
    monkeypatch.setattr(advice, "HEAT_TURNS", 2000)
    return served_app


@pytest.fixture(scope="session")
def site(served_app):
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server("127.0.0.1", 0, served_app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("No Chromium on the PATH. On Debian: apt install chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=LEAN)


@pytest.fixture
def new_player(app, browser, site):
    """Return a factory of players, each with a phone-sized browser. A console error fails."""
    players = []

    def make_player(kind=Player, following=None, **options):
        options = {"viewport": PHONE, "reduced_motion": "reduce"} | options
        context = browser.new_context(base_url=site, java_script_enabled=kind.script, **options)
        if following and (cookie := following.client.get_cookie("tavern")):
            context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": site}])
        players.append(kind(context.new_page()))
        return players[-1]

    yield make_player
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.page.context.close()
    assert not errors
