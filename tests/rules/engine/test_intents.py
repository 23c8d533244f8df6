"""Foes show what they mean to do, do it if they can, and can be answered."""

import json
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from app.rules.adventure import battles
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.content import SRD
from app.rules.content.srd51.conditions import STUNNED
from app.rules.core.caching import BUDGET
from app.rules.core.dice import Dice
from app.rules.core.fight import play_round
from app.rules.core.refusal import Refusal
from app.rules.core.roller import FastRoller
from app.rules.engine.events import (
    ActionTaken,
    AttackRolled,
    ContestRolled,
    Intercepted,
    OrderFailed,
    Spoiled,
    Unaffected,
)
from app.rules.engine.intents import comes_first, intent_of
from app.rules.engine.mechanics import RULES, TACTICS
from app.rules.engine.mechanics.shoving import shove_chance
from app.rules.engine.orders import check_orders
from app.rules.engine.state import Orders
from app.rules.schema.actions import Action, Announcement, Apply, Attack, Damage, Save
from tests.rules.engine.staging import (
    act,
    apply_events,
    battle_of,
    first,
    hp_lost,
    party_battle,
    plain,
    quick,
    suffer,
    turn,
)
from tests.scripted import scripted

HAYMAKER = Attack("haymaker", (Damage(Dice(8, 6), "bludgeoning"),), bonus=5)
ACID, FIRE, HOLY_WATER = "acid (vial)", "alchemist's fire (flask)", "holy water (flask)"


def seeded(seed):
    return FastRoller(Random(seed).random)


def against_bruiser(*party, effect=HAYMAKER, others=(), **announcement):
    """Return a battle after round 2, in which a thug has announced a big blow at the first hero."""
    blow = Action("haymaker", (effect,), recharge=6, announced=Announcement(**announcement))
    thug = SRD.monsters["thug"]
    own = SRD.with_rows([replace(thug, actions=(*thug.actions, blow))])
    battle = party_battle(party, *others, "thug", compendium=own)
    for rank, fighter in enumerate(reversed(battle.fighters)):
        fighter.initiative_rank = rank
    return RULES.announce(battle)


def actions_of(events, actor):
    return [it for it in events if isinstance(it, ActionTaken) and it.actor is actor]


def started(character, *foes):
    hero = Hero(SRD, character, new_adventure("aka", 0, []))
    return hero, battles.start(hero, foes, None, "arena")


def test_the_foes_pair_off_before_round_one():
    battle = party_battle([quick("fighter")] * 2, *["wolf"] * 3, round_number=0)
    intents = [intent_of(RULES.announce(battle), foe) for foe in battle.sides[1]]
    assert [(it.action.name, it.target.index) for it in intents] == [
        ("bite", 0),
        ("bite", 1),
        ("bite", 0),
    ]
    assert comes_first(battle, battle.fighters[2], battle.fighters[0]) is None


@pytest.mark.parametrize("seed", range(4))
def test_a_foe_does_what_it_showed_unless_its_target_has_fallen(seed):
    party = [quick(name, 5) for name in ("fighter", "rogue", "barbarian")]
    battle = party_battle(party, "priest", "black dragon wyrmling", "orc", round_number=0)
    RULES.announce(battle)
    roller, checked = seeded(seed), 0
    while not battle.outcome:
        shown = {foe: intent_of(battle, foe) for foe in battle.sides[1] if foe.hp}
        events = play_round(battle, RULES, roller)
        for foe, intent in shown.items():
            taken = [it for it in actions_of(events, foe) if it.action.time == "action"]
            if taken and intent.target.hp and all(hero.hp for hero in battle.heroes):
                assert (taken[0].action.name, taken[0].target) == (
                    intent.action.name,
                    intent.target,
                )
                checked += 1
    assert checked


def test_a_foe_whose_target_has_fallen_chooses_afresh():
    battle = RULES.announce(party_battle([quick("fighter")] * 2, "wolf"))
    battle.heroes[0].hp = 0
    assert first(turn(battle, 1, of=2), AttackRolled).target is battle.heroes[1]


def test_a_foe_who_cannot_do_what_it_showed_chooses_afresh():
    battle = RULES.announce(battle_of(quick("fighter", 5), "hell hound"))
    hound = battle.fighters[1]
    hound.uses_left[hound.orders.action] = 0
    events = turn(battle, 1, of=1)
    assert first(events, OrderFailed).order == "fire breath"
    assert first(events, ActionTaken).action.name == "bite"


@pytest.mark.parametrize(("face", "intent"), [(4, "bite"), (5, "fire breath")])
def test_a_recharge_is_rolled_before_the_intent_is_chosen(face, intent):
    battle = battle_of(quick("fighter", 5), "hell hound")
    battle.fighters[1].uses_left["fire breath"] = 0
    apply_events(battle, RULES.close_round(battle, scripted(face)))
    assert battle.fighters[1].orders.action == intent


def test_intents_are_saved_and_a_fight_saved_without_them_plays_on():
    hero, fight = started(quick("barbarian", 5), "ogre", "ogre")
    battles.play(hero, seeded(1))
    fight["state"] = json.loads(json.dumps(fight["state"]))
    saved = [Orders(*foe.pop("intent")) for foe in fight["state"]["fighters"][1:]]
    assert [foe.orders for foe in battles.battle_of(hero, fight).sides[1]] == saved
    assert battles.play(hero, seeded(2))


@pytest.mark.parametrize("class_name", ["fighter", "wizard", "cleric", "rogue"])
def test_initiative_that_is_not_yet_rolled_changes_no_suggestion(class_name):
    battle = battle_of(quick(class_name, 5), "hell hound", "priest", round_number=0)
    RULES.announce(battle).heroes[0].hp = 18
    suggestions = set()
    for ranks in permutations(range(3)):
        for fighter, rank in zip(battle.fighters, ranks, strict=True):
            fighter.initiative_rank = rank
        suggestions.add(battles.suggested_orders(battle))
    assert len(suggestions) == 1


@pytest.mark.parametrize("class_name", ["fighter", "wizard", "cleric"])
def test_an_estimate_gives_the_orders_that_the_page_suggests(class_name):
    hero, fight = started(quick(class_name, 5), "hell hound", "priest")
    estimated, dice, same_dice = battles.battle_of(hero, fight), seeded(3), seeded(3)
    while not fight["outcome"]:
        shown = battles.battle_of(hero, fight)
        able = battles.hero_can_act(shown)
        battles.play(hero, dice, battles.suggested_orders(shown)._asdict() if able else None)
        play_round(estimated, RULES, same_dice)
        played = battles.battle_of(hero, fight)
        assert [it.hp for it in played.sides[1]] == [it.hp for it in estimated.sides[1]]
    assert fight["outcome"] == estimated.outcome


def test_a_foe_knows_nothing_of_the_orders_given():
    battle = battle_of(quick("fighter", 5), "priest")
    hero, priest = battle.fighters
    before = TACTICS.plan(battle, priest, 3, hero)
    hero.orders = Orders("dodge", "", 1, 0)
    BUDGET.clear()
    assert TACTICS.plan(battle, priest, 3, hero) == before


def test_an_announced_action_comes_last_whatever_the_initiative():
    battle = against_bruiser(quick("barbarian", 9))
    hero, thug = battle.fighters
    assert intent_of(battle, thug).announced
    assert comes_first(battle, thug, hero) is False
    hero.orders = Orders("dodge", "", 1, 0)
    events = play_round(battle, RULES, seeded(1))
    assert [it.action.name for it in events if isinstance(it, ActionTaken)] == ["dodge", "haymaker"]
    assert thug.orders.action != "haymaker"
    assert comes_first(battle, thug, hero)


@pytest.mark.parametrize(("face", "spoilt"), [(13, True), (12, False)])
def test_a_shove_must_win_its_contest_to_spoil_a_melee_blow(face, spoilt):
    battle = against_bruiser(plain(Class="wizard"))
    thug = battle.fighters[1]
    events = act(battle, "shove", face, 10)  # The thug has +2, and the wizard nothing.
    assert first(events, ContestRolled).won is spoilt
    assert any(isinstance(it, Spoiled) for it in events) is spoilt
    assert thug.uses_left["haymaker"] == (not spoilt)
    if spoilt:
        assert not actions_of(turn(battle, of=1), thug)


def test_the_chance_of_a_shove_is_that_of_its_dice():
    battle = against_bruiser(plain(Class="wizard"))
    hero, thug = (fighter.stats for fighter in battle.fighters)
    wins = sum(ours > theirs + 2 for ours in range(1, 21) for theirs in range(1, 21))
    assert shove_chance(hero.actions["shove"].effects[0], hero, thug) == pytest.approx(wins / 400)


@pytest.mark.parametrize("foe", ["hill giant", "gray ooze"])
def test_what_is_too_large_or_cannot_fall_is_not_shoved(foe):
    assert first(act(battle_of(quick("fighter"), foe), "shove"), Unaffected)


def test_a_shove_takes_one_attack_of_several_and_the_rest_have_advantage():
    assert "shove and attack" not in battle_of(quick("fighter", 4), "ogre").heroes[0].stats.actions
    events = act(battle_of(quick("fighter", 5), "ogre"), "shove and attack", 20, 1, 1, 1)
    assert sum(isinstance(event, AttackRolled) for event in events) == 1


def test_enough_damage_within_the_round_breaks_an_announced_action():
    battle = against_bruiser(quick("fighter"), breaks_at=10)
    five = Damage(Dice(0, 0, 5), "fire")
    assert not any(isinstance(it, Spoiled) for it in suffer(battle, five, by=0, on=1))
    assert first(suffer(battle, five, by=0, on=1), Spoiled).action.name == "haymaker"


def test_being_stunned_spoils_any_announced_action():
    battle = against_bruiser(quick("monk"), effect=Damage(Dice(1, 6), "fire"))
    assert first(suffer(battle, Apply(STUNNED), by=0, on=1), Spoiled)


def test_help_gives_advantage_to_one_attack():
    battle = battle_of(quick("wizard"), "ogre", hireling="mastiff")
    act(battle, "help")
    act(battle, "bite", 1, 1, by=1)
    act(battle, "bite", 1, by=1)


def test_a_guard_takes_the_blow_and_dodges_it():
    battle = against_bruiser(quick("rogue"), quick("fighter"))
    rogue, fighter, thug = battle.fighters
    thug.orders = thug.orders._replace(target=0)
    act(battle, "guard", by=1, on=0)
    events = turn(battle, 20, 1, of=2)
    assert first(events, Intercepted).ally is rogue
    assert (first(events, AttackRolled).target, hp_lost(fighter)) == (fighter, 0)
    with pytest.raises(Refusal, match="guard"):
        check_orders(Orders("guard", "", 2, 1), fighter, battle)


def test_acid_is_thrown_with_dexterity_alone_and_used_up():
    hero, fight = started(plain(Inventory=[ACID, ACID], Dexterity=14), "ogre")
    battle = battles.battle_of(hero, fight)
    assert first(act(battle, "throw acid", 9, 3, 4), AttackRolled).roll.total == 11
    assert hp_lost(battle.fighters[1]) == 7
    battles.play(hero, seeded(1), {"action": "throw acid"})
    assert hero.character["Inventory"] == [ACID]


@pytest.mark.parametrize(("foe", "faces", "lost"), [("zombie", (15, 3, 4), 7), ("orc", (), 0)])
def test_holy_water_harms_only_fiends_and_the_undead(foe, faces, lost):
    battle = battle_of(plain(Inventory=[HOLY_WATER]), foe, round_number=1)
    act(battle, "throw holy water", *faces)
    assert hp_lost(battle.fighters[1]) == lost


def test_alchemists_fire_burns_on_each_turn_until_it_is_put_out():
    battle = battle_of(plain(Inventory=[FIRE]), "commoner", round_number=1)
    foe = battle.fighters[1]
    act(battle, "throw alchemist's fire", 15)
    turn(battle, 1, 1, 9, of=1)
    turn(battle, 2, 1, 10, of=1)
    assert (hp_lost(foe), foe.conditions) == (3, [])


def test_a_flask_is_kept_in_an_easy_fight():
    battle = battle_of(plain(Class="wizard", Inventory=[ACID]), "rat", round_number=0)
    assert "acid" not in battles.suggested_orders(battle).action


def suggestion(battle, index=0):
    return battles.suggested_orders(battle, battle.heroes[index])


def test_a_strong_hero_shoves_only_a_foe_who_is_winding_up():
    battle = against_bruiser(quick("fighter", 3))
    assert suggestion(battle).action == "shove"
    battle.fighters[1].orders = Orders("multiattack", "", 0, 1)
    assert suggestion(battle).action != "shove"


def test_a_blow_that_cannot_be_spoilt_is_dodged_if_it_would_be_the_end():
    blast = Save("Dexterity", (Damage(Dice(10, 6), "fire"),), dc=13)
    battle = against_bruiser(quick("ranger", 3), effect=blast)
    assert suggestion(battle).action == "dodge"
    battle.fighters[1].hp = 1
    assert suggestion(battle).action != "dodge"


def test_the_foe_whose_big_blow_is_coming_is_finished_first():
    battle = against_bruiser(quick("ranger", 3), others=["orc"])
    _, orc, thug = battle.fighters
    orc.hp = thug.hp = 2
    assert suggestion(battle).target == thug.index
    thug.orders = Orders("multiattack", "", 0, 2)
    thug.hp = thug.max_hp
    assert suggestion(battle).target == orc.index


def test_a_hero_heals_ahead_of_a_blow_that_would_drop_them():
    battle = against_bruiser(quick("fighter", 5), effect=Damage(Dice(1, 4, 33), "fire"))
    hero, thug = battle.fighters
    hero.max_hp, hero.hp = 44, 32
    assert suggestion(battle).bonus == "second wind"
    thug.orders = Orders("multiattack", "", 0, 1)
    assert suggestion(battle).bonus == ""
