"""Settings: none is needed locally, and Heroku must have a secret and a real database."""

import contextlib
import importlib
import os
import secrets
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs

from app.rules.content import SRD

DEFAULTS = {
    # A 1 MB word list can triple in size as a form field, and the form adds a little.
    "MAX_CONTENT_LENGTH": 4 * 1024 * 1024,
    "MAX_FORM_MEMORY_SIZE": 4 * 1024 * 1024,
    "COMPENDIUM": SRD,
    "SESSION_COOKIE_NAME": "tavern",
    "SESSION_COOKIE_SAMESITE": "Lax",
    # A sheet lies open for a whole evening at the table.
    "WTF_CSRF_TIME_LIMIT": None,
}
# In seconds. A request may wait for the database twice, and should still end within ten.
TIMEOUTS = {"DATABASE_TIMEOUT": 3, "UPLOAD_TIMEOUT": 8}
MAX_TIMEOUT = 3600
MAX_ESTIMATE_PROCESSES = 64

NO_SECRET = """SECRET_KEY is not set. Set it with:
    heroku config:set SECRET_KEY="$(python3 -c 'import secrets; print(secrets.token_hex())')\""""
NO_DATABASE = """DATABASE_URL does not name a PostgreSQL database. Heroku wipes its disk every day,
so any other would lose every hero. Add one (a paid add-on) with:
    heroku addons:create heroku-postgresql:essential-0"""
NO_DRIVER = """DATABASE_URL names a PostgreSQL database, but its driver is missing. Install it with:
    pip install "psycopg[binary]\""""


class BadSettings(SystemExit):
    """Settings that the site cannot start with. It exits with the advice and no traceback."""


def on_heroku() -> bool:
    """Return whether this is a Heroku dyno, and not Heroku's test runner."""
    return "DYNO" in os.environ and "CI" not in os.environ


def load_settings(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Return the settings from the defaults, the environment and the overrides, in that order."""
    given = {name: os.environ.get(name, "") for name in ("SECRET_KEY", "DATABASE_URL")}
    timeouts = {name: _seconds(name, default) for name, default in TIMEOUTS.items()}
    settings = {
        **DEFAULTS,
        "ON_HEROKU": on_heroku(),
        **given,
        **timeouts,
        **_estimate_processes(),
        **overrides,
    }
    secret, url = settings["SECRET_KEY"], settings["DATABASE_URL"]
    if settings["ON_HEROKU"]:
        _check_for_heroku(secret, url)
    settings.setdefault("PROXIES", _proxies(default=int(settings["ON_HEROKU"])))
    settings["SECRET_KEY"] = secret or _local_secret()
    settings["DATABASE_URL"] = _database_url(url, needs_ssl=settings["ON_HEROKU"])
    return settings


def data_folder() -> Path:
    """Return the user's own folder for saved games, which outlives any install."""
    return platformdirs.user_data_path("olde-tyme-tavern", appauthor=False, ensure_exists=True)


def _check_for_heroku(secret: str, url: str) -> None:
    problems = [] if secret else [NO_SECRET]
    if not url.startswith("postgres"):
        problems.append(NO_DATABASE)
    if problems:
        raise BadSettings("\n".join(["The tavern cannot open on Heroku yet.", *problems]))


def _proxies(default: int) -> int:
    given = os.environ.get("PROXIES") or str(default)
    if not given.isdecimal():
        raise BadSettings("PROXIES must be the number of proxies in front of the site, such as 1.")
    return int(given)


def _estimate_processes() -> dict[str, int]:
    if not (given := os.environ.get("ESTIMATE_PROCESSES")):
        return {}
    if not given.isdecimal() or not 1 <= int(given) <= MAX_ESTIMATE_PROCESSES:
        raise BadSettings(
            f"ESTIMATE_PROCESSES must be a number from 1 to {MAX_ESTIMATE_PROCESSES}, such as 2."
        )
    return {"ESTIMATE_PROCESSES": int(given)}


def _seconds(name: str, default: float) -> float:
    with contextlib.suppress(ValueError):
        if 0 < (seconds := float(os.environ.get(name) or default)) <= MAX_TIMEOUT:
            return seconds
    raise BadSettings(f"{name} must be a number of seconds up to {MAX_TIMEOUT}, such as {default}.")


def _database_url(url: str, *, needs_ssl: bool) -> str:
    if not url:
        return f"sqlite:///{data_folder() / 'tavern.sqlite3'}"
    scheme, _, rest = url.partition("://")
    if scheme == "sqlite" and rest.strip("/") not in ("", ":memory:"):
        return url
    if scheme not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise BadSettings("DATABASE_URL must be postgresql://USER@HOST/NAME or sqlite:///PATH.")
    _require_postgres_driver()
    if needs_ssl and "sslmode=" not in rest:
        rest += ("&" if "?" in rest else "?") + "sslmode=require"
    return f"postgresql+psycopg://{rest}"


def _require_postgres_driver() -> None:
    try:
        importlib.import_module("psycopg")
    except ImportError:
        raise BadSettings(NO_DRIVER) from None


def _local_secret() -> str:
    """Return the secret key in the data folder, creating it the first time."""
    path = data_folder() / "secret-key"
    if not path.exists():
        # Linking a finished file lets two servers that start together agree on one key.
        # It is closed first, because Windows lets nobody else read an open temporary file.
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(secrets.token_hex().encode())
        try:
            with contextlib.suppress(FileExistsError):
                os.link(file.name, path)
        finally:
            Path(file.name).unlink()
    return path.read_text(encoding="utf-8")
