"""Each hero's row, and which rows a request reads and writes."""

import re
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from app.rules.core.refusal import Refusal
from app.storage.roster import Roster
from app.storage.tables import heroes
from tests.storage.rows import hero_row, open_session, player_row, rows
from tests.visitor import Visitor


@pytest.fixture
def player(player):
    """Aka is on the roster, and Bo is current."""
    player.roll_hero("Bo")
    return player


@contextmanager
def recorded_statements():
    statements = []

    def record(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", record)
    try:
        yield statements
    finally:
        event.remove(Engine, "before_cursor_execute", record)


def writes(statements):
    matches = (re.match(r"(UPDATE|INSERT INTO|DELETE FROM) \w+", it) for it in statements)
    return [match[0] for match in matches if match]


def test_every_hero_has_a_row_and_the_players_row_names_the_current_one(app, player):
    owner = player_row(player)
    assert [(row.player, row.revision) for row in rows(app, heroes)] == [(owner.id, 1)] * 2
    assert owner.current_hero == hero_row(app, "Bo").id == player.save["adventure"]["id"]
    assert re.fullmatch("[0-9a-f]{16}", owner.current_hero)
    assert "Bo" not in owner.session


def test_a_page_reads_the_player_and_the_hero_in_one_query(player):
    with recorded_statements() as statements:
        assert player.get("/shop").soup.select_one("#who bdi").text == "Bo"
    assert len(statements) == 1


def test_a_round_writes_only_the_current_heros_row(app, player):
    player.change(HP=[200, 200])
    player.get("/combat")
    player.submit("/combat/start")
    before = hero_row(app, "Bo").revision
    with recorded_statements() as statements:
        assert player.submit("/combat/round").worked
    assert writes(statements) == ["UPDATE heroes"]
    assert (hero_row(app, "Aka").revision, hero_row(app, "Bo").revision) == (1, before + 1)


def test_a_word_game_writes_only_the_players_row(player):
    player.get("/snowman")
    with recorded_statements() as statements:
        assert player.submit("/snowman/new").worked
    assert set(writes(statements)) == {"UPDATE players"}


def test_a_switch_changes_no_heros_row(app, player):
    before, aka = rows(app, heroes), hero_row(app, "Aka").id
    player.get("/roster")
    assert player.submit(f"/roster/{aka}/switch").worked
    assert (rows(app, heroes), player_row(player).current_hero) == (before, aka)


def test_changes_on_both_sides_of_a_switch_are_stored(app, player):
    session, aka = open_session(player), hero_row(app, "Aka").id
    with session.locked():
        session["character"]["XP"] = 1
        Roster(session).switch_to(aka).character["XP"] = 2
    stored = Roster(open_session(player)).all_heroes()
    assert [(hero.name, hero.character["XP"]) for hero in stored] == [("Aka", 2), ("Bo", 1)]


def test_a_summary_follows_its_heros_changes(app, player):
    player.change(HP=[9, 0])
    player.roll_hero("Cy")
    aka, bo = hero_row(app, "Aka").id, hero_row(app, "Bo").id
    player.get(f"/roster/{aka}/rename")
    player.submit(f"/roster/{aka}/rename", name="Di")
    summaries = Roster(open_session(player)).summaries()
    assert summaries == [(aka, "Di", "fighter", True), (bo, "Bo", "fighter", False)]
    assert hero_row(app, "Di").revision == 2


def test_another_players_hero_is_not_found_by_id(app, player):
    (stranger := Visitor(app)).roll_hero("Cy")
    with pytest.raises(Refusal, match="no longer on your roster"):
        Roster(open_session(stranger)).find(hero_row(app, "Aka").id)


def test_a_hero_put_straight_into_a_new_session_gets_a_row(app, player):
    save = player.save
    with (newcomer := Visitor(app)).session() as session:
        session["character"] = save["character"] | {"Name": "Cy"}
        session["adventure"] = save["adventure"] | {"id": "0" * 16}
    assert hero_row(app, "Cy").player == player_row(newcomer).id
    assert newcomer.character["Name"] == "Cy"
