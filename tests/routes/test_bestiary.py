"""The bestiary's pages, and the three ways to a monster of one's own."""

import pytest

from app.rules.content import SRD
from tests.formats.stat_blocks import BOG_WYRM

PASTE, SAVE = "/monsters/paste", "/monsters/paste/save"


def listed(page):
    return [link.get_text().lower() for link in page.soup.select(".monsters a")]


def paste(visitor, text=BOG_WYRM):
    visitor.get(PASTE)
    return visitor.submit(PASTE, text=text)


def yours(visitor):
    return listed(visitor.get("/bestiary?is=yours"))


def test_every_monster_is_listed_for_a_visitor_with_no_hero(visitor):
    page = visitor.get("/bestiary")
    assert sorted(listed(page)) == sorted(SRD.bestiary)
    assert len(page.response.data) < 60_000


@pytest.mark.slow
def test_every_monster_has_a_page_under_each_of_its_names(visitor):
    for monster in SRD.bestiary.values():
        for name in (monster.name, *map(str.title, monster.aliases)):
            response = visitor.client.get(f"/bestiary/{name}")
            assert response.status_code == 200, name
            assert "DC 0" not in response.text, name


@pytest.mark.parametrize(
    ("query", "among", "not_among"),
    [
        ("q=DRAGON+green", "young green dragon", "red dragon wyrmling"),
        ("from=1/4&to=1/2", "wolf", "ogre"),
        ("from=2&to=1", "ogre", "wolf"),
        ("type=undead&size=medium", "zombie", "orc"),
        ("is=flies&is=casts", "couatl", "lich"),
        ("is=legendary", "lich", "ogre"),
        ("from=soup&is=tasty&start=-4", "wolf", "soup"),
    ],
)
def test_searching(visitor, query, among, not_among):
    found = listed(visitor.get(f"/bestiary?{query}"))
    assert among in found
    assert not_among not in found


def test_a_stat_block_has_what_a_table_needs(visitor):
    wolf = visitor.get("/bestiary/Wolf")
    assert "+4 to hit, reach 5 ft. Hit: 7 (2d4+2) piercing damage" in wolf.text
    assert "DC 11 Strength save or prone" in wolf.text
    assert "passive Perception 13" in wolf.text
    assert wolf.soup.select_one('a[href="/lab?monster=wolf"]')
    assert visitor.get("/bestiary/mage").soup.select_one('a[href="/spell?name=fireball"]')
    assert visitor.get("/bestiary/wolverine").status == 404


def test_a_paste_is_previewed_and_only_then_saved(visitor):
    preview = paste(visitor)
    assert "Marsh lights is kept as words" in preview.text
    assert "152 (16d12+48)" in preview.text
    fields = preview.fields(SAVE)
    assert not yours(visitor)
    for _ in range(2):  # a double tap
        saved = visitor.post(SAVE, fields)
        assert (saved.worked, saved.path) == (True, "/bestiary/bog wyrm")
    assert "not played in our fights" in saved.text
    assert yours(visitor) == ["bog wyrm"]
    assert not visitor.get(PASTE).forms(SAVE)


@pytest.mark.parametrize("text", ["<b>Dear Aunt</b>", "x" * 20_001], ids=["letter", "long"])
def test_a_refused_paste_is_still_in_its_box(visitor, text):
    page = paste(visitor, text)
    assert (page.status, page.fields(PASTE)["text"]) == (422, text)


def test_text_that_changed_after_its_preview_is_previewed_again(visitor):
    paste(visitor)
    page = visitor.submit(SAVE, text=BOG_WYRM.replace("Class 17", "Class 19"), name="Old Mire")
    assert page.status == 422
    assert "19 (natural armor)" in page.text
    assert visitor.submit(SAVE).path == "/bestiary/old mire"


def test_a_taken_name_is_never_overwritten_unasked(visitor):
    assert paste(visitor, BOG_WYRM.replace("Bog Wyrm", "Ogre")).fields(SAVE)["name"] == "my ogre"
    assert "has the ogre already" in visitor.submit(SAVE, name="Ogre").alert
    assert visitor.submit(SAVE, name="mire/wyrm?").worked
    paste(visitor, BOG_WYRM.replace("Class 17", "Class 19"))
    assert "already" in visitor.submit(SAVE, name="mire/wyrm?").alert
    assert "19 (natural armor)" in visitor.submit(SAVE, replaces="y").text


@pytest.mark.slow
def test_a_pasted_legendary_monster_fights_in_the_lab(visitor):
    paste(visitor)
    lab = visitor.get(visitor.submit(SAVE).soup.select_one(".dock a")["href"])
    answer = visitor.get(lab.soup.select_one("a[data-odds]")["href"])
    for words in ("against a bog wyrm", "mire breath", "marsh lights"):
        assert words in answer.text


def test_the_short_form(visitor):
    visitor.get("/monsters/new")
    typed = {"name": "Gate Troll", "challenge": "22", "hit_dice": "300", "attacks": "3"}
    refused = visitor.submit("/monsters/new", dice="lots", attack="Maul", **typed)
    assert (refused.status, refused.fields("/monsters/new")["name"]) == (422, "Gate Troll")
    page = visitor.submit("/monsters/new", dice="2d8+5")
    for words in ("22 (41,000 XP)", "Hit points 300", "3 × maul", "Hit: 14 (2d8+5)"):
        assert words in page.text


def test_a_copys_attack_changes_in_its_multiattack_too(visitor):
    visitor.get("/bestiary/young green dragon")
    editor = visitor.submit("/monsters/copy", monster="young green dragon")
    typed = {"to_hit_1": "9", "damage_1": "3d6+5", "count_0_1": "4", "saves": "Dex +9"}
    page = visitor.submit(editor.soup.select_one("#fields")["action"], name="old green", **typed)
    assert page.worked, page.alert
    for words in ("1 × bite, 4 × claw.", "+9 to hit, reach 5 ft. Hit: 15 (3d6+5)", "Dex +9"):
        assert words in visitor.get("/bestiary/old green").text
    assert "4 × claw" not in visitor.get("/bestiary/young green dragon").text


def test_copying_an_unknown_monster_suggests_another(visitor):
    visitor.get("/monsters/copy")
    assert "Did you mean ogre" in visitor.submit("/monsters/copy", monster="ogr").alert
