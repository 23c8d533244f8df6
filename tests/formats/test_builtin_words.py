import random
import re
from collections import Counter
from statistics import fmean
from string import ascii_lowercase

import pytest

from app.formats.builtin_words import (
    LEVELS,
    MIN_HARD_DIFFICULTY,
    MIN_MEDIUM_DIFFICULTY,
    categories,
    level_of,
    load_words,
    words_for,
)
from tests.bench import word_difficulty as bench

VIOLENT = re.compile(
    r"\b(attack|battle|blood|bomb|dagger|dead|death|die[sd]?\b|fight|gallows|guns?\b|hang|hits?\b"
    r"|hunt|hurt|kill|murder|noose|poison|punch|shoot|slay|stabs?\b|sword|wars?\b|weapon)",
    re.IGNORECASE,
)
# A page that says one of these anyway would seem to give the word in play away.
PAGE_FURNITURE = re.compile(
    r"blank|body|button|class|code|daily|dungeon|easy|form|game|guess|hangman|hard|head|hero|hint"
    r"|home|key|letter|level|link|list|lives|meaning|medium|menu|name|page|play|player|rules|rune"
    r"|snow|snowman|streak|tavern|title|word"
)


@pytest.fixture(scope="module")
def dictionary():
    if not bench.DICTIONARY.exists():
        pytest.skip("No wamerican dictionary. On Debian: apt install wamerican")
    return bench.read_dictionary()


@pytest.fixture(scope="module")
def indexes(dictionary):
    return bench.index_by_length(dictionary)


def words_where(is_wrong):
    return [word.text for word in load_words() if is_wrong(word)]


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def misses_the_slow_way(word, possible, roller):
    """Play one game just as the definition reads, with no bitsets and no letters skipped."""
    untried, misses = list(ascii_lowercase), 0
    while set(word) & set(untried):
        weights = [sum(letter in other for other in possible) for letter in untried]
        [letter] = roller.choices(untried, weights)
        untried.remove(letter)
        shown = bench.places(letter, word)
        possible = [other for other in possible if bench.places(letter, other) == shown]
        misses += not shown
    return misses


def test_there_are_at_least_1300_words_in_at_least_14_categories():
    assert len(load_words()) >= 1300
    assert len(categories()) >= 14


def test_fantasy_has_at_least_100_words():
    assert sum(word.category == "fantasy" for word in load_words()) >= 100


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_has_at_least_350_words(level):
    assert len(words_for(level)) >= 350


@pytest.mark.parametrize("level", LEVELS)
def test_every_category_has_at_least_10_words_at_each_level(level):
    assert [name for name in categories() if len(words_for(level, name)) < 10] == []


def test_every_word_is_three_or_more_lower_case_letters():
    assert words_where(lambda word: not re.fullmatch("[a-z]{3,}", word.text)) == []


def test_no_word_or_meaning_appears_twice():
    assert repeated(word.text for word in load_words()) == []
    assert repeated(word.meaning for word in load_words()) == []


def test_every_meaning_is_one_short_line_with_a_capital_and_a_full_stop():
    assert words_where(lambda word: not re.fullmatch(r"[A-Z].{8,78}\.", word.meaning)) == []


def test_no_meaning_contains_its_word():
    assert words_where(lambda word: word.text in word.meaning.lower()) == []


def test_no_word_or_meaning_is_violent():
    assert words_where(lambda word: VIOLENT.search(f"{word.text} {word.meaning}")) == []


def test_no_word_is_page_furniture_or_part_of_its_category_name():
    assert words_where(lambda word: PAGE_FURNITURE.fullmatch(word.text)) == []
    assert words_where(lambda word: word.text in word.category) == []


def test_every_file_starts_with_the_header():
    texts = [path.read_text(encoding="utf-8") for path in bench.WORDLISTS.glob("*.tsv")]
    assert {text.splitlines()[0] for text in texts} == {"word\tdifficulty\tmeaning"}


def test_words_load_by_category_and_then_in_the_order_of_their_rows():
    files = [bench.WORDLISTS / f"{name}.tsv" for name in categories()]
    rows = [row for path in files for row in bench.read_rows(path)]
    assert [(word.text, word.meaning) for word in load_words()] == rows


def test_a_threshold_belongs_to_the_harder_level():
    difficulties = (
        MIN_MEDIUM_DIFFICULTY - 0.1,
        MIN_MEDIUM_DIFFICULTY,
        MIN_HARD_DIFFICULTY - 0.1,
        MIN_HARD_DIFFICULTY,
    )
    assert [level_of(each) for each in difficulties] == ["easy", "medium", "medium", "hard"]


def test_words_can_be_narrowed_to_a_level_and_a_category():
    found = {(word.level, word.category) for word in words_for("hard", "fantasy")}
    assert found == {("hard", "fantasy")}


def test_an_unknown_level_or_category_has_no_words():
    assert words_for("fiendish") == words_for("easy", "taxes") == ()


@pytest.mark.wamerican
def test_every_word_is_in_the_dictionary(dictionary):
    assert words_where(lambda word: word.text not in dictionary) == []


@pytest.mark.wamerican
def test_the_first_and_last_difficulty_in_each_file_are_what_the_script_measures(indexes):
    for path in bench.WORDLISTS.glob("*.tsv"):
        _, first, *_, last = path.read_text(encoding="utf-8").splitlines()
        for word, stored, _ in (first.split("\t"), last.split("\t")):
            assert f"{bench.difficulty(word, indexes[len(word)]):.1f}" == stored, word


@pytest.mark.wamerican
@pytest.mark.parametrize(("word", "about"), [("difficult", 3.3), ("cat", 9.4), ("jazz", 12.9)])
def test_a_long_word_measures_easier_than_short_ones(indexes, word, about):
    assert bench.difficulty(word, indexes[len(word)]) == pytest.approx(about, abs=0.6)


def test_the_bitset_guesser_misses_as_often_as_the_obvious_one():
    words = ["bat", "cat", "cot", "cut", "dog", "hat", "tat", "tot"]
    roller = random.Random(1)
    slow = fmean(misses_the_slow_way("cat", words, roller) for _ in range(2000))
    assert bench.difficulty("cat", bench.WordIndex(words), games=2000) == pytest.approx(
        slow, abs=0.12
    )


def test_measuring_fills_in_difficulties_and_keeps_the_rows_in_order(tmp_path):
    path = tmp_path / "pets.tsv"
    path.write_text(f"{bench.HEADER}\npony\t\tIt trots.\ncat\t7.0\tIt purrs.\n")
    bench.rewrite(path, bench.index_by_length(["cat", "pony"]))
    assert path.read_text() == f"{bench.HEADER}\npony\t0.0\tIt trots.\ncat\t0.0\tIt purrs.\n"


def test_the_spelling_check_names_every_unknown_word():
    with pytest.raises(SystemExit, match="Not in the dictionary: kat, dogg"):
        bench.check_spelling(["kat", "cat", "dogg"], {"cat"})
