"""A rule's own "if", "unless" and "that you can see"."""

import pytest

from app.narration.menus import menu_for
from app.rules.content.srd51.conditions import (
    ASLEEP,
    BLINDED,
    CHARMED,
    DODGING,
    GRAPPLED,
    HIDDEN,
    INVISIBLE,
    STUNNED,
)
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.core.refusal import Refusal
from app.rules.engine.advantage import save_advantage
from app.rules.engine.events import (
    ActionTaken,
    AttackRolled,
    DamageTaken,
    OrderFailed,
    SaveRolled,
    Triggered,
    Unaffected,
)
from app.rules.engine.mechanics import RULES, TACTICS
from app.rules.engine.orders import check_orders
from app.rules.engine.state import ActiveCondition, Orders
from app.rules.schema.actions import Save
from tests.rules.engine.staging import act, apply_events, battle_of, first, plain, quick
from tests.scripted import seeded

MISSILES = "magic missile (level 1)"


def put(condition, fighter):
    fighter.conditions = [*fighter.conditions, ActiveCondition(condition, fighter.index, 10)]
    fighter.refresh_stats()


def every(events, kind):
    return [event for event in events if isinstance(event, kind)]


def fired(events):
    return [event.trigger.name for event in every(events, Triggered)]


def caster(class_name, spell, *foes):
    key = "prepared spells" if class_name == "cleric" else "spells known"
    return battle_of(plain(Class=class_name, XP=XP_FOR_LEVEL[5], Choices={key: [spell]}), *foes)


def test_only_a_foe_who_sees_the_hero_takes_a_parting_blow():
    battle = battle_of(plain(), "goblin", "orc")
    put(BLINDED, battle.fighters[1])
    blows = every(act(battle, "flee", 1), AttackRolled)
    assert [blow.actor.name for blow in blows] == ["the orc"]
    assert battle.outcome == "fled"


def test_an_invisible_hero_slips_past_a_goblin_but_not_a_bat():
    battle = battle_of(plain(), "goblin", "giant bat")
    put(INVISIBLE, battle.fighters[0])
    blows = every(act(battle, "flee", 1), AttackRolled)
    assert [blow.actor.name for blow in blows] == ["the giant bat"]


# For each reaction: a battle, the attack that sets it off, and the attacker, target and reactor.
REACTIONS = {
    "uncanny dodge": (lambda: battle_of(quick("rogue", 5), "ogre"), "greatclub", 1, 0, 0),
    "cutting words": (lambda: battle_of(quick("bard", 3), "ogre"), "greatclub", 1, 0, 0),
    "hellish rebuke": (lambda: battle_of(quick("warlock", 5), "ogre"), "greatclub", 1, 0, 0),
    "giant killer": (
        lambda: battle_of(quick("ranger", 3, **{"hunter's prey": ["giant killer"]}), "ogre"),
        *("greatclub", 1, 0, 0),
    ),
    "protection": (
        lambda: battle_of(
            quick("fighter", fighting_style=["protection"]), "ogre", hireling="guard"
        ),
        *("greatclub", 2, 1, 0),
    ),
    "parry": (lambda: battle_of(quick("fighter"), "knight"), "longsword", 0, 1, 1),
}


def triggers_in_many_tries(reaction, condition=None, on_attacker=True):
    set_up, attack, attacker, target, reactor = REACTIONS[reaction]
    opening, names = set_up(), []
    for seed in range(25):
        battle = opening.copy()
        battle.round = opening.round
        if condition:
            put(condition, battle.fighters[attacker if on_attacker else reactor])
        battle.fighters[attacker].orders = Orders(attack, "", target, attacker)
        turn = RULES.take_turn(battle, battle.fighters[attacker], seeded(seed))
        names += fired(apply_events(battle, turn))
    return names


@pytest.mark.parametrize("reaction", REACTIONS)
def test_a_reaction_needs_its_attacker_in_sight(reaction):
    assert reaction in triggers_in_many_tries(reaction)
    assert reaction not in triggers_in_many_tries(reaction, INVISIBLE)
    assert reaction not in triggers_in_many_tries(reaction, BLINDED, on_attacker=False)


def test_cutting_words_do_nothing_to_a_foe_who_cannot_be_charmed():
    battle = battle_of(quick("bard", 3), "flying sword")
    just_hits = battle.fighters[0].stats.armor_class - 3
    assert not fired(act(battle, "longsword", just_hits, 1, by=1))


@pytest.mark.parametrize(
    ("weapon", "damage_type"), [("longbow", "piercing"), ("longsword", "slashing")]
)
def test_martial_advantage_is_of_the_weapons_type(weapon, damage_type):
    battle = battle_of(plain(), "hobgoblin", "rat")
    rolls = first(act(battle, weapon, 19, 1, 1, 1, by=1), DamageTaken).damage_rolls
    assert [rolled.damage_type for rolled in rolls] == [damage_type, damage_type]


def test_a_spell_for_a_target_in_sight_is_labelled_and_refused_without_one():
    battle = battle_of(quick("wizard"), "imp", "imp")
    hero, unseen, _ = battle.fighters
    put(INVISIBLE, unseen)
    labels = menu_for(battle, hero)[0].actions[MISSILES].labels
    assert ["Cannot see" in label for label in labels] == [True, False]
    check_orders(Orders(MISSILES, "", 2, 0), hero, battle)
    check_orders(Orders("fire bolt", "", 1, 0), hero, battle)
    with pytest.raises(Refusal, match="cannot see where to aim"):
        check_orders(Orders(MISSILES, "", 1, 0), hero, battle)


def test_an_acolyte_takes_to_its_club_against_a_hidden_hero():
    battle = battle_of(plain(), "acolyte")
    hero, acolyte = battle.fighters
    acolyte.uses_left["slot 1"] = 0
    assert TACTICS.plan(battle, acolyte, 2).action == "sacred flame"
    put(HIDDEN, hero)
    assert TACTICS.plan(battle, acolyte, 2).action == "club"


def test_a_spell_whose_target_vanishes_is_not_cast_or_paid_for():
    battle = battle_of(quick("wizard"), "imp")
    hero, imp = battle.fighters
    hero.orders = Orders(MISSILES, "", 1, 0)
    put(INVISIBLE, imp)
    events = apply_events(battle, RULES.take_turn(battle, hero, seeded(1)))
    assert first(events, OrderFailed).order == MISSILES
    assert MISSILES not in [taken.action.name for taken in every(events, ActionTaken)]


def test_spare_missiles_pass_over_an_unseen_foe():
    battle = battle_of(quick("wizard"), "rat", "imp", "ogre")
    put(INVISIBLE, battle.fighters[2])
    hits = every(act(battle, MISSILES, 1, 1, 1), DamageTaken)
    assert [hit.target.index for hit in hits] == [1, 3, 3]


def test_bane_passes_over_an_unseen_foe():
    battle = caster("cleric", "bane", "orc", "orc", "orc")
    put(HIDDEN, battle.fighters[2])
    saves = every(act(battle, "bane (level 1)", 1, 1), SaveRolled)
    assert [save.target.index for save in saves] == [1, 3]


def test_a_blinded_cleric_can_say_a_healing_word_only_for_themselves():
    battle = battle_of(quick("cleric"), "orc", hireling="guard")
    hero, word = battle.fighters[0], "healing word (level 1)"
    put(BLINDED, hero)
    hero.hp = battle.fighters[1].hp = 1
    check_orders(Orders("dodge", word, 2, 0), hero, battle)
    with pytest.raises(Refusal, match="cannot see"):
        check_orders(Orders("dodge", word, 2, 1), hero, battle)


def test_misty_step_needs_eyes():
    battle = caster("sorcerer", "misty step", "orc")
    hero, orders = battle.fighters[0], Orders("flee", "misty step (level 2)", 1, 0)
    check_orders(orders, hero, battle)
    put(BLINDED, hero)
    with pytest.raises(Refusal, match="cannot see"):
        check_orders(orders, hero, battle)


@pytest.mark.parametrize(
    ("spell", "level", "faces"), [("hypnotic pattern", 3, []), ("color spray", 1, [10] * 6)]
)
def test_a_dazzling_spell_is_lost_on_the_blinded(spell, level, faces):
    battle = caster("sorcerer", spell, "orc")
    put(BLINDED, battle.fighters[1])
    assert every(act(battle, f"{spell} (level {level})", *faces), Unaffected)


def test_a_mummys_glare_must_be_seen():
    battle = battle_of(plain(), "mummy")
    put(BLINDED, battle.fighters[0])
    assert every(act(battle, "dreadful glare", by=1), Unaffected)


@pytest.mark.parametrize(
    ("condition", "bearer", "advantage"),
    [(HIDDEN, 1, 1), (BLINDED, 0, 1), (STUNNED, 0, 1), (GRAPPLED, 0, 0)],
)
def test_dodging_needs_sight_of_the_attacker_and_freedom_to_move(condition, bearer, advantage):
    battle = battle_of(plain(), "orc")
    put(DODGING, battle.fighters[0])
    assert first(act(battle, "greataxe", 1, 1, by=1), AttackRolled).roll.advantage == -1
    put(condition, battle.fighters[bearer])
    events = act(battle, "greataxe", *[1] * (1 + advantage), by=1)
    assert first(events, AttackRolled).roll.advantage == advantage


@pytest.mark.parametrize("condition", [BLINDED, CHARMED])
def test_danger_sense_needs_eyes_and_wits(condition):
    hero, save = battle_of(quick("barbarian", 2), "orc").fighters[0], Save("Dexterity", ())
    assert save_advantage(save, hero.stats) == 1
    put(condition, hero)
    assert save_advantage(save, hero.stats) == 0


@pytest.mark.parametrize(
    ("condition", "bearer"), [(HIDDEN, 0), (BLINDED, 1), (ASLEEP, 1), (STUNNED, 1)]
)
def test_a_foe_who_cannot_see_or_act_does_not_spoil_a_shot(condition, bearer):
    battle = battle_of(quick("ranger"), "orc")
    assert first(act(battle, "longbow", 1, 1), AttackRolled).roll.advantage == -1
    put(condition, battle.fighters[bearer])
    assert first(act(battle, "longbow", 1, 1), AttackRolled).roll.advantage == 1


@pytest.mark.parametrize(("weapon", "sneaks"), [("dagger", True), ("handaxe", False)])
def test_a_thrown_weapon_needs_finesse_for_a_sneak_attack(weapon, sneaks):
    battle = battle_of(plain(Class="rogue", Inventory=[weapon]), "ogre", hireling="guard")
    events = act(battle, f"throw {weapon}", 19, *[1] * (1 + sneaks))
    assert ("sneak attack" in fired(events)) == sneaks


def test_divine_eminence_is_not_spent_on_a_spiritual_weapon():
    battle = battle_of(plain(), "priest")
    assert not fired(act(battle, "spiritual weapon (level 2)", 19, 1, by=1))
    assert fired(act(battle, "mace", 19, 1, 1, 1, 1, by=1)) == ["divine eminence"]


def test_improved_divine_smite_needs_a_weapon():
    character = quick("paladin", 11, "elf", high_elf_cantrip=["shocking grasp"])
    assert not fired(act(battle_of(character, "ogre"), "shocking grasp", 19, 1, 1, 1))


def test_a_monk_cannot_deflect_hurled_flame():
    battle = battle_of(quick("monk", 5), "barbed devil")
    assert not fired(act(battle, "volley", 19, 1, 1, 1, 1, by=1))


@pytest.mark.parametrize("foe", ["hill giant", "gray ooze"])
def test_a_net_is_no_use_on_the_huge_or_the_formless(foe):
    assert every(act(battle_of(plain(Inventory=["net"]), foe), "net"), Unaffected)


def test_a_net_is_thrown_once_whatever_the_extra_attacks():
    battle = battle_of(plain(XP=XP_FOR_LEVEL[5], Inventory=["net", "club"]), "orc")
    actions = battle.fighters[0].stats.actions
    assert (len(actions["net"].effects), len(actions["club"].effects)) == (1, 2)


def test_only_a_spell_of_a_minute_or_more_can_be_extended():
    choices = {"metamagic": ["extended spell", "subtle spell"], "spells known": ["mirror image"]}
    character = plain(Class="sorcerer", XP=XP_FOR_LEVEL[3], Choices=choices)
    actions = battle_of(character, "orc").fighters[0].stats.actions
    assert {"mirror image (level 2), extended", "shocking grasp"} <= actions.keys()
    assert "shocking grasp, extended" not in actions
