"""What a date decides, the score, and the record of a player's daily delves."""

import os
import subprocess
import sys
from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.adventure import ready_heroes
from app.rules.adventure.daily import delve, plan
from app.rules.adventure.daily.record import (
    Result,
    add_result,
    merge_records,
    new_record,
    streak_on,
)
from app.rules.content import SRD
from app.rules.core.money import GP
from app.rules.core.roller import Roller
from tests.bench import daily as bench

DAY = date(2027, 1, 1)


def record_of(numbers):
    record = new_record()
    for number in sorted(numbers):
        day = str(DAY + timedelta(days=number))
        add_result(record, Result(day=day, ending="left", dangers=[], score=number))
    return record


def test_every_class_has_ready_heroes_who_are_good_at_it():
    assert set(ready_heroes.CLASSES) == SRD.classes.keys()
    roller = Roller(Random(1))
    for name in ready_heroes.CLASSES * 4:
        character = ready_heroes.ready_character(SRD, name, 1, roller)
        assert character[SRD.classes[name].priorities[0]] >= 16, character["Race"]
        assert character["Equipped"]


@pytest.mark.slow
def test_a_month_has_every_class_and_floor():
    heroes = [plan.hero_for(SRD, DAY + timedelta(days=number)) for number in range(30)]
    assert {hero.character["Class"] for hero in heroes} == SRD.classes.keys()
    assert {hero.adventure["run"]["floor"] for hero in heroes} == plan.LEVELS.keys()


@pytest.mark.parametrize("player", [bench.Timid, bench.Bold])
def test_the_doors_do_not_depend_on_the_path_or_the_dice(player):
    hero, met = plan.hero_for(SRD, DAY), []

    class Watched(player):
        def danger(self):
            met.append((len(self.run["trail"]), self.run["doors"]))
            return super().danger()

    xp = hero.character["XP"]
    Watched(hero, Roller(Random(2))).play_delve()
    route = plan.hero_for(SRD, DAY).adventure["run"]["route"]
    assert len(met) > 1
    assert all(doors == route[step] for step, doors in met)
    assert hero.character["XP"] == xp


@pytest.mark.slow
def test_another_process_deals_the_same_delves():
    script = (
        "from datetime import date; from app.rules.content import SRD;"
        "from app.rules.adventure.daily.plan import hero_for;"
        "heroes = [hero_for(SRD, date(2027, 1, day)) for day in range(1, 7)];"
        "print(ascii([(hero.character, hero.adventure) for hero in heroes]))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1


@pytest.mark.slow
def test_it_is_winnable_but_no_gift_and_risk_pays():
    timid, steady = (bench.play(player, days=30, tries=1) for player in (bench.Timid, bench.Steady))
    assert 0.4 < mean(played.won for played in steady) < 0.95
    assert mean(played.score for played in steady) > mean(played.score for played in timid)


def test_a_defeat_halves_the_score():
    hero = plan.hero_for(SRD, DAY)
    hero.character["Purse"] = 101 * GP
    assert [delve.score(hero, ending) for ending in ("won", "left", "lost")] == [101, 101, 51]


def test_a_streak_lives_until_a_whole_day_is_missed():
    record = record_of([0, 1, 2, 4, 5])
    assert [streak_on(record, DAY + timedelta(days=number)) for number in (5, 6, 7)] == [2, 2, 0]
    assert record["best_streak"] == 3


def test_two_browsers_streaks_join():
    assert merge_records(record_of(range(20)), record_of([20, 21]))["streak"] == 22


@given(*[st.sets(st.integers(0, 9), max_size=7)] * 2)
def test_merging_counts_each_day_once_and_changes_nothing_the_second_time(ours, theirs):
    merged, whole = merge_records(record_of(ours), record_of(theirs)), record_of(ours | theirs)
    assert (merged["streak"], merged["results"]) == (whole["streak"], whole["results"])
    assert merge_records(merged, record_of(theirs)) == merged
