from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules import duel_odds
from app.rules.content import SRD
from tests.scripted import cases, classic_character

duelists = st.builds(
    lambda name, hp, dexterity: classic_character(Class=name, HP=[hp, hp], Dexterity=dexterity),
    st.sampled_from(sorted(SRD.classes)),
    st.integers(1, 9),
    st.integers(1, 19),
)


def reference_odds(one, two):
    """Solve the duel turn by turn, in fractions, straight from the rules as they are written."""
    my_hit_chance = Fraction(20 - two["Dexterity"], 20)
    their_hit_chance = Fraction(20 - one["Dexterity"], 20)
    my_die, their_die = (SRD.classes[character["Class"]].hit_die for character in (one, two))
    mine = {0: 1 - my_hit_chance} | dict.fromkeys(range(1, my_die + 1), my_hit_chance / my_die)
    theirs = {0: 1 - their_hit_chance} | dict.fromkeys(
        range(1, their_die + 1), their_hit_chance / their_die
    )

    @cache
    def win(me, them):
        if me <= 0 or them <= 0:
            return Fraction(1, 2) if me <= 0 and them <= 0 else int(them <= 0)
        moves = (
            p * q * win(me - y, them - x)
            for x, p in mine.items()
            for y, q in theirs.items()
            if x or y
        )
        return sum(moves) / (1 - mine[0] * theirs[0])

    return win(one["HP"][1], two["HP"][1])


@pytest.mark.parametrize("case", cases("duels.json"))
def test_the_odds_match_the_known_cases(case):
    assert duel_odds(case["one"], case["two"]) == pytest.approx(case["win"], abs=1e-9)


@given(duelists, duelists)
def test_the_fast_method_equals_the_obvious_one(one, two):
    assert duel_odds(one, two) == pytest.approx(float(reference_odds(one, two)), abs=1e-12)


def test_a_certain_draw_is_0_for_both():
    assert duel_odds(classic_character(Dexterity=20), classic_character(Dexterity=30)) == 0


def test_the_dead_have_lost():
    dead = classic_character(HP=[10, 0])
    assert (duel_odds(dead, classic_character()), duel_odds(classic_character(), dead)) == (0, 1)


def test_the_largest_twins_are_evenly_matched():
    giant = classic_character(Class="wizard", HP=[999, 999], Dexterity=19)
    assert duel_odds(giant, giant) == pytest.approx(0.5, abs=1e-9)
