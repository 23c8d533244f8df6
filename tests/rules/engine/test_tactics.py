from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from app.rules.adventure import practice
from app.rules.adventure.battles import suggested_orders
from app.rules.content import SRD
from app.rules.content.srd51.conditions import (
    ASLEEP,
    BLINDED,
    DODGING,
    GUARDED,
    PARALYZED,
    RECKLESS,
    STUNNED,
)
from app.rules.core.caching import BUDGET
from app.rules.core.fight import play_round
from app.rules.core.roller import FastRoller
from app.rules.encounters.playout import play_to_end
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.ai.matchup import matchup_of
from app.rules.engine.ai.pairs import clash
from app.rules.engine.ai.prices import LONG_FIGHT
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.mechanics import RULES, TACTICS
from app.rules.engine.orders import check_orders, on_turn_of, takes_orders
from app.rules.engine.state import ActiveCondition, Orders
from app.rules.schema.actions import Apply, Cost, Trait, Trigger
from tests.bench import calibration, matchups, regret
from tests.rules.engine.staging import act, battle_of, party_battle, quick

POTION = "potion of healing"


def with_potions(character, number):
    return character | {"Inventory": [*character["Inventory"], *[POTION] * number]}


def put(condition, bearer, source=0):
    bearer.conditions = [*bearer.conditions, ActiveCondition(condition, source, 10)]
    bearer.refresh_stats()


def plan(battle, index=0, target=None):
    foe = None if target is None else battle.fighters[target]
    return TACTICS.plan(battle, battle.fighters[index], 2, foe)


def seeded(seed):
    return FastRoller(Random(seed).random)


@pytest.mark.parametrize("class_name", ["wizard", "sorcerer", "warlock", "cleric", "paladin"])
def test_no_slot_is_spent_on_a_lone_kobold(class_name):
    battle = battle_of(quick(class_name, 3), "kobold", hireling="guard", round_number=0)
    assert "level" not in suggested_orders(battle).action


def test_a_crowd_gets_a_fireball():
    assert suggested_orders(battle_of(quick("wizard", 5), *["orc"] * 4)).action.startswith(
        "fireball"
    )


def test_a_top_slot_does_not_go_on_putting_a_dragons_kobolds_to_sleep():
    party = [quick(name, 7) for name in ("wizard", "fighter", "cleric", "rogue")]
    battle = party_battle(party, "young green dragon", *["kobold"] * 6)
    battle.round = 0
    assert "sleep" not in suggested_orders(RULES.announce(battle)).action


def test_a_fighter_takes_a_second_wind_only_when_hurt():
    battle = battle_of(quick("fighter"), "orc")
    assert suggested_orders(battle).bonus == ""
    battle.fighters[0].hp = 3
    assert suggested_orders(battle).bonus == "second wind"


def test_the_foe_who_is_nearly_dead_is_finished_first():
    battle = battle_of(quick("fighter"), "orc", "orc")
    battle.fighters[2].hp = 2
    assert suggested_orders(battle).target == 2


@pytest.mark.parametrize("class_name", ["paladin", "fighter", "ranger", "rogue", "barbarian"])
def test_a_wounded_hero_who_is_winning_does_not_pour_the_only_potion_into_the_guard(class_name):
    battle = battle_of(with_potions(quick(class_name, 2), 1), "goblin", hireling="guard")
    hero, guard, _ = battle.fighters
    hero.max_hp, hero.hp, guard.hp, guard.out = 20, 7, 0, True
    orders = suggested_orders(battle)
    assert orders.action != POTION
    assert hero.stats.actions[orders.action].aim == "foe" or orders.friend == hero.index


def test_a_healthy_rogue_seldom_spends_potions_on_the_guard_against_three_orcs():
    opening = battle_of(with_potions(quick("rogue", 5), 2), *["orc"] * 3, hireling="guard")
    opening.round, roller, poured = 0, seeded(1), 0
    for _ in range(100):
        battle = opening.copy()
        play_to_end(battle, roller)
        poured += battle.heroes[0].uses_left[POTION] < 2
    assert poured <= 8


def test_a_potion_raises_a_fallen_hero_only_if_the_fight_is_in_doubt():
    def orders_against(*foes):
        battle = party_battle([with_potions(quick("wizard"), 1), quick("barbarian", 9)], *foes)
        battle.heroes[0].uses_left["slot 1"], battle.heroes[1].hp = 0, 0
        return plan(battle)

    assert orders_against("orc", "orc")[::3] == (POTION, 1)
    assert orders_against("rat").action != POTION


def test_a_cleric_raises_the_fallen_friend_and_not_the_scratched_one():
    battle = party_battle([quick(it, 3) for it in ("cleric", "rogue", "fighter")], "ogre", "ogre")
    battle.heroes[0].uses_left["channel divinity"] = 0
    battle.heroes[1].hp -= 3
    battle.heroes[2].hp = 0
    orders = plan(battle)
    assert orders.friend == 2
    assert "healing word" in orders.bonus or "cure wounds" in orders.action


def test_of_two_fallen_friends_the_one_who_can_heal_is_raised_first():
    party = [quick(it, 9) for it in ("ranger", "rogue", "cleric")]
    battle = party_battle(party, "fire giant", "fire giant")
    battle.heroes[1].hp = battle.heroes[2].hp = 0
    assert plan(battle).friend == 2


def test_a_sleeper_is_left_for_last():
    battle = battle_of(quick("fighter"), "bugbear", "bugbear")
    put(ASLEEP, battle.fighters[1])
    assert suggested_orders(battle).target == 2


def test_a_blinded_barbarian_has_nothing_to_lose_by_being_reckless():
    battle = battle_of(quick("barbarian", 5), *["ogre"] * 4)
    assert "recklessly" not in plan(battle).action
    put(BLINDED, battle.heroes[0], source=1)
    assert "recklessly" in plan(battle).action


def test_fire_is_not_thrown_at_what_cannot_burn():
    assert "fire" not in plan(battle_of(quick("wizard", 5), "hell hound", "hell hound")).action


def test_a_good_spell_is_not_dropped_for_another():
    battle = battle_of(quick("cleric", 5), *["ogre"] * 3)
    act(battle, "spirit guardians (level 3)")
    orders, stats = plan(battle), battle.heroes[0].stats
    chosen = [stats.actions[orders.action], stats.bonus_actions.get(orders.bonus)]
    assert not any(action and action.concentration for action in chosen)


def test_legendary_resistance_turns_a_caster_from_conditions_to_damage():
    resist = Trigger(
        "resist", on="failed save", mechanic="succeed_instead", costs=(Cost("resist"),)
    )
    trait = Trait("resist", "It shrugs.", triggers=(resist,))
    own = SRD.with_rows([replace(SRD.monsters["hill giant"], traits=(trait,), pools={"resist": 3})])
    party = [quick(name, 3) for name in ("cleric", "fighter", "fighter", "barbarian")]
    battle = party_battle(party, "hill giant", compendium=own)
    assert "command" not in plan(battle).action
    battle.fighters[-1].uses_left["resist"] = 0
    assert "command" in plan(battle).action


def test_a_slot_that_was_saved_is_spent_once_the_fight_drags_on():
    battle = battle_of(quick("wizard", 5), "zombie")
    early, late = (
        TACTICS.plan(battle, battle.heroes[0], number).action
        for number in (LONG_FIGHT - 1, LONG_FIGHT)
    )
    assert early == "fire bolt"
    assert "level" in late


@pytest.mark.parametrize(("foe", "regenerates"), [("troll", True), ("hill giant", False)])
def test_regeneration_makes_it_more_dangerous_to_save_slots(foe, regenerates):
    battle = battle_of(quick("wizard", 9), foe)
    wizard = battle.heroes[0]
    valuation = valuation_of(battle)
    usual = valuation.danger * valuation.our_damage / matchup_of(battle).output(wizard, 1).free
    assert (valuation.thrifty_danger > usual * 1.001) is regenerates


def test_a_lone_caster_does_not_count_on_a_form_that_a_few_blows_would_end():
    assert "polymorph" not in plan(battle_of(quick("wizard", 11), "young silver dragon")).action


def test_a_dragon_breathes_on_a_party_when_it_can():
    battle = party_battle([quick("fighter", 7)] * 4, "young green dragon")
    assert plan(battle, 4, target=0).action == "poison breath"
    battle.fighters[4].uses_left["poison breath"] = 0
    assert plan(battle, 4, target=0).action == "multiattack"


def test_a_condition_is_measured_by_what_it_does():
    battle = battle_of(quick("fighter"), "orc")
    impact, orc = matchup_of(battle).impact, battle.fighters[1]
    assert (
        impact(BLINDED, orc).dealt < 1 < impact(BLINDED, orc).taken < impact(PARALYZED, orc).taken
    )
    assert impact(PARALYZED, orc).disables
    assert impact(DODGING, orc).taken < 1 == impact(DODGING, orc).dealt


def test_a_remembered_plan_is_not_used_once_the_uses_have_changed():
    battle = battle_of(quick("fighter"), "orc")
    battle.heroes[0].hp = 3
    assert plan(battle).bonus == "second wind"
    battle.heroes[0].uses_left["second wind"] = 0
    assert plan(battle).bonus == ""


def valuation_of(battle, index=0):
    return Valuation(battle, battle.fighters[index], 2, TACTICS.appraisals)


def test_a_barbarian_who_was_reckless_is_reckless_again():
    battle = battle_of(quick("barbarian", 5), "animated armor")
    assert "recklessly" in suggested_orders(battle).action
    act(battle, suggested_orders(battle).action, 1, 1, 1, 1)
    assert "reckless" in battle.heroes[0].stats.condition_names
    assert "recklessly" in suggested_orders(battle).action
    assert "reckless" in battle.heroes[0].stats.condition_names


def test_recklessness_costs_nothing_against_a_breath():
    battle = battle_of(quick("barbarian", 5), "young white dragon")
    hero, dragon = battle.fighters
    dragon.initiative_rank, rash = 1, Apply(RECKLESS, rounds=1)

    def cost_against(action):
        dragon.orders = Orders(action, "", 0, 1)
        return -valuation_of(battle).condition(rash, hero, late=True)

    assert cost_against("cold breath") == 0 < cost_against("multiattack")


def test_a_caster_with_no_slots_left_counts_on_less_damage():
    battle = battle_of(quick("wizard", 9), "hill giant")
    fresh = valuation_of(battle).our_damage
    battle.heroes[0].uses_left = dict.fromkeys(battle.heroes[0].uses_left, 0)
    assert valuation_of(battle).our_damage < fresh * 0.7


def test_an_off_hand_attack_counts_on_sneak_attack_only_after_a_miss():
    battle = battle_of(quick("rogue", 9), "ogre", hireling="guard")
    rogue, _, ogre = battle.fighters
    main, off_hand = (
        forecast(action, rogue.stats, ogre.stats, battle.situation(rogue, ogre, 2)).damage
        for action in (rogue.stats.actions["dagger"], rogue.stats.bonus_actions["off-hand dagger"])
    )
    assert off_hand < main / 3


def ganged_up_on_wizard():
    battle = party_battle([quick("fighter", 3), quick("wizard", 3)], *["scout"] * 4)
    battle.targeting, battle.heroes[1].hp = "weakest", 6
    for scout in battle.sides[1]:
        scout.initiative_rank, scout.orders = scout.index, Orders("volley", "", 1, scout.index)
    return battle


def test_a_fighter_guards_the_friend_on_whom_the_foes_gang_up():
    assert plan(ganged_up_on_wizard())[::3] == ("guard", 1)


def test_someone_who_is_guarded_has_less_to_fear():
    battle = ganged_up_on_wizard()
    wizard = battle.heroes[1]
    exposed = valuation_of(battle, 1).perils.of(wizard).harm
    put(GUARDED, wizard)
    assert valuation_of(battle, 1).perils.of(wizard).harm < exposed / 4


def test_a_hero_gets_ready_while_the_only_foe_sleeps():
    battle = battle_of(quick("paladin", 3), "ogre")
    hero, ogre = battle.fighters
    hero.hp, ogre.hp, ogre.initiative_rank = hero.max_hp * 6 // 10, 3, 1
    assert hero.stats.actions[plan(battle).action].aim == "foe"
    put(ASLEEP, ogre)
    assert hero.stats.actions[plan(battle).action].aim != "foe"


def test_a_hero_hides_from_a_keeper_who_must_see_her_target():
    battle = battle_of(quick("wizard", 2), "mother tally", hireling="guard", round_number=0)
    assert RULES.announce(battle).fighters[-1].announced_action()
    assert suggested_orders(battle).action == "hide"


def test_a_plan_does_not_count_on_an_ally_whom_the_orders_cannot():
    battle = battle_of(quick("fighter"), "orc", hireling="guard")
    hero, guard, _ = battle.fighters
    hero.initiative_rank, guard.conditions = 2, [ActiveCondition(STUNNED, 2, rounds=1)]
    guard.refresh_stats()
    assert not on_turn_of(hero, battle).has_ally(hero)


@pytest.mark.slow
@pytest.mark.parametrize("level", range(1, 21))
def test_every_suggestion_is_an_order_that_the_player_could_give(level):
    rng, roller = Random(level), seeded(level)
    for size in (1, 2, 3):
        party = matchups.random_party(rng, level, size)
        foes = matchups.random_foes(rng, size * 60 * level**1.8, size)
        battle = RULES.announce(matchups.lineup_for(party, foes, "weakest").to_battle())
        while not battle.outcome:
            for hero in battle.heroes:
                if takes_orders(hero, battle):
                    check_orders(suggested_orders(battle, hero), hero, battle)
            play_round(battle, RULES, roller)


def test_a_paladin_in_trouble_takes_sanctuary_after_attacking():
    battle = battle_of(quick("paladin", 14), "wyvern", "wyvern")
    act(battle, "shield of faith (level 1)")
    orders = plan(battle)
    assert orders.action.startswith("longsword")
    assert orders.bonus.startswith("sanctuary")


def test_a_warlock_blasts_while_a_hit_would_hurl_the_foe_through_hell():
    battle = battle_of(quick("warlock", 14), "young red dragon")
    assert plan(battle).action == "eldritch blast"
    battle.heroes[0].uses_left["hurl through hell"] = 0
    assert plan(battle).action != "eldritch blast"


def test_the_caster_who_holds_a_friend_is_attacked_first():
    battle = party_battle([quick("ranger", 5), quick("fighter", 5)], *["cult fanatic"] * 2)
    assert plan(battle).target == 2
    battle.heroes[1].conditions = [ActiveCondition(PARALYZED, 3, 10, concentration=True)]
    battle.heroes[1].refresh_stats()
    assert plan(battle).target == 3


def test_a_condition_is_worth_more_on_a_foe_who_will_go_on_failing_its_save():
    battle = battle_of(quick("wizard", 5), "hill giant")
    held, giant, valuation = Apply(PARALYZED, repeat=True), battle.fighters[1], valuation_of(battle)
    weak, strong = (valuation.condition(held, giant, late=False, fails=it) for it in (0.8, 0.2))
    assert weak > strong * 1.5


@pytest.mark.parametrize(
    ("action", "bonus", "wasted"),
    [
        ("fire bolt", "polymorph (level 4), quickened", True),
        ("fire bolt", "polymorph into a giant ape (level 4), quickened", True),
        ("fire bolt", "fireball (level 3), quickened", False),
    ],
)
def test_a_bonus_action_is_not_paired_with_what_it_would_spoil(action, bonus, wasted):
    stats = battle_of(quick("sorcerer", 9), "ogre").heroes[0].stats
    assert clash(stats.actions[action], stats.bonus_actions[bonus], "ape" in bonus) is wasted


def test_a_copy_of_a_battle_plays_on_as_the_battle_does_and_leaves_it_alone():
    battle = party_battle([quick(it, 5) for it in ("cleric", "barbarian")], "troll", "priest")
    battle.round = 0
    for _ in range(2):
        play_round(battle, RULES, seeded(1))
    copy, before = battle.copy(), deepcopy(final_state(battle))
    play_to_end(copy, seeded(2))
    assert final_state(battle) == before != final_state(copy)
    play_to_end(battle, seeded(2))
    assert final_state(battle) == final_state(copy)


def final_state(battle):
    return battle.round, [(fighter.hp, fighter.uses_left) for fighter in battle.fighters]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("classes", "level", "foes"),
    [
        (("paladin",), 3, ("ghoul", "wolf")),
        (("bard", "druid"), 6, ("troll", "priest", "goblin")),
        (("fighter", "cleric", "wizard"), 9, ("young green dragon", "mage", "kobold")),
    ],
)
def test_a_seed_gives_one_fight_whatever_is_cached_or_saved(classes, level, foes):
    sides = [quick(name, level) for name in classes], foes, "spread"
    warm = matchups.lineup_for(*sides).to_battle()
    play_to_end(warm, seeded(1))
    cold, roller = matchups.lineup_for(*sides).to_battle(), seeded(1)
    while not cold.outcome:
        BUDGET.clear()
        play_round(cold, RULES, roller)
    saved = calibration.practice_of(*sides)
    calibration.party_wins(saved, seeded(1))
    assert final_state(warm) == final_state(cold) == final_state(practice.battle_of(SRD, saved))


@pytest.mark.slow
def test_the_regret_benchmark_finds_out_a_bad_suggestion():
    rng, lineup = Random(1), matchups.lineup_for([quick("fighter")], ("orc",), "spread")
    opening = regret.positions_in_a_fight(lineup, rng)[0]
    verdict = regret.judge(opening, 1, 0.3, rng, planned=("", "", 1, 0))
    assert verdict.planned.close > regret.BIG_LOSS > verdict.advised.close
