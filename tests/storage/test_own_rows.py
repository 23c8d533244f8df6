"""A player's own rows follow them everywhere, and changes to them reach every hero."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace
from sqlalchemy import Engine, event, update

from app.formats.backup import limits
from app.rules.builder.creation import quick_character
from app.rules.builder.draft import new_draft
from app.rules.content import SRD
from app.rules.core.caching import BUDGET
from app.rules.core.refusal import Refusal
from app.rules.own_content.renaming import copy_of
from app.rules.own_content.rows import blank_row
from app.storage import players, tables
from app.storage.sessions import player_session
from app.web.heroes import add_hero, current_hero, roster
from app.web.own_content import adopt_extra, delete_row, heroes_using, save_row
from tests.routes.test_saves import backup_of, restore
from tests.storage.keep_saves import play, step_through_dungeon
from tests.storage.rows import rows
from tests.visitor import Visitor

MOTH = blank_row(SRD, "race", "moth")
BRAWLER = copy_of(SRD.classes["barbarian"], "brawler")


@contextmanager
def in_move(visitor):
    """Run a block as one of the visitor's moves."""
    visitor.get("/character/quick")
    cookie = {"Cookie": f"tavern={visitor.client.get_cookie('tavern').value}"}
    with visitor.app.test_request_context(headers=cookie), player_session().locked():
        yield


def with_moth(visitor, name="Aka", **changes):
    with in_move(visitor):
        save_row(replace(MOTH, **changes))
        save_row(BRAWLER)
    assert visitor.quick_hero(name, "moth", "brawler", 3).worked
    return visitor


def races_and_speeds(visitor):
    with in_move(visitor):
        races = [(hero.name, hero.character["Race"]) for hero in roster()]
        known = player_session().compendium.races
        return [(name, race, known[race].speed) for name, race in races]


@pytest.fixture
def owner(visitor):
    return with_moth(visitor)


def test_rows_are_the_players_alone_and_outlive_the_cache(app, owner):
    BUDGET.clear()
    assert "moth" in owner.get("/character").text.lower()
    assert "moth" not in Visitor(app).get("/character/quick").text.lower()


def test_a_page_takes_one_query_once_the_rows_are_cached(owner):
    owner.get("/character")
    queries = []

    def count(_connection, _cursor, statement, *_):
        queries.append(statement)

    event.listen(Engine, "before_cursor_execute", count)
    owner.get("/character")
    event.remove(Engine, "before_cursor_execute", count)
    assert not [query for query in queries if "own_content.save" in query]
    assert len([query for query in queries if "own_content" in query]) == 1


def test_a_refused_move_stores_no_row(owner):
    def edit_and_refuse():
        with in_move(owner):
            save_row(replace(MOTH, speed=50))
            raise Refusal("No.")

    with pytest.raises(Refusal):
        edit_and_refuse()
    assert races_and_speeds(owner) == [("Aka", "moth", 30)]


def test_a_change_reaches_every_hero_who_uses_the_row_and_the_draft(owner):
    owner.quick_hero("Bo", "elf")
    owner.quick_hero("Cy", "moth")
    with in_move(owner):
        player_session()["draft"] = new_draft() | {"race": "moth"}
        assert [hero.name for hero in heroes_using("race", "moth")] == ["Aka", "Cy"]
        sentences = save_row(replace(MOTH, name="owl", bonuses={"Strength": 2}), "moth")
    assert sentences == ["Aka: Strength 15 is now 17.", "Cy: Strength 15 is now 17."]
    assert [race for _, race, _ in races_and_speeds(owner)] == ["owl", "elf", "owl"]
    assert owner.save["draft"]["race"] == "owl"


def test_a_drafts_further_class_follows_a_rename_and_a_deletion(owner):
    with in_move(owner):
        player_session()["draft"] = new_draft() | {"further": {"brawler": 2, "rogue": 1}}
        save_row(replace(BRAWLER, name="bruiser"), "brawler")
        assert player_session()["draft"]["further"] == {"bruiser": 2, "rogue": 1}
        delete_row("class", "bruiser")
    assert owner.save["draft"]["further"] == {"rogue": 1}


@pytest.mark.parametrize("opponent", ["ogre", "1"])
@pytest.mark.parametrize(
    "change",
    [
        lambda: save_row(replace(BRAWLER, name="bruiser"), "brawler"),
        lambda: save_row(replace(BRAWLER, features=())),
        lambda: delete_row("class", "brawler") + delete_row("race", "moth"),
    ],
)
def test_a_fight_goes_on_after_a_change(owner, opponent, change):
    owner.change(HP=[200, 200])
    play(owner, "/combat", ("/combat/start", {"opponent": opponent}), ("/combat/round", {}))
    with in_move(owner):
        change()
    play(owner, "/combat", ("/combat/round", {}))
    assert owner.save["adventure"]["fight"]["round"] == 2
    assert "Damaged" not in restore(Visitor(owner.app), backup_of(owner)).text


@pytest.mark.slow
def test_a_dungeon_run_goes_on_after_a_deletion(owner):
    owner.change(HP=[200, 200])
    play(owner, "/dungeon", ("/dungeon/enter", {}))
    step_through_dungeon(owner)
    with in_move(owner):
        delete_row("class", "brawler")
        delete_row("race", "moth")
    for _ in range(12):
        assert step_through_dungeon(owner).worked
    assert owner.save["adventure"]["run"]["trail"]


def test_a_sparring_partners_class_can_be_deleted(owner):
    partner = owner.save["adventure"]["id"]
    owner.quick_hero("Bo", level=5)
    play(owner, "/combat", ("/combat/start", {"opponent": f"hero-{partner}"}))
    with in_move(owner):
        delete_row("class", "brawler")
    play(owner, "/combat", ("/combat/round", {}))
    assert owner.save["adventure"]["fight"]["state"]["rival"]["Class"] == "barbarian"


def test_a_key_link_overwrites_no_row(app, owner):
    play(owner, "/saves", ("/saves/key", {}))
    key = owner.page.soup.select_one("#key-link")["value"]
    other = with_moth(Visitor(app), "Bo", speed=40)
    play(other, "/saves/open", ("/saves/open", {"key": key}))
    assert races_and_speeds(owner) == [("Aka", "moth", 30), ("Bo", "moth (2)", 40)]
    assert len(rows(app, tables.own_content)) == 1


def test_a_backup_restores_all_that_forget_me_deletes(app, owner):
    character, backup = owner.character, backup_of(owner)
    assert "the 2 entries of your own" in owner.get("/saves/forget").text
    owner.submit("/saves/forget")
    assert rows(app, tables.own_content) == []
    assert "Entries of your own restored: 2." in restore(owner, backup).text
    assert owner.character == character
    assert backup_of(owner).split(b'"rows"')[1] == backup.split(b'"rows"')[1]


def test_a_backup_overwrites_no_row_and_adds_nothing_twice(app, owner):
    backup = backup_of(with_moth(Visitor(app), "Bo", speed=40))
    assert "so have new names: moth (2)." in restore(owner, backup).text
    restore(owner, backup)
    assert races_and_speeds(owner) == [("Aka", "moth", 30), ("Bo", "moth (2)", 40)]


def test_each_file_of_a_large_backup_restores_its_multiclass_hero(app, owner, monkeypatch):
    with in_move(owner):
        compendium = player_session().compendium
        add_hero(quick_character(compendium, "Bo", "moth", "brawler", 3, {"warlock": 2}, True))
    monkeypatch.setattr(limits, "MAX_BYTES", len(backup_of(owner)) - 1)
    other = Visitor(app)
    restore(other, owner.client.get("/saves/backup.json?file=2").data)
    assert other.character == owner.character


def test_rows_expire_with_their_player(app, owner):
    with app.extensions["database"].writing() as connection:
        connection.execute(update(tables.players).values(expires=0))
        players.prune(connection, limit=10)
    assert rows(app, tables.own_content) == []


def test_damaged_rows_are_set_aside_and_other_heroes_play_on(app, owner):
    owner.quick_hero("Bo")
    with app.extensions["database"].writing() as connection:
        connection.execute(update(tables.own_content).values(digest="x", save="{"))
    assert owner.get("/character").status == 409
    assert "Bo" in owner.get("/character").text
    assert len(rows(app, tables.damaged_saves)) == 2


@pytest.mark.parametrize(("kind", "key"), [("feature", "added feats"), ("spell", "added spells")])
def test_an_entry_from_another_book_becomes_an_own_row(player, kind, key):
    player.change(Extras=[{"kind": kind, "name": "Moth Light", "text": "It <b>glows</b>."}])
    with in_move(player):
        row = adopt_extra(current_hero(), 0)
    assert (row.name, row.summary) == ("moth light", "It <b>glows</b>.")
    assert (player.character["Extras"], player.character["Choices"][key]) == ([], ["moth light"])
    assert "It <b>glows</b>." in player.get("/character").text
