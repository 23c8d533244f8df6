import json
import random

import msgspec
import pytest
from msgspec.structs import replace

from app.rules.builder.choices import answer, questions
from app.rules.builder.creation import quick_character
from app.rules.classic.odds import duel_odds
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.core.roller import FastRoller
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.simulation import estimate, simulate_fights
from app.rules.schema.characters import Background, Feat, Subclass, Subrace
from app.rules.schema.compendium import Compendium, rows_from_json, rows_to_json
from app.rules.schema.items import Armor
from app.rules.schema.modifiers import Modifier
from app.rules.sheet.cache import build_key, cached_sheet
from tests.rules.engine.staging import act
from tests.scripted import classic_character


@pytest.fixture(scope="module")
def reloaded():
    """The SRD, written to JSON and read back."""
    return Compendium().with_rows(rows_from_json(rows_to_json(SRD.rows())))


def plain_values(value):
    """Spell a row out in full, since rows themselves compare by identity."""
    if isinstance(value, msgspec.Struct):
        return type(value), plain_values(msgspec.structs.asdict(value))
    if isinstance(value, dict):
        return [(key, plain_values(item)) for key, item in value.items()]
    return (type(value), *map(plain_values, value)) if isinstance(value, tuple) else value


def fights(compendium, character, *foes, count=10):
    lineup = lineup_of(compendium, character, None, foes)
    return list(simulate_fights(lineup, count, FastRoller(random.Random(1).random)))


def test_every_row_survives_the_round_trip(reloaded):
    for row, copy in zip(SRD.rows(), reloaded.rows(), strict=True):
        assert copy is not row
        assert plain_values(copy) == plain_values(row)


@pytest.mark.parametrize("class_name", SRD.classes)
def test_rows_read_from_json_build_and_fight_as_the_originals_do(reloaded, class_name):
    original, copy = (
        quick_character(it, "Aka", "halfling", class_name, 10) for it in (SRD, reloaded)
    )
    assert copy == original
    foes = "ghoul", "ghast", "dire wolf", "wolf"
    assert fights(reloaded, copy, *foes) == fights(SRD, original, *foes)


def with_own_rows(*, wolf_hit_points, chain_mail, hit_die):
    return SRD.with_rows(
        [
            replace(SRD.monsters["wolf"], hit_dice=Dice(0, 0, wolf_hit_points)),
            replace(SRD.items["chain mail"], armor=Armor("heavy", armor_class=chain_mail)),
            replace(SRD.classes["fighter"], hit_die=hit_die),
        ]
    )


def test_two_compendiums_used_in_turn_each_give_their_own_sheet_fight_and_odds():
    easy = with_own_rows(wolf_hit_points=1, chain_mail=25, hit_die=12)
    hard = with_own_rows(wolf_hit_points=400, chain_mail=11, hit_die=4)
    fighter = quick_character(SRD, "Aka", "human", "fighter")
    duelists = classic_character(), classic_character(Class="cleric")

    def play(compendium):
        armor_class = cached_sheet(build_key(compendium, fighter)).armor_class.value
        _, wolf = lineup_of(compendium, fighter, None, ["wolf"]).to_battle().fighters
        odds = estimate(fights(compendium, fighter, "wolf")).win
        return armor_class, wolf.hp, odds, duel_odds(compendium, *duelists) > 0.5

    for _ in range(2):
        assert play(easy) == (27, 1, 1.0, True)
        assert play(hard) == (13, 400, 0.0, False)
        assert play(SRD)[:2] == (18, 11)


def test_wild_shape_takes_the_body_of_the_compendiums_own_wolf():
    own = SRD.with_rows([replace(SRD.monsters["wolf"], armor_class=19, hit_dice=Dice(0, 0, 77))])
    druid = quick_character(SRD, "Aka", "human", "druid", 2)
    for compendium, expected in ((own, (19, 77)), (SRD, (13, 11))):
        battle = lineup_of(compendium, druid, None, ["goblin"]).to_battle()
        act(battle, "wild shape: wolf")
        hero = battle.fighters[0]
        assert (hero.stats.armor_class, hero.temporary_hp) == expected


def test_compendiums_of_the_same_rows_share_a_cache():
    one, two = (with_own_rows(wolf_hit_points=5, chain_mail=9, hit_die=4) for _ in range(2))
    fighter = quick_character(SRD, "Aka", "human", "fighter")
    assert cached_sheet(build_key(one, fighter)) is cached_sheet(build_key(two, fighter))


@pytest.mark.parametrize(
    ("kind", "of", "key"),
    [
        (Subclass, "fighter", "subclass"),
        (Subrace, "dwarf", "subrace"),
        (Background, "", "background"),
        (Feat, "", "level 4 improvement"),
    ],
)
def test_a_choice_offers_an_added_row_and_it_counts_on_the_sheet(kind, of, key):
    row = kind("fleet", "Quick on their feet.", modifiers=(Modifier("speed", 15),), of=of)
    compendium = SRD.with_rows([row])
    dwarf = quick_character(compendium, "Aka", "dwarf", "fighter", 4)
    answer(compendium, dwarf, {key: "fleet"})
    assert cached_sheet(build_key(compendium, dwarf)).speed.value == 40
    offered = (option.name for asked in questions(SRD, dwarf) for option in asked.options)
    assert "fleet" not in offered


def test_a_subclass_is_offered_to_its_own_class_only():
    compendium = SRD.with_rows([Subclass("fleet", "Quick on their feet.", of="fighter")])
    rogue = quick_character(compendium, "Aka", "elf", "rogue", 3)
    [asked] = (asked for asked in questions(compendium, rogue) if asked.key == "subclass")
    assert [option.name for option in asked.options] == ["thief"]


@pytest.mark.parametrize(
    ("field", "value", "complaint"),
    [
        ("name", "w" * 81, r"length <= 80 - at `\$\[0\].name`"),
        ("hit_dice", [10**6, 6, 0], r"<= 100 - at `\$\[0\].hit_dice"),
        ("size", "vast", r"'vast' - at `\$\[0\].size`"),
        ("challenge", 0.3, "no challenge rating of 0.3"),
        ("wings", 2, "unknown field `wings`"),
        ("type", "vehicle", "'vehicle'"),
    ],
)
def test_a_row_out_of_bounds_is_refused_with_its_field(field, value, complaint):
    [wolf] = json.loads(rows_to_json([SRD.monsters["wolf"]]))
    with pytest.raises(msgspec.ValidationError, match=complaint):
        rows_from_json(json.dumps([wolf | {field: value}]).encode())
