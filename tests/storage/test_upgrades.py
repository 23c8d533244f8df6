import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import inspect

from app import create_app
from app.formats import saves
from app.storage import migrations
from app.storage.database import Database
from app.storage.tables import metadata, schema_version
from tests.storage.rows import names_on_roster, rows, stored
from tests.visitor import Visitor


def knight(save):
    save["character"]["Name"] = f"Sir {save['character']['Name']}"


def shout(save):
    save["character"]["Name"] = save["character"]["Name"].upper()


def move_on_to_format_3(monkeypatch):
    monkeypatch.setattr(saves, "FORMAT", 3)
    monkeypatch.setattr(saves, "UPGRADES", {1: knight, 2: shout})


def test_every_older_format_has_its_step():
    assert list(saves.UPGRADES) == list(range(1, saves.FORMAT))


@pytest.mark.parametrize(("version", "name"), [(1, "SIR BO"), (2, "BO"), (3, "Bo")])
def test_a_save_takes_the_steps_after_its_own_format_in_order(monkeypatch, version, name):
    move_on_to_format_3(monkeypatch)
    text = json.dumps({"format": version, "character": {"Name": "Bo"}})
    assert saves.read_save(text) == {"character": {"Name": name}}


def test_a_save_that_a_step_cannot_take_is_damaged(monkeypatch):
    move_on_to_format_3(monkeypatch)
    with pytest.raises(saves.DamagedSave):
        saves.read_save('{"format": 1, "character": 7}')


def test_sessions_and_resting_heroes_upgrade_on_load_and_only_once(visitor, monkeypatch):
    player = visitor
    monkeypatch.setattr(saves, "FORMAT", 1)
    player.roll_hero("Aka")
    player.roll_hero("Bo")
    move_on_to_format_3(monkeypatch)
    assert names_on_roster(player) == names_on_roster(player) == ["SIR AKA", "SIR BO"]
    assert json.loads(stored(player).save)["format"] == 3


def drop_tables(app):
    with app.extensions["database"].writing() as connection:
        metadata.drop_all(connection)


def init_db(app):
    assert app.test_cli_runner().invoke(args="init-db").output == "The tables are ready.\n"


def test_init_db_takes_each_step_once_and_keeps_the_heroes(app, player, monkeypatch):
    steps = ["ALTER TABLE cookies ADD COLUMN crumbs TEXT", "ALTER TABLE cookies DROP COLUMN crumbs"]
    for taken, has_crumbs in ((1, True), (1, True), (2, False), (0, False), (2, False)):
        due = [lambda connection, sql=sql: connection.exec_driver_sql(sql) for sql in steps[:taken]]
        monkeypatch.setattr(migrations, "STEPS", due)
        init_db(app)
        with app.extensions["database"].reading() as connection:
            columns = [column["name"] for column in inspect(connection).get_columns("cookies")]
        assert ("crumbs" in columns) == has_crumbs
    assert player.character["Name"] == "Aka"


def test_new_tables_need_none_of_the_steps(app, monkeypatch):
    drop_tables(app)
    monkeypatch.setattr(migrations, "STEPS", [pytest.fail])
    init_db(app)
    assert rows(app, schema_version) == [(1,)]


def test_servers_that_start_together_make_the_tables_once(app):
    drop_tables(app)
    databases = [Database(app.config["DATABASE_URL"]) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Database.make_tables, databases))
    for database in databases:
        database.close()
    assert rows(app, schema_version) == [(len(migrations.STEPS),)]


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
