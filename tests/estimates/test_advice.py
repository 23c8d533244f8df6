"""Playing a hero's moves out, and advising one."""

import pickle
from functools import partial
from random import Random

import pytest

from app.estimates import advice
from app.estimates.advice import advise
from app.estimates.orders import order_for
from app.estimates.studies import Plan, Progress, play_study
from app.estimates.trials import Record, Records, Trial
from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.core.roller import FastRoller
from app.rules.encounters.position import position_of
from app.rules.encounters.snapshot import snapshot_of
from app.rules.engine.mechanics import RULES, TACTICS
from app.rules.engine.orders import check_orders
from app.rules.engine.state import Orders
from tests.bench.matchups import POTION, lineup_for
from tests.bench.regret import play_here, positions_in_a_fight
from tests.rules.engine.staging import quick

DODGE = ("dodge", "", 1, 0)


def opening(character, *foes, orders=None):
    lineup = lineup_for([character], foes, "spread")
    battle = RULES.announce(lineup.to_battle())
    battle.heroes[0].orders = orders and Orders(*orders)
    return position_of(lineup, battle, battle.heroes[0])


def scripted(wins, asked, trials, plan):
    """Answer as if each action won a fixed share of its playouts."""
    [trial] = trials
    asked.append(trial)
    each = plan.fights // len(trial.moves)
    won = {move: round(each * wins.get(move[0], 0.1)) for move in trial.moves}
    records = {move: Record(each, won[move], 2000 * won[move]) for move in trial.moves}
    return [Records(records, turns=5 * plan.fights)], Progress(1)


def test_a_position_gives_back_the_battle_that_it_was_taken_from():
    party = [quick(name, 7) for name in ("cleric", "wizard", "barbarian")]
    lineup = lineup_for(party, ("young green dragon", "mage"), "weakest")
    battle = RULES.announce(lineup.to_battle())
    play_round(battle, RULES, FastRoller(Random(1).random))
    battle.fighters[2].orders = Orders("dodge", "", 3, 0)
    again = position_of(lineup, battle, battle.fighters[0]).to_battle()
    assert again.fighters[2].orders == battle.fighters[2].orders
    for each in (battle, again):
        play_round(each, RULES, FastRoller(Random(2).random))
    assert list(map(snapshot_of, again.fighters)) == list(map(snapshot_of, battle.fighters))


def test_moves_that_come_to_the_same_meet_the_same_dice():
    moves = ("longsword", "", 1, 0), ("longsword", "no such thing", 1, 0)
    records = play_study(Trial(opening(quick("fighter"), "orc"), moves, 0), 60, seed=0)
    assert records[moves[0]] == records[moves[1]]
    assert 0 < records[moves[0]].wins < records[moves[0]].fights == 30


def test_a_trial_and_its_total_cross_to_another_process():
    trial = Trial(opening(quick("cleric", 3), "ogre"), (DODGE,), 0)
    total = play_study(order_for(trial, Plan(20, 0)).study(), 20, seed=0)
    assert pickle.loads(pickle.dumps(total)) == play_study(trial, 20, seed=0)


def test_a_wasted_turn_is_found_out(monkeypatch):
    monkeypatch.setattr(advice, "HEAT_TURNS", 1500)
    given = advise(opening(quick("wizard", 5), *["orc"] * 4, orders=DODGE), play_here)
    assert given.better[0].action == "fireball (level 3)"


def test_a_move_that_always_wins_is_played_alone():
    asked = []
    ask = partial(scripted, {"dodge": 1}, asked)
    given = advise(opening(quick("fighter"), "orc", orders=DODGE), ask)
    assert (given.better, given.progress.done, len(asked)) == (None, True, 1)


@pytest.mark.parametrize(
    ("action", "wins", "is_advised"),
    [
        ("longsword", 0.51, False),
        ("longsword", 0.56, True),
        (POTION, 0.56, False),
        (POTION, 0.6, True),
    ],
)
def test_a_move_must_gain_enough_and_a_potion_more(action, wins, is_advised):
    fighter = quick("fighter")
    fighter |= {"HP": [12, 4], "Inventory": [*fighter["Inventory"], POTION]}
    ask = partial(scripted, {"dodge": 0.5, action: wins}, [])
    better = advise(opening(fighter, "orc", orders=DODGE), ask).better
    assert (better and better[0].action) == (action if is_advised else None)


def test_each_heat_has_fewer_moves_and_new_dice():
    asked, hero = [], quick("wizard", 17)
    ask = partial(scripted, {"dodge": 0.1}, asked)
    advise(opening(hero, "balor", "vrock", orders=DODGE), ask)
    assert [len(trial.moves) for trial in asked][2:] == [9, 4]
    assert [trial.first_seed for trial in asked] == [0, 40, 64, 124]


def test_a_hero_with_few_actions_tries_guarding_each_friend():
    party = [quick(name, 5) for name in ("barbarian", "wizard", "cleric", "rogue")]
    battle = RULES.announce(lineup_for(party, ("troll",), "spread").to_battle())
    hero = battle.heroes[0]
    others = TACTICS.alternatives(battle, hero, TACTICS.plan(battle, hero, 1))
    assert {it.friend for it in others if it.action == "guard"} == {1, 2, 3}


@pytest.mark.parametrize("class_name", SRD.classes)
def test_every_alternative_can_be_ordered_and_differs_from_the_plan(class_name):
    lineup = lineup_for([quick(class_name, 11), "guard"], ("behir", "mage"), "spread")
    for position in positions_in_a_fight(lineup, Random(1)):
        battle = position.to_battle()
        hero = battle.fighters[position.hero]
        planned = TACTICS.plan(battle, hero, battle.round + 1)
        others = TACTICS.alternatives(battle, hero, planned)
        assert len({planned, *others}) == len(others) + 1 > 1
        for orders in others:
            check_orders(orders, hero, battle)
