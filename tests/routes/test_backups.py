"""A backup holds the whole save, and no edit to one can break a page."""

import copy
import io
import json
import random
from itertools import cycle, islice

import pytest

from app.blueprints.saves.session_parts import PART_CHECKS, SESSION_TYPES
from app.formats import saves
from app.formats.backup import limits, read_backup, reader
from app.formats.saves import DRAFT
from app.formats.text import Unreadable
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.storage.tables import lists, metadata, words
from tests.routes.test_saves import backup_of, make_list, restore
from tests.storage.keep_saves import MAX_STEPS, play, step_through_dungeon
from tests.storage.old_databases import CASES, load_case, read_case
from tests.storage.rows import everything, names_on_roster, rows
from tests.visitor import Visitor, filled

NOT_BACKED_UP = {
    "cookies": "a way in, not a game",
    "keys": "a way in, not a game",
    "damaged_saves": "has a download of its own",
    "lab_links": "holds copies of other players' heroes",
    "class_list_drafts": "not saved yet, and gone in a day",
}
# Columns that the place of storage decides, or that the comparison takes apart.
VARYING = {"id", "player", "revision", "expires", "key_salt", "key_hash", "current_hero", "hero"}
BOOKKEEPING = {"csrf_token", "_flashes", *SESSION_TYPES.keys() - PART_CHECKS.keys()}
ODD_VALUES = (None, -1, 0, 1, 5, 10**12, 10**30, "", "boss", "\x00", True, False, [], {}, [[0]])
DELETE = object()


@pytest.fixture
def veteran(app, visitor):
    """A player who is in the middle of everything."""
    case = read_case(saves.FORMAT)
    with app.extensions["database"].writing() as connection:
        load_case(connection, case)
    assert app.test_cli_runner().invoke(args="init-db").exit_code == 0
    visitor.client.set_cookie("tavern", case["cookie"])
    return visitor


def comparable(row):
    values = {name: value for name, value in row._asdict().items() if name not in VARYING}
    if "save" in values:
        values["save"] = saves.read_save(values["save"])
        values["save"].get("adventure", {}).pop("id", None)
    if "session" in values:
        session = saves.read_save(values["session"])
        values["session"] = {key: session[key] for key in session.keys() - BOOKKEEPING}
    return json.dumps(values, sort_keys=True)


def whole_save(app):
    tables = [table for table in metadata.sorted_tables if table.name not in NOT_BACKED_UP]
    return {table.name: sorted(map(comparable, rows(app, table))) for table in tables}


def forget(visitor):
    play(visitor, "/saves/forget", ("/saves/forget", {}))


def read(data):
    return read_backup(SRD, data, PART_CHECKS, max_heroes=100, max_lists=200)


@pytest.mark.slow
def test_restoring_undoes_forget_me_in_every_table(app, veteran):
    """A new table or part of the session fails here until it is in the saved case and a backup."""
    before, backup, in_play = whole_save(app), backup_of(veteran), veteran.character
    assert all(before.values())
    assert SESSION_TYPES.keys() - BOOKKEEPING <= veteran.save.keys()
    forget(veteran)
    assert not any(everything(app).values())
    for _ in range(2):
        assert restore(veteran, backup).worked
        assert (whole_save(app), veteran.character) == (before, in_play)


@pytest.mark.slow
def test_a_backup_restores_in_another_tavern(app, veteran, monkeypatch):
    backup, before = backup_of(veteran), whole_save(app)
    forget(veteran)
    monkeypatch.setitem(app.config, "SECRET_KEY", "another")
    assert "1 list had to take a new code" in restore(veteran, backup).text
    assert whole_save(app)["heroes"] == before["heroes"]


@pytest.mark.slow
@pytest.mark.parametrize(("hit_points", "score"), [(999, 30), (10, 8)])
def test_every_step_of_a_dungeon_run_can_be_restored(player, hit_points, score):
    player.quick_hero("Delver", "dwarf", "druid", 5)
    player.change(**dict.fromkeys(ABILITIES[:3], score))
    kinds = cycle(["trap", "runes", "treasure", "rest", "obstacle"])
    for _ in range(MAX_STEPS // 5):
        player.change(HP=[hit_points] * 2)
        step_through_dungeon(player, next(kinds))
        backup, save = read(backup_of(player)), player.save
        assert backup.left_out == []
        assert backup.heroes[-1][:2] == (save["character"], save["adventure"])


def test_a_backup_does_not_spell_out_a_word_in_play(veteran):
    secrets = [seat["round"]["puzzle"]["word"] for seat in veteran.save["words"]["seats"].values()]
    backup = backup_of(veteran)
    runs = [hero.adventure["run"] for hero in read(backup).heroes]
    secrets += [word for run in runs if run for word in run["words"]]
    assert len(secrets) > 2
    assert not [word for word in secrets if f'"{word}"'.encode() in backup]


def test_a_player_with_no_hero_has_a_backup_too(app, visitor):
    code = make_list(visitor)
    assert visitor.get("/saves").soup.select("a[href='/saves/backup.json']")
    backup = backup_of(visitor)
    forget(visitor)
    assert "Class lists restored: 1." in restore(visitor, backup).text
    play(Visitor(app), f"/class/{code}", (f"/class/{code}/new", {}))


def test_a_list_whose_code_is_in_use_is_restored_as_a_copy(app, visitor):
    code, stranger = make_list(visitor), Visitor(app)
    assert "new code" in restore(stranger, backup_of(visitor)).text
    assert (len(rows(app, lists)), len(rows(app, words))) == (2, 4)
    assert stranger.get(f"/lists/{code}").status != 200


def test_an_edited_backup_cannot_choose_a_code(app, visitor):
    code = make_list(visitor)
    assert restore(Visitor(app), backup_of(visitor).replace(code.encode(), b"DDDDDD")).worked
    assert "DDDDDD" not in [row.code for row in rows(app, lists)]


def test_restoring_does_not_count_word_games_twice(visitor):
    play(visitor, "/hangman", ("/hangman/new", {}), ("/hangman/give-up", {}))
    backup = backup_of(visitor)
    play(visitor, "/hangman", ("/hangman/new", {}), ("/hangman/give-up", {}))
    restore(visitor, backup)
    assert visitor.save["words"]["seats"]["hangman"]["record"]["played"] == 2


def test_restoring_does_not_reopen_the_daily_word(visitor):
    play(visitor, "/hangman", ("/hangman/daily", {}))
    backup = backup_of(visitor)
    play(visitor, "/hangman", ("/hangman/give-up", {}))
    restore(visitor, backup)
    assert visitor.get("/hangman").mark("outcome") == "lost"


def test_a_format_1_backup_marks_nobody_as_imported(visitor):
    assert restore(visitor, (CASES / "backup-1.json").read_bytes()).worked
    assert visitor.save["adventure"]["marks"] == []


def test_an_older_backup_is_upgraded_as_a_save_is(player, monkeypatch):
    def count_a_raising(save):
        if "adventure" in save:
            save["adventure"]["raisings"] += 1

    backup = backup_of(player)
    monkeypatch.setitem(saves.UPGRADES, saves.FORMAT, count_a_raising)
    monkeypatch.setattr(saves, "FORMAT", reader.FORMAT + 1)
    assert read(backup).heroes[0].adventure["raisings"] == 1


@pytest.mark.slow
def test_twenty_heroes_at_their_limits_in_chinese_are_one_file(app, player):
    items = [f"{chr(0x4E00 + number)}{'龍' * 79}" for number in range(1000)]
    extras = [{"kind": "spell", "name": name[:60], "text": "龍" * 1000} for name in items[:40]]
    for number in range(20):
        if number:
            player.roll_hero()
        player.change(Name=items[number][:40], Inventory=items, Extras=extras, Notes="龍" * 5000)
    backup, phone = backup_of(player), Visitor(app)
    assert len(backup) > 7_000_000
    assert restore(phone, backup).worked
    assert (len(names_on_roster(phone)), phone.character) == (20, player.character)


@pytest.mark.slow
@pytest.mark.parametrize(("limit", "value"), [("MAX_BYTES", 28_000), ("MAX_TOKENS", 4_000)])
def test_a_save_too_big_for_one_file_is_several(app, veteran, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    before, page = whole_save(app), veteran.get("/saves/backup.json")
    links = [link["href"] for link in page.soup.select("main li a")]
    files = [veteran.client.get(link).data for link in links]
    assert (page.status, len(files) > 1) == (300, True)
    assert veteran.get(f"/saves/backup.json?file={len(files) + 1}").status == 404
    forget(veteran)
    assert all(restore(veteran, file).worked for file in reversed(files))
    assert whole_save(app) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_backup_that_an_editor_saved_again_restores(player, encoding):
    player.change(Name="Zoë")
    backup = backup_of(player)
    document = json.loads(backup) | {"format": float(saves.FORMAT)}
    resaved = json.dumps(document, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read(resaved.encode(encoding)) == read(backup)


@pytest.mark.parametrize("field", ["file", "text"])
def test_import_sends_a_backup_to_the_right_page(player, field):
    for backup in (backup_of(player) + b" " * 2**20, (CASES / "backup-1.json").read_bytes()):
        given = (io.BytesIO(backup), "backup.json") if field == "file" else backup.decode()
        player.get("/character/import")
        page = player.submit("/character/import", **{field: given})
        assert (page.status, "This is a backup" in page.alert) == (422, True)
        assert page.soup.main.select("a[href='/saves#backup']")


def test_a_damaged_part_is_named_and_the_rest_is_restored(app, veteran):
    backup, phone = json.loads(backup_of(veteran)), Visitor(app)
    backup["session"]["hall"][0]["danger"] = 9
    backup["heroes"][1]["adventure"]["run"]["floor"] = 9
    backup["lists"][0]["game"] = "chess"
    text = restore(phone, json.dumps(backup).encode()).text
    assert "left out: Delver’s fight and dungeon run; the hall of fame; class list 1." in text
    restored = read(backup_of(phone))
    assert (len(restored.heroes), restored.heroes[1].adventure["hirings"]) == (8, 1)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("heroes", 6, "adventure", "fight", "state", "fighters", 1, "hp"), [0, 0]),
        (("heroes", 6, "adventure", "waiting"), ["dragon"]),
        (("heroes", 7, "adventure", "cart"), {"moon": 1}),
        (("session", DRAFT, "other_scores"), {"points": {"Strength": 99}}),
        (("session", "words", "seats", "hangman", "round", "puzzle", "lives"), "six"),
        (("lists", 0, "words", 0, "plays"), 2**31),
        (("lists", 0, "words", 0, "clue"), "\x00"),
    ],
)
def test_a_value_that_would_fail_later_is_left_out(place, value):
    backup = json.loads((CASES / f"backup-{saves.FORMAT}.json").read_bytes())
    assert len(read(edited(backup, place, value)).left_out) == 1


def paths_in(value, path=()):
    """Yield the path to every value, but only into the first entries of a long list."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def edits_of(backup):
    """Yield a file for each odd value at each place, with only the hero or part that it edits."""
    parts = [{"heroes": [hero]} for hero in backup["heroes"]]
    parts += [{"session": {key: value}} for key, value in backup["session"].items()]
    for part in (*parts, {"lists": backup["lists"]}, {"parties": backup["parties"]}):
        for path in paths_in(part):
            if path[0] != "heroes" or path[2:3] in (
                ("adventure",),
                ("sharing",),
                ("HP",),
                ("Dead",),
            ):
                yield from ((part, path, value) for value in (DELETE, *ODD_VALUES))


def edited(part, path, value):
    document = parent = copy.deepcopy(part)
    for key in path[:-1]:
        parent = parent[key]
    if value is DELETE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return json.dumps({"format": saves.FORMAT, "heroes": []} | document).encode()


def rooms_for(app, path):
    if path[0] == "heroes":
        return ["/combat", "/dungeon", "/combat", "/dungeon", "/shop", "/inn"]
    classes = [f"/{room}/{row.code}" for row in rows(app, lists) for room in ("class", "lists")]
    classes += [f"/lists/{row.code}/teams" for row in rows(app, lists)][-1:]
    return ["/dungeon/hall", "/character/guided", "/snowman", "/hangman", "/words", *classes[-5:]]


def visit_and_press(visitor, room):
    """Open a room and send its first form. In tests, an error that would be a 500 is raised."""
    page = visitor.get(room)
    if form := page.soup.select_one("main form[method=post]"):
        button = form.select_one("button[name]:not([disabled])")
        pressed = {button["name"]: button.get("value", "")} if button else {}
        page = visitor.post(form["action"], filled(form) | pressed)
    assert "Ink has been spilt" not in page.response.text


def is_accepted(data):
    try:
        return not read(data).left_out
    except Unreadable:
        return False


@pytest.mark.slow
def test_no_edit_to_a_backup_breaks_a_page(app, veteran):
    edits = list(edits_of(json.loads(backup_of(veteran))))
    random.Random(1).shuffle(edits)
    accepted = (edit for edit in edits if is_accepted(edited(*edit)))
    for part, path, value in islice(accepted, 30):
        phone = Visitor(app)
        assert restore(phone, edited(part, path, value)).worked, (path, value)
        for room in rooms_for(app, path):
            visit_and_press(phone, room)
