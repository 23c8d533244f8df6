"""Whatever own rows pass the checks, their hero can be shown, played, changed and sent.

OWN_ROW_SEEDS=500 tries more seeds than the few that every run has time for.
"""

import os
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from app.formats.hero_file import import_hero, write_hero
from app.formats.own_file import read_own_file, write_own_file
from app.narration.battle import narrate_round
from app.rules.adventure import battles
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.adventure.own_rows import carry_change
from app.rules.builder.choices import problems
from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.own_content.effects import effects_of
from app.rules.own_content.library import renames_for, with_new_rows, with_row, without_row
from app.rules.own_content.renaming import Renames
from app.rules.own_content.rows import key_of, own_rows
from app.rules.schema.compendium import rows_to_json
from app.rules.sheet.rests import long_rest, short_rest
from app.web.heroes import add_hero
from app.web.own_content import add_rows
from tests.rules.own_content.random_rows import formed_row, mutated_row, random_hero
from tests.storage.keep_saves import play
from tests.storage.test_own_rows import in_move

SEEDS = range(int(os.environ.get("OWN_ROW_SEEDS", "3")))
FOES = (["ogre", "wolf"], ["troll"], ["ghoul", "ghoul", "bandit captain"])

pytestmark = [
    pytest.mark.parametrize("make_row", [formed_row, mutated_row]),
    pytest.mark.parametrize("seed", SEEDS),
]


def in_battle(compendium, character, seed):
    hero = Hero(compendium, character, new_adventure("1", 1, []))
    battles.start(hero, FOES[seed % len(FOES)], None, "dungeon")
    return hero


def assert_file_comes_back(compendium, character):
    written = write_hero(compendium, character)
    imported = import_hero(SRD, written)
    assert imported.character == character
    assert write_hero(imported.compendium, imported.character) == written


def test_a_fight_ends_and_the_files_come_back_the_same(seed, make_row):
    compendium, character = random_hero(seed, make_row)
    assert_file_comes_back(compendium, character)
    rows = own_rows(compendium)
    assert all(effect.key for row in rows for effect in effects_of(row))
    sent = read_own_file(SRD, write_own_file(compendium, rows))
    assert rows_to_json(sent) == rows_to_json(rows)
    assert with_new_rows(compendium, sent) == (compendium, {})
    hero, roller = in_battle(compendium, character, seed), Roller(Random(seed))
    while hero.fight:
        assert narrate_round(battles.play(hero, roller), 1)
    assert_file_comes_back(compendium, character)
    short_rest(compendium, character, 0, roller)
    long_rest(compendium, character, roller)


def test_renaming_and_deleting_leave_the_hero_legal_and_fighting(seed, make_row):
    compendium, character = random_hero(seed, make_row)
    hero, random = in_battle(compendium, character, seed), Random(seed)
    for row in random.sample(own_rows(compendium), 4):
        if hero.fight:
            battles.play(hero, Roller(random))
        before, row = (
            hero.compendium,
            next(own for own in own_rows(hero.compendium) if key_of(own) == key_of(row)),
        )
        with suppress(Refusal):
            new = replace(row, name=f"new {row.name}")
            after, old = with_row(before, new, row.name), deepcopy(character)
            carry_change(hero, renames_for(before, new, row.name), after, set())
            hero = Hero(after, character, hero.adventure)
            assert len(character["Choices"]) == len(old["Choices"])
            assert not problems(after, character)
            fewer = without_row(after, *key_of(new))
            carry_change(hero, Renames(after, {}), fewer, {key_of(new)})
            hero = Hero(fewer, character, hero.adventure)
    assert_file_comes_back(hero.compendium, character)


@pytest.mark.slow
def test_the_pages_draw(seed, make_row, visitor):
    compendium, character = random_hero(seed, make_row)
    with in_move(visitor):
        add_rows(own_rows(compendium))
        add_hero(character)
    pages = ("", "/choices", "/level", "/choices/race", "/choices/class", "/guided")
    for path in (*(f"/character{page}" for page in pages), "/shop", "/shop/sell"):
        # The visitor also checks that the page has no inline script, as MARKUP would give it.
        assert visitor.get(path).status == 200
    play(visitor, "/combat", ("/combat/start", {"opponent": "ogre"}), ("/combat/round", {}))
