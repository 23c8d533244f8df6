import json

import pytest
from click.testing import CliRunner

from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.simulate import simulate

BRUTE = """Goblin
Large giant, chaotic evil
Armor Class 19
Hit Points 200 (16d10 + 112)
Speed 30 ft.
STR DEX CON INT WIS CHA
24 (+7) 10 (+0) 24 (+7) 6 (-2) 10 (+0) 6 (-2)
Senses passive Perception 10
Languages Giant
Challenge 9 (5,000 XP)
Actions
Maul. Melee Weapon Attack: +11 to hit, reach 5 ft., one target.
Hit: 28 (6d6 + 7) bludgeoning damage.
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    character = quick_character(SRD, "Aka", "human", "fighter")
    (tmp_path / "aka.json").write_text(json.dumps({"format": 1, "character": character}))
    (tmp_path / "brute.txt").write_text(BRUTE)
    (tmp_path / "notes.txt").write_text("Buy dice.")
    return tmp_path


def run(*arguments, **options):
    return CliRunner().invoke(simulate, ["--workers=1", "--fights=25", *arguments], **options)


def figures(*arguments, **options):
    result = run(*arguments, "--json", **options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_json_has_the_documented_keys_and_exactly_the_fights_asked_for():
    result = figures("aka.json", "Giant Rat", "KOBOLD:2", "--ally", "Cleric:2")
    assert set(result) == {
        *("win", "margin", "fights", "rounds"),
        *("wipe", "rating", "not_played", "heroes"),
    }
    assert (result["fights"], result["rating"]) == (25, "low")
    assert [hero["name"] for hero in result["heroes"]] == ["Aka", "Cleric"]
    assert all(hero["dropped"] >= hero["died"] >= result["wipe"] for hero in result["heroes"])


def test_a_seed_repeats_and_a_count_is_that_many_monsters():
    assert figures("aka.json", "orc:2") == figures("aka.json", "orc", "orc")
    assert figures("aka.json", "orc") != figures("aka.json", "orc", "--seed=2")


def test_a_hero_may_come_from_standard_input(files):
    assert figures("-", "orc", input=(files / "aka.json").read_text()) == figures("aka.json", "orc")


@pytest.mark.slow
def test_the_workers_never_change_the_result():
    fight = "wizard:3", "orc:2", "brute.txt", "--ally=barbarian:9", "--fights=75"
    assert run(*fight, "--workers=3").stdout == run(*fight).stdout != ""


def test_a_stat_block_fights_as_written_even_beside_the_monster_of_its_name():
    assert figures("aka.json", "brute.txt:2")["win"] == 0
    assert "against a goblin and a goblin (2)." in run("aka.json", "goblin", "brute.txt").stdout


def test_the_text_names_its_matchup_its_margin_and_what_it_assumes():
    text = run("aka.json", "orc:2", "--ally=wizard:1").stdout
    for part in (
        "fight: the party",
        "Aka and Wizard against 2 orcs",
        "±",
        "25 fights",
        "by the book",
        "no terrain",
    ):
        assert part in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["aka.json", "gobiln"], "Did you mean goblin"),
        (["aka.json", "orc:0"], "needs a count from 1 to 24"),
        (["aka.json", "orc:many"], "needs a count from 1 to 24"),
        (["aka.json", f"orc:{'9' * 5000}"], "needs a count from 1 to 24"),
        (["aka.json", "orc:20", "rat:5"], "at most 24 monsters, and this has 25"),
        (["aka.json", "boss.txt"], "no stat block at “boss.txt”"),
        (["aka.json", "notes.txt"], "notes.txt: "),
        (["aka.json", ""], "no monster called"),
        (["notes.txt", "orc"], "notes.txt: "),
        (["bolo.json", "orc"], "neither a hero file nor a stand-in"),
        ([".", "orc"], "neither a hero file nor a stand-in"),
        (["clerik:7", "orc"], "Did you mean cleric:7?"),
        (["cleric", "orc"], "needs a level from 1 to 20"),
        (["cleric:21", "orc"], "needs a level from 1 to 20"),
        (["cleric:1", "orc", *["--ally=bard:1"] * 8], "at most 8 heroes, and this has 9"),
    ],
)
def test_bad_input_gets_a_clear_message(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
