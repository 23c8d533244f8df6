"""The Procfile's own lines, with the settings that Heroku gives them."""

import itertools
import subprocess

import pytest
from sqlalchemy import make_url

from tests.servers.running import CHECKOUT, Browser, Server, environment, free_port, procfile


def run_line(process, **settings):
    options = {"cwd": CHECKOUT, "capture_output": True, "text": True, "timeout": 60}
    return subprocess.run(procfile(process), env=environment(**settings), **options)


def on_loopback(port):
    """Keep a dyno off the network, where Heroku's own would listen."""
    return {"PORT": str(port), "GUNICORN_CMD_ARGS": f"--bind 127.0.0.1:{port}"}


def dyno(name, folder, settings):
    return Server(procfile("web"), folder, DYNO=name, **on_loopback(free_port()), **settings)


def test_a_game_alternates_between_two_dynos_on_one_database(postgres_url, tmp_path):
    # Heroku's database insists on SSL, which the test's need not have.
    url = make_url(postgres_url).set(drivername="postgres").update_query_dict({"sslmode": "prefer"})
    settings = {"SECRET_KEY": "test", "DATABASE_URL": url.render_as_string(hide_password=False)}
    assert run_line("release", DYNO="release.1", **settings).stdout == "The tables are ready.\n"

    with dyno("web.1", tmp_path, settings) as one, dyno("web.2", tmp_path, settings) as two:
        plain = one.visitor().client.get("/shop", base_url="http://tavern.test")
        assert (plain.status_code, plain.location) == (308, "https://tavern.test/shop")

        player = Browser(itertools.cycle([one.port, two.port]).__next__, "https://tavern.test")
        assert player.roll_hero().worked
        assert player.cookie.secure
        player.get("/shop")
        assert player.submit("/shop/cart", item="sword").worked
        assert player.submit("/shop/checkout").worked
        player.get("/combat")
        player.submit("/combat/start")
        assert player.submit("/combat/round").mark("round") == "1"
        player.get("/hangman")
        player.submit("/hangman/new")
        assert player.submit("/hangman/guess", letter="e").worked
        assert player.character["Inventory"] == ["sword"]
    assert not (tmp_path / "olde-tyme-tavern").exists(), "a dyno's disk is wiped every day"


@pytest.mark.parametrize("process", ["web", "release"])
@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({}, ["heroku config:set SECRET_KEY", "heroku addons:create"]),
        ({"SECRET_KEY": "test", "DATABASE_URL": "sqlite:///saves"}, ["heroku addons:create"]),
    ],
)
def test_without_its_settings_a_dyno_refuses_to_start_and_says_why(process, settings, advice):
    result = run_line(process, DYNO=f"{process}.1", **on_loopback(free_port()), **settings)
    assert result.returncode
    assert all(command in result.stderr for command in advice)
    assert "Traceback" not in result.stderr
