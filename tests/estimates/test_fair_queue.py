"""The queue and its jobs, with the test for a clock and for the processes."""

import operator
import pickle
import random
from collections import Counter
from functools import reduce

import pytest

from app.estimates import fair_queue, play_study
from app.estimates.fair_queue import FAILURE_SECONDS, PATIENCE_SECONDS, FairQueue
from app.estimates.jobs import MAX_ATTEMPTS, Played
from tests.estimates.studies import Rolling, order


@pytest.fixture
def queue():
    return FairQueue()


def finish(queue, task, batch_seconds=0.03):
    totals = [task.order.plan.play(task.order.study(), batch) for batch in task.batches]
    seconds = batch_seconds * len(totals)
    task.job.record(task, Played(reduce(operator.add, totals), pickle.dumps(totals), seconds))
    queue.charge(task.job, seconds)
    return seconds


@pytest.mark.parametrize("processes", [1, 2, 7])
@pytest.mark.parametrize(("fights", "max_turns"), [(1, 99), (203, 9999), (900, 1234), (900, 1)])
def test_the_result_is_the_same_however_the_tasks_are_cut_and_whenever_they_end(
    queue, processes, fights, max_turns
):
    wanted, chance = order(fights=fights, max_turns=max_turns), random.Random(processes)
    playing, shares = [], []
    while not (status := queue.ask("Aka", wanted, 0)).progress.done:
        shares.append(status.progress.share)
        while len(playing) < processes and (task := queue.take(0)):
            playing.append(task)
        finish(queue, playing.pop(chance.randrange(len(playing))), chance.uniform(0.005, 0.1))
    for spare in playing:
        finish(queue, spare)
    assert queue.ask("Aka", wanted, 0).total == play_study(Rolling(), fights, 1, max_turns)
    assert shares == sorted(shares)
    assert queue.take(0) is None


def test_everyone_has_a_rough_figure_before_anyone_has_more(queue):
    orders = {(f"player {n % 30}", n): order(fights=400, seed=n) for n in range(90)}

    def totals():
        return [queue.ask(player, each, 0).total for (player, _), each in orders.items()]

    totals()
    while (task := queue.take(0)).batches.start < 5:
        finish(queue, task)
    assert {total.fights for total in totals()} == {50}


def test_players_get_equal_time_however_many_and_however_slow_their_studies(queue):
    for seed in range(10):
        queue.ask("greedy", order(fights=9000, seed=seed), 0)
    for _ in range(100):
        finish(queue, queue.take(0))
    queue.ask("slow", order(fights=9000, seed=10), 0)
    queue.ask("modest", order(fights=9000, seed=11), 0)
    seconds = Counter()
    for _ in range(150):
        task = queue.take(0)
        seconds[task.job.player] += finish(queue, task, 1 if task.job.player == "slow" else 0.03)
    assert max(seconds.values()) - min(seconds.values()) <= 1.2


def test_two_players_who_ask_the_same_share_one_job(queue):
    queue.ask("Aka", order(), 0)
    queue.ask("Bolo", order(), 0)
    assert len(queue) == 1


def test_work_stops_when_nobody_asks_and_goes_on_from_there_when_somebody_does(queue):
    queue.ask("Aka", order(), 0)
    finish(queue, queue.take(PATIENCE_SECONDS))
    assert queue.take(PATIENCE_SECONDS + 1) is None
    assert queue.ask("Aka", order(), 100).progress.share == 10 / 200
    assert queue.take(100).batches.start == 1


def test_a_task_that_is_always_lost_fails_its_job_for_a_while(queue):
    queue.ask("Aka", order(), 0)
    for _ in range(MAX_ATTEMPTS):
        task = queue.take(0)
        assert (task.batches, queue.take(0)) == (range(1), None)
        task.job.lose(task, "killed")
    assert (queue.ask("Aka", order(), 1).failure, queue.take(1)) == ("killed", None)
    assert not queue.ask("Aka", order(), FAILURE_SECONDS + 2).failure


def test_one_player_cannot_fill_the_queue_and_their_other_orders_get_in_later(queue):
    orders = [order(fights=10, seed=seed) for seed in range(40)]
    for each in orders:
        queue.ask("greedy", each, 0)
    queue.ask("modest", order(), 0)
    assert len(queue) == 32 + 1
    for _ in range(2):
        while task := queue.take(0):
            finish(queue, task)
        statuses = [queue.ask("greedy", each, 0) for each in orders]
    assert all(status.progress.done for status in statuses)


def test_the_results_least_lately_asked_for_are_forgotten(queue, monkeypatch):
    monkeypatch.setattr(fair_queue, "MAX_JOBS_KEPT", 2)
    for seed in (1, 2, 1, 3):
        if not queue.ask("Aka", order(fights=10, seed=seed), 0).total:
            finish(queue, queue.take(0))
    assert queue.ask("Aka", order(fights=10, seed=1), 0).total
    assert not queue.ask("Aka", order(fights=10, seed=2), 0).total
