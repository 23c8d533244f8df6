from collections import Counter

import pytest
from msgspec.structs import astuple

from app.rules.adventure.dungeon.doors import LAYOUTS
from app.rules.content import SRD
from app.rules.encounters.lineup import MAX_FOES
from app.rules.schema.dungeon import Encounter
from tests.bench.repeats import repeats

every_floor = pytest.mark.parametrize("floor", SRD.floors.values(), ids=lambda floor: floor.name)
TRIALS = [trial for floor in SRD.floors.values() for trial in floor.traps + floor.obstacles]


@every_floor
def test_every_fight_is_one_that_the_engine_can_start(floor):
    for room in floor.rooms.values():
        if isinstance(room, Encounter):
            assert 1 <= len(room.foes) <= MAX_FOES
            assert set(room.foes) <= SRD.monsters.keys()


@every_floor
def test_every_door_that_can_be_dealt_has_a_choice_of_rooms(floor):
    for layout in (layout for step in LAYOUTS for layout in step):
        for danger, kind in enumerate(layout, start=1):
            assert len(floor.rooms_for(kind, danger)) > 1


@every_floor
def test_no_room_hides_another_of_the_same_name(floor):
    groups = (*floor.fights, floor.traps, floor.obstacles, floor.camps, floor.caches, floor.locks)
    assert len(floor.rooms) == sum(map(len, groups)) + len(floor.keeper_rooms)


@every_floor
def test_a_cache_or_a_lock_has_words_for_going_badly(floor):
    assert all(room.failure for room in floor.caches + floor.locks)


def test_no_two_rooms_share_a_line():
    rooms = (room for floor in SRD.floors.values() for room in floor.rooms.values())
    texts = (text for room in rooms for text in astuple(room) if isinstance(text, str))
    lines = Counter(text for text in texts if text and text not in SRD.items)
    assert [line for line, count in lines.items() if count > 1] == []


def test_a_trial_offers_three_skills_and_a_tool_that_is_on_sale():
    for trial in TRIALS:
        assert len({approach.skill for approach in trial.approaches}) == 3
        assert SRD.items[trial.tool] in SRD.stock


def test_every_skill_has_its_moment():
    assert {
        approach.skill for trial in TRIALS for approach in trial.approaches
    } == SRD.skills.keys()


def test_every_item_that_a_floor_names_is_magic():
    found = {name for floor in SRD.floors.values() for name in floor.magic_items + floor.supplies}
    assert len(found) == 17
    assert all(SRD.items[name].rarity for name in found - {"weapon +1"})


@every_floor
def test_a_first_try_has_no_repeat_and_a_second_has_few(floor):
    for seed in range(4):
        first, second = repeats(floor.number, seed, tries=2)
        assert (first, second <= 4) == (0, True)
