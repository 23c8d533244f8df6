"""Parties: gathering heroes, seeing them at a glance, and every way of leaving."""

import json

import pytest
from sqlalchemy import update

from app.rules.adventure.sharing import MAX_PARTIES
from app.rules.content import SRD
from app.rules.table.effects import activate
from app.storage import parties, tables
from tests.routes.sharing import add_own, guest_in, join, names_in, share, start_party, withdraw
from tests.routes.test_saves import at_once, backup_of, key_link, restore, use_key
from tests.storage.keep_saves import play
from tests.storage.rows import everything, open_session, player_row, rows, run
from tests.visitor import Visitor, words


@pytest.fixture
def master(app):
    return Visitor(app)


@pytest.fixture
def party(master):
    return start_party(master)


def code_of(party):
    return party.rpartition("/")[2]


def test_parties_are_reached_from_home_and_the_roster(player):
    assert all(player.get(path).soup.select("main a[href='/parties']") for path in ("/", "/roster"))


def test_heroes_come_by_code_by_link_by_one_press_and_from_the_roster(app, master, party, player):
    assert player.get(f"/parties/find?code={code_of(party).lower()}").path == party
    assert join(player, party).worked
    links = []
    for name in ("Bo", "Cy", "Di"):
        player.roll_hero(name)
        links.append(share(player))
    pasted = f"Bo: http://localhost{links[0]}, and http://localhost{links[1]}#skills"
    for _ in range(2):
        play(master, party, (f"{party}/links", {"links": pasted}))
        play(master, links[2], (f"{links[2]}/party", {}))
    master.roll_hero("Ed")
    add_own(master, party)
    assert names_in(master, party) == ["Aka", "Bo", "Cy", "Di", "Ed"]
    assert len(rows(app, tables.shares)) == 4


def test_one_press_starts_a_party_for_a_viewer_who_has_none(app, master, player):
    link = share(player)
    fields = master.get(link).fields(f"{link}/party")
    assert len({master.post(f"{link}/party", fields).path for _ in range(2)}) == 1
    assert names_in(master, master.page.path) == ["Aka"]


def test_a_card_has_the_figures_as_they_stand(app, master, party):
    guest = guest_in(app, party, "Bo", "cleric", 5)
    sheet = guest.client.get("/character.json").json["sheet"]
    with guest.session() as session:
        activate(SRD, session["character"], "shield of faith")
        activate(SRD, session["character"], "aid")
    guest.change(HP=[38, 11], TemporaryHP=4, Conditions=["poisoned"], Notes="I am the traitor")
    page = master.get(party)
    assert page.mark("armor-class") == str(sheet["armor_class"] + 2)
    assert page.mark("passive-perception") == str(sheet["passive_perception"])
    assert page.mark("save-dc") == str(sheet["spell_save_dc"])
    assert [int(it.text) for it in page.soup.select(".saves dd")] == list(sheet["saves"].values())
    assert "16/43 +4" in page.text
    assert "poisoned" in words(page.soup.select_one(".states"))
    assert guest.save["adventure"]["id"] not in page.response.text
    store = parties.Parties(open_session(master))
    [hero] = map(store.hero_of, store.members(code_of(party)))
    assert hero.character == guest.character | {"Notes": ""}


def test_a_poll_reads_no_save_until_something_changes(app, master, party, monkeypatch):
    guest = guest_in(app, party)
    poll = master.get(party).mark("poll")
    with monkeypatch.context() as patch:
        patch.setattr(parties, "read_public_hero", pytest.fail)
        assert master.client.get(poll).status_code == 204
    guest.change(HP=[12, 0], DeathSaves=[1, 2])
    assert "dying: 1 saved, 2 failed" in master.get(poll).text
    assert master.client.get(master.page.mark("poll")).status_code == 204


def retire(guest, _party):
    path = f"/roster/{guest.save['adventure']['id']}/retire"
    play(guest, path, (path, {}))


def forget(guest, _party=None):
    play(guest, "/saves/forget", ("/saves/forget", {}))


def expire(guest, _party):
    is_guest = tables.players.c.id == player_row(guest).id
    run(guest.app, update(tables.players).where(is_guest).values(expires=0))
    assert guest.app.test_cli_runner().invoke(args="prune").exit_code == 0


def leave(guest, party):
    play(guest, "/parties", (f"{party}/leave", {}))


@pytest.mark.parametrize(
    ("depart", "word"),
    [
        (retire, "Cy has retired"),
        (forget, "Cy has retired"),
        (expire, "Cy has retired"),
        (leave, "Cy has left"),
        (lambda guest, _party: withdraw(guest), "Cy is no longer shared"),
    ],
)
def test_a_hero_leaves_with_a_word(app, master, party, depart, word):
    guest = guest_in(app, party)
    rename = f"/roster/{guest.save['adventure']['id']}/rename"
    play(guest, rename, (rename, {"name": "Cy"}))
    poll = master.get(party).mark("poll")
    depart(guest, party)
    page = master.get(poll)
    assert (page.status, word in page.text, page.mark("member")) == (200, True, None)
    assert not page.soup.select("#to-lab")
    dismiss = page.soup.select_one("#party form")["action"]
    assert "Cy" not in master.submit(dismiss).text


def test_a_hero_who_returns_is_not_also_said_to_have_left(app, master, party):
    guest = guest_in(app, party)
    leave(guest, party)
    join(guest, party)
    assert (names_in(master, party), master.page.mark("departure")) == (["Bo"], None)


def test_withdrawing_leaves_a_hero_in_their_own_players_party(player):
    add_own(player, party := start_party(player))
    share(player)
    withdraw(player)
    assert names_in(player, party) == ["Aka"]


def test_a_damaged_hero_has_a_card_that_says_so(app, master, party):
    guest_in(app, party)
    run(app, update(tables.heroes).values(save="{"))
    assert "cannot be read" in master.get(party).text


def test_the_game_master_removes_and_deletes_after_being_asked(app, master, party):
    guest = guest_in(app, party)
    remove = master.get(party).soup.select_one("a.remove")["href"]
    play(master, remove, (remove, {}))
    assert (names_in(master, party), "Saturday" in guest.get("/parties").text) == ([], False)
    assert "Sunday" in master.submit(f"{party}/rename", name="Sunday").text
    play(master, f"{party}/delete", (f"{party}/delete", {}))
    assert (guest.get(party).status, len(rows(app, tables.heroes))) == (404, 1)


def test_a_player_sees_no_other_hero_and_cannot_run_the_party(app, master, party, player):
    other = guest_in(app, party, "Zed")
    remove, link = master.get(party).soup.select_one("a.remove")["href"], share(player)
    assert "Zed" not in player.get(party).response.text
    fields = player.page.fields(f"{party}/join") | {"name": "Mine", "links": link}
    before = everything(app)
    for path in (remove, *(f"{party}/{it}" for it in ("links", "heroes", "rename", "delete"))):
        assert player.post(path, fields).status == 404
        assert "Saturday" not in player.page.text
    assert player.post(f"{link}/party", fields | {"party": code_of(party)}).status == 422
    fields["member"] = other.save["adventure"]["id"]
    assert {player.post(f"{party}/{it}", fields).status for it in ("join", "leave")} == {422}
    assert everything(app) == before


def test_a_stale_form_does_not_tell_whether_a_code_is_right(party, player):
    pages = [player.post(f"{path}/join", {}) for path in (party, "/parties/HHHHHH")]
    assert (pages[0].status, pages[0].text) == (pages[1].status, pages[1].text)


@pytest.mark.parametrize("wrong", ["/shared/" + "0" * 32, "/shared/0123"])
def test_a_wrong_link_adds_nobody_and_keeps_the_paste(master, party, player, wrong):
    pasted = f"{share(player)}\n{wrong}"
    page = master.submit(f"{party}/links", links=pasted)
    assert (page.status, page.fields(f"{party}/links")["links"]) == (422, pasted)
    assert names_in(master, party) == []


@pytest.mark.slow
def test_players_who_join_at_once_cannot_overfill_a_party(app, master, party, monkeypatch):
    monkeypatch.setattr(parties, "MAX_MEMBERS", 2)
    guests = [Visitor(app) for _ in range(4)]
    for guest in guests:
        guest.roll_hero()
    path = f"{party}/join"
    at_once(*((guest, path, guest.get(party).fields(path)) for guest in guests))
    assert (len(names_in(master, party)), len(rows(app, tables.shares))) == (2, 2)


@pytest.mark.slow
def test_the_numbers_of_parties_are_limited(master, player, monkeypatch):
    monkeypatch.setattr(parties, "MAX_PARTIES_PER_HERO", 1)
    paths = [start_party(master) for _ in range(MAX_PARTIES + 1)]
    assert (paths[-1], "Delete one" in master.page.alert) == ("/parties", True)
    assert join(player, paths[0]).worked
    assert "must leave one" in join(player, paths[1]).alert


def test_a_party_follows_a_merge_and_goes_with_forget_me(app, master, party, player):
    guest_in(app, party)
    use_key(master, key_link(player))
    assert names_in(player, party) == ["Bo"]
    assert "the party that you run" in player.get("/saves/forget").text
    forget(player)
    assert rows(app, tables.parties) == rows(app, tables.members) == []


def test_backups_put_a_party_together_again_from_both_sides(app, master, party):
    guest = guest_in(app, party)
    master.roll_hero("Ed")
    add_own(master, party)
    for visitor in (master, guest):
        backup = backup_of(visitor)
        forget(visitor)
        for _ in range(2):
            assert restore(visitor, backup).worked
            assert sorted(names_in(master, party)) == ["Bo", "Ed"]
    assert (len(rows(app, tables.parties)), master.page.mark("departure")) == (1, None)


def test_a_party_whose_code_is_in_use_is_restored_once_as_a_copy(app, master, party, visitor):
    guest_in(app, party)
    assert "With a new code: 1" in restore(visitor, backup_of(master)).text
    assert "Already here: 1" in restore(visitor, backup_of(master)).text
    copy = visitor.get("/parties").soup.select_one("main li a")["href"]
    assert (copy != party, names_in(visitor, copy)) == (True, ["Bo"])


@pytest.mark.parametrize("damage", [{"name": ""}, {"name": "\x00"}, {"guests": [1]}])
def test_a_damaged_party_is_left_out_of_a_backup(master, party, visitor, damage):
    backup = json.loads(backup_of(master))
    backup["parties"].append(backup["parties"][0] | damage)
    assert "left out: party 2." in restore(visitor, json.dumps(backup).encode()).text
