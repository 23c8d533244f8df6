from datetime import date, timedelta

import pytest

from app.formats.builtin_words import load_words, words_for
from app.rules.core.refusal import Refusal
from app.rules.words import game_state, lessons, rounds
from app.rules.words.codes import ALPHABET, new_code, parse_code
from app.rules.words.daily import daily_word
from app.rules.words.decks import deal
from app.rules.words.games import SNOWMAN
from tests.scripted import seeded

WORDS = [f"word{letter}" for letter in "abcdefgh"]
DAY = date(2030, 5, 17)


def deal_many(decks, piles, count, roller):
    return [deal(decks, piles, roller) for _ in range(count)]


def test_every_word_comes_once_before_any_comes_again_and_never_twice_running():
    dealt = deal_many({}, {"pile": WORDS[:3]}, 90, seeded())
    assert all(sorted(dealt[at : at + 3]) == WORDS[:3] for at in range(0, 90, 3))
    assert all(dealt[at] != dealt[at + 1] for at in range(89))


def test_a_pile_of_one_is_dealt_again():
    assert deal_many({}, {"pile": ["otter"]}, 2, seeded()) == ["otter", "otter"]


@pytest.mark.parametrize("seed", range(5))
def test_changing_the_words_brings_no_dealt_word_back(seed):
    decks, roller = {}, seeded(seed)
    before = deal_many(decks, {"pile": WORDS}, 4, roller)
    changed = ["otter", *reversed([word for word in WORDS if word != before[-1]])]
    assert not set(before) & set(deal_many(decks, {"pile": changed}, 4, roller))


def test_a_word_seen_in_its_category_does_not_come_again_under_any():
    seat, decks, roller, seen = game_state.new_state(), {}, seeded(), []
    birds = words_for("easy", "birds")
    both = birds + words_for("easy", "music")
    for words in [birds] * 10 + [both] * (len(both) - 10):
        game_state.start(seat, SNOWMAN, words, decks, roller)
        rounds.give_up(seat["round"])
        seen.append(seat["round"]["puzzle"]["word"])
    assert sorted(seen) == sorted(word.text for word in both)


def test_a_loss_ends_the_streak_but_not_the_best():
    seat, roller = game_state.new_state(), seeded()
    for wins in (True, True, False, True):
        game_state.start(seat, SNOWMAN, words_for("easy", "birds"), {}, roller)
        round_ = seat["round"]
        for letter in rounds.puzzle_of(round_).letters if wins else ():
            rounds.guess(round_, letter)
        if not wins:
            rounds.give_up(round_)
        game_state.record_result(seat, round_)
    assert seat["record"] == {"played": 4, "wins": 3, "streak": 1, "best": 2}


def test_the_daily_word_depends_on_the_secret_and_the_day_but_not_the_order_of_the_words():
    words = [word.text for word in load_words()]

    def week(secret, words=words):
        return [daily_word(words, DAY + timedelta(days), secret, "snowman") for days in range(7)]

    assert week(b"one") == week(b"one", words[::-1]) != week(b"two")
    assert len(set(week(b"one"))) == 7


def test_the_daily_word_is_played_once_a_day():
    seat = game_state.new_state()
    game_state.start_daily(seat, SNOWMAN, load_words(), DAY, b"secret")
    rounds.give_up(seat["round"])
    game_state.record_result(seat, seat["round"])
    with pytest.raises(Refusal, match="tomorrow"):
        game_state.start_daily(seat, SNOWMAN, load_words(), DAY, b"secret")
    game_state.start_daily(seat, SNOWMAN, load_words(), DAY + timedelta(1), b"secret")
    assert rounds.in_play(seat["round"])


def test_a_browser_remembers_only_its_latest_lessons():
    saved = {}
    for code in "ABCDEAF":
        lessons.open_lesson(saved, code)
    assert "".join(saved) == "CDEAF"


def test_codes_hold_no_vowel_or_lookalike_and_are_read_in_any_case():
    assert not set(ALPHABET) & set("AEIOU0O1IL5S8B2Z")
    code = new_code(seeded())
    assert parse_code(f" {code[:3].lower()} {code[3:]}") == code
