import io
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from app.formats.backup import MAX_BYTES
from app.rules.adventure.dungeon.run import Deeds
from app.rules.adventure.roster import merge_halls
from app.storage import devices, roster
from app.storage.tables import damaged_saves, players
from tests.storage.rows import (
    cookie_of,
    days_left,
    everything,
    names_on_roster,
    rows,
    second_tab,
    store,
)
from tests.visitor import Visitor


@pytest.fixture
def phone(app):
    return Visitor(app)


def shown_link(page):
    return page.soup.select_one("#key-link")["value"]


def key_link(visitor):
    visitor.get("/saves")
    return shown_link(visitor.submit("/saves/key"))


def key_form(visitor, key):
    return visitor.get("/saves/open").fields("/saves/open", key=key)


def use_key(visitor, key):
    return visitor.post("/saves/open", key_form(visitor, key))


def make_list(teacher):
    teacher.get("/lists/new")
    teacher.submit("/lists/new", words="otter\nheron")
    return teacher.submit("/lists/save").mark("code")


def share_list(teacher, code, colleague):
    key = teacher.get(f"/lists/{code}").soup.select_one("#private-link")["value"]
    colleague.get("/lists/open")
    assert colleague.submit("/lists/open", key=key).worked


def backup_of(visitor):
    return visitor.client.get("/saves/backup.json").data


def restore(visitor, data):
    visitor.get("/saves")
    return visitor.submit("/saves/restore", file=(io.BytesIO(data), "backup.json"))


def crowd(visitor, size):
    """Bring the roster up to a size with namesakes of its first hero."""
    backup = json.loads(backup_of(visitor))
    first = backup["heroes"][0]
    backup["heroes"] = [first | {"Name": f"{first['Name']} {n}"} for n in range(1, size)]
    assert restore(visitor, json.dumps(backup).encode()).worked


def at_once(*posts):
    with ThreadPoolExecutor(len(posts)) as pool:
        return list(pool.map(lambda post: post[0].post(*post[1:]), posts))


def test_the_page_says_what_is_stored_and_for_how_long(visitor):
    assert visitor.get("/").soup.footer.select("a[href='/saves']")
    assert all(f"{days} days" in visitor.get("/saves").text for days in (3, 366, 400))


def test_the_secret_is_in_the_fragment_and_is_not_stored(app, player):
    link = urlsplit(key_link(player))
    assert (link.path, link.query, len(link.fragment)) == ("/saves/open", "", 32)
    assert link.fragment not in repr(everything(app)) + player.page.response.request.url


def test_asking_for_a_key_twice_gives_the_same_one(player):
    fields = player.get("/saves").fields("/saves/key")
    assert len({shown_link(player.post("/saves/key", fields)) for _ in range(2)}) == 1


def test_opening_the_link_only_asks(player, phone):
    phone.roll_hero("Bo")
    assert "The hero already here will join it" in phone.get(key_link(player)).text
    assert names_on_roster(phone) == ["Bo"]


@pytest.mark.parametrize("pasted", [str, lambda link: f" {link.partition('#')[2].upper()}\n"])
def test_the_link_or_the_bare_key_opens_the_roster_after_cookies_are_cleared(player, pasted):
    link = key_link(player)
    player.client.delete_cookie("tavern")
    assert use_key(player, pasted(link)).worked
    assert player.character["Name"] == "Aka"


@pytest.mark.parametrize(
    ("key", "advice"),
    [*((key, "key") for key in ("", "0" * 32, "\x00#", "🗝" * 100)), ("🗝" * 5000, "too long")],
    ids=range(5),
)
def test_a_wrong_key_changes_nothing(app, player, key, advice):
    fields, before = key_form(player, key), everything(app)
    page = player.post("/saves/open", fields)
    assert (page.status, advice in page.alert) == (422, True)
    assert everything(app) == before


def test_both_devices_then_share_one_roster(app, player, phone):
    phone.roll_hero("Bo")
    use_key(phone, key_link(player))
    phone.roll_hero("Cy")
    assert names_on_roster(player) == names_on_roster(phone) == ["Aka", "Bo", "Cy"]
    assert len(rows(app, players)) == 1
    assert cookie_of(player) != cookie_of(phone)


def test_ones_own_key_changes_nothing(player):
    link, before = key_link(player), player.save
    assert use_key(player, link).worked
    assert player.save == before


def test_a_hero_comes_along_in_the_middle_of_a_fight(visitor, phone):
    phone.roll_hero("Bo")
    phone.get("/combat")
    phone.submit("/combat/start")
    adventure = phone.save["adventure"]
    use_key(phone, key_link(visitor))
    assert visitor.save["adventure"] == adventure


def test_heroes_are_merged_in_even_past_twenty(player, phone):
    phone.roll_hero("Bo")
    crowd(player, 20), crowd(phone, 20)
    assert use_key(phone, key_link(player)).worked
    assert len(set(names_on_roster(player))) == 40
    assert "Retire 21 to make room" in player.roll_hero("Cy").alert


def test_a_merge_past_the_very_most_is_refused_whole(app, player, phone, monkeypatch):
    monkeypatch.setattr(roster, "MAX_MERGED_HEROES", 1)
    phone.roll_hero("Bo")
    fields, before = key_form(phone, key_link(player)), everything(app)
    assert "That would make 2 heroes" in phone.post("/saves/open", fields).alert
    assert everything(app) == before


def test_halls_of_fame_are_merged(player, phone):
    deeds = dict.fromkeys(Deeds.__annotations__, 1)
    line = {
        "race": "elf",
        "character_class": "bard",
        "level": 5,
        "danger": 1,
        "marks": [],
        "deeds": deeds,
    }
    phone.get("/saves")
    for device, name in ((player, "Aka"), (phone, "Bo")):
        with device.session() as session:
            session["hall"] = [line | {"name": name}]
    use_key(phone, key_link(player))
    assert sorted(line["name"] for line in player.save["hall"]) == ["Aka", "Bo"]


def test_merged_halls_keep_the_best_of_both():
    deeds = dict.fromkeys(Deeds.__annotations__, 1)
    hall = [{"danger": 1, "deeds": deeds | {"defeats": defeats}} for defeats in range(40)]
    assert merge_halls(hall[:30], hall[20:]) == merge_halls(hall[20:], hall[:30]) == hall[:30]


def test_word_game_records_add_up_and_a_word_in_play_comes_along(player, phone):
    for device in (player, phone):
        device.get("/hangman")
        device.submit("/hangman/new")
        device.submit("/hangman/give-up")
    phone.submit("/hangman/new")
    word = phone.save["words"]["seats"]["hangman"]["round"]
    use_key(phone, key_link(player))
    seat = player.save["words"]["seats"]["hangman"]
    assert (seat["record"]["played"], seat["round"]) == (2, word)


def test_a_teachers_lists_come_along_even_one_that_both_devices_keep(player, phone):
    codes = [make_list(phone), make_list(player)]
    share_list(player, codes[1], phone)
    assert use_key(phone, key_link(player)).worked
    assert [player.get(f"/lists/{code}").status for code in codes] == [200, 200]


def test_the_new_devices_own_key_and_companions_follow_it(app, player, phone):
    phone.roll_hero("Bo")
    tablet, later, old_link, link = Visitor(app), Visitor(app), key_link(phone), key_link(player)
    use_key(tablet, old_link)
    use_key(phone, link)
    use_key(later, old_link)
    assert names_on_roster(tablet) == names_on_roster(later) == ["Aka", "Bo"]
    assert shown_link(phone.get("/saves")) == link


def test_a_key_opens_what_is_left_of_a_damaged_save(app, player, phone):
    player.roll_hero("Bo")
    link = key_link(player)
    store(player, "{")
    assert use_key(phone, link).worked
    assert (names_on_roster(phone), len(rows(app, damaged_saves))) == (["Aka", "Bo"], 1)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_devices_that_use_each_others_keys_at_once_end_up_sharing(app, size):
    browsers, names = [Visitor(app) for _ in range(size)], ["Aka", "Bo", "Cy", "Di"][:size]
    for device, name in zip(browsers, names, strict=True):
        device.roll_hero(name)
    links = [key_link(device) for device in browsers]
    posts = [(one, "/saves/open", key_form(one, links[n - 1])) for n, one in enumerate(browsers)]
    # A device that has already been joined finds its form stale.
    assert {page.status for page in at_once(*posts)} <= {200, 400}
    assert all(
        name in names_on_roster(device) for device, name in zip(browsers, names, strict=True)
    )
    assert len(rows(app, players)) < size


def test_a_double_click_on_the_key_loses_nobody(player, phone):
    phone.roll_hero("Bo")
    fields = key_form(phone, key_link(player))
    pages = at_once(*[(second_tab(phone), "/saves/open", fields) for _ in range(4)])
    assert not any("Set-Cookie" in page.response.headers for page in pages)
    assert names_on_roster(phone) == ["Aka", "Bo"]


def test_replacing_the_key_signs_the_other_devices_out(player, phone):
    use_key(phone, old := key_link(player))
    player.get("/saves")
    new = shown_link(player.submit("/saves/key/replace"))
    assert (names_on_roster(player), names_on_roster(phone)) == (["Aka"], [])
    assert use_key(phone, old).status == 422
    assert use_key(phone, new).worked


def test_of_two_devices_that_replace_the_key_at_once_one_keeps_the_roster(player, phone):
    use_key(phone, key_link(player))
    path = "/saves/key/replace"
    at_once(*[(device, path, device.get("/saves").fields(path)) for device in (player, phone)])
    assert sorted(map(names_on_roster, (player, phone))) == [[], ["Aka"]]


def signed_out_by_a_new_key(player, phone):
    use_key(phone, key_link(player))
    phone.get("/saves/forget")
    player.get("/saves")
    return shown_link(player.submit("/saves/key/replace"))


def test_a_browser_that_a_new_key_signed_out_is_told_why(app, player, phone):
    link = signed_out_by_a_new_key(player, phone)
    assert days_left(phone) == 400
    assert phone.get("/").text.count("key link was replaced") == 1
    assert phone.get("/saves").text.count("key link was replaced") == 1
    use_key(phone, link)
    assert "key link was replaced" not in phone.get("/saves").text
    assert (names_on_roster(phone), len(rows(app, players))) == (["Aka"], 1)


def test_browsers_that_were_signed_out_share_nothing(app, player, phone):
    use_key(tablet := Visitor(app), key_link(player))
    use_key(phone, shown_link(player.get("/saves")))
    player.submit("/saves/key/replace")
    phone.roll_hero("Bo")
    assert (names_on_roster(tablet), names_on_roster(player)) == ([], ["Aka"])


@pytest.mark.parametrize("has_played_since", [False, True])
def test_forget_me_in_a_signed_out_browser_says_what_it_leaves(player, phone, has_played_since):
    signed_out_by_a_new_key(player, phone)
    stale = phone.submit("/saves/forget")
    assert (stale.status, "key link was replaced" in stale.text) == (400, True)
    if has_played_since:
        phone.roll_hero("Bo")
    assert "will not be deleted" in phone.get("/saves/forget").text
    text = phone.submit("/saves/forget").text
    assert ("still stored" in text, "are deleted" in text) == (True, False)
    assert names_on_roster(player) == ["Aka"]


@pytest.mark.postgresql
@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_merge_that_waits_on_the_keys_replacement_is_refused(app, player, phone, monkeypatch):
    """SQLite runs one move at a time, so it has no such race."""
    phone.roll_hero("Bo")
    merge = key_form(phone, key_link(player))
    replace = player.get("/saves").fields("/saves/key/replace")
    owner_of, replaced = devices._owner_of, []

    def replace_after_first_look(connection, key_hash):
        owner = owner_of(connection, key_hash)
        if not replaced:
            replaced.extend(at_once((player, "/saves/key/replace", replace)))
        return owner

    monkeypatch.setattr(devices, "_owner_of", replace_after_first_look)
    assert (phone.post("/saves/open", merge).status, replaced[0].worked) == (422, True)
    assert (names_on_roster(player), names_on_roster(phone)) == (["Aka"], ["Bo"])


@pytest.mark.parametrize("_attempt", range(3))
def test_a_merge_racing_the_keys_replacement_never_stays_signed_in(player, phone, _attempt):
    phone.roll_hero("Bo")
    merge = phone, "/saves/open", key_form(phone, key_link(player))
    replace = player, "/saves/key/replace", player.get("/saves").fields("/saves/key/replace")
    assert at_once(merge, replace)[1].worked
    rosters = names_on_roster(player), names_on_roster(phone)
    assert rosters in [(["Aka"], ["Bo"]), (["Aka", "Bo"], [])]


def test_a_key_outlives_a_change_of_secret_key(app, player, phone, monkeypatch):
    link = key_link(player)
    monkeypatch.setitem(app.config, "SECRET_KEY", "another")
    assert "can no longer be shown" in player.get("/saves").text
    assert use_key(phone, link).worked


def test_signing_out_leaves_the_roster_for_the_key(player):
    link, copy = key_link(player), second_tab(player)
    assert "signed out" in player.submit("/saves/sign-out").text
    assert names_on_roster(player) == names_on_roster(copy) == []
    use_key(player, link)
    assert names_on_roster(player) == ["Aka"]


def test_nobody_can_sign_out_without_a_key(player):
    fields = player.get("/saves").fields("/saves/key")
    assert player.post("/saves/sign-out", fields).status == 409
    assert names_on_roster(player) == ["Aka"]


def test_a_backup_restores_every_hero_as_they_were(player, phone):
    player.quick_hero("Zoë 李", "elf", "wizard", 5)
    assert restore(phone, backup_of(player)).worked
    assert (names_on_roster(phone), phone.character) == (["Aka", "Zoë 李"], player.character)
    assert phone.save["adventure"]["marks"] == []


def test_restoring_adds_only_heroes_who_are_missing_or_changed(player):
    player.roll_hero("Bo")
    backup = backup_of(player)
    player.change(XP=50)
    assert "Heroes restored: 1. Already here: 1." in restore(player, backup).text
    assert "Heroes restored: 0." in restore(player, backup).text
    assert (names_on_roster(player), player.character["XP"]) == (["Aka", "Bo", "Bo"], 50)


def with_more(part, count):
    """Return a function that adds so many sevens to one of a backup's lists."""

    def spoil(data):
        backup = json.loads(data)
        return json.dumps(backup | {part: backup[part] + [7] * count}).encode()

    return spoil


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda data: data[:-9], "cut short"),
        (lambda _data: b"[" * 100_000, "damaged"),
        (lambda _data: b"%PDF-1.7", "a PDF"),
        (lambda _data: b'{"format": 1, "character": {}}', "use Import"),
        (lambda _data: b'{"format": 1, "heroes": []}', "holds nothing"),
        (with_more("heroes", 100), "this has 101"),
        (with_more("lists", 201), "this has 201"),
        (lambda data: data.replace(b"\n]}", b"[]," * 200_000 + b"7]}"), "more entries"),
        (with_more("heroes", 1), "Hero 2"),
        (lambda data: data.replace(b'"human"', b'"robot"'), "Race"),
        (lambda data: data.replace(b'"format": 2', b'"format": 9'), "newer tavern"),
        (lambda data: data + b" " * MAX_BYTES, "8 MB"),
    ],
)
def test_a_bad_backup_is_refused_whole(app, player, spoil, advice):
    before = everything(app)
    page = restore(player, spoil(backup_of(player)))
    assert (page.status, everything(app)) == (422, before)
    assert advice in page.alert


def test_with_no_hero_there_is_no_backup(visitor):
    assert visitor.get("/saves/backup.json").status == 404


def test_forget_me_asks_and_then_leaves_no_row_and_no_cookie(app, player, phone):
    player.roll_hero("Bo")
    make_list(player)
    use_key(phone, key_link(player))
    asked = player.get("/saves/forget").text
    assert all(part in asked for part in ("2 heroes", "your class list", "the 2 browsers"))
    assert player.submit("/saves/forget").worked
    assert not any(everything(app).values())
    assert player.client.get_cookie("tavern") is None


def test_forget_me_spares_other_players_and_a_list_that_a_colleague_keeps(player, phone):
    phone.roll_hero("Bo")
    share_list(player, code := make_list(player), phone)
    player.get("/saves/forget")
    player.submit("/saves/forget")
    assert (names_on_roster(phone), phone.get(f"/lists/{code}").status) == (["Bo"], 200)
