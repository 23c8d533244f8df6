"""A row's page, the library, and rows that the player puts on the sheet."""

import io

import pytest

from app.rules.content import SRD
from app.rules.own_content.effects import kinds_for
from app.rules.own_content.rows import blank_row
from tests.routes.own_content.author import (
    LIBRARY,
    SHEET,
    add_effect,
    follow,
    form_at,
    give,
    new_row,
    open_effect,
    part,
    press,
    save_fields,
    send,
    sentences,
)
from tests.scripted import classic_character
from tests.visitor import Visitor

OWNERS = {"subrace": "elf", "subclass": "rogue"}
HOSTILE = '<img src=x onerror="a()">{{7*7}}/../?&#'


@pytest.fixture
def author(visitor):
    """A visitor on the page of a feat that their hero has, which gives +5 to initiative."""
    visitor.quick_hero()
    give(visitor, "feat", "quick start")
    follow(visitor, "Add what it does")
    add_effect(visitor, "initiative", bonus=5)
    return visitor


def remove_first(visitor):
    key = visitor.page.soup.select_one("#effects [name=key]")["value"]
    return send(visitor, "/content/effect/remove", key=key)


def upload(visitor, data):
    visitor.get(LIBRARY)
    return visitor.submit("/content/import", file=(io.BytesIO(data), "own.json"))


def test_a_change_shows_its_figures_and_names_the_heroes(author):
    assert "Changing it changes Aka." in author.page.text
    assert "Initiative: +2 →becomes +7" in part(author, ".dock")
    assert "+5 quick start" in press(author, "Done").text


def test_done_saves_what_was_typed_on_its_way(author):
    address, fields = form_at(author, "/content/row")
    page = author.post(address, fields | {"description": "First up.", "go": "done"})
    assert (page.path, "First up." in page.text) == (SHEET, True)


def test_a_feat_added_to_an_imported_hero_raises_a_score_until_it_is_taken_off(visitor):
    visitor.get("/character/import")
    visitor.submit("/character/import", text=repr(classic_character(Wisdom=10)))
    give(visitor, "feat", "steady mind")
    follow(visitor, "Add what it does")
    add_effect(visitor, "score", ability="Wisdom", bonus=1)
    assert visitor.character["Wisdom"] == 11
    character = visitor.character
    visitor.get("/character/import")
    visitor.submit("/character/import", text=visitor.client.get("/character.json").text)
    assert visitor.character == character
    visitor.get(SHEET)
    send(visitor, "/content/take", name="steady mind")
    assert visitor.character["Wisdom"] == 10


def test_change_opens_the_form_as_it_was_filled_in(author):
    assert follow(author, "Change").fields("/content/effect")["bonus"] == "5"
    send(author, "/content/effect", bonus=4)
    [sentence] = sentences(author)
    assert "+4" in sentence


def test_a_removal_can_be_undone_once(author):
    before = sentences(author)
    remove_first(author)
    assert sentences(author) == []
    old = form_at(author, "/content/undo")
    assert not author.post(*old).forms("/content/undo")
    assert sentences(author) == before
    assert author.post(*old).status == 409


def test_a_form_acts_only_on_the_version_that_it_showed(author):
    open_effect(author, "speed")
    old = form_at(author, "/content/effect")
    assert author.post(*old).worked
    assert author.post(*old).status == 409
    follow(author, "Cancel")
    assert len(sentences(author)) == 2


def test_a_bad_value_is_refused_beside_its_field_and_the_rest_is_kept(author):
    open_effect(author, "hit damage")
    page = send(author, "/content/effect", dice="2d7", feature="Sting", once="on")
    assert (page.status, "no d7" in part(author, "#field-dice-error")) == (422, True)
    typed = {"dice": "2d7", "feature": "Sting", "once": "on"}
    assert typed.items() <= page.fields("/content/effect").items()


def test_a_description_that_is_far_too_long_comes_back_as_typed(author):
    page = send(author, "/content/row", description="a" * 9000)
    assert (page.status, page.fields("/content/row")["description"]) == (422, "a" * 9000)


def test_a_new_name_reaches_the_sheet_and_may_not_be_one_of_ours(author):
    assert "already have" in send(author, "/content/row", name="Grappler").alert
    save_fields(author, name="Early Bird")
    assert "+5 early bird" in author.get(SHEET).text


def test_deleting_asks_first_and_a_form_for_what_is_gone_does_nothing(author):
    old = form_at(author, "/content/row")
    assert "It changes Aka" in follow(author, "Delete this feat").text
    assert "Nothing here yet" in send(author, "/content/delete").text
    assert "quick start" not in author.get(SHEET).text.lower()
    assert author.post(*old).status == 409


def test_an_added_feat_can_be_taken_off_and_put_back(author):
    author.get(SHEET)
    assert "+5 quick start" not in send(author, "/content/take", name="quick start").text
    assert "+5 quick start" in author.submit("/character/undo").text
    author.get("/content/add?kind=feat")
    assert "has quick start already" in send(author, "/content/add", name="quick start").alert


def test_any_spell_can_be_added_and_taken_off(player):
    player.get("/content/add?kind=spell")
    send(player, "/content/add", name="fire bolt")
    assert "Fire bolt" in part(player, "#spells")
    send(player, "/content/take", name="fire bolt")
    assert (part(player, "#spells"), "added spells" in player.character["Choices"]) == ("", False)


def test_an_entry_from_another_book_becomes_a_row_in_one_press(player):
    player.get(SHEET)
    player.submit("/character/extras", name="Keen Nose", text="Smells trouble.")
    page = send(player, "/content/adopt", index=0)
    assert page.fields("/content/row")["description"] == "Smells trouble."
    assert player.character["Extras"] == []
    assert "keen nose" in part(player, "#features a", SHEET)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "source"),
    {
        "race": "dwarf",
        "subrace": "hill dwarf",
        "class": "warlock",
        "subclass": "champion",
        "background": "acolyte",
        "feat": "grappler",
        "spell": "fireball",
        "item": "longsword",
        "companion": "wolf",
    }.items(),
)
def test_each_kind_can_start_from_a_copy_that_saves_unchanged(visitor, kind, source):
    new_row(visitor, kind, "my own", OWNERS.get(kind, ""))
    blank = form_at(visitor, "/content/row")[1]["version"]
    follow(visitor, "Start from a copy")
    assert send(visitor, "/content/copy", source=source).worked, visitor.page.alert
    copied = sentences(visitor)
    assert form_at(visitor, "/content/row")[1]["version"] != blank
    assert part(visitor, ".signboard p bdi") == OWNERS.get(kind, "")
    save_fields(visitor)
    assert sentences(visitor) == copied


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["subclass", "spell", "item", "companion"])
def test_every_effects_form_is_accepted_as_it_comes_or_says_what_it_lacks(visitor, kind):
    home = new_row(visitor, kind, "my own", OWNERS.get(kind, "")).response.request.url
    for effect in kinds_for(blank_row(SRD, kind, "my own")):
        visitor.get(f"{home.replace('/row', '/effect')}&effect={effect.key}")
        page = send(visitor, "/content/effect")
        assert page.worked or page.soup.select(".error"), (effect.key, page.alert)
        if page.worked:
            send(visitor, "/content/undo")


def test_the_library_puts_first_what_has_only_a_name(author):
    new_row(author, "spell", "zephyr step")
    new_row(author, "race", "moth folk")
    shelves = part(author, ".menu :is(h2, b)", LIBRARY)
    assert shelves == "Only a name so far Moth folk Zephyr step Feats Quick start"


def test_a_chosen_set_goes_to_a_friend_and_replaces_nothing_of_theirs(author, app):
    new_row(author, "race", "moth folk")
    form = author.get(LIBRARY).soup.select_one("#send form")
    mark = next(it.input["value"] for it in form.select("label") if "Quick start" in it.text)
    address = f"{form['action']}?version={form.input['value']}&r={mark}"
    data = author.client.get(address).data
    new_row(friend := Visitor(app), "feat", "quick start")
    assert "quick start is here as quick start (2)" in upload(friend, data).text
    assert (
        part(friend, ".menu :is(h2, b)") == "Only a name so far Quick start Feats Quick start (2)"
    )
    assert "Added 0" in upload(friend, data).text
    assert upload(friend, b"{").status == 422
    new_row(author, "feat", "another")
    assert author.get(address).status == 409


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["feat", "spell", "item"])
def test_hostile_text_stays_text(player, kind):
    pages = [give(player, kind, HOSTILE), follow(player, "Add what it does")]
    pages += [save_fields(player, description=HOSTILE), press(player, "Add an effect")]
    pages += [
        follow(player, "Cancel"),
        follow(player, "Delete"),
        *map(player.get, (SHEET, LIBRARY)),
    ]
    for page in pages:
        assert HOSTILE in page.text
        assert not page.soup.select("img")


@pytest.mark.parametrize(
    "back", ["//example.org", "https://example.org", "/\\example.org", "/nope"]
)
def test_done_leads_only_to_a_page_of_ours(author, back):
    author.get(f"/content/row?kind=feat&row=quick+start&back={back}")
    assert press(author, "Done").path == LIBRARY
