from datetime import date
from itertools import product

import pytest

from app.formats.builtin_words import load_words
from app.rules.core.refusal import Refusal
from app.rules.words import game_state, rounds
from app.rules.words.games import HANGMAN
from app.rules.words.merging import merge_word_games

MONDAY, TUESDAY = date(2026, 1, 5), date(2026, 1, 6)


def start(state, day):
    game_state.start_daily(state, HANGMAN, load_words(), day, b"secret")


def finish(state, outcome):
    round_ = state["round"]
    if outcome == "lost":
        rounds.give_up(round_)
    for letter in sorted(rounds.puzzle_of(round_).hidden) if outcome == "won" else ():
        rounds.guess(round_, letter)
    game_state.record_result(state, round_)


def played(*days):
    state = game_state.new_state()
    for day, outcome in days:
        start(state, day)
        finish(state, outcome)
    return state


def merged(*states):
    empty = {"turns": {}, "decks": {}, "lessons": {}, "typing": False}
    saves = [empty | {"seats": {"hangman": state}} for state in states]
    return merge_word_games(*saves)["seats"]["hangman"]


@pytest.mark.parametrize(("ours", "theirs"), list(product(["won", "lost", ""], repeat=2))[:-1])
def test_a_finished_daily_word_stays_finished_and_counts_once(ours, theirs):
    state, outcome = merged(played((MONDAY, ours)), played((MONDAY, theirs))), ours or theirs
    wins = int(outcome == "won")
    assert rounds.puzzle_of(state["round"]).outcome == outcome
    assert state["record"] == {"played": 1, "wins": wins, "streak": wins, "best": wins}
    with pytest.raises(Refusal, match="played today"):
        start(state, MONDAY)


def test_earlier_days_count_once_too():
    both = (MONDAY, "won"), (TUESDAY, "lost")
    record = merged(played(*both), played(*both))["record"]
    assert (record["played"], record["wins"]) == (2, 1)


def test_different_days_add_up():
    assert merged(played((MONDAY, "won")), played((TUESDAY, "won")))["record"]["wins"] == 2


def test_a_save_that_knows_only_its_last_daily_word_counts_it_once():
    states = [played((MONDAY, "won")) for _ in range(2)]
    for state in states:
        del state["daily_wins"]
    assert merged(*states)["record"]["played"] == 1


def test_finishing_yesterdays_word_after_a_merge_does_not_reopen_todays():
    state = merged(played((MONDAY, "")), played((TUESDAY, "won")))
    finish(state, "lost")
    assert game_state.daily_result(state, TUESDAY)
    with pytest.raises(Refusal, match="played today"):
        start(state, TUESDAY)
