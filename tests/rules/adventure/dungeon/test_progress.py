from copy import deepcopy

import pytest

from app.rules.adventure import town
from app.rules.adventure.dungeon import doors, gate, hall_of_fame, progress
from app.rules.adventure.dungeon.position import run_of
from app.rules.adventure.dungeon.run import RoomResult
from app.rules.adventure.hero import HeroBusy
from app.rules.core.levels import level_of
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from tests.bench.careers import careers, quick, rolled
from tests.bench.dungeon_players import Sensible
from tests.rules.adventure.dungeon.helpers import (
    RIDDLES,
    enter_room,
    fight_to_end,
    hero_in_dungeon,
    hero_in_town,
)
from tests.scripted import seeded


def pass_through(hero, roller, danger=1):
    """Go through a door as if its room had been played."""
    run = run_of(hero)
    run["visit"] = {
        "door": run["doors"][danger - 1],
        "lock": None,
        "result": RoomResult(passed=True),
    }
    progress.leave_room(hero, roller)


def defeated_hero(purse):
    hero = hero_in_dungeon()
    pass_through(hero, seeded())
    hero.character["Purse"], hero.character["HP"][1] = purse, 1
    enter_room(hero, "stairs", 3)
    assert fight_to_end(hero) == "lost"
    progress.leave_room(hero, seeded())
    return hero


@pytest.mark.parametrize("seed", range(6))
def test_each_step_has_three_dangers_and_no_room_is_entered_twice_running(seed):
    hero, roller, entered = hero_in_dungeon(seed=seed), seeded(seed), []
    while not (run := run_of(hero))["won"]:
        assert [door["danger"] for door in run["doors"]] == [1, 2, 3]
        assert len({door["room"] for door in run["doors"]}) == 3
        assert not entered or entered[-1] not in {door["room"] for door in run["doors"]}
        entered.append(run["doors"][seed % 3]["room"])
        pass_through(hero, roller, seed % 3 + 1)
    assert len(entered) == 5 * doors.STEPS


def test_a_worse_door_pays_more():
    hero = hero_in_dungeon()
    prizes = [doors.prize_behind(hero, door) for door in run_of(hero)["doors"]]
    assert [prize["copper"] for prize in prizes] == [8 * GP, 16 * GP, 32 * GP]


def test_the_streak_adds_a_tenth_a_room_up_to_a_half():
    hero, bonuses = hero_in_dungeon(), []
    for _ in range(7):
        pass_through(hero, seeded())
        bonuses.append(doors.streak_bonus(run_of(hero)))
    assert bonuses == [10, 20, 30, 40, 50, 50, 50]
    assert doors.prize_behind(hero, run_of(hero)["doors"][0]) == {"copper": 12 * GP, "xp": 67}


def test_a_won_fight_gives_its_item_once_the_hero_goes_on():
    hero = hero_in_dungeon(level=5)
    enter_room(hero, "fight", item="cloak of protection")
    assert fight_to_end(hero) == "won"
    assert progress.leave_room(hero, seeded()) == {"item": "cloak of protection", "equipped": True}
    assert len(run_of(hero)["trail"]) == 1
    with pytest.raises(Refusal):
        progress.leave_room(hero, seeded())


def test_nothing_else_can_be_done_until_a_fight_is_settled():
    hero = hero_in_dungeon(level=5)
    enter_room(hero, "fight")
    with pytest.raises(HeroBusy):
        progress.leave_room(hero, seeded())
    fight_to_end(hero)
    for move in (gate.climb, lambda hero: progress.open_door(hero, 2, RIDDLES, seeded())):
        with pytest.raises(Refusal, match="Finish with this room"):
            move(hero)


def test_fleeing_leaves_the_same_doors():
    hero = hero_in_dungeon(level=5)
    enter_room(hero, "fight")
    before = deepcopy(run_of(hero)["doors"])
    assert fight_to_end(hero, action="flee") == "fled"
    progress.leave_room(hero, seeded(9))
    assert (run_of(hero)["doors"], run_of(hero)["trail"]) == (before, [])


def test_going_up_costs_the_toll_and_the_streak_and_leaves_the_same_doors():
    hero = hero_in_dungeon()
    pass_through(hero, seeded())
    hero.character["Purse"], before = 100 * GP, deepcopy(run_of(hero)["doors"])
    assert gate.climb(hero) == 16 * GP
    town.sleep_at_inn(hero, seeded())
    gate.descend(hero, seeded(9))
    run = run_of(hero)
    assert (run["doors"], run["streak"], hero.character["Purse"]) == (before, 0, 82 * GP)


def test_the_winch_is_free_from_a_landing_and_takes_no_more_than_there_is():
    assert gate.climb(hero_in_dungeon()) == 0
    hero = hero_in_dungeon()
    pass_through(hero, seeded())
    hero.character["Purse"] = 3
    assert (gate.climb(hero), hero.underground) == (3, False)


@pytest.mark.parametrize(("purse", "left"), [(100 * GP, 50 * GP), (20 * GP, 4 * GP), (5, 0)])
def test_defeat_costs_half_of_the_purse_and_never_less_than_the_winch(purse, left):
    assert defeated_hero(purse).character["Purse"] == left


def test_defeat_costs_the_floor_but_never_the_hero():
    hero = defeated_hero(0)
    run = run_of(hero)
    assert (hero.character["Dead"], hero.underground) == (False, False)
    assert hero.character["HP"] == [12, 3]
    assert (run["floor"], run["trail"], run["deeds"]["defeats"]) == (1, [], 1)
    assert hero.character["Inventory"] == hero_in_town().character["Inventory"]


def test_a_keepers_fall_brings_the_level_of_the_next_floor():
    hero = hero_in_dungeon()
    hero.character["HP"] = [200, 200]
    enter_room(hero, "stairs")
    assert fight_to_end(hero) == "won"
    progress.leave_room(hero, seeded())
    assert (level_of(hero.character), run_of(hero)["floor"]) == (2, 2)


def test_a_run_may_begin_as_deep_as_the_heros_level():
    assert run_of(hero_in_dungeon(level=20, floor=5))["floor"] == 5
    with pytest.raises(Refusal, match="no deeper"):
        hero_in_dungeon(level=2, floor=3)


def test_only_the_first_hireling_comes_free():
    hero = hero_in_town()
    gate.descend(hero, seeded(), volunteer="acolyte")
    assert (hero.adventure["hireling"]["kind"], hero.character["Purse"]) == ("acolyte", 15 * GP)
    gate.climb(hero)
    with pytest.raises(Refusal, match="first hireling"):
        gate.descend(hero, seeded(), volunteer="guard")


def test_the_dungeon_is_different_next_time():
    dealt = {str(run_of(hero_in_dungeon(seed=seed))["doors"]) for seed in range(10)}
    assert len(dealt) == 10


def test_a_full_hall_keeps_the_newcomer_and_drops_its_worst_entry():
    def entry(defeats):
        return {"danger": 1, "deeds": run_of(hero_in_dungeon())["deeds"] | {"defeats": defeats}}

    hall = [entry(defeats) for defeats in range(hall_of_fame.MAX_ENTRIES)]
    assert hall_of_fame.add_entry(hall, entry(99)) == [*hall[:-1], entry(99)]
    assert hall_of_fame.add_entry(hall, entry(0))[:3] == [entry(0), entry(0), entry(1)]


@pytest.mark.parametrize(("build", "character_class"), [(quick, "wizard"), (rolled, "barbarian")])
def test_the_benchmarks_player_reaches_the_ending(build, character_class):
    (career,) = careers(Sensible, build, character_class, count=1, seed=1)
    assert career.won
    assert 0 < career.own_damage < career.party_damage
