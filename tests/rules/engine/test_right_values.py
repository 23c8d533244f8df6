"""The core rules, among them the kinds of fault that other tools' users have reported."""

import pytest

from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.core.fight import play_round
from app.rules.encounters.playout import play_to_end
from app.rules.engine.events import AttackRolled, DamageTaken, SaveRolled
from app.rules.engine.mechanics import RULES
from app.rules.engine.rolls import d20
from app.rules.engine.state import Orders
from app.rules.engine.turns import DRAW_ROUND
from tests.rules.engine.staging import (
    act,
    battle_of,
    context_of,
    first,
    hp_lost,
    plain,
    quick,
    turn,
)
from tests.scripted import scripted, seeded


@pytest.mark.parametrize(("race", "dice"), [("human", 4), ("half-orc", 5)])
def test_a_greatswords_critical_hit_doubles_the_dice_and_not_the_bonus(race, dice):
    battle = battle_of(plain(Race=race, Strength=16, Inventory=["greatsword"]), "ogre")
    [harm] = first(act(battle, "greatsword", 20, *[4] * dice), DamageTaken).damage_rolls
    assert Dice(len(harm.faces), harm.sides, harm.bonus) == Dice(dice, 6, 3)
    assert hp_lost(battle.fighters[1]) == 4 * dice + 3


@pytest.mark.parametrize(
    ("advantage", "faces", "natural"), [(-1, (1, 1, 18), 1), (0, (1, 18), 18), (0, (1, 1), 1)]
)
def test_a_halfling_rerolls_one_1_once(advantage, faces, natural):
    battle = battle_of(plain(Race="halfling"), "ogre")
    hero = battle.fighters[0]
    assert (
        d20(context_of(battle, scripted(*faces), hero, hero), hero, 0, advantage).natural == natural
    )


def test_a_weak_blow_deals_0_and_heals_nobody():
    battle = battle_of(plain(Class="cleric", Strength=6, Inventory=["club"]), "ogre")
    battle.fighters[1].hp = 30
    act(battle, "club", 19, 1)
    assert battle.fighters[1].hp == 30


def dying_hero():
    battle = battle_of(plain(HP=[20, 3]), "goblin")
    act(battle, "scimitar", 19, 6, by=1)
    assert (battle.fighters[0].hp, battle.outcome) == (0, "")
    return battle, battle.fighters[0]


@pytest.mark.parametrize(
    ("faces", "hp", "dead", "outcome"),
    [((10, 12, 15), 0, False, "lost"), ((20,), 1, False, ""), ((9, 1), 0, True, "lost")],
    ids=["three successes: stable", "a natural 20: up", "a 1 fails twice: dead"],
)
def test_death_saves(faces, hp, dead, outcome):
    battle, hero = dying_hero()
    for face in faces:
        turn(battle, face)
    assert (hero.hp, hero.dead, battle.outcome) == (hp, dead, outcome)


def test_damage_of_the_maximum_past_0_kills_outright():
    battle = battle_of(plain(HP=[4, 4]), "goblin")
    act(battle, "scimitar", 19, 6, by=1)
    assert battle.fighters[0].dead


@pytest.mark.parametrize("class_name", ["sorcerer", "wizard"])
def test_mage_armor_is_a_formula_and_formulas_do_not_stack(class_name):
    hero = plain(Class=class_name, Dexterity=14, Conditions=["mage armor"])
    assert battle_of(hero, "ogre").fighters[0].stats.armor_class == 15


def test_a_monsters_hit_points_are_its_dice_average_rounded_down():
    assert (SRD.monsters["bugbear"].hit_dice, SRD.monsters["bugbear"].hit_points) == (
        Dice(5, 8, 5),
        27,
    )


@pytest.mark.parametrize(("face", "hit"), [(1, False), (10, False), (11, True), (20, True)])
def test_an_attack_hits_on_the_armor_class_or_more(face, hit):
    battle = battle_of(plain(Strength=14), "goblin")
    assert first(act(battle, "unarmed strike", face), AttackRolled).hit is hit


@pytest.mark.parametrize(
    ("foe", "weapon", "damage"),
    [("skeleton", "mace", 10), ("specter", "mace", 2), ("ochre jelly", "scimitar", 0)],
    ids=["vulnerable", "resistant", "immune"],
)
def test_damage_is_doubled_halved_or_ignored_by_its_kind(foe, weapon, damage):
    battle = battle_of(plain(Inventory=[weapon], Choices={"fighting style": "defense"}), foe)
    act(battle, weapon, 19, 5)
    assert hp_lost(battle.fighters[1]) == damage


def test_temporary_hit_points_go_first():
    battle = battle_of(plain(TemporaryHP=5), "goblin")
    act(battle, "scimitar", 19, 6, by=1)
    assert (battle.fighters[0].temporary_hp, battle.fighters[0].hp) == (0, 17)


def test_the_wolfs_bite_keeps_its_save_and_a_prone_hero_is_attacked_with_advantage():
    battle = battle_of(plain(), "wolf")
    assert first(act(battle, "bite", 19, 1, 1, 2, by=1), SaveRolled).dc == 11
    assert first(act(battle, "bite", 2, 3, by=1), AttackRolled).roll.natural == 3


@pytest.mark.parametrize(("save", "held"), [(19, True), (1, False)])
def test_damage_tests_concentration(save, held):
    battle = battle_of(quick("cleric"), "goblin")
    act(battle, "bless (level 1)")
    act(battle, "scimitar", 19, 1, save, 1, by=1)
    assert ("blessed" in battle.fighters[0].stats.condition_names) is held


def test_a_second_spell_of_concentration_ends_the_first():
    battle = battle_of(quick("cleric"), "goblin")
    act(battle, "bless (level 1)")
    act(battle, "shield of faith (level 1)")
    assert battle.fighters[0].stats.condition_names == {"warded by faith"}


def test_a_save_halves_an_area_spell_which_catches_a_stated_number():
    battle = battle_of(quick("sorcerer"), "ogre", "ogre", "ogre")
    act(battle, "burning hands (level 1)", 1, 3, 3, 3, 20, 3, 3, 3)
    assert [hp_lost(foe) for foe in battle.fighters[1:]] == [9, 4, 0]


def test_a_higher_slot_adds_a_dart_and_spare_darts_go_to_the_next_foe():
    battle = battle_of(quick("wizard", 3), "kobold", "ogre")
    act(battle, "magic missile (level 2)", 4, 1, 1, 1)
    assert (battle.fighters[1].dead, hp_lost(battle.fighters[2])) == (True, 6)


def test_a_shot_spends_an_arrow_and_has_disadvantage_once_the_ranks_have_closed():
    for round_number, faces in ((1, [2]), (2, [19, 2])):
        battle = battle_of(quick("ranger"), "ogre", round_number=round_number)
        assert first(act(battle, "longbow", *faces), AttackRolled).roll.natural == 2
        assert battle.fighters[0].uses_left["arrow"] == 19


def test_in_the_first_round_a_shooter_goes_before_a_quicker_charger():
    battle = battle_of(quick("ranger"), "wolf", round_number=0)
    battle.fighters[0].orders = Orders("longbow", "", 1, 0)
    events = play_round(battle, RULES, scripted(1, 20, 2, 2))
    assert [event.actor.index for event in events if isinstance(event, AttackRolled)] == [0, 1]
    play_round(battle, RULES, seeded())
    assert [fighter.index for fighter in battle.order] == [1, 0]


def test_fleeing_from_closed_ranks_draws_a_parting_blow():
    battle = battle_of(plain(), "goblin")
    act(battle, "flee", 19, 3)
    assert (hp_lost(battle.fighters[0]), battle.outcome) == (5, "fled")


def test_hiding_gives_advantage_on_the_next_attack_only():
    battle = battle_of(plain(), "goblin")
    act(battle, "hide", 19)
    assert first(act(battle, "unarmed strike", 2, 3), AttackRolled).roll.advantage == 1
    assert first(act(battle, "unarmed strike", 2), AttackRolled).roll.advantage == 0


def test_a_fight_that_cannot_end_is_a_draw_at_a_stated_round():
    battle = battle_of(plain(Strength=1, HP=[999, 999]), "rat", round_number=0)
    play_to_end(battle, seeded())
    assert (battle.outcome, battle.round) == ("draw", DRAW_ROUND)
