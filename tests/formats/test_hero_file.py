import json
import pprint
import random
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.formats.hero_file import character_from, hero_document, import_hero, read_hero, write_hero
from app.formats.hero_file.schema import CHARACTER_FIELDS, FIELDS
from app.formats.text import Unreadable
from app.rules.builder import choices, levelling
from app.rules.builder.creation import complete, quick_character
from app.rules.content import SRD
from app.rules.core.character import Character
from app.rules.core.roller import Roller
from app.rules.sheet import gear, tracking

CLASSIC = {
    "Name": "Aka",
    "Race": "half-orc",
    "Class": "fighter",
    "HP": [9, 7],
    "Strength": 16,
    "Dexterity": 12,
    "Constitution": 14,
    "Intelligence": 8,
    "Wisdom": 10,
    "Charisma": 11,
    "XP": 2700,
    "Inventory": ["sword", "leather armor", "dagger", "dagger"],
}
CASES = json.loads((Path(__file__).parent.parent / "cases" / "sheets.json").read_text())


def file_of(**changes):
    return json.dumps(CLASSIC | changes).encode()


def error_for(data):
    with pytest.raises(Unreadable) as refusal:
        read_hero(SRD, data)
    return str(refusal.value)


def veteran():
    """A hero with something in every field."""
    character = quick_character(SRD, "Zoë 李", "half-elf", "ranger", 5)
    gear.set_grip(character, one_hand=True)
    levelling.roll_hit_points(SRD, character, 3, Roller(random.Random(1)))
    gear.add_item(SRD, character, "Grandmother's Ring")
    gear.spend_ammunition(SRD, character, "arrow", 3)
    tracking.spend_use(SRD, character, "slot 1")
    tracking.take_damage(character, 5)
    tracking.gain_temporary_hit_points(character, 4)
    tracking.concentrate(SRD, character, "hunter's mark")
    tracking.add_extra(character, "spell", "Zephyr", "Run.\nThen hit.")
    tracking.write_notes(character, 'Owes 5 gp {to} "Bo".\n\n\tSee map.')
    return character | {"Conditions": ["poisoned", "exhaustion 2", "mage armor"]}


def test_every_key_of_a_character_is_in_the_schema():
    assert set(CHARACTER_FIELDS) == set(Character.__annotations__)


def test_a_round_trip_gives_the_same_hero_and_the_same_bytes():
    written = write_hero(SRD, veteran())
    assert import_hero(SRD, written).character == veteran()
    assert write_hero(SRD, read_hero(SRD, written)) == written


@pytest.mark.parametrize("class_name", SRD.classes)
def test_every_class_survives_a_round_trip_even_in_capitals(class_name):
    for race, level in zip(SRD.races, (1, 2, 3, 4, 6, 10, 14, 18, 20), strict=True):
        character = quick_character(SRD, "AKA", race, class_name, level)
        assert import_hero(SRD, write_hero(SRD, character))[:3] == (character, [], [])
        assert read_hero(SRD, write_hero(SRD, character).upper()) == character


@pytest.mark.slow
def test_every_item_keeps_its_name():
    assert read_hero(SRD, file_of(Inventory=list(SRD.items)))["Inventory"] == list(SRD.items)


def test_a_classic_hero_survives_a_round_trip_with_their_scores_as_given():
    character = complete(SRD, CLASSIC | {"Race": "half-elf"})
    assert read_hero(SRD, write_hero(SRD, character)) == character


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["character"]["Name"])
def test_the_exported_sheet_agrees_with_an_independent_one(case):
    sheet = hero_document(SRD, character_from(SRD, case["character"]))["sheet"]
    assert {key: sheet[key] for key in case["sheet"]} == case["sheet"]


def test_a_bare_dictionary_keeps_its_values_and_gains_legal_choices():
    character = read_hero(SRD, file_of())
    assert list(character.items())[:12] == list(CLASSIC.items())
    assert choices.problems(SRD, character) == []


@pytest.mark.parametrize(
    "data",
    [
        repr(CLASSIC).encode(),
        pprint.pformat(CLASSIC).encode(),
        repr(CLASSIC | {"HP": (9, 7)}).encode(),
        f"My hero\r\nhero = {CLASSIC}\r\n".encode(),
        json.dumps([CLASSIC]).encode(),
        json.dumps(CLASSIC).encode("utf-8-sig"),
        json.dumps(CLASSIC).encode("utf-16"),
        json.dumps(CLASSIC).replace("]}", "],}").encode(),
        json.dumps(CLASSIC).replace('"', "”").encode(),
        json.dumps({key.lower(): value for key, value in CLASSIC.items()}).encode(),
        json.dumps({"FORMAT": "1", "Character": CLASSIC, "sheet": {"level": 20}}).encode(),
        file_of(Race="Half Orc", Class=" FIGHTER ", Name=" Aka\x00\ud800"),
        file_of(HP=["9", 7.0], Strength=" 16 ", XP="2,700", Dexterity="12.0"),
        file_of(Inventory=["Sword.", "Leather Armour", "ＤＡＧＧＥＲ", "daggers"]),
        f"{repr(CLASSIC)[:-1]}, 'Dead': false, 'Purse': NULL}}".encode(),
        file_of(Name="Aka" + " \u200b" * 1000),
        file_of(Purse=None, Dead="No", Choices={"subclass": None}),
    ],
)
def test_a_hero_is_the_same_however_they_were_written_down(data):
    assert read_hero(SRD, data) == complete(SRD, CLASSIC)


def test_picks_are_found_whatever_their_case():
    picks = {"Fighting_Style": "ARCHERY", "level 4 improvement": "dexterity +2"}
    character = read_hero(SRD, file_of(Choices=picks))
    assert character["Choices"]["fighting style"] == "archery"
    assert character["Choices"]["level 4 improvement"] == "Dexterity +2"
    assert character["Dexterity"] == 12


def test_what_was_not_taken_as_it_stood_is_reported():
    inventory = ["Lucky Pebble", "chain mail", "plate armor"]
    picks = {"fighting style": "juggling"}
    data = file_of(Inventory=inventory, Equipped=inventory[1:], Choices=picks, Gold=5)
    character, remarks, *_ = import_hero(SRD, data)
    assert (character["Inventory"], character["Equipped"]) == (inventory, ["chain mail"])
    for remark, named in zip(remarks, ("Lucky Pebble", "plate", "juggling", "gold"), strict=True):
        assert named in remark


@pytest.mark.parametrize("key", CLASSIC)
def test_a_missing_classic_key_is_named(key):
    rest = {other: value for other, value in CLASSIC.items() if other != key}
    assert f"has no {key}." in error_for(json.dumps(rest).encode())


@pytest.mark.parametrize(
    ("key", "wrong"),
    [
        (key, wrong)
        for key, wrongs in {
            "Name": ["", "x" * 41, 7, "\x00"],
            "Race": ["orc", ["elf"], None],
            "Class": ["artificer"],
            "HP": [[0, 0], [1000, 1], [5, 8], [5, -1], [5], "lots", None],
            "Strength": [0, 31, 12.5, True, "twelve", float("nan"), float("inf"), 10**400],
            "XP": [-1, "1.200", 10**8, "\ud800"],
            "Inventory": ["sword", [3], [""], ["x" * 81], ["club"] * 1001, {}],
            "Purse": [-1, "5 gp"],
            "Equipped": [["greataxe"], "sword"],
            "Choices": [[], {"skills": [["x"]]}, {"skills": 3}, {"rolled hit points": ["x"]}],
            "Made": ["by hand"],
            "Rolls": [{"Strength": []}, {"Strength": [7, 1, 1]}, {"HP": [11]}, {"luck": [1]}],
            "Spent": [{"rage": -1}, {"rage": "\ud800"}, {"arrow": 1}, {"": 1}],
            "TemporaryHP": [1000],
            "DeathSaves": [[4, 0], [1]],
            "Conditions": [["sleepy"], ["exhaustion 1", "exhaustion 2"]],
            "Concentration": ["x" * 61],
            "Dead": ["maybe", 2, []],
            "Extras": [["x"], [{"kind": "spell"}], [{"kind": "song", "name": "x"}]],
            "Notes": ["x" * 5001, 5],
            "ClassByLevel": ["fighter", ["wizard"], ["fighter"] * 21],
            "Classes": [
                ["fighter"],
                {"fighter": 0},
                {"fighter": "some"},
                {"wizard": 3},
                {"fighter": 11, "wizard": 10},
                {"fighter": 1, "Fighter!": 2},
                {"fighter": 1, "x" * 81: 2},
            ],
            "Subclasses": ["champion", {"fighter": ["champion"]}],
            "Background": [["acolyte"], "x" * 81],
            "Feats": [[""], [3], ["x"] * 101],
            "Skills": [{"stealth": True}],
            "Spells": [["x" * 81], ["x"] * 501],
        }.items()
        for wrong in wrongs
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_wrong_value_is_refused_by_its_fields_name(key, wrong):
    assert key in error_for(file_of(**{key: wrong}))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"Dear diary", "not a hero"),
        (b"%PDF-1.7", "a PDF"),
        (file_of()[:-20], "cut short"),
        (b'\n{"Name": "Aka"\n "Race": "elf"}', "line 3"),
        (b"{'Name': 'Aka',\n 'Race': elf}", "line 2"),
        (b"{'Name': print('ran')}", "neither JSON nor"),
        (b"{'Name': 'Aka', 5: 1}", "Each key"),
        (b"{'Name': '\x00', 5: 1}", "binary"),
        (repr(CLASSIC | {"XP": -5}).encode(), "XP must be"),
        (b"{[1]: 2}", "neither JSON nor"),
        (b"{1, 2}", "neither JSON nor"),
        (repr(CLASSIC | {"Inventory": {"sword"}}).encode(), "neither JSON nor"),
        (repr(CLASSIC | {"Inventory": set()}).encode(), "neither JSON nor"),
        (b"{'Name': 'Aka',\n 'XP': 1 + 2}", "line 2"),
        (b"{'XP': -'5'}", "neither JSON nor"),
        (b'{"character": 5}', "character must be"),
        (file_of(format=3), "newer tavern"),
        (file_of(format="first"), "format must be"),
        (file_of(hp=[1, 1]), "HP is given twice"),
        (b'{"XP": 1, "XP": 2}', "given twice"),
        (b"{'XP': 1, 'XP': 2}", "given twice"),
        (json.dumps([CLASSIC, CLASSIC]).encode(), "more than one hero"),
        (repr([CLASSIC, CLASSIC]).encode(), "more than one hero"),
        (file_of(Notes="x" * 5 * 2**20), "5 MB"),
        (file_of(Notes=[0] * 400_000), "more entries"),
        (json.dumps(CLASSIC | {"sheet": "x" * 2**20}).encode("utf-16"), "UTF-8"),
        (b'{"format": 2, "rows": []}', "no hero"),
        (repr(CLASSIC | {"rows": [{"type": "feat", "name": b"x", b"y": 1}]}).encode(), "name"),
        (repr(CLASSIC | {"Notes": "x" * 100_000}).encode(), "100,000 characters"),
        (b'{"a":' + b"[" * 50 + b"]" * 50 + b"}", "nested"),
        (b'{"a":' + b"[" * 50_000 + b"}", "nested"),
        (b"{'a':" + b"[" * 5_000 + b"}", "nested"),
        (b"{'a':" + b"-" * 50_000 + b"1}", "nested"),
        (file_of().replace(b"2700", b"9" * 5_000), "XP"),
        (repr(CLASSIC).replace("2700", "0x" + "f" * 5_000).encode(), "XP"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_a_hero_is_told_why(data, reason):
    assert reason in error_for(data)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"Strength": "31"}, "Strength must be a whole number from 1 to 30, not 31."),
        ({"HP": [5, 8]}, "HP is [maximum, current], and the maximum must be at least 8, not 5."),
        (
            {"Inventory": ["club", 3]},
            "Inventory, entry 2, must be text of 1 to 80 characters, not 3.",
        ),
        (
            {"Choices": {"skills": ["Stealth", 3]}},
            "“skills” in Choices, entry 2, must be text of 1 to 80 characters, not 3.",
        ),
        (
            {"Spent": {"rage": 1, "ki": "all"}},
            "“ki” in Spent must be a whole number from 0 to 999, not “all”.",
        ),
        (
            {"Extras": [{"kind": "song", "name": "Lay"}]},
            "“kind” in Extras, entry 1, must be one of: feature, spell, not “song”.",
        ),
    ],
)
def test_an_error_names_the_part_at_fault_and_what_it_must_be(changes, message):
    assert error_for(file_of(**changes)) == message


def test_a_stray_backslash_in_pythons_notation_is_kept_without_a_warning(recwarn):
    assert read_hero(SRD, repr(CLASSIC).replace("Aka", r"A\ka").encode())["Name"] == r"A\ka"
    assert not recwarn


@pytest.mark.parametrize("key", ["Name", "Race", "Inventory", "Choices"])
def test_overlong_text_is_refused_before_it_is_normalised(key, monkeypatch):
    accents = "a" + "\u0301\u0323" * 5000
    value = {"Inventory": [accents], "Choices": {accents: "x"}}.get(key, accents)
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    assert key in error_for(file_of(**{key: value}))
    assert max(lengths) <= 40


WORDS = st.sampled_from(
    [*SRD.items, *veteran()["Choices"], "HP", "HP 2", "Wisdom", "slot 1", "prone"]
)
TEXT = WORDS | st.text(st.characters(), max_size=8)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)


def check_read_or_refused(data):
    try:
        character = read_hero(SRD, data)
    except Unreadable as refusal:
        shown = str(refusal)
    else:
        assert read_hero(SRD, write_hero(SRD, character)) == character
        shown = write_hero(SRD, character).decode()
    assert b"\x00" not in shown.encode()
    assert "\\u0000" not in shown


@pytest.mark.slow
@pytest.mark.parametrize("key", FIELDS)
@given(value=ANYTHING)
def test_any_value_in_any_field_is_taken_for_good_or_refused(key, value):
    check_read_or_refused(file_of(**{key: value}))


@pytest.mark.slow
@given(
    st.sampled_from([json.dumps, repr]), st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)
)
def test_a_damaged_file_is_taken_for_good_or_refused(notation, place, lost, noise):
    data = notation(veteran()).encode()
    at = int(place * len(data))
    check_read_or_refused(data[:at] + noise + data[at + lost :])
