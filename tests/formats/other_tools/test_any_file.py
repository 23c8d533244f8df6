"""Real files, the files of tools that we do not read, and damaged ones."""

import json
import os
import random
from pathlib import Path

import pytest

from app.formats.hero_file import MAX_BYTES, import_hero, write_hero
from app.formats.text import Unreadable
from app.rules.content import SRD
from app.rules.core.roller import FastRoller
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.simulation import simulate_fights
from tests.formats.other_tools.files import BEYOND_PALADIN, FOUNDRY_WIZARD, Import, beyond

REAL_FILES = (
    *("beyond-fighter", "beyond-monk-wrapped", "beyond-rogue-older", "beyond-sorcerer"),
    *("foundry-fighter", "foundry-wizard"),
)
ODD_VALUES = (
    *(None, True, 0, -1, 3, 999, 10**11, 10**30, 1.5, float("nan"), [], {}, [None], [[]]),
    *(
        "",
        " ",
        "?",
        "\x00",
        "\ud800",
        "İ" * 90,
        "<b>",
        "Human",
        "Wizard",
        "Slot 1",
        "0d0",
        {"a": 1},
    ),
)
WHOLE = json.dumps(BEYOND_PALADIN, indent=1)


def check_playable(hero):
    """Check that a hero survives their own file, and that a fight of theirs ends."""
    assert import_hero(SRD, write_hero(hero.compendium, hero.character)).character == hero.character
    if hero.character["HP"][1]:
        lineup = lineup_of(hero.compendium, hero.character, None, ["wolf"])
        assert len(list(simulate_fights(lineup, 1, FastRoller(random.Random(1).random)))) == 1


@pytest.mark.parametrize("name", REAL_FILES)
def test_a_real_file_gives_what_it_must(name):
    if not (folder := os.environ.get("CASES_DIR")):
        pytest.skip("No real files. Set CASES_DIR to the folder that has other-tools")
    expected = json.loads(Path(folder, "other-tools/expected.json").read_bytes())[f"{name}.json"]
    hero = Import(Path(folder, "other-tools", f"{name}.json").read_bytes())
    assert {key: hero.character[key] for key in expected["character"]} == expected["character"]
    assert {key: hero.summary[key] for key in expected["sheet"]} == expected["sheet"]
    assert "past our limits" not in hero.remarks
    check_playable(hero)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"schema_version": 3, "character": {"attribs": [{"name": "hp"}]}}', "from Roll20"),
        (b'<?xml version="1.0"?>\n<character version="1.0.3" preview="false">', "from Aurora"),
        ('<character version="1" preview="false">'.encode("utf-16"), "from Aurora"),
        (b"<?xml version='1.0'?><pc version=\"5\"><character>", "from Fight Club"),
        (b'<root version="4" release="8.1|CoreRPG:4">', "from Fantasy Grounds"),
        (b"%PDF-1.7", "This is a PDF"),
        (WHOLE[:900].encode(), "D&D Beyond file cannot be read: it is cut short"),
        (WHOLE.replace('"Aka",', '"Aka"').encode(), "stops being JSON at line 3"),
        (f"[{WHOLE}, {WHOLE}]".encode(), "more than one character"),
        (b'{"baseHitPoints": ' + b"[" * 100_000, "nested too deeply"),
        (b'{"baseHitPoints": ' + b"9" * 5000 + b"}", "endless number"),
        (WHOLE.encode() + b" " * MAX_BYTES, "bigger than"),
    ],
    ids=range(12),
)
def test_a_file_that_we_cannot_read_is_named(data, message):
    with pytest.raises(Unreadable, match=message):
        Import(data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_page_saved_or_copied_from_a_browser_comes_in(encoding):
    data = f"Pretty-print\r\n{WHOLE}\r\n".encode(encoding)
    assert Import(data).character == Import(BEYOND_PALADIN).character


def test_the_order_of_keys_does_not_matter():
    data = json.dumps(FOUNDRY_WIZARD | {"system": dict(reversed(FOUNDRY_WIZARD["system"].items()))})
    assert Import(data.encode()).character == Import(FOUNDRY_WIZARD).character


def test_a_large_and_deep_file_comes_in():
    deep = json.loads("[" * 40 + "]" * 40)
    assert Import(beyond(campaign={"notes": "word " * 450_000, "deep": deep})).sheet.level == 1


def test_a_hero_file_that_quotes_another_tool_is_still_a_hero_file():
    hero = Import(beyond(notes={"backstory": '{"baseHitPoints": 1, "attribs": []}'}))
    assert Import(write_hero(SRD, hero.character)).character == hero.character


def places_in(value):
    """Yield every container in a document, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def mutated(document, seed):
    dice, document = random.Random(seed), json.loads(json.dumps(document))
    places = list(places_in(document))
    for container, key in dice.sample(places, dice.randint(1, 3)):
        # A value of the same type gets past the shapes, to the code behind them.
        alike = [value for value in ODD_VALUES if type(value) is type(container[key])]
        container[key] = dice.choice(alike if alike and dice.random() < 0.7 else ODD_VALUES)
    return document


@pytest.mark.slow
@pytest.mark.parametrize("document", [BEYOND_PALADIN, FOUNDRY_WIZARD], ids=["beyond", "foundry"])
def test_a_damaged_file_is_refused_or_gives_a_playable_hero(document):
    accepted = []
    for seed in range(80):
        try:
            accepted.append(Import(mutated(document, seed)))
        except Unreadable:
            continue
    assert 20 < len(accepted) < 80
    for hero in accepted:
        check_playable(hero)
