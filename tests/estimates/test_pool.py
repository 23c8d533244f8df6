"""The pool with real processes."""

import pickle
from contextlib import closing

import pytest

from app.estimates import play_study, processes, seeded_roller
from app.estimates.jobs import MAX_ATTEMPTS
from app.estimates.pool import Pool
from app.estimates.processes import Process, ProcessLost
from app.rules.content import SRD
from app.rules.encounters.lineup import party_hero
from app.rules.lab.stand_ins import stand_in
from app.rules.lab.study import Encounter, Study
from tests.estimates.studies import Faulty, Inspecting, Rolling, order

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pool():
    with closing(Pool(2, low_priority=False)) as pool:
        yield pool


def last_status(pool, wanted):
    return list(pool.follow(wanted))[-1]


def test_a_capped_day_comes_out_as_it_does_in_one_process(pool):
    party = tuple(party_hero(SRD, stand_in(SRD, name, 3)) for name in ("cleric", "wizard"))
    encounters = Encounter(("orc", "wolf")), Encounter(("ghoul",), rest_before=True)
    study = Study(party, SRD, encounters, seeded_roller)
    report = last_status(pool, order(study, fights=500, max_turns=1500)).total
    assert report == play_study(study, 500, 1, 1500)
    assert 10 < report.fights < 500


def test_a_process_loads_no_web_library_and_an_error_comes_back_with_its_traceback(pool):
    assert "ValueError: loaded []" in last_status(pool, order(Inspecting())).failure


def test_a_process_that_dies_is_replaced_and_its_batches_are_played_again(pool, tmp_path):
    study = Faulty("exits", str(tmp_path / "diary"), times=1)
    assert last_status(pool, order(study)).total == play_study(Rolling(), 200, 1)


def test_a_study_that_always_kills_its_process_is_given_up(pool, tmp_path):
    diary = tmp_path / "diary"
    assert "died or hung" in last_status(pool, order(Faulty("exits", str(diary)))).failure
    assert len(diary.read_text().split()) == MAX_ATTEMPTS
    assert last_status(pool, order()).progress.done


@pytest.mark.parametrize(("fault", "clock"), [("spins", 1000), ("hangs", 5)])
def test_a_process_that_spins_or_hangs_is_killed(tmp_path, monkeypatch, fault, clock):
    monkeypatch.setattr(processes, "CLOCK_SECONDS_PER_CPU_SECOND", clock)
    with closing(Process(low_priority=False, cpu_seconds=0.1)) as process:
        child = process.start()
        with pytest.raises(ProcessLost):
            process.play(order(Faulty(fault, str(tmp_path / "diary"))), range(3))
        assert child.returncode is not None


def test_even_a_hung_process_ends_once_its_parent_has_gone(tmp_path):
    with closing(Process(low_priority=False, cpu_seconds=0)) as process:
        child = process.start()
        pickle.dump((order(Faulty("hangs", str(tmp_path / "diary"))), range(3), 0), child.stdin)
        child.stdin.close()
        assert child.wait(timeout=60) == 0
