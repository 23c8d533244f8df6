import json

import pytest

from app.formats import saves
from tests.storage.rows import hero_row, names_on_roster, player_row


def knight(save):
    if "character" in save:
        save["character"]["Name"] = f"Sir {save['character']['Name']}"


def shout(save):
    if "character" in save:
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


def test_sessions_and_heroes_upgrade_on_load_and_only_once(visitor, monkeypatch):
    player = visitor
    monkeypatch.setattr(saves, "FORMAT", 1)
    player.roll_hero("Aka")
    player.roll_hero("Bo")
    move_on_to_format_3(monkeypatch)
    assert names_on_roster(player) == names_on_roster(player) == ["SIR AKA", "SIR BO"]
    assert json.loads(player_row(player).session)["format"] == 3
    assert json.loads(hero_row(player.app, "SIR BO").save)["format"] == 3
