"""The health check and ``prune``, on databases that can be read but not added to."""

import secrets
from contextlib import closing

import pytest
from sqlalchemy import Engine, event, make_url, update

from app import create_app
from app.storage import players, tables
from app.storage.sqlite import RESERVE_BYTES
from tests.postgres import temporary_database
from tests.routes.test_lists import make, preview
from tests.servers.outages import connected
from tests.storage.rows import everything, rows, run
from tests.visitor import Visitor


def open_app(url):
    return create_app({"TESTING": True, "SECRET_KEY": "test", "DATABASE_URL": url})


def health(app):
    return app.test_client().get("/healthz").status_code


def prune(app):
    return app.test_cli_runner().invoke(args="prune")


def test_the_health_check_leaves_nothing_behind(app, player):
    before = everything(app)
    assert health(app) == 200
    assert everything(app) == before


@pytest.mark.parametrize("pragma", ["query_only = ON", "max_page_count = 1"])
def test_sqlite_that_is_read_only_or_full_is_not_healthy(tmp_path, pragma):
    app = open_app(f"sqlite:///{tmp_path / 'saves'}")

    def restrict(connection, _record):
        # A full database has no free pages either.
        connection.execute("VACUUM")
        connection.execute(f"PRAGMA {pragma}")

    event.listen(Engine, "connect", restrict)
    try:
        assert health(app) == 503
    finally:
        event.remove(Engine, "connect", restrict)
        app.extensions["database"].close()


def test_prune_deletes_with_the_reserve_freed_and_then_takes_it_back(tmp_path, monkeypatch):
    app, reserve = open_app(f"sqlite:///{tmp_path / 'saves'}"), tmp_path / "saves-reserve"
    assert reserve.stat().st_size == RESERVE_BYTES
    monkeypatch.setattr("app.cli.delete_expired", lambda *_: 0 if reserve.exists() else 1)
    assert "Removed 1 expired players" in prune(app).output
    assert reserve.stat().st_size == RESERVE_BYTES


def test_prune_goes_on_past_one_batch(app):
    with app.extensions["database"].writing() as connection:
        for _ in range(2 * players.PRUNE_BATCH + 1):
            players.add_player(connection, "{}")
    run(app, update(tables.players).values(expires=0))
    assert f"Removed {2 * players.PRUNE_BATCH + 1} expired players" in prune(app).output


@pytest.fixture
def owner_url(postgres_url):
    """A database whose tables belong to an ordinary role, as Heroku's do."""
    role = f"tavern_{secrets.token_hex(4)}"
    with connected(postgres_url) as server:
        server.exec_driver_sql(f"CREATE ROLE {role} LOGIN PASSWORD '{role}'")
        server.commit()
        try:
            with temporary_database(postgres_url) as url:
                owned = make_url(url).set(username=role, password=role)
                server.exec_driver_sql(f"ALTER DATABASE {owned.database} OWNER TO {role}")
                server.commit()
                yield owned.render_as_string(hide_password=False)
        finally:
            server.exec_driver_sql(f"DROP ROLE {role}")
            server.commit()


def test_an_over_full_heroku_database_is_not_healthy_and_can_be_pruned(owner_url):
    app = open_app(owner_url)
    with closing(app.extensions["database"]) as database:
        (teacher := Visitor(app)).roll_hero()
        make(teacher)
        preview(teacher, words="otter")
        for table in (tables.players, tables.lists, tables.drafts):
            run(app, update(table).values(expires=0))
        with database.writing() as connection:
            connection.exec_driver_sql(
                "REVOKE INSERT, UPDATE, REFERENCES, TRIGGER ON ALL TABLES IN SCHEMA public"
                " FROM CURRENT_USER"
            )
        assert health(app) == 503
        assert rows(app, tables.heroes)
        assert prune(open_app(owner_url)).exit_code == 0
        assert not any(everything(app).values())
