import random

import pytest

from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.core.roller import Roller
from app.rules.encounters.playout import play_to_end
from app.rules.schema.actions import Paid, Save
from app.rules.schema.traversal import every_effect
from tests.rules.characters import multiclass
from tests.rules.engine.staging import act, battle_of, hp_lost


def actions_of(character):
    stats = battle_of(character, "ogre").fighters[0].stats
    return {**stats.actions, **stats.bonus_actions}


def effect_of(action, kind):
    return next(effect for effect in every_effect(action.effects) if isinstance(effect, kind))


def test_a_pact_slot_pays_for_a_smite():
    battle = battle_of(multiclass({"paladin": 6, "warlock": 2}, gear=["greatsword"]), "ogre")
    hero, ogre = battle.fighters
    act(battle, "greatsword, divine smite (level 1 pact slot)", 15, 3, 3, 8, 8, 1)
    assert hp_lost(ogre) == 22
    assert (hero.uses_left["pact slot 1"], hero.uses_left["slot 1"]) == (1, 4)


def test_a_smite_with_a_level_5_pact_slot_stops_at_five_dice():
    actions = actions_of(multiclass({"paladin": 2, "warlock": 9}, gear=["mace"]))
    smite = effect_of(actions["mace, divine smite (level 5 pact slot)"], Paid)
    assert (smite.cost.pool, str(smite.effects[0].dice)) == ("pact slot 5", "5d8")


@pytest.mark.parametrize(
    ("name", "pool"),
    [
        ("bless (level 1 pact slot)", "pact slot 1"),
        ("bless (level 1)", "slot 1"),
        ("burning hands (level 2)", "slot 2"),
    ],
)
def test_either_kind_of_slot_pays_for_either_classs_spells(name, pool):
    action = actions_of(multiclass({"paladin": 6, "warlock": 2}))[name]
    assert [cost.pool for cost in action.costs] == [pool]


def test_a_reaction_spends_a_pact_slot_before_the_lowest_other():
    hero = battle_of(multiclass({"paladin": 6, "warlock": 2}), "ogre").fighters[0]
    rebukes = [row for row in hero.profile.triggers if row.name == "hellish rebuke"]
    assert [row.costs[0].pool for row in rebukes] == ["pact slot 1", "slot 1"]


def test_an_invocations_spell_needs_a_pact_slot():
    invocations = {"warlock: invocations": ["thief of five fates", "devil's sight"]}
    actions = actions_of(multiclass({"wizard": 3, "warlock": 2}, Choices=invocations))
    assert [name for name in actions if name.startswith("bane")] == ["bane (level 1 pact slot)"]


def test_each_classs_channel_divinity_uses_its_own_dc_and_the_one_pool():
    actions = actions_of(multiclass({"cleric": 6, "paladin": 4}, Wisdom=18, Charisma=14))
    turns = [actions["turn undead"], actions["turn the unholy"]]
    assert [effect_of(action, Save).dc for action in turns] == [16, 14]
    assert {action.costs[0].pool for action in turns} == {"channel divinity"}


def test_a_spell_of_two_classes_is_offered_once_with_the_better_ability():
    spells = {"prepared spells": ["cure wounds"], "bard: spells known": ["cure wounds"]}
    character = multiclass({"druid": 1, "bard": 1}, Wisdom=12, Charisma=18, Choices=spells)
    profile = battle_of(character, "ogre").fighters[0].profile
    cures = [action for action in profile.actions if action.name == "cure wounds (level 1)"]
    assert [str(action.effects[0].dice) for action in cures] == ["1d8+4"]


def test_eldritch_blast_has_two_beams_at_character_level_5():
    assert len(actions_of(multiclass({"fighter": 4, "warlock": 1}))["eldritch blast"].effects) == 2


@pytest.mark.slow
def test_heroes_of_three_classes_fight_to_the_end_without_overspending():
    source = random.Random(14)
    for _ in range(25):
        classes = {name: source.randint(1, 6) for name in source.sample(list(SRD.classes), 3)}
        scores = dict.fromkeys(ABILITIES, 14)
        battle = battle_of(multiclass(classes, gear=["mace"], HP=[80, 80], **scores), "troll")
        play_to_end(battle, Roller(source))
        hero = battle.fighters[0]
        paid = [action.name for action in hero.profile.actions if action.costs]
        assert len(set(paid)) == len(paid), classes
        assert min(hero.uses_left.values()) >= 0, classes
