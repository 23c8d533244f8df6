from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules import duel_odds
from app.rules.adventure import arena
from app.rules.builder.creation import quick_character
from app.rules.classic import rolling
from app.rules.content import SRD
from tests.scripted import at_play, classic_character, seeded


def rolled_character(class_name, roller):
    return rolling.character_from(
        "Aka", "elf", class_name, rolling.roll_dice_for(SRD, class_name, roller)
    )


@given(st.sampled_from(sorted(SRD.classes)), st.integers())
def test_a_duel_ends_with_hit_points_within_bounds_and_pays_only_a_win(class_name, seed):
    roller = seeded(seed)
    hero = at_play(rolled_character(class_name, roller))
    arena.challenge(hero, 1)
    fight = hero.fight
    while hero.fight:
        arena.play_round(hero, roller)
        assert all(
            0 <= character["HP"][1] <= character["HP"][0]
            for character in (hero.character, arena.rival_of(fight))
        )
    won = fight["outcome"] == "won"
    assert hero.character["Dead"] is not won
    assert hero.character["XP"] == fight["prize"]["xp"] * won
    assert hero.character["Purse"] == 10_000 + fight["prize"]["copper"] * won


def test_a_rolled_heros_first_rival_is_weak():
    roller = seeded()
    heroes = [rolled_character(class_name, roller) for class_name in SRD.classes for _ in range(5)]
    assert median(duel_odds(hero, arena.roll_rivals(SRD, hero, roller)[0]) for hero in heroes) > 0.7


@pytest.mark.parametrize("level", [1, 5, 12])
def test_the_three_rivals_differ_in_danger_and_the_prize_grows_with_it(level):
    hero = quick_character(SRD, "Aka", "dwarf", "fighter", level)
    rivals = arena.roll_rivals(SRD, hero, seeded())
    easy, even, hard = (duel_odds(hero, rival) for rival in rivals)
    assert easy > 0.75 > even > 0.4 > hard
    prizes = [arena.prize_for(SRD, hero, rival)["xp"] for rival in rivals]
    assert 0 < prizes[0] < prizes[1] < prizes[2]


def test_a_duel_that_cannot_be_lost_pays_nothing():
    untouchable = classic_character(Dexterity=20)
    assert arena.prize_for(SRD, untouchable, classic_character()) == {"xp": 0, "copper": 0}
