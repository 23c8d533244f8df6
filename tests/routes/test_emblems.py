import re
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from app.rules.content import SRD
from app.rules.content.dungeon.hirelings import HIRELINGS
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.schema.monsters import CREATURE_TYPES
from app.web.assets import folder
from app.web.drawings import COLOURS, KINDRED, WEARERS
from app.web.emblems import emblem_for

FILES = {path.stem: path for path in (folder("static") / "art/emblems").iterdir()}
SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {f"{SVG}{tag}" for tag in ("g", "path", "circle", "ellipse", "rect")}
KEEPERS = {row.proper: row for row in SRD.monsters.values() if row.proper}
# The monsters that share a drawing whose name has no word of theirs.
RELATIVES = {
    "angel": {"deva", "planetar", "solar"},
    "ape": {"baboon"},
    "deer": {"elk", "giant elk"},
    "eagle": {"hawk", "blood hawk", "roc"},
    "elephant": {"mammoth"},
    "frog": {"giant toad"},
    "genie": {"djinni", "efreeti"},
    "ghost": {"specter"},
    "ghoul": {"ghast"},
    "griffon": {"hippogriff"},
    "horse": {"pony"},
    "imp": {"quasit"},
    "ooze": {"ochre jelly", "black pudding"},
    "sphinx": {"androsphinx", "gynosphinx"},
    "swarm-of-beetles": {"swarm of insects"},
    "treant": {"awakened tree"},
}


def wearers(drawing):
    return [name for names in WEARERS[drawing].values() for name in names]


def own(name, creature_type, subtype=""):
    return replace(MONSTERS["wolf"], name=name, creature_type=creature_type, subtype=subtype)


def hired_faces():
    return [emblem_for(SRD, MONSTERS[offer.name], ally=True).drawing for offer in HIRELINGS]


def test_every_monster_of_the_rules_is_given_one_drawing():
    assert sorted(name for drawing in WEARERS for name in wearers(drawing)) == sorted(MONSTERS)


def test_every_kindred_word_leads_to_a_monster():
    assert set(KINDRED.values()) <= set(MONSTERS)


def test_no_monster_of_ours_makes_do_with_its_types_emblem():
    assert [
        n for n, row in SRD.monsters.items() if emblem_for(SRD, row).drawing.startswith("any-")
    ] == []


def test_every_drawing_that_is_worn_exists_and_every_one_that_exists_is_worn():
    rows = [*SRD.monsters.values(), *(own("thing", kind) for kind in CREATURE_TYPES)]
    assert {emblem_for(SRD, row).drawing for row in rows} | set(hired_faces()) == set(FILES)
    assert set(WEARERS) == set(FILES)
    assert {colour for by_colour in WEARERS.values() for colour in by_colour} == set(COLOURS)


def test_each_keeper_and_hireling_has_a_face_that_nobody_else_wears():
    assert {"Knuckles Ned", "Vermilia"} <= set(KEEPERS)
    faces = [emblem_for(SRD, row).drawing for row in KEEPERS.values()] + hired_faces()
    others = {emblem_for(SRD, row).drawing for row in SRD.monsters.values() if not row.proper}
    assert len(set(faces) - others) == len(faces)


def test_only_relatives_share_a_drawing():
    strangers = {
        drawing: {name for name in wearers(drawing) if drawing.split("-")[-1] not in name.split()}
        for drawing in WEARERS
        if len(wearers(drawing)) > 1
    }
    assert {drawing: names for drawing, names in strangers.items() if names} == RELATIVES


def test_no_drawing_is_a_copy_of_another():
    assert len({path.read_text() for path in FILES.values()}) == len(FILES)


def test_every_drawing_is_one_symbol_of_plain_shapes():
    for name, path in FILES.items():
        (symbol,) = ElementTree.parse(path).getroot()
        assert (symbol.tag, symbol.get("id")) == (f"{SVG}symbol", "e"), name
        assert symbol.get("viewBox").endswith(" 64 64"), name
        for shape in symbol.iterfind(".//*"):
            assert shape.tag in SHAPES, name
            assert "style" not in shape.attrib, name
            assert re.fullmatch(r"M[-\d .,MLHVQTCSAZ]+", shape.get("d", "M0"), re.IGNORECASE), name


@pytest.mark.parametrize(
    ("monster", "drawing"),
    [
        (own("Clockwork Crab", "construct"), "crab"),
        (own("dire wolf spider", "beast"), "spider"),
        (own("angry badgers", "beast"), "badger"),
        (own("goblin boss", "humanoid"), "goblin"),
        (own("goblin archer", "humanoid"), "goblin"),
        (own("skeleton knight", "undead"), "skeleton"),
        (own("knight of the boar", "humanoid"), "knight"),
        (own("lord of the wolf", "humanoid"), "any-humanoid"),
        (own("huge swarm of rats", "swarm"), "swarm-of-rats"),
        (own("rat catcher", "humanoid"), "any-humanoid"),
        (own("bog witch", "fey"), "hag"),
        (own("Grushnak", "humanoid", "orc"), "orc"),
        (own("the gardener", "humanoid"), "any-humanoid"),
        (own("giant gerbil", "beast"), "any-beast"),
        (own("???", "teapot"), "any-monstrosity"),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_players_own_monster_is_drawn_by_its_name_or_else_its_type(monster, drawing):
    assert emblem_for(SRD, monster).drawing == drawing


def test_a_players_own_dragon_has_the_colour_in_its_name():
    assert emblem_for(SRD, own("elder green dragon", "dragon")) == ("adult-dragon", "green")


def test_a_page_asks_only_for_the_emblems_that_it_shows(visitor):
    page = visitor.get("/lab?monster=crab:2&monster=wolf")
    uses = page.soup.select(".emblem use")
    assert [use["href"].partition("?v=")[0] for use in uses] == [
        "/static/art/emblems/crab.svg",
        "/static/art/emblems/wolf.svg",
    ]
    assert (uses[0]["fill"], uses[0]["stroke"]) == (COLOURS["red"], COLOURS["red"])


def test_a_day_with_too_many_kinds_to_fetch_lists_them_without_emblems(visitor):
    kinds = [name for name, row in MONSTERS.items() if row.challenge == 0][:25]
    query = urlencode({"monster": kinds[:12], "monster2": kinds[12:]}, doseq=True)
    page = visitor.get(f"/lab?{query}")
    assert len(page.soup.select("li[data-monster]")) == 25
    assert page.soup.select("li[data-monster] .emblem") == []
