"""The keepers' tricks: each is announced, has an answer, and gets it from the tactics."""

import random
from functools import cache

import pytest

from app.narration.tricks import describe_answers
from app.rules.adventure.battles import suggested_orders
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.content.dungeon.keepers import KEEPERS
from app.rules.content.dungeon.tricksters import TRICKSTERS
from app.rules.content.srd51.conditions import PRONE
from app.rules.core.fight import play_round
from app.rules.core.roller import Roller
from app.rules.encounters.bestiary import monster_called
from app.rules.encounters.lineup import Hireling, lineup_of
from app.rules.engine.events import DamageTaken, Spoiled
from app.rules.engine.intents import intent_of, spoilers_of
from app.rules.engine.mechanics import RULES
from app.rules.engine.state import Orders


@cache
def hero_of(character_class):
    return quick_character(SRD, "Aka", "human", character_class)


def facing(keeper, character_class="fighter", *, guard=False):
    """Return a battle before its first round, with a hero whom no one blow can drop."""
    hireling = Hireling(kind="guard", hp=11, spent={}) if guard else None
    battle = lineup_of(SRD, hero_of(character_class), hireling, [keeper]).to_battle("Aka")
    battle.heroes[0].hp = battle.heroes[0].max_hp = 60
    return RULES.announce(battle)


def first_rounds(keeper, action, *, guard=False):
    """Yield the events of the first round, for many dice, when the hero takes an action."""
    for seed in range(20):
        battle = facing(keeper, guard=guard)
        hero, foe = battle.heroes[0], battle.fighters[-1]
        name = action or next(it.name for it in hero.stats.actions.values() if it.kind == "weapon")
        hero.orders = Orders(name, "", foe.index, hero.index)
        yield play_round(battle, RULES, Roller(random.Random(seed)))


def damage_to(events, index):
    return sum(
        it.total for it in events if isinstance(it, DamageTaken) and it.target.index == index
    )


def test_each_floor_has_a_keeper_who_yields_and_is_in_no_list_of_monsters():
    for floor, keeper in zip(SRD.floors.values(), KEEPERS, strict=True):
        assert {room.foes[0] for room in floor.keeper_rooms} == {keeper.name}
        assert keeper.proper.lower() in keeper.yields.lower()
        assert keeper.name not in SRD.bestiary
        assert monster_called(SRD, keeper.name) is None


def test_each_keeper_opens_with_a_trick_that_has_answers_of_its_own():
    battles = [facing(keeper.name) for keeper in KEEPERS]
    tricks = [intent_of(battle, battle.fighters[-1]).action for battle in battles]
    assert all(trick.announced and trick.details for trick in tricks)
    assert len(set(map(describe_answers, tricks))) == len(KEEPERS)


def test_each_trickster_leads_a_room_and_opens_with_its_trick():
    leaders = {
        room.foes[0] for floor in SRD.floors.values() for rooms in floor.fights for room in rooms
    }
    assert leaders - SRD.bestiary.keys() == {row.name for row in TRICKSTERS}
    for row in TRICKSTERS:
        battle = facing(row.name)
        assert intent_of(battle, battle.fighters[-1]).announced, row.name


def test_no_trick_is_spoilt_by_a_condition_that_its_maker_is_immune_to():
    for row in (*KEEPERS, *TRICKSTERS):
        foe = facing(row.name).fighters[-1]
        if "prone" in spoilers_of(foe.announced_action()):
            assert not foe.stats.is_immune_to(PRONE), row.name


@pytest.mark.parametrize("keeper", ["knuckles ned", "mother tally", "the gardener"])
def test_a_trick_seeks_out_a_hero_behind_a_hireling(keeper):
    battle = facing(keeper, "wizard", guard=True)
    assert battle.heroes[0].profile.back_rank
    assert intent_of(battle, battle.fighters[-1]).target is battle.heroes[0]


@pytest.mark.parametrize(
    ("keeper", "answer"),
    [
        ("knuckles ned", "dodge"),
        ("knuckles ned", "shove"),
        ("mother tally", "hide"),
        ("abbot lees", "shove"),
        ("the gardener", "dodge"),
        ("vermilia", "dodge"),
    ],
)
def test_an_answer_saves_at_least_half_of_the_damage(keeper, answer):
    answered, ignored = (
        sum(damage_to(events, 0) for events in first_rounds(keeper, action))
        for action in (answer, "")
    )
    assert answered < ignored / 2


def test_only_the_heros_own_blow_springs_a_riposte():
    held = list(first_rounds("the gardener", "dodge", guard=True))
    assert any(damage_to(events, 2) for events in held)
    assert all(any(isinstance(it, Spoiled) for it in events) for events in held)
    for events in first_rounds("the gardener", ""):
        assert bool(damage_to(events, 0)) == bool(damage_to(events, 1))


@pytest.mark.parametrize("character_class", SRD.classes)
def test_the_suggested_move_does_not_spring_a_riposte(character_class):
    battle = facing("the gardener", character_class, guard=True)
    battle.heroes[0].orders = suggested_orders(battle)
    assert not damage_to(play_round(battle, RULES, Roller(random.Random(1))), 0)
