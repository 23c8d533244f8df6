"""Alembic's revisions. tests/servers/test_killed_upgrade.py kills them part-way."""

import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, inspect, select, text

from app import create_app
from app.formats.saves import read_hero_save
from app.rules.adventure.arena import can_spar
from app.rules.content import SRD
from app.storage import migrations
from app.storage.database import Database, DatabaseUnavailable
from app.storage.tables import REVISION, damaged_saves, heroes, metadata, players
from tests.storage.old_databases import add_players, dump, load_case, read_case, reflect
from tests.storage.rows import everything, names_on_roster, rows, run
from tests.visitor import Visitor

DAMAGE = {
    "empty": lambda _save: "",
    "cut short": lambda save: save[:40],
    "a list": lambda _save: "[1]",
    "deeply nested": lambda _save: "[" * 100_000,
    "no adventure": lambda save: save.replace('"adventure"', '"venture"'),
    "no name": lambda save: save.replace('"Name"', '"Nom"', 1),
    "a huge number": lambda save: save.replace('"joined":', '"joined":1.5e400,"was":'),
    "XP as text": lambda save: save.replace('"XP":', '"XP":"lots","was":', 1),
}


@pytest.fixture
def database(app):
    """The app's database, whose tables are made again afterwards."""
    yield (database := app.extensions["database"])
    drop_tables(database)
    database.migrate()


@pytest.fixture
def release():
    return read_case(1)


def drop_tables(database):
    with database.writing() as connection:
        reflect(connection).drop_all(connection)


def load(database, case):
    with database.writing() as connection:
        load_case(connection, case)


def upgraded_player(app, case):
    load(app.extensions["database"], case)
    assert app.test_cli_runner().invoke(args="init-db").output == "The tables are ready.\n"
    (player := Visitor(app)).client.set_cookie("tavern", case["cookie"])
    return player


@pytest.mark.parametrize("start", ["empty", "release"])
def test_the_revisions_make_exactly_the_tables_in_the_metadata(database, release, start):
    drop_tables(database) if start == "empty" else load(database, release)
    database.migrate()
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert MigrationContext.configure(connection).get_current_revision() == REVISION
        # Alembic does not compare these.
        for name, table in metadata.tables.items():
            primary_key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert primary_key == table.primary_key.columns.keys()


def test_every_hero_gets_a_row_and_no_save_changes(app, database, release):
    upgraded_player(app, release)
    session = json.loads(release["rows"]["players"][0]["save"])
    current = {"format": 1} | {key: session.pop(key) for key in ("character", "adventure")}
    others = {row["id"]: json.loads(row["save"]) for row in release["rows"]["resting_heroes"]}
    [player] = rows(app, players)
    assert json.loads(player.session) == session
    saves = {row.id: json.loads(row.save) for row in rows(app, heroes)}
    assert saves == others | {player.current_hero: current}
    for row in rows(app, heroes):
        hero = read_hero_save(SRD, row.save, row.id)
        derived = hero.adventure["joined"], hero.name, hero.character["Class"], can_spar(hero)
        assert (row.joined, row.name, row.class_name, row.can_spar) == derived


@pytest.mark.parametrize("table", ["players", "resting_heroes"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_rest_play_on(app, database, release, table, damage):
    row = release["rows"][table][0]
    row["save"] = DAMAGE[damage](row["save"])
    player = upgraded_player(app, release)
    assert player.get("/roster").status == 409
    assert len(names_on_roster(player)) == 7
    [aside] = rows(app, damaged_saves)
    if (table, damage) == ("players", "XP as text"):
        assert json.loads(aside.save)["character"] == json.loads(row["save"])["character"]
    else:
        assert aside.save == row["save"]


def test_a_name_that_postgresql_cannot_store_does_not_stop_the_upgrade(app, database, release):
    row = release["rows"]["resting_heroes"][0]
    row["save"] = row["save"].replace("Victor", "Vic\\u0000tor")
    upgraded_player(app, release)
    assert row["save"] in [hero.save for hero in rows(app, heroes)]


def test_heroes_of_different_players_who_shared_an_id_are_all_kept(app, database, release):
    upgraded_player(app, add_players(release, 250))
    upgraded = {row.id: row for row in rows(app, heroes)}
    assert len(upgraded) == 8 + 2 * 250
    assert all(json.loads(row.save)["adventure"]["id"] == row.id for row in upgraded.values())
    assert all(upgraded[row.current_hero].player == row.id for row in rows(app, players))


@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_players(app, database):
    peaks = []
    for count in (500, 2500):
        load(database, add_players(read_case(1), count))
        tracemalloc.start()
        database.migrate()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert run(app, select(func.count()).select_from(heroes)) == [(8 + 2 * count,)]
    assert peaks[1] < 1.5 * peaks[0]


def test_an_upgrade_that_fails_at_its_last_step_changes_nothing(app, database, release):
    load(database, release)
    run(app, text("CREATE TABLE class_editors (in_the_way INTEGER)"))
    with database.reading() as connection:
        before = dump(connection)
    with pytest.raises(DatabaseUnavailable, match="class_editors"):
        database.migrate()
    with database.reading() as connection:
        assert dump(connection) == before
    run(app, text("DROP TABLE class_editors"))
    database.migrate()
    assert len(rows(app, heroes)) == 8


@pytest.mark.parametrize(
    "statement",
    [
        "SELECT players.save FROM players",
        "UPDATE players SET save = '{}', revision = 201 WHERE revision = 200",
        "INSERT INTO players (id, save, revision, expires) VALUES ('a', '{}', 0, 0)",
        "DELETE FROM resting_heroes",
    ],
)
def test_the_first_releases_statements_fail_after_the_upgrade(app, database, release, statement):
    load(database, release)
    database.migrate()
    with pytest.raises(DatabaseUnavailable):
        run(app, text(statement))


@pytest.mark.parametrize("start", ["empty", "release"])
def test_servers_that_start_together_upgrade_once(app, database, release, start):
    drop_tables(database) if start == "empty" else load(database, release)
    servers = [Database(app.config["DATABASE_URL"]) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Database.migrate, servers))
    for server in servers:
        server.close()
    assert len(rows(app, heroes)) == (8 if start == "release" else 0)


def test_tables_from_a_later_release_are_left_alone(app, database, player):
    run(app, text("UPDATE alembic_version SET version_num = 'later'"))
    before = everything(app)
    database.migrate()
    assert everything(app) == before
    assert run(app, text("SELECT version_num FROM alembic_version")) == [("later",)]


def test_the_first_revision_makes_the_first_releases_tables(database, release):
    with database.writing() as connection:
        load_case(connection, release)
        released = reflect(connection)
        released.drop_all(connection)
        migrations.upgrade(connection, "0001")
        assert compare_metadata(MigrationContext.configure(connection), released) == []


def test_a_site_that_starts_without_its_database_opens_when_that_arrives(tmp_path):
    folder = tmp_path / "unmounted"
    app = create_app({"SECRET_KEY": "test", "DATABASE_URL": f"sqlite:///{folder / 'saves'}"})
    assert app.test_client().get("/healthz").status_code == 503
    assert "does not answer" in app.test_cli_runner().invoke(args="init-db").output
    folder.mkdir()
    assert Visitor(app).roll_hero().worked
    app.extensions["database"].close()


def test_a_file_that_is_no_database_is_an_outage_and_is_left_alone(tmp_path):
    (path := tmp_path / "saves").write_text(text := "Not a database. " * 100)
    app = create_app({"SECRET_KEY": "test", "DATABASE_URL": f"sqlite:///{path}"})
    assert Visitor(app).roll_hero().status == 503
    assert path.read_text() == text
