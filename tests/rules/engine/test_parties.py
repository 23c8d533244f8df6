"""Several heroes on a side: ranks, flight, areas, targeting and legendary creatures."""

from random import Random

import pytest
from msgspec.structs import replace

from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.engine import events
from app.rules.engine.advantage import attack_advantage
from app.rules.engine.ai.targeting import monster_target
from app.rules.engine.damage import drop_to_zero
from app.rules.engine.mechanics import RULES
from app.rules.engine.ranks import targets_of, within_reach
from app.rules.engine.state import Orders
from app.rules.schema.actions import LEGENDARY_POOL, Cost, Trait, Trigger
from tests.rules.engine.staging import act, apply_events, context_of, party_battle, quick, turn


def party(*classes, level=5):
    return [quick(name, level) for name in classes]


def reached_by(battle, attacker):
    return [foe.name for foe in within_reach(battle, attacker, battle.foes_of(attacker))]


def drop(battle, hero, *, outright):
    context = context_of(battle, Roller(Random(1)), battle.fighters[-1], hero)
    apply_events(battle, drop_to_zero(context, outright=outright))


@pytest.mark.parametrize(("heroes", "foes"), [(0, 1), (9, 1), (1, 0), (1, 25)])
def test_a_side_has_a_limit(heroes, foes):
    with pytest.raises(Refusal):
        party_battle(party("fighter") * heroes, *["rat"] * foes)


def test_every_hero_makes_death_saves_and_the_party_fights_on():
    battle = party_battle(party("fighter", "wizard", "rogue"), "orc")
    fighter, wizard, rogue = battle.heroes
    drop(battle, fighter, outright=True)
    drop(battle, wizard, outright=False)
    turn(battle, 12, of=wizard.index)
    assert (battle.outcome, wizard.death_saves) == ("", (1, 0))
    drop(battle, wizard, outright=True)
    drop(battle, rogue, outright=True)
    assert battle.outcome == "lost"


@pytest.mark.parametrize(
    ("foes", "reached"),
    [
        (["orc"] * 2, ["fighter"]),
        (["orc"] * 3, ["fighter", "wizard"]),
        (["stirge"], ["fighter", "wizard"]),
    ],
)
def test_the_front_rank_stops_all_but_a_crowd_or_a_flyer(foes, reached):
    battle = party_battle(party("fighter", "wizard"), *foes)
    assert reached_by(battle, battle.fighters[-1]) == reached


def test_the_back_rank_is_open_once_the_front_has_fallen():
    battle = party_battle(party("fighter", "wizard"), "orc")
    drop(battle, battle.heroes[0], outright=False)
    assert reached_by(battle, battle.fighters[-1]) == ["wizard"]


def test_slipping_past_the_front_rank_costs_an_opportunity_attack():
    battle = party_battle(party("fighter", level=1), "orc", "scout")
    hero, orc, scout = battle.fighters
    hero.orders = Orders("longsword", "", scout.index, hero.index)
    rolled = [event for event in turn(battle, 2, 2) if isinstance(event, events.AttackRolled)]
    assert [(event.actor, event.target) for event in rolled] == [(orc, hero), (hero, scout)]


def test_a_flyer_that_shoots_stays_aloft_and_one_that_bites_comes_down():
    own = SRD.with_rows([replace(SRD.monsters["scout"], speed="30 ft, fly 60 ft")])
    battle = party_battle(party("fighter"), "scout", "stirge", compendium=own)
    hero, *flyers = battle.fighters
    sword = hero.stats.best_melee_attack()
    assert [
        attack_advantage(sword, hero.stats, flyer.stats, battle.situation(hero, flyer, 2))
        for flyer in flyers
    ] == [-1, 0]


@pytest.mark.parametrize(("kobolds", "caught"), [(3, 3), (4, 4), (7, 5), (24, 10)])
def test_an_area_catches_more_of_a_crowd(kobolds, caught):
    battle = party_battle(party("fighter"), *["kobold"] * kobolds)
    hero = battle.heroes[0]
    fireball = SRD.spells["fireball"].actions[0]
    assert len(set(targets_of(fireball, battle, hero, battle.fighters[2]))) == caught


def test_an_area_catches_the_rank_of_its_target_first():
    battle = party_battle(party("fighter", "wizard", "barbarian"), "white dragon wyrmling")
    dragon = battle.fighters[-1]
    caught = targets_of(dragon.stats.actions["cold breath"], battle, dragon, battle.heroes[0])
    assert [hero.name for hero in caught] == ["fighter", "barbarian"]


@pytest.mark.parametrize(
    ("targeting", "names"), [("spread", {"fighter", "barbarian"}), ("weakest", {"barbarian"})]
)
def test_monsters_spread_their_blows_or_gang_up(targeting, names):
    battle = party_battle(party("fighter", "barbarian", "wizard"), "orc", targeting=targeting)
    battle.heroes[1].hp, battle.heroes[2].hp = 5, 1
    roller = Roller(Random(1))
    assert {monster_target(battle, battle.fighters[-1], roller).name for _ in range(30)} == names


def legendary_ogre(**changes):
    ogre = SRD.monsters["ogre"]
    swipe = replace(ogre.actions[0], name="swipe", time="legendary", costs=(Cost(LEGENDARY_POOL),))
    legend = replace(ogre, actions=(*ogre.actions, swipe), legendary_uses=2, **changes)
    return SRD.with_rows([legend])


def test_legendary_actions_follow_the_heroes_turns_and_come_back():
    battle = party_battle(party(*["fighter"] * 4), "ogre", compendium=legendary_ogre())
    for fighter in battle.fighters:
        fighter.hp = fighter.max_hp = 999
    battle.order, roller = battle.fighters, Roller(Random(1))
    for _ in range(2):
        taken = [
            event.actor.index
            for event in play_round(battle, RULES, roller)
            if isinstance(event, events.ActionTaken) and event.action.time != "bonus"
        ]
        assert taken == [0, 4, 1, 4, 2, 3, 4]


def test_legendary_resistance_is_kept_for_what_matters():
    rescue = Trigger(
        "resist", on="failed save", mechanic="succeed_instead", costs=(Cost("resist"),)
    )
    own = legendary_ogre(
        creature_type="humanoid",
        traits=(Trait("resist", "", triggers=(rescue,)),),
        pools={"resist": 1},
    )
    battle = party_battle(party("cleric", level=3), "ogre", compendium=own)
    ogre = battle.fighters[1]
    act(battle, "sacred flame", 1, 4)
    assert (ogre.max_hp - ogre.hp, ogre.uses_left["resist"]) == (4, 1)
    act(battle, "hold person (level 2)", 1)
    assert (ogre.conditions, ogre.uses_left["resist"]) == ([], 0)
