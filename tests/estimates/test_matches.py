"""The even match: as the arena and the lab guess it, and as the cart finds it by playing."""

from statistics import mean

import pytest

from app.estimates import play_study
from app.estimates.matches import MatchStudy
from app.rules.builder.veterans import veteran_character
from app.rules.content import SRD
from app.rules.encounters.lineup import lineup_of, party_hero
from app.rules.encounters.matchmaking import even_match, likely_matches
from app.rules.encounters.simulation import OddsStudy
from tests.scripted import at_play, classic_character

FIGHTS = 12


def every_class(level):
    return [veteran_character(SRD, "Aka", "human", name, level) for name in SRD.classes]


def odds_of(character, matched):
    heroes = (party_hero(SRD, each) for each in (character, matched))
    return play_study(MatchStudy(*heroes, likely_matches(SRD, matched)), FIGHTS, seed=2)


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 4, 9, 14, 20])
def test_the_carts_match_can_go_either_way_at_any_level(level):
    shares = [odds_of(hero, hero).estimate.win for hero in every_class(level)]
    assert 0.3 < mean(shares) < 0.7
    assert sum(0 < share < 1 for share in shares) >= 10


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 9, 20])
def test_the_guessed_match_is_even_on_average(level):
    lineups = [lineup_of(SRD, hero, None, even_match(SRD, hero)) for hero in every_class(level)]
    assert 0.3 < mean(play_study(OddsStudy(it), FIGHTS, seed=2).win for it in lineups) < 0.7


def test_a_hero_meets_the_same_foes_before_and_after_a_purchase():
    bare = at_play(classic_character()).character
    armed = bare | {key: ["plate armor", "greatsword"] for key in ("Inventory", "Equipped")}
    before, after = odds_of(bare, armed), odds_of(armed, armed)
    assert before.foes == after.foes != odds_of(bare, bare).foes
    assert before.estimate.win < after.estimate.win


def test_the_frailest_hero_is_matched_with_rats():
    hero = at_play(classic_character(Class="wizard", HP=[1, 1], Strength=3, Dexterity=3))
    assert set(even_match(SRD, hero.character)) == {"rat"}
