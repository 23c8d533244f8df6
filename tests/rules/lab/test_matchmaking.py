"""The even match, which the cart, the arena and the lab all set before a hero."""

from statistics import mean

import pytest

from app.rules.builder.veterans import veteran_character
from app.rules.content import SRD
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.matchmaking import even_match
from app.rules.encounters.simulation import simulate_fights
from tests.scripted import at_play, classic_character, seeded


def share_won(character, foes):
    lineup = lineup_of(SRD, character, None, foes)
    return mean(result.won for result in simulate_fights(lineup, 12, seeded()))


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 4, 9, 14, 20])
def test_an_even_match_can_go_either_way_at_any_level(level):
    heroes = [veteran_character(SRD, "Aka", "human", name, level) for name in SRD.classes]
    shares = [share_won(hero, even_match(SRD, hero)) for hero in heroes]
    assert 0.3 < mean(shares) < 0.7
    assert sum(0 < share < 1 for share in shares) >= 10


def test_the_frailest_hero_is_matched_with_rats():
    hero = at_play(classic_character(Class="wizard", HP=[1, 1], Strength=3, Dexterity=3))
    assert set(even_match(SRD, hero.character)) == {"rat"}
