from collections import Counter
from statistics import mean

import pytest
from msgspec.structs import astuple, replace

from app.rules.adventure import town
from app.rules.adventure.dungeon import doors, gate, loot, progress
from app.rules.adventure.dungeon.hall_of_fame import depth_of, entry_for, record_progress
from app.rules.adventure.dungeon.position import floor_of, run_of
from app.rules.adventure.hero import Hero
from app.rules.adventure.roster import merge_halls
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.levels import level_of
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.matchmaking import UNFAIR, fair_foes
from app.rules.encounters.race import Race
from app.rules.encounters.simulation import simulate_fights
from app.rules.schema.dungeon import Encounter
from app.rules.schema.monsters import CREATURE_TYPES
from tests.rules.adventure.dungeon.helpers import (
    RIDDLES,
    fight_to_end,
    hero_in_dungeon,
    hero_in_town,
)
from tests.scripted import seeded

DEEPS = SRD.deeps.values()
ROOMS = {room for floor in (*SRD.floors.values(), *DEEPS) for room in floor.rooms.values()}


def reach_keeper(hero):
    run = run_of(hero)
    run["trail"] = run["doors"][:1] * (doors.STEPS - 1)
    doors.deal(hero, seeded())


def beat_keeper(hero, danger=1):
    run_of(hero)["underground"] = True
    reach_keeper(hero)
    hero.character["HP"] = [999, 999]
    progress.open_door(hero, danger, RIDDLES, seeded())
    assert fight_to_end(hero) == "won"
    progress.leave_room(hero, seeded())


def foes_of(hero):
    return [door["foes"] for door in run_of(hero)["doors"]]


def test_the_deeps_run_from_the_tale_to_floor_20():
    assert [*SRD.floors, *SRD.deeps] == list(range(1, 21))


def test_no_two_rooms_share_a_name_or_a_line():
    texts = (text for room in ROOMS for text in astuple(room) if isinstance(text, str))
    lines = Counter(text for text in texts if text and text not in SRD.items)
    assert [line for line, count in lines.items() if count > 1] == []


def test_every_name_on_a_floor_is_that_of_a_row():
    fair = {*SRD.bestiary.keys() - UNFAIR, *CREATURE_TYPES}
    for floor in DEEPS:
        for room in floor.rooms.values():
            assert not isinstance(room, Encounter) or set(room.foes) - fair == set()
        for trial in floor.traps + floor.obstacles:
            assert SRD.items[trial.tool] in SRD.stock
            assert len({way.skill for way in trial.approaches} & SRD.skills.keys()) == 3
        for name in floor.supplies + floor.magic_items:
            assert name.startswith(("weapon +", "armor +")) or SRD.items[name].trait, name


def test_the_floors_own_rooms_hold_most_of_the_bestiary_that_is_a_threat_by_then():
    rooms = (room for floor in DEEPS for room in floor.fights[0] if room.foes)
    met = {monster.name for room in rooms for monster in fair_foes(SRD, room.foes)}
    threats = {name for name, row in SRD.bestiary.items() if row.challenge >= 3} - UNFAIR
    assert threats - met == set()


@pytest.mark.parametrize(("level", "deepest"), [(1, 1), (4, 4), (5, 6), (6, 6), (20, 20)])
def test_a_run_begins_no_deeper_than_the_heros_level(level, deepest):
    hero = hero_in_town(level=level)
    with pytest.raises(Refusal):
        gate.descend(hero, seeded(), deepest + 1)
    gate.descend(hero, seeded(), deepest)
    assert floor_of(hero).number == deepest


@pytest.mark.parametrize("floor", [6, 13, 20])
def test_doors_are_three_rooms_in_order_of_danger(floor):
    hero = hero_in_dungeon("paladin", floor, floor=floor)
    dangers = [Race(SRD, hero.character).danger(foes) for foes in foes_of(hero)]
    assert dangers == sorted(dangers)
    assert len({door["room"] for door in run_of(hero)["doors"]}) == 3


def test_wounds_and_spent_slots_do_not_shrink_a_door():
    fresh, worn = hero_in_town("wizard", 9), hero_in_town("wizard", 9)
    worn.character["HP"][1], worn.character["Spent"] = 1, {"slot 3": 3, "slot 5": 1}
    for hero in (fresh, worn):
        gate.descend(hero, seeded(), 9)
    assert foes_of(fresh) == foes_of(worn)


def test_doors_wait_as_they_are_unless_the_hireling_changes():
    hero = hero_in_dungeon("rogue", 9, floor=9)
    alone, hero.character["Purse"] = foes_of(hero), 10**6
    gate.climb(hero)
    gate.descend(hero, seeded(2))
    assert foes_of(hero) == alone
    gate.climb(hero)
    town.hire(hero, "veteran")
    gate.descend(hero, seeded(2))
    race = Race(SRD, hero.character)
    assert race.danger(foes_of(hero)[2]) > race.danger(alone[2])


def test_a_seasoned_hireling_follows_no_beginner():
    hero = hero_in_town(level=8)
    hero.character["Purse"] = 10**6
    with pytest.raises(Refusal, match="below level 9"):
        town.hire(hero, "veteran")


def test_a_ranger_is_not_sent_against_what_only_a_spell_slot_can_hurt():
    assert not Race(SRD, hero_in_town("ranger", 6).character).can_hurt("wererat")
    assert Race(SRD, hero_in_town("wizard", 6).character).can_hurt("wererat")


def test_plain_steel_is_not_sent_against_what_it_cannot_hurt():
    hero = hero_in_town("fighter", 12)
    assert not Race(SRD, hero.character, "mage").can_hurt("stone golem")
    loot.give_item(hero, "longsword +1")
    assert Race(SRD, hero.character).can_hurt("stone golem")


@pytest.mark.parametrize(("hit_points", "score"), [(1, 1), (999, 30)])
def test_the_oddest_hero_is_still_dealt_every_door(hit_points, score):
    hero = hero_in_town("barbarian", 20)
    hero.character.update(HP=[hit_points] * 2, Strength=score, Dexterity=score, Equipped=[])
    gate.descend(hero, seeded(), 20)
    assert all(foes_of(hero))
    reach_keeper(hero)
    assert all(foes[0] in floor_of(hero).keeper_grades for foes in foes_of(hero))


def test_a_hero_of_two_classes_starts_at_their_whole_level():
    hero = hero_in_town()
    hero.character.update(quick_character(SRD, "Aka", "human", "paladin", 6, {"warlock": 5}))
    gate.descend(hero, seeded(), gate.suggested_floor(hero))
    beat_keeper(hero)
    [entry] = record_progress([], hero)
    assert (depth_of(entry), entry["level"], len(entry["classes"])) == (11, 12, 2)


def test_an_own_monster_never_waits_behind_a_door():
    plain = hero_in_town("cleric", 15)
    own = [replace(SRD.monsters["wraith"], name=f"wisp {number}") for number in range(40)]
    hero = Hero(SRD.with_rows(own), plain.character, plain.adventure)
    gate.descend(hero, seeded(), 15)
    for seed in range(5):
        doors.deal(hero, seeded(seed))
        assert {foe for foes in foes_of(hero) for foe in foes} <= SRD.bestiary.keys()


def test_finds_are_made_to_fit_what_the_hero_uses():
    hero = hero_in_town("paladin", 14)
    for listed, found in (("weapon +3", "longsword +3"), ("armor +2", "chain mail +2")):
        floor = replace(SRD.deeps[14], magic_items=(listed,))
        assert loot.helpful_item(hero, floor, seeded()) == found


def test_a_keeper_gives_the_next_level_and_a_place_in_the_hall():
    hero = hero_in_dungeon("fighter", 12, floor=12)
    assert record_progress([], hero) == []
    beat_keeper(hero)
    assert (level_of(hero.character), floor_of(hero).number) == (13, 13)
    first = record_progress([], hero)
    beat_keeper(hero)
    second = record_progress(first, hero)
    assert [depth_of(entry) for entry in first + second] == [12, 13]
    assert merge_halls(first, second) == merge_halls(second, first) == second


def test_a_released_entry_goes_deeper_with_its_run():
    hero = hero_in_dungeon("fighter", 8, floor=5)
    with pytest.raises(Refusal):
        gate.go_deeper(hero, seeded())
    beat_keeper(hero, danger=2)
    released = [entry_for(hero, run_of(hero))]
    assert released[0].keys().isdisjoint({"run", "depth"})
    gate.go_deeper(hero, seeded())
    hall = record_progress(released, hero)
    assert len(merge_halls(hall, released)) == 1
    beat_keeper(hero)
    [entry] = record_progress(hall, hero)
    assert (depth_of(entry), entry["danger"]) == (6, 2)


@pytest.mark.slow
def test_the_factors_still_fit_the_rules():
    """If this fails after a change to the rules, run ``python -m tests.bench.race_factors``."""
    wins = {danger: [] for danger in (0, 2)}
    for number, name in enumerate([*SRD.classes] * 3):
        level = 6 + number % 15
        hero = hero_in_dungeon(name, level, floor=level, seed=number)
        for danger, results in wins.items():
            lineup = lineup_of(SRD, hero.character, None, foes_of(hero)[danger])
            results += [result.won for result in simulate_fights(lineup, 3, seeded(number))]
    assert mean(wins[0]) > 0.9
    assert 0.35 < mean(wins[2]) < 0.8
