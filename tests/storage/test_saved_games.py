"""Games saved in each format, opened by the current code. keep_saves.py makes the files."""

import io
import json

import pytest

from app.blueprints.saves.session_parts import SESSION_TYPES
from app.formats import saves
from app.formats.hero_file import writer
from app.rules.content import SRD
from app.storage.recovery import repair
from tests.storage.keep_saves import play, step_through_dungeon
from tests.storage.old_databases import CASES, load_case, read_case
from tests.storage.rows import names_on_roster, player_row
from tests.visitor import Visitor

HEROES = 8
every_file_format = pytest.mark.parametrize("version", range(1, writer.FORMAT + 1))


@pytest.fixture(params=range(1, saves.FORMAT + 1))
def case(request, app):
    """Put an old database in place, as if saved just now, and bring it up to date."""
    case = read_case(request.param)
    with app.extensions["database"].writing() as connection:
        load_case(connection, case)
    assert app.test_cli_runner().invoke(args="init-db").exit_code == 0
    return case


@pytest.fixture
def player(case, visitor):
    visitor.client.set_cookie("tavern", case["cookie"])
    return visitor


def switch_to(player, name):
    cards = player.get("/roster").soup.select("[data-hero]")
    hero_id = next(card["data-hero"] for card in cards if card.bdi.get_text() == name)
    assert player.submit(f"/roster/{hero_id}/switch").worked


def upload(visitor, page, path, name):
    play(visitor, page, (path, {"file": (io.BytesIO((CASES / name).read_bytes()), name)}))


def test_the_key_opens_every_hero_and_nothing_looks_damaged(app, case, player):
    play(phone := Visitor(app), "/saves/open", ("/saves/open", {"key": case["key"]}))
    assert len(names_on_roster(phone)) == HEROES
    player_id = player_row(player).id
    with app.extensions["database"].writing() as connection:
        assert not repair(SRD, connection, player_id, SESSION_TYPES)


def test_every_part_of_the_session_can_be_checked_and_merged(player):
    assert player.save.keys() - {"csrf_token", "character", "adventure"} <= SESSION_TYPES.keys()


def test_the_cart_is_checked_out(player):
    play(player, "/shop", ("/shop/checkout", {}))
    assert player.character["Purse"] == 50_000 - 2 * 200


@pytest.mark.parametrize("name", ["Duellist", "Hunter"])
def test_the_fight_goes_on(player, name):
    switch_to(player, name)
    assert player.get("/combat").mark("round") == "1"
    assert player.submit("/combat/round").mark("round") == "2"


@pytest.mark.parametrize("name", ["Duellist", "Hunter"])
def test_the_stored_log_is_shown_beside_new_lines(player, name):
    switch_to(player, name)
    stored = player.save["adventure"]["fight"]["log"]
    player.submit("/combat/round")
    shown = player.get("/combat/log").soup.get_text()
    assert stored
    assert [it for it in stored if it["text"] not in shown or it["sums"] not in shown] == []


@pytest.mark.parametrize("name", ["Delver", "Lockpick", "Ambushed"])
def test_the_dungeon_run_goes_on(player, name):
    switch_to(player, name)
    before = player.save["adventure"]["run"]
    assert all(step_through_dungeon(player).worked for _ in range(3))
    assert before["underground"]
    assert player.save["adventure"]["run"] != before


def test_the_victor_is_in_the_hall_and_the_dead_can_be_raised(player):
    assert "Victor" in player.get("/dungeon/hall").text
    switch_to(player, "Ghost")
    play(player, "/temple", ("/temple", {}))
    assert not player.character["Dead"]


def test_the_guided_hero_is_still_half_built(player):
    assert player.get("/character/guided").fields("/character/guided/race")["race"] == "elf"
    assert player.submit("/character/guided/race").worked


def test_the_word_games_and_the_lesson_go_on(case, player):
    for room in ("/snowman", "/hangman", f"/class/{case['class_code']}"):
        before = player.get(room).mark("word"), player.page.mark("lives")
        page = player.submit(f"{room}/guess", letter="o")
        assert page.worked
        assert (page.mark("word"), page.mark("lives")) != before


def test_an_open_page_of_the_lesson_plays_on_and_the_other_word_is_next(case, player):
    room, saved = f"/class/{case['class_code']}", player.save["words"]
    first = saved["lessons"][case["class_code"]]["round"]["puzzle"]["word"]
    turn = saved["turns"].get(case["class_code"]) or saved["turns"]["class"]
    player.get(room)
    assert player.submit(f"{room}/give-up", turn=turn).worked
    assert "Word 2 of 2" in player.submit(f"{room}/new").text
    second = player.submit(f"{room}/give-up").mark("word").lower()
    assert ({first, second}, "All done" in player.page.text) == ({"otter", "heron"}, True)


def test_the_teacher_still_keeps_the_list_and_its_successors_draft(case, player):
    assert "otter" in player.get(f"/lists/{case['class_code']}/words").text
    assert player.get("/lists/preview").mark("entry") == "badger"


@every_file_format
def test_the_hero_file_imports(visitor, version):
    upload(visitor, "/character/import", "/character/import", f"hero-{version}.json")
    character = visitor.character
    assert (character["Name"], character["Notes"]) == ("Zoë the Shopper", "Owes 5 gp.\nTo 李.")
    play(visitor, "/combat", ("/combat/start", {"opponent": "goblin"}), ("/combat/round", {}))


@every_file_format
def test_the_hero_file_is_written_again_with_all_that_it_held(visitor, version):
    upload(visitor, "/character/import", "/character/import", f"hero-{version}.json")
    kept = json.loads((CASES / f"hero-{version}.json").read_bytes())
    again = json.loads(visitor.client.get("/character.json").data)
    again["sheet"] = {key: again["sheet"][key] for key in kept["sheet"]}
    assert json.dumps(again) == json.dumps(kept)


@pytest.mark.parametrize("version", range(1, saves.FORMAT + 1))
def test_the_backup_restores_and_a_second_time_adds_nobody(visitor, version):
    for _ in range(2):
        upload(visitor, "/saves", "/saves/restore", f"backup-{version}.json")
        assert "left out" not in visitor.page.text
        assert len(names_on_roster(visitor)) == HEROES


def test_a_backup_of_heroes_who_have_seen_play_matches_them(player):
    backup = io.BytesIO(player.client.get("/saves/backup.json").data)
    play(player, "/saves", ("/saves/restore", {"file": (backup, "backup.json")}))
    assert len(names_on_roster(player)) == HEROES
