"""The careers benchmark's two measures of decisions can each come out either way."""

import random

import pytest

from app.rules.adventure.battles import suggested_orders
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import lineup_of
from app.rules.engine.mechanics import RULES
from tests.bench.decisions import Decisions, broad_move_of
from tests.bench.rematches import HEEDLESS_RULES


def facing(foe):
    """Return a battle whose foe outlasts the test, and whose hero could just take a haymaker."""
    hero = quick_character(SRD, "Aka", "human", "fighter")
    battle = lineup_of(SRD, hero, None, [foe]).to_battle("Aka")
    battle.heroes[0].hp = battle.heroes[0].max_hp = 30
    return RULES.announce(battle)


@pytest.mark.parametrize(("foe", "varied"), [("zombie", False), ("knuckles ned", True)])
def test_a_fight_is_varied_only_if_the_hero_changes_moves(foe, varied):
    battle, decisions, roller = facing(foe), Decisions(broad_move_of), Roller(random.Random(1))
    while not battle.outcome:
        decisions.watch(battle)
        play_round(battle, RULES, roller)
    assert decisions.found is varied


def test_the_heedless_party_attacks_into_a_trick_that_the_tactics_answer():
    battle = facing("knuckles ned")
    hero, foe = battle.fighters
    heedless = HEEDLESS_RULES.tactics.plan(battle, hero, 1)
    assert hero.stats.actions[heedless.action].kind == "weapon"
    assert foe.announced_action()
    assert suggested_orders(battle).action in {"dodge", "shove"}
