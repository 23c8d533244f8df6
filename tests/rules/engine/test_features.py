"""Each race's and class's features through level 5, with known dice."""

import pytest

from app.rules.builder.choices import answer
from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.engine.events import AttackRolled, SaveRolled, Triggered
from app.rules.engine.orders import check_orders
from app.rules.engine.state import Orders
from tests.rules.engine.staging import act, battle_of, first, hp_lost, plain, quick, turn


def one_on_one(character, foe="ogre", **options):
    battle = battle_of(character, foe, **options)
    return battle, battle.fighters[0], battle.fighters[-1]


def test_rage_adds_damage_and_halves_weapons():
    battle, hero, ogre = one_on_one(quick("barbarian"))
    act(battle, "rage")
    act(battle, "greataxe", 15, 6)
    act(battle, "greatclub", 19, 3, 3, by=1)
    assert (hp_lost(ogre), hp_lost(hero), hero.uses_left["rage"]) == (6 + 3 + 2, 5, 1)


def test_a_reckless_attack_has_advantage_and_gives_it():
    battle, _, _ = one_on_one(quick("barbarian", 2))
    assert first(act(battle, "greataxe, recklessly", 2, 3), AttackRolled).roll.advantage == 1
    assert first(act(battle, "greatclub", 2, 3, by=1), AttackRolled).roll.advantage == 1


def test_frenzy_is_a_bonus_attack_only_in_a_rage():
    battle, hero, _ = one_on_one(quick("barbarian", 3))
    assert "frenzy" not in hero.stats.bonus_actions
    act(battle, "rage")
    assert first(act(battle, "frenzy", 2), AttackRolled).attack.name == "greataxe"


def test_inspiration_adds_its_die_to_one_attack():
    battle, _, _ = one_on_one(quick("bard"), hireling="guard")
    act(battle, "bardic inspiration", on=1)
    assert first(act(battle, "spear", 2, 4, by=1), AttackRolled).roll.total == 2 + 3 + 4
    assert first(act(battle, "spear", 2, by=1), AttackRolled).roll.total == 2 + 3


def test_cutting_words_spoil_a_narrow_hit():
    battle, hero, _ = one_on_one(quick("bard", 3))
    assert not first(
        act(battle, "greatclub", hero.stats.armor_class - 6, 1, by=1), AttackRolled
    ).hit


def test_a_life_cleric_heals_2_and_the_slots_level_more():
    battle, hero, _ = one_on_one(quick("cleric", 3))
    hero.hp = 1
    act(battle, "cure wounds (level 2)", 1, 1)
    assert hero.hp == 1 + 2 + 3 + 4


def test_preserve_life_heals_to_half_at_most():
    battle, hero, _ = one_on_one(quick("cleric", 2))
    hero.hp = 2
    act(battle, "preserve life")
    assert hero.hp == hero.max_hp // 2


@pytest.mark.parametrize(("level", "dead"), [(2, False), (5, True)])
def test_a_cleric_turns_only_undead_and_from_level_5_destroys_the_weak(level, dead):
    battle = battle_of(quick("cleric", level), "skeleton", "orc")
    act(battle, "turn undead", 1)
    skeleton, orc = battle.fighters[1:]
    assert (skeleton.dead, "turned" in skeleton.stats.condition_names) == (dead, not dead)
    assert orc.stats.can_act


def test_wild_shape_lends_a_body_and_what_breaks_it_carries_over():
    battle, hero, _ = one_on_one(quick("druid", 2))
    act(battle, "wild shape: wolf")
    assert (hero.temporary_hp, "bite" in hero.stats.actions) == (11, True)
    assert not [action for action in hero.stats.actions.values() if action.kind == "spell"]
    act(battle, "greatclub", 19, 5, 5, by=1)
    assert (hp_lost(hero), "bite" in hero.stats.actions) == (3, False)


def test_second_wind_heals_and_action_surge_doubles_the_attacks():
    battle, hero, _ = one_on_one(quick("fighter", 5))
    hero.hp = 1
    act(battle, "second wind", 4)
    swings = act(battle, "longsword, action surge", 2, 2, 2, 2)
    assert (hero.hp, sum(isinstance(event, AttackRolled) for event in swings)) == (10, 4)
    assert hero.uses_left["second wind"] == hero.uses_left["action surge"] == 0


def test_a_champion_crits_on_19():
    battle, _, _ = one_on_one(quick("fighter", 3))
    assert first(act(battle, "longsword", 19, 1, 1), AttackRolled).critical


def test_great_weapon_fighting_rerolls_ones_and_twos_once():
    style = {"fighting style": "great weapon fighting"}
    battle, _, ogre = one_on_one(plain(Inventory=["greatsword"], Choices=style))
    act(battle, "greatsword", 15, 1, 3, 2)
    assert hp_lost(ogre) == 5


def test_protection_hinders_an_attack_on_an_ally():
    battle, _, _ = one_on_one(quick("fighter", fighting_style=["protection"]), hireling="guard")
    assert first(act(battle, "greatclub", 19, 2, by=2, on=1), AttackRolled).roll.advantage == -1


def test_a_flurry_is_two_blows_for_one_ki_and_the_open_hand_trips():
    battle, hero, ogre = one_on_one(quick("monk", 3))
    act(battle, "flurry of blows", 2, 15, 1, 1)
    assert (hero.uses_left["ki"], ogre.stats.condition_names) == (2, {"prone"})


def test_stunning_strike_spends_ki_only_on_a_hit_and_costs_the_foe_a_turn():
    battle, hero, ogre = one_on_one(quick("monk", 5))
    act(battle, "quarterstaff, stunning strike", 2, 15, 1, 1)
    assert hero.uses_left["ki"] == 4
    assert not [event for event in turn(battle, of=1) if isinstance(event, AttackRolled)]
    assert "stunned" in ogre.stats.condition_names


def test_a_monk_deflects_missiles_and_in_armour_has_no_martial_arts():
    battle, hero, _ = one_on_one(quick("monk", 3), "goblin", round_number=1)
    act(battle, "shortbow", 19, 6, 2, by=1)
    assert hp_lost(hero) == 0
    armoured = one_on_one(plain(Class="monk", Inventory=["leather armor"]))[1]
    assert "martial arts" in hero.stats.bonus_actions
    assert "martial arts" not in armoured.stats.bonus_actions


@pytest.mark.parametrize(("foe", "dice"), [("ogre", 2), ("mummy", 3)])
def test_a_smite_burns_a_slot_only_on_a_hit_and_burns_the_undead_worse(foe, dice):
    battle, hero, _ = one_on_one(quick("paladin", 2), foe)
    act(battle, "longsword, divine smite (level 1)", 2)
    assert hero.uses_left["slot 1"] == 2
    act(battle, "longsword, divine smite (level 1)", 18, 1, *[8] * dice)
    assert hero.uses_left["slot 1"] == 1


def test_lay_on_hands_heals_from_its_pool():
    battle, hero, _ = one_on_one(quick("paladin", 2))
    hero.hp = 1
    act(battle, "lay on hands: 5")
    assert (hero.hp, hero.uses_left["lay on hands"]) == (6, 5)


def test_colossus_slayer_waits_for_a_wound_and_fires_once_a_turn():
    battle, _, ogre = one_on_one(quick("ranger", 3))
    act(battle, "shortsword", 15, 1)
    act(battle, "shortsword", 15, 1, 8)
    act(battle, "shortsword", 15, 1)
    assert hp_lost(ogre) == 3 * 4 + 8


@pytest.mark.parametrize(("hireling", "sneak_dice"), [("", []), ("guard", [6, 6])])
def test_sneak_attack_needs_an_opening(hireling, sneak_dice):
    battle, _, ogre = one_on_one(quick("rogue", 3), hireling=hireling)
    act(battle, "rapier", 15, 1, *sneak_dice)
    assert hp_lost(ogre) == 4 + sum(sneak_dice)


def test_uncanny_dodge_halves_one_attack_a_round():
    battle, hero, _ = one_on_one(quick("rogue", 5))
    act(battle, "greatclub", 19, 3, 3, by=1)
    act(battle, "greatclub", 19, 3, 3, by=1)
    assert hp_lost(hero) == 5 + 10


def test_an_off_hand_attack_must_follow_a_light_weapon():
    battle, hero, _ = one_on_one(quick("rogue"))
    check_orders(Orders("dagger", "off-hand dagger", 1, 0), hero, battle)
    with pytest.raises(Refusal, match="must follow a melee attack with the dagger"):
        check_orders(Orders("rapier", "off-hand dagger", 1, 0), hero, battle)


def test_a_twinned_spell_takes_two_targets():
    battle = battle_of(quick("sorcerer", 3), "ogre", "ogre")
    act(battle, "fire bolt, twinned", 15, 4, 15, 6)
    assert [hp_lost(foe) for foe in battle.fighters[1:]] == [4, 6]
    assert battle.fighters[0].uses_left["sorcery points"] == 2


def test_beside_a_quickened_spell_the_action_can_only_be_a_cantrip():
    battle, hero, _ = one_on_one(quick("sorcerer", 3))
    quickened = "magic missile (level 1), quickened"
    check_orders(Orders("fire bolt", quickened, 1, 0), hero, battle)
    with pytest.raises(Refusal, match="cantrip"):
        check_orders(Orders("magic missile (level 1)", quickened, 1, 0), hero, battle)


def test_empowering_rerolls_low_dice_and_heightening_hinders_the_save():
    character = quick("sorcerer", 4, metamagic=["empowered spell", "heightened spell"])
    answer(
        SRD, character, {"cantrips": ["fire bolt", "poison spray", "light", "mending", "message"]}
    )
    battle, _, ogre = one_on_one(character)
    act(battle, "fire bolt, empowered", 15, 1, 9)
    assert hp_lost(ogre) == 9
    assert first(act(battle, "poison spray, heightened", 20, 19), SaveRolled).roll.advantage == -1


def test_agonizing_blast_adds_charisma_to_each_beam_and_a_kill_blesses_the_warlock():
    battle = battle_of(quick("warlock", 5), "kobold", "ogre")
    act(battle, "eldritch blast", 15, 1, 15, 1)
    assert (battle.fighters[1].dead, hp_lost(battle.fighters[2])) == (True, 5)
    assert battle.fighters[0].temporary_hp == 9


@pytest.mark.parametrize(("face", "cast"), [(7, True), (19, False)])
def test_shield_is_cast_only_when_it_turns_a_hit_into_a_miss(face, cast):
    battle, hero, _ = one_on_one(quick("wizard", 3))
    events = act(battle, "greatclub", face, *([] if cast else [1, 1]), by=1)
    assert any(isinstance(event, Triggered) for event in events) is cast
    assert hero.uses_left["slot 1"] == 4 - cast


def test_sleep_takes_the_weakest_first_and_spares_the_undead():
    battle = battle_of(quick("wizard"), "orc", "goblin", "skeleton", "kobold")
    act(battle, "sleep (level 1)", 5, 5, 5, 5, 6)
    assert [foe.stats.can_act for foe in battle.fighters[1:]] == [True, False, True, False]


def test_a_dragonborn_breathes_once():
    battle, hero, ogre = one_on_one(quick("fighter", race="dragonborn"))
    assert first(act(battle, "breath weapon", 1, 6, 6), SaveRolled).dc == 12
    assert (hp_lost(ogre), hero.uses_left["breath weapon"]) == (12, 0)


def test_a_half_orc_refuses_to_fall_once():
    battle, hero, _ = one_on_one(plain(Race="half-orc", HP=[20, 2]))
    for left in (1, 0):
        act(battle, "greatclub", 19, 3, 3, by=1)
        assert hero.hp == left


def test_a_tiefling_rebukes_whoever_hurts_them():
    battle, _, ogre = one_on_one(quick("fighter", 3, race="tiefling"))
    act(battle, "greatclub", 19, 1, 1, 1, 5, 5, 5, by=1)
    assert hp_lost(ogre) == 15


@pytest.mark.parametrize(("fire", "healed"), [(False, 10), (True, 0)])
def test_a_troll_regenerates_unless_burned(fire, healed):
    battle, _, troll = one_on_one(plain(Class="wizard", HP=[99, 99]), "troll")
    troll.hp = 40
    act(battle, *(("fire bolt", 19, 1) if fire else ("unarmed strike", 19)))
    turn(battle, 1, 1, 1, of=1)
    assert troll.hp == 39 + healed
