"""A hero's read-only link."""

import io
import re

import pytest
from sqlalchemy import update

from app.rules.content import SRD
from app.rules.table.effects import activate
from app.storage import roster
from app.storage.tables import damaged_saves, heroes, shares
from tests.routes.own_content import author
from tests.routes.sharing import share, withdraw
from tests.routes.test_saves import backup_of, key_link, restore, use_key
from tests.storage.keep_saves import hero_file, play
from tests.storage.rows import cookie_of, names_on_roster, open_session, rows, run
from tests.visitor import Visitor, words

SECRET = "I am the traitor"


@pytest.fixture
def viewer(app):
    return Visitor(app)


def test_one_press_gives_a_link_and_a_second_gives_the_same(player):
    link = share(player)
    assert re.fullmatch(r"/shared/[0-9a-f]{32}", link)
    assert player.page.soup.select("[role=img][aria-label*=QR] svg")
    assert share(player) == link
    player.roll_hero("Bo")
    assert share(player) != link


def test_the_link_shows_the_sheet_as_it_stands_and_is_not_indexed(player, viewer):
    link = share(player)
    player.change(HP=[31, 17], Conditions=["restrained"])
    page = viewer.get(link)
    assert words(page.soup.h1) == "Aka"
    assert "17/31" in page.text
    assert "restrained" in page.text.lower()
    assert "noindex" in page.response.headers["X-Robots-Tag"]
    assert "noindex" in page.soup.select_one("meta[name=robots]")["content"]
    assert page.soup.select("[data-print]")


@pytest.mark.slow
@pytest.mark.parametrize("class_name", ["wizard", "barbarian", "druid", "paladin"])
@pytest.mark.parametrize("hit_points", [9, 0])
def test_the_link_gives_away_nothing_and_changes_nothing(visitor, viewer, class_name, hit_points):
    visitor.quick_hero("Aka", "elf", class_name, 9)
    wolf = {"name": "Ash", "kind": "wolf", "damage": 3}
    extra = {"kind": "spell", "name": "Moths", "text": "Moths come."}
    with visitor.session() as session:
        activate(SRD, session["character"], "bless", own=False)
    visitor.change(Notes=SECRET, HP=[50, hit_points], Companions=[wolf], Extras=[extra])
    link = share(visitor)
    private = SECRET, visitor.save["adventure"]["id"], cookie_of(visitor)
    for page in (viewer.get(link), visitor.get(link)):
        assert not [text for text in private if text in page.response.text]
        actions = {form["action"] for form in page.soup.select("form")}
        assert actions == {f"{link}/copy", f"{link}/party"}
        assert page.soup.select(":is(button, input, select):not(form *, [data-print])") == []
        assert page.soup.select("main a[href^='/']") == []


def test_a_copy_has_no_notes_and_replaces_nobody(player, viewer):
    player.change(Notes=SECRET)
    link = share(player)
    viewer.roll_hero("Aka", "elf", "wizard")
    play(viewer, link, (f"{link}/copy", {}))
    assert names_on_roster(viewer) == ["Aka", "Aka"]
    assert viewer.character == player.character | {"Notes": ""}
    assert player.character["Notes"] == SECRET
    assert "copy" in viewer.save["adventure"]["marks"]


def test_a_copy_needs_room(player, viewer, monkeypatch):
    link = share(player)
    viewer.roll_hero("Bo")
    monkeypatch.setattr(roster, "MAX_HEROES", 1)
    viewer.get(link)
    page = viewer.submit(f"{link}/copy")
    assert (page.status, "Retire one" in page.alert) == (422, True)


@pytest.mark.slow
def test_the_owners_rows_are_shown_and_copied_beside_the_viewers(visitor, viewer):
    file = io.BytesIO(hero_file()), "hero.json"
    play(visitor, "/character/import", ("/character/import", {"file": file}))
    author.new_row(visitor, "feat", "secret plan")
    link = share(visitor)
    author.new_row(viewer, "feat", "keen nose")
    own_feat = open_session(viewer).compendium.feats["keen nose"]
    page = viewer.get(link)
    assert words(page.soup.select_one("#vitals")).count("keen nose") == 1
    assert "secret plan" not in page.response.text
    assert "keen nose (2)" in viewer.submit(f"{link}/copy").text
    compendium = open_session(viewer).compendium
    assert repr(compendium.feats["keen nose"]) == repr(own_feat)
    assert "secret plan" not in compendium.feats
    sheets = [it.client.get("/character.json").json["sheet"] for it in (visitor, viewer)]
    assert sheets[1] == sheets[0] | {"feats": ["keen nose (2)"]}


def test_a_withdrawn_link_stays_dead(player, viewer):
    link = share(player)
    fields = viewer.get(link).fields(f"{link}/copy")
    stale = player.get("/character/share/withdraw").fields("/character/share/withdraw")
    withdraw(player)
    new_link = share(player)
    assert (viewer.get(link).status, viewer.post(f"{link}/copy", fields).status) == (404, 404)
    assert "withdrawn" in viewer.page.alert
    assert player.post("/character/share/withdraw", stale).status == 409
    assert viewer.get(new_link).status == 200


@pytest.mark.parametrize("token", ["0" * 32, "%00", "é" * 32])
def test_a_wrong_link_is_a_plain_404(viewer, token):
    assert viewer.get(f"/shared/{token}").status == 404


@pytest.mark.parametrize("save", ["{", '{"format": 2, "character": {}, "adventure": {"id": "ID"}}'])
def test_a_damaged_hero_does_not_trouble_the_viewer(app, player, viewer, save):
    link = share(player)
    run(app, update(heroes).values(save=save.replace("ID", player.save["adventure"]["id"])))
    assert (viewer.get(link).status, rows(app, damaged_saves)) == (404, [])


def test_a_link_follows_its_hero_through_a_merge(player, viewer):
    link = share(player)
    viewer.roll_hero("Bo")
    use_key(player, key_link(viewer))
    assert words(Visitor(player.app).get(link).soup.h1) == "Aka"


def test_a_backup_brings_a_link_back_after_forget_me(player, viewer):
    link, backup = share(player), backup_of(player)
    play(player, "/saves/forget", ("/saves/forget", {}))
    assert viewer.get(link).status == 404
    assert "links that work again: 1" in restore(player, backup).text
    assert viewer.get(link).status == 200


def test_a_backup_neither_steals_a_link_nor_reopens_a_withdrawn_one(app, player, viewer):
    link, backup = share(player), backup_of(player)
    before = rows(app, shares)
    assert restore(viewer, backup).worked
    assert restore(Visitor(app), backup.replace(link[-32:].encode(), b"0" * 32)).worked
    assert rows(app, shares) == before
    withdraw(player)
    player.change(XP=5)
    assert "Heroes restored: 1" in restore(player, backup).text
    assert rows(app, shares) == []
