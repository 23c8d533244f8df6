"""What animals, people, golems and fey do beyond plain blows."""

import pytest

from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.engine.events import ActionTaken, AttackRolled
from app.rules.engine.mechanics import RULES
from app.rules.engine.orders import is_available
from app.rules.engine.state import Orders
from tests.rules.engine.staging import (
    act,
    battle_of,
    first,
    hp_lost,
    party_battle,
    plain,
    quick,
    turn,
)
from tests.scripted import seeded

HIT, MISS, FAIL = 19, 1, 1


def against(monster, *, round_number=2, **changes):
    battle = battle_of(plain(HP=[200, 200], **changes), monster, round_number=round_number)
    return battle, *battle.fighters


def two_against(monster):
    battle = party_battle([quick("fighter", 10), quick("fighter", 10)], monster)
    return battle, *battle.fighters


def attacks_in(events):
    return [(it.attack.name, it.target.index) for it in events if isinstance(it, AttackRolled)]


@pytest.mark.parametrize(("round_number", "dice", "lost"), [(1, (6, 6, FAIL), 13), (2, (6,), 7)])
def test_a_charge_needs_the_room_of_the_first_round(round_number, dice, lost):
    battle, hero, _ = against("boar", round_number=round_number)
    act(battle, "tusk", HIT, *dice, by=1)
    assert hp_lost(hero) == lost
    assert ("prone" in hero.stats.condition_names) == (round_number == 1)


def test_a_charge_goes_only_with_its_own_attack():
    battle, hero, _ = against("wereboar", round_number=1)
    act(battle, "multiattack", MISS, HIT, 1, 1, by=1)
    assert hp_lost(hero) == 5


def test_an_elephant_tramples_whom_it_fells_and_only_in_the_first_round():
    battle, hero, elephant = against("elephant", round_number=1)
    act(battle, "trampling charge", HIT, 1, 1, 1, FAIL, MISS, HIT, 1, 1, 1, by=1)
    assert hp_lost(hero) == 18
    assert not is_available(elephant.stats.actions["trampling charge"], elephant, battle, 2)


def test_a_stomp_is_no_use_on_a_standing_foe():
    battle, _, elephant = against("elephant")
    assert not attacks_in(act(battle, "stomp", by=1))
    assert elephant.stats.best_melee_attack().name == "gore"


def test_a_tyrannosaurus_keeps_its_tail_for_another_foe():
    battle, *_ = two_against("tyrannosaurus rex")
    assert attacks_in(act(battle, "multiattack", MISS, MISS, by=2)) == [("bite", 0), ("tail", 1)]
    battle, *_ = against("tyrannosaurus rex")
    assert attacks_in(act(battle, "multiattack", MISS, by=1)) == [("bite", 0)]


def test_a_gnoll_that_fells_one_foe_bites_the_next():
    battle, weak, *_ = two_against("gnoll")
    weak.hp = 1
    assert attacks_in(act(battle, "spear", HIT, 1, MISS, by=2)) == [("spear", 0), ("bite", 1)]


def test_a_toad_swallows_only_whom_it_holds_and_then_digests():
    battle, hero, _ = against("giant toad")
    assert not attacks_in(act(battle, "swallow", by=1))
    act(battle, "bite", HIT, 1, 1, by=1)
    act(battle, "swallow", HIT, HIT, 1, 1, by=1)
    assert hero.stats.condition_names == {"swallowed"}
    turn(battle, 6, 6, 6, of=1)
    assert hp_lost(hero) == 4 + 4 + 18


def test_a_stirge_that_has_latched_on_drinks_with_no_roll():
    battle, hero, _ = against("stirge")
    act(battle, "blood drain", HIT, 1, by=1)
    assert not attacks_in(turn(battle, 4, of=1))
    assert hp_lost(hero) == 4 + 7


@pytest.mark.parametrize(
    ("dice", "engulfed"), [((HIT, 1, 1, HIT, 1, 1), True), ((MISS, HIT, 1, 1), False)]
)
def test_a_mound_engulfs_whom_both_slams_hit(dice, engulfed):
    battle, hero, _ = against("shambling mound")
    act(battle, "multiattack", *dice, by=1)
    assert ("buried" in hero.stats.condition_names) == engulfed


def test_a_rug_passes_half_of_a_blow_to_its_victim():
    battle, victim, _, rug = two_against("rug of smothering")
    act(battle, "smother", HIT, by=2)
    weapon = next(iter(battle.fighters[1].stats.actions))
    battle.fighters[1].orders = Orders(weapon, "", 2, 1)
    for event in RULES.take_turn(battle, battle.fighters[1], seeded(5)):
        event.apply(battle)
    assert 0 < hp_lost(victim) <= hp_lost(rug) <= hp_lost(victim) + 2


def test_fire_makes_a_flesh_golem_flinch_for_one_turn():
    battle = battle_of(quick("wizard", 4), "flesh golem")
    golem = battle.fighters[1]
    act(battle, "fire bolt", HIT, 5)
    assert "attacks" in golem.stats.disadvantage
    turn(battle, *[MISS] * 4, of=1)
    assert not golem.conditions


def test_a_hasted_clay_golem_slams_as_a_bonus_action_next_turn():
    battle, _, golem = against("clay golem")
    act(battle, "haste", MISS, by=1)
    assert golem.stats.armor_class == 16
    assert len(attacks_in(turn(battle, 1, MISS, MISS, MISS, of=1))) == 3
    assert not golem.conditions


@pytest.mark.parametrize(("order", "ahead"), [((1, 0), True), ((0, 1), False)])
def test_an_assassin_has_advantage_on_a_foe_who_has_yet_to_act(order, ahead):
    battle, _, assassin = against("assassin", round_number=1)
    battle.order = [battle.fighters[index] for index in order]
    assassin.orders = Orders("shortsword", "", 0, 1)
    roll = first(turn(battle, MISS, MISS, of=1), AttackRolled).roll
    assert bool(roll.advantage) == ahead
    assert not assassin.conditions


@pytest.mark.parametrize(
    ("face", "conditions"), [(11, set()), (7, {"poisoned"}), (6, {"poisoned", "unconscious"})]
)
def test_drow_poison_brings_sleep_on_a_bad_failure(face, conditions):
    battle, hero, _ = against("drow", round_number=1)  # whose hero saves at +2
    act(battle, "hand crossbow", HIT, 1, face, by=1)
    assert hero.stats.condition_names == conditions


def test_a_sea_hag_glares_down_only_the_frightened():
    battle, hero, hag = against("sea hag")
    act(battle, "death glare", by=1)
    hag.orders = Orders("death glare", "", 0, 1)
    turn(battle, FAIL, FAIL, of=1)
    assert hero.hp == 0


def test_an_invisible_stalker_stays_unseen_as_it_attacks():
    battle, hero, stalker = against("invisible stalker")
    act(battle, "slam", MISS, MISS, by=1)
    assert not hero.stats.sees(stalker.stats)


@pytest.mark.parametrize(
    ("monster", "action"),
    [
        ("lion", "pounce"),
        ("mammoth", "trampling charge"),
        ("gelatinous cube", "engulf"),
        ("treant", "two trees"),
        ("water elemental", "whelm"),
        ("mage", "fireball (level 4)"),
    ],
)
def test_the_tactics_use_what_a_monster_is_known_for(monster, action):
    taken = set()
    for seed in range(5):
        battle = party_battle([plain(HP=[60, 60])] * 3, monster, round_number=0)
        roller = seeded(seed)
        while not battle.outcome:
            events = play_round(battle, RULES, roller)
            taken |= {event.action.name for event in events if isinstance(event, ActionTaken)}
    assert action in taken


@pytest.mark.parametrize("name", [name for name, row in SRD.monsters.items() if not row.actions])
def test_a_monster_with_no_action_is_beaten_without_a_scratch(name):
    battle, hero, _ = against(name, round_number=0)
    roller = seeded()
    while not battle.outcome:
        play_round(battle, RULES, roller)
    assert (battle.outcome, hp_lost(hero)) == ("won", 0)
