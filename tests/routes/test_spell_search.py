"""Spells can be found and read in full wherever they are chosen."""

import pytest

from app.rules.content import SRD
from tests.routes.own_content.author import follow, new_row, part, save_fields, send


def found(visitor, query):
    page = visitor.get(f"/spells?{query}")
    return [entry["data-spell"] for entry in page.soup.select("[data-spell]")]


def test_with_no_search_every_spell_is_listed(visitor):
    assert sorted(found(visitor, "")) == sorted(SRD.spells)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("words=MISS+magic&level=1&school=evocation", ["magic missile"]),
        ("words=hunter%E2%80%99s", ["hunter's mark"]),
        ("words=hunters", ["hunter's mark"]),
        ("words=ireball", []),
        ("level=2&ritual=yes&concentration=yes", ["silence"]),
        ("level=0&school=divination&concentration=no", []),
        ("level=0&school=divination&ritual=no", ["guidance", "true strike"]),
        ("level=0&school=divination&class_name=cleric", ["guidance"]),
        ("words=(*%5B&level=9&school=illusion", ["weird"]),
        ("level=ten", []),
    ],
)
def test_a_spell_must_match_every_part_of_a_search(visitor, query, names):
    assert found(visitor, query) == names


def test_the_form_shows_what_was_searched_for(visitor):
    soup = visitor.get("/spells?words=fire&level=0&ritual=no").soup
    assert soup.select_one("[name=words]")["value"] == "fire"
    assert [option.text for option in soup.select("[selected]")] == ["Cantrips", "No rituals"]


def test_an_own_spell_is_found_by_its_details_and_read_in_full(visitor):
    new_row(visitor, "spell", "odo's hand/foot")
    save_fields(visitor, details="It <b>tickles</b>.", higher="One more toe.")
    assert found(visitor, "words=tickle") == ["odo's hand/foot"]
    follow(visitor, "Odo's hand/foot")
    assert "It <b>tickles</b>. With a higher slot. One more toe." in part(visitor, "#spell p")


def test_an_unknown_spell_has_no_page(visitor):
    assert visitor.get("/spell?name=nope").status == 404


@pytest.mark.parametrize(
    "path", ["/character/choices/spellbook", "/character/level/2", "/content/add?kind=spell"]
)
def test_a_list_of_spells_leads_to_a_search_and_to_each_spell(visitor, path):
    visitor.quick_hero("Tam", "human", "wizard", 2)
    soup = visitor.get(path).soup
    assert not soup.select("[data-filter] [name]")
    card = soup.select_one(".pick:has([value=sleep])")
    assert part(visitor, "h1", card.a["href"]) == "Sleep"
    search = soup.select_one("[data-instead] a")["href"]
    assert visitor.get(search).soup.select("[data-spell=sleep]")


def copy_of(visitor, kind, source):
    new_row(visitor, kind, "my own")
    follow(visitor, "Start from a copy")
    return send(visitor, "/content/copy", source=source)


def test_a_copied_spell_keeps_its_full_text_until_it_is_edited(visitor):
    copy_of(visitor, "spell", "fireball")
    save_fields(visitor, higher="Nothing more.")
    text = part(visitor, "#spell p", "/spell?name=my+own")
    assert f"{SRD.spells['fireball'].details} With a higher slot. Nothing more." in text


def test_the_details_of_a_copied_feature_can_be_edited(visitor):
    soup = copy_of(visitor, "race", "half-orc").soup
    key = soup.find("label", string="Details of savage attacks")["for"].removeprefix("field-")
    save_fields(visitor, **{key: "Add two dice."})
    darkvision = SRD.races["half-orc"].features[0]
    assert part(visitor, "#more textarea") == f"{darkvision.details} Add two dice."
