import json
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from app import create_app
from app.config import BadSettings, data_folder, load_settings
from tests.servers.running import CHECKOUT
from tests.visitor import Visitor

HEROKU = {"DYNO": "web.1", "SECRET_KEY": "s", "DATABASE_URL": "postgres://u:p@host/db"}


@pytest.fixture(autouse=True)
def set_environment(monkeypatch, tmp_path):
    for name in ("CI", "PORT", "PROXIES", "WEB_CONCURRENCY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return lambda values: [monkeypatch.setenv(name, value) for name, value in values.items()]


def gunicorn():
    return runpy.run_path(str(CHECKOUT / "gunicorn.conf.py"))


@pytest.mark.parametrize("given", ["0", "many", "65"])
def test_a_bad_number_of_estimate_processes_is_refused(set_environment, given):
    set_environment({"ESTIMATE_PROCESSES": given})
    with pytest.raises(SystemExit, match="ESTIMATE_PROCESSES must be a number from 1 to 64"):
        load_settings({})


def test_locally_nothing_need_be_set():
    assert load_settings({})["DATABASE_URL"] == f"sqlite:///{data_folder() / 'tavern.sqlite3'}"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_the_local_secret_is_made_once_and_only_its_owner_can_read_it():
    secret = load_settings({})["SECRET_KEY"]
    assert (len(secret), load_settings({})["SECRET_KEY"]) == (64, secret)
    assert (data_folder() / "secret-key").stat().st_mode & 0o077 == 0


def test_servers_that_start_together_agree_on_the_local_secret_and_leave_no_other_file(
    set_environment, tmp_path
):
    set_environment(
        {"XDG_DATA_HOME": str(tmp_path), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(tmp_path)}
    )
    with ThreadPoolExecutor(4) as pool:
        secrets = {settings["SECRET_KEY"] for settings in pool.map(load_settings, [{}] * 8)}
    assert [path.read_text() for path in data_folder().iterdir()] == list(secrets)


def test_without_its_driver_postgresql_is_refused_with_advice_and_sqlite_works(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadSettings, match=r'pip install "psycopg\[binary\]"'):
        load_settings({"DATABASE_URL": "postgresql://u:p@host/db"})
    site = create_app({"TESTING": True})
    assert Visitor(site).roll_hero().worked
    site.extensions["database"].close()


def test_overrides_beat_the_environment(set_environment):
    set_environment({"SECRET_KEY": "outer"})
    assert load_settings({"SECRET_KEY": "inner"})["SECRET_KEY"] == "inner"


@pytest.mark.parametrize(
    ("given", "used"),
    [("", "?sslmode=require"), ("?a=b", "?a=b&sslmode=require"), ("?sslmode=x", "?sslmode=x")],
)
def test_herokus_url_is_respelt_and_asks_for_ssl(set_environment, given, used):
    set_environment(HEROKU | {"DATABASE_URL": f"postgres://u:p@host/db{given}"})
    assert load_settings({})["DATABASE_URL"] == f"postgresql+psycopg://u:p@host/db{used}"


@pytest.mark.parametrize("url", ["mysql://host/db", "sqlite://", "sqlite:///:memory:", "saves.db"])
def test_a_database_that_could_not_keep_heroes_is_refused(url):
    with pytest.raises(BadSettings, match="DATABASE_URL must be"):
        load_settings({"DATABASE_URL": url})


def test_herokus_test_runner_is_not_production(set_environment):
    set_environment({"DYNO": "run.1", "CI": "true"})
    assert not load_settings({})["ON_HEROKU"]


@pytest.mark.parametrize(("values", "proxies"), [({}, 0), (HEROKU, 1), ({"PROXIES": "2"}, 2)])
def test_only_proxies_that_are_known_to_be_there_are_believed(set_environment, values, proxies):
    set_environment(values)
    assert load_settings({})["PROXIES"] == proxies


def test_proxies_must_be_a_number(set_environment):
    set_environment({"PROXIES": "yes"})
    with pytest.raises(BadSettings, match="PROXIES must be"):
        load_settings({})


@pytest.mark.parametrize("name", ["DATABASE_TIMEOUT", "UPLOAD_TIMEOUT"])
@pytest.mark.parametrize("value", ["soon", "0", "-1", "nan", "inf"])
def test_a_timeout_must_be_some_seconds(set_environment, name, value):
    set_environment({name: value})
    with pytest.raises(BadSettings, match=f"{name} must be"):
        load_settings({})


def test_locally_gunicorn_listens_on_loopback_only():
    assert gunicorn()["bind"] == "127.0.0.1:8000"


def test_on_heroku_two_dynos_stay_within_the_smallest_databases_connections(set_environment):
    set_environment(HEROKU | {"PORT": "5001", "WEB_CONCURRENCY": "17"})
    settings = gunicorn()
    assert settings["bind"] == "[::]:5001"
    assert 2 * settings["workers"] * settings["threads"] < 20


def test_the_deploy_button_supplies_all_that_heroku_needs():
    manifest = json.loads((CHECKOUT / "app.json").read_text())
    assert manifest["env"]["SECRET_KEY"]["generator"] == "secret"
    assert manifest["addons"][0]["plan"].startswith("heroku-postgresql:")


def test_starting_the_site_loads_no_spreadsheet_library():
    """Every worker would pay for it in memory."""
    script = "import sys, app.blueprints; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert ("app.formats.results_file" in loaded, "openpyxl" in loaded) == (True, False)


def test_alembic_is_loaded_only_when_the_tables_are_behind(tmp_path):
    """Every worker would pay for it in memory."""
    settings = {"SECRET_KEY": "test", "DATABASE_URL": f"sqlite:///{tmp_path / 'saves'}"}
    script = f"import sys, app; app.create_app({settings!r}); print('alembic' in sys.modules)"
    starts = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert starts == ["True\n", "False\n"]
