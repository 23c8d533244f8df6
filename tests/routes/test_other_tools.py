import json
from io import BytesIO

from tests.formats.other_tools.files import BEYOND_PALADIN, FOUNDRY_WIZARD, foundry


def upload(visitor, document):
    visitor.get("/character/import")
    file = BytesIO(json.dumps(document).encode()), "character.json"
    return visitor.submit("/character/import", file=file)


def test_the_import_page_says_how_to_get_each_file(visitor):
    text = visitor.get("/character/import").text
    assert "privacy to Public" in text
    assert "Export Data" in text


def test_a_large_file_comes_in_and_the_page_lists_what_did_not(visitor):
    page = upload(visitor, BEYOND_PALADIN | {"campaign": {"notes": "word " * 450_000}})
    assert "mothfolk (fly speed)" in page.text
    assert "only in words changes no number" in page.text
    assert "wick blade" in visitor.get("/character").text.lower()


def test_every_row_that_came_in_can_be_opened_in_the_editor(visitor):
    links = upload(visitor, BEYOND_PALADIN).soup.select("main section li a")
    assert len(links) == 6
    for link in links:
        assert link.text in visitor.get(link["href"]).text.lower()


def test_a_second_import_reuses_the_rows_of_the_first(visitor):
    upload(visitor, FOUNDRY_WIZARD)
    first = visitor.character
    visitor.get("/character/import")
    page = visitor.submit("/character/import", text=json.dumps(FOUNDRY_WIZARD))
    assert "You already have" not in page.text
    assert visitor.character["Choices"] == first["Choices"]


def test_a_file_that_holds_no_character_is_named(visitor):
    assert "an NPC" in upload(visitor, foundry() | {"type": "npc"}).alert
