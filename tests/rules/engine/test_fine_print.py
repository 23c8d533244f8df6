"""Where two rules meet: stale orders, labels, and features that interact."""

import pytest

from app.narration.battle import narrate_round
from app.narration.menus import menu_for
from app.rules.adventure import battles
from app.rules.content import SRD
from app.rules.content.srd51.conditions import CHARMED, PRONE
from app.rules.content.srd51.spells.conditions import (
    ACID_ARROW,
    BLESSED,
    GROVELLING,
    SPIRIT_GUARDIANS,
)
from app.rules.core.fight import play_round
from app.rules.core.refusal import Refusal
from app.rules.engine.events import ActionTaken, AttackRolled, DamageTaken, SaveRolled
from app.rules.engine.mechanics import RULES
from app.rules.engine.orders import check_orders
from app.rules.engine.state import ActiveCondition, Orders
from app.rules.sheet.gear import add_item, equip
from tests.rules.engine.staging import act, battle_of, first, hp_lost, plain, quick, turn
from tests.scripted import seeded


def add_condition(fighter, condition, source, rounds=10, concentration=False):
    fighter.conditions = [
        *fighter.conditions,
        ActiveCondition(condition, source, rounds, concentration=concentration),
    ]
    fighter.refresh_stats()


def play_orders(battle, action, bonus, *faces):
    battle.fighters[0].orders = Orders(action, bonus, len(battle.sides[0]), 0)
    return turn(battle, *faces)


def narration(events):
    return " ".join(line["text"] for line in narrate_round(events, 1))


def attack_rolls(events):
    return [event for event in events if isinstance(event, AttackRolled)]


def label(battle, name):
    return menu_for(battle, battle.heroes[0])[0].actions[name].label(0)


def equipped_with(character, item):
    add_item(SRD, character, item, 1)
    equip(SRD, character, item)
    return character


def test_protection_needs_its_shield():
    character = plain(Inventory=["longsword"], Choices={"fighting style": "protection"})
    battle = battle_of(character, "ogre", hireling="guard")
    assert first(act(battle, "greatclub", 2, by=2, on=1), AttackRolled).roll.advantage == 0


def test_a_rage_ends_concentration_and_cannot_be_ordered_beside_a_spell():
    battle = battle_of(quick("barbarian", race="elf"), "ogre")
    hero = battle.fighters[0]
    with pytest.raises(Refusal, match="No spell can be cast after “rage”"):
        check_orders(Orders("fire bolt", "rage", 1, 0), hero, battle)
    add_condition(hero, BLESSED, 0, concentration=True)
    act(battle, "rage")
    assert hero.stats.condition_names == {"raging"}


def test_a_frenzy_follows_the_reckless_attack_and_shares_its_advantage():
    battle = battle_of(quick("barbarian", 3), "ogre")
    act(battle, "rage")
    events = play_orders(battle, "greataxe, recklessly", "frenzy", 1, 1, 1, 1)
    assert [swing.roll.advantage for swing in attack_rolls(events)] == [1, 1]


def test_a_druid_bites_before_leaving_the_shape():
    battle = battle_of(quick("druid", 2), "ogre")
    act(battle, "wild shape: wolf")
    events = play_orders(battle, "bite", "leave the wolf shape", 1)
    assert first(events, AttackRolled).attack.name == "bite"
    assert not battle.fighters[0].stats.condition_names


def test_a_druid_keeps_their_races_gifts_in_a_beasts_shape():
    battle = battle_of(quick("druid", 2, "half-orc"), "ogre")
    battle.fighters[0].hp = 2
    act(battle, "wild shape: wolf")
    act(battle, "greatclub", 19, 8, 8, by=1)
    assert battle.fighters[0].hp == 1
    battle = battle_of(quick("druid", 2, "dwarf"), "ogre")
    act(battle, "wild shape: wolf")
    assert "poison" in battle.fighters[0].stats.resistances


def test_the_last_slot_cannot_be_promised_to_both_a_smite_and_a_spell():
    battle = battle_of(quick("paladin", 2), "ogre")
    orders = Orders("longsword, divine smite (level 1)", "shield of faith (level 1)", 1, 0)
    check_orders(orders, battle.fighters[0], battle)
    battle.fighters[0].uses_left["slot 1"] = 1
    with pytest.raises(Refusal, match="not enough"):
        check_orders(orders, battle.fighters[0], battle)


def test_making_a_lower_slot_does_not_cancel_the_spell_cast_from_a_higher_one():
    character = quick("sorcerer", 5)
    character["Choices"]["spells known"][0] = "mirror image"
    battle = battle_of(character, "ogre")
    battle.fighters[0].uses_left["slot 2"] = 0
    play_orders(battle, "mirror image (level 3)", "font of magic: a level 2 slot")
    assert "mirrored" in battle.fighters[0].stats.condition_names


def test_a_smite_finishes_the_zombie_that_withstood_the_sword():
    battle = battle_of(quick("paladin", 2), "zombie")
    battle.fighters[1].hp = 2
    act(battle, "longsword, divine smite (level 1)", 15, 1, 20, 1, 1, 1)
    assert battle.fighters[1].dead


def test_a_smite_is_one_hit_to_a_body_that_burns_at_a_touch():
    battle = battle_of(quick("paladin", 2), "azer")
    act(battle, "longsword, divine smite (level 1)", 19, 1, 4, 1, 1)
    assert hp_lost(battle.fighters[0]) == 4


def test_a_sacred_weapon_wounds_what_plain_steel_cannot():
    battle = battle_of(quick("paladin", 3), "wight")
    act(battle, "sacred weapon")
    act(battle, "longsword", 15, 5)
    assert hp_lost(battle.fighters[1]) == 5 + 3 + 2


def test_a_sneak_attack_is_as_magical_as_its_weapon():
    battle = battle_of(equipped_with(quick("rogue"), "rapier +1"), "wight", hireling="guard")
    act(battle, "rapier +1", 15, 2, 6)
    assert hp_lost(battle.fighters[2]) == 2 + 4 + 6


def test_a_net_has_no_damage_for_a_hunters_mark_to_add_to():
    battle = battle_of(equipped_with(quick("ranger", 2), "net"), "ogre")
    act(battle, "hunter's mark (level 1)")
    assert "is restrained" in narration(act(battle, "net", 19, 19, 1))
    assert hp_lost(battle.fighters[1]) == 0


def test_horde_breaker_repeats_an_attack_on_another_foe_and_only_after_one():
    character = quick("ranger", 3, **{"hunter's_prey": ["horde breaker"]})
    battle = battle_of(character, "ogre", "orc", round_number=1)
    assert not attack_rolls(play_orders(battle, "dodge", ""))
    made = [
        (roll.attack.name, roll.target.index)
        for roll in attack_rolls(play_orders(battle, "longbow", "", 1, 1))
    ]
    assert made == [("longbow", 1), ("longbow", 2)]


def test_giant_killer_answers_the_attack_and_does_not_forestall_it():
    battle = battle_of(quick("ranger", 3, **{"hunter's_prey": ["giant killer"]}), "ogre")
    assert [swing.actor.index for swing in attack_rolls(act(battle, "greatclub", 1, 1, by=1))] == [
        1,
        0,
    ]


def test_a_disciple_of_life_adds_nothing_to_aid():
    character = quick("cleric", 3)
    character["Choices"]["prepared spells"][0] = "aid"
    battle = battle_of(character, "ogre")
    act(battle, "aid (level 2)")
    assert battle.fighters[0].max_hp == quick("cleric", 3)["HP"][0] + 5


def test_a_spell_with_no_attack_roll_gives_a_hider_away_too():
    battle = battle_of(quick("wizard"), "ogre")
    act(battle, "hide", 20)
    act(battle, "magic missile (level 1)", 1, 1, 1)
    assert not battle.fighters[0].stats.unseen


def test_lingering_acid_is_named_and_its_dead_victim_sets_off_nothing_more():
    battle = battle_of(quick("wizard", 3), "priest", "rat")
    priest = battle.fighters[1]
    priest.hp = 1
    add_condition(priest, ACID_ARROW, 0)
    add_condition(priest, SPIRIT_GUARDIANS, 1, concentration=True)
    events = turn(battle, 1, 1, of=1)
    assert priest.dead
    assert not [event for event in events if isinstance(event, SaveRolled)]
    assert "(acid arrow: 2 damage)" in narration(events)


def test_venom_is_not_blamed_on_the_rebuke_that_came_between():
    battle = battle_of(quick("fighter", 3, race="tiefling"), "giant spider")
    events = act(battle, "bite", 19, 1, 20, 1, 1, 1, 1, 1, 1, by=1)
    assert [event.actor.index for event in events if isinstance(event, DamageTaken)] == [1, 0, 1]
    assert "spider's hellish rebuke" not in narration(events)


def test_an_order_that_has_become_impossible_is_told_before_the_tactics_take_over():
    battle = battle_of(quick("fighter"), "crocodile")
    act(battle, "bite", 19, 1, by=1)
    events = play_orders(battle, "flee", "", 1, 1, 1)
    assert narration(events).startswith("Aka's plan comes to nothing: flee.")
    assert first(events, ActionTaken).action.kind == "weapon"


def test_a_lost_bonus_action_and_a_flight_cut_short_are_told():
    battle = battle_of(quick("fighter"), "crocodile")
    battle.fighters[0].uses_left["second wind"] = 0
    story = narration(play_orders(battle, "flee", "second wind", 19, 1, 1, 1))
    assert "comes to nothing: second wind." in story
    assert "comes to nothing: flee." in story


def test_a_lost_turn_names_its_cause_and_the_end_of_a_condition_is_told():
    battle = battle_of(quick("barbarian"), "harpy")
    act(battle, "rage")
    add_condition(battle.fighters[0], CHARMED, 1)
    assert "Aka is charmed, and loses the turn." in narration(turn(battle))
    assert "and is no longer charmed." in narration(act(battle, "multiattack", 19, 1, 1, 1, by=1))


def test_a_label_leaves_out_what_will_have_worn_off_by_the_heros_turn():
    battle = battle_of(quick("barbarian", 2), "ogre")
    before = label(battle, "greataxe")
    act(battle, "greataxe, recklessly", 1, 1)
    assert label(battle, "greataxe") == before
    play_orders(battle, "greataxe", "", 1)
    add_condition(battle.fighters[0], PRONE, 1)
    assert label(battle, "greataxe") == before


def test_heat_metal_is_not_offered_as_a_harm_to_a_foe_with_no_metal():
    battle = battle_of(quick("bard", 5), "harpy")
    assert "No effect on this target" in label(battle, "heat metal (level 2)")
    assert "heat metal" not in battles.suggested_orders(battle).action
    assert narration(act(battle, "heat metal (level 2)")).count("not affected") == 1
    assert not battle.fighters[0].stats.condition_names


def test_mage_armor_is_suggested_only_where_it_would_raise_armour_class():
    battle = battle_of(quick("wizard", 5), "troll")
    battle.heroes[0].uses_left |= {"slot 2": 0, "slot 3": 0}
    assert "mage armor" in battles.suggested_orders(battle).bonus
    draconic = quick("sorcerer", 2)
    draconic["Choices"]["spells known"] = ["mage armor", "shield", "jump"]
    assert "mage armor" not in battles.suggested_orders(battle_of(draconic, "troll")).bonus


def test_plural_weapons_take_a_plural_verb():
    story = narration(act(battle_of(quick("fighter"), "ghoul"), "claws", 2, by=1))
    assert "ghoul's claws trouble nobody" in story


def test_a_label_shows_a_sneak_attack_only_when_there_is_an_opening():
    alone, helped = (battle_of(quick("rogue", 3), "ogre", hireling=name) for name in ("", "guard"))
    assert "sneak" not in label(alone, "rapier")
    assert label(helped, "rapier").endswith("1d8+3 piercing, +2d6 sneak attack")


@pytest.mark.parametrize(("foes_rank", "choice"), [(0, True), (2, False)])
def test_a_hero_who_will_be_up_again_by_their_turn_is_asked_for_orders(foes_rank, choice):
    battle = battle_of(quick("fighter"), "cult fanatic")
    battle.fighters[0].initiative_rank, battle.fighters[1].initiative_rank = 1, foes_rank
    add_condition(battle.fighters[0], GROVELLING, 1, rounds=1)
    assert battles.hero_can_act(battle) is choice


def test_a_first_round_with_nobody_left_to_attack_goes_to_the_death_saves():
    battle = battle_of(quick("fighter"), "goblin", round_number=0)
    battle.fighters[0].hp = 0
    assert "Aka's breath comes ragged" in narration(play_round(battle, RULES, seeded()))
