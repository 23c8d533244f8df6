from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.core.refusal import Refusal
from app.rules.words.games import GAMES, HANGMAN, SNOWMAN
from app.rules.words.letters import base_letter
from app.rules.words.puzzle import Puzzle
from tests.scripted import seeded


def played(word, letters, **options):
    puzzle = Puzzle(word, **options)
    for letter in letters:
        puzzle = puzzle.guess(letter)
    return puzzle


def test_a_right_letter_shows_in_every_place_and_costs_nothing():
    puzzle = played("banana", "A")
    assert (puzzle.masked, puzzle.lives_left) == ("_A_A_A", 6)


def test_six_wrong_letters_lose_and_show_the_word():
    puzzle = played("otter", "tabcdfg")
    assert (puzzle.outcome, puzzle.masked, puzzle.wrong) == ("lost", "OTTER", "abcdfg")
    assert [tile.state for tile in puzzle.tiles] == ["missed", "found", "found", "missed", "missed"]


def test_the_last_life_is_enough_to_win_on():
    assert played("ox", "abcdeox").outcome == "won"


@pytest.mark.parametrize("letter", "oz")
def test_a_repeat_costs_a_life_only_where_the_game_says_so(letter):
    assert played("otter", "oz" + letter, repeats_cost=True).lives_left == 4
    assert played("otter", "oz" + letter).lives_left == 5


def test_free_repeats_do_not_pile_up_in_the_save():
    assert played("otter", "oz" + "oz" * 50).guesses == "ozz"


@pytest.mark.parametrize("typed", ["3", "?", "ab", "", " ", "é", "\u212a", "ı", "\x00"])
def test_anything_but_one_letter_is_refused_with_what_to_enter(typed):
    with pytest.raises(Refusal, match="one letter from A to Z"):
        Puzzle("otter").guess(typed)


def test_a_finished_puzzle_takes_no_move():
    for over in (played("ox", "ox"), Puzzle("ox").give_up()):
        with pytest.raises(Refusal, match="finished"):
            over.guess("a")


def test_spaces_hyphens_apostrophes_and_digits_show_from_the_start():
    assert Puzzle("it's a 3-d").masked == "__'_ _ 3-_"


@pytest.mark.parametrize(
    ("word", "letter", "masked"),
    [("café", "e", "___É"), ("straße", "s", "S___ß_"), ("ọ̀sán", "a", "__Á_"), ("ọ̀s", "o", "Ọ̀_")],
)
def test_a_plain_letter_reveals_its_accented_forms(word, letter, masked):
    assert played(word, letter).masked == masked


def test_revealing_letters_costs_nothing_and_can_win():
    puzzle = Puzzle("noon").reveal(seeded())
    assert (puzzle.masked.count("_"), puzzle.lives_left) == (2, 6)
    assert puzzle.reveal(seeded()).outcome == "won"


@pytest.mark.slow
@given(st.text(min_size=1, max_size=12), st.text(ascii_lowercase), st.booleans())
def test_any_game_keeps_its_secret_and_survives_being_saved(word, letters, repeats_cost):
    puzzle = Puzzle(word, repeats_cost=repeats_cost)
    for letter in letters:
        if puzzle.outcome:
            break
        assert {base_letter(point) for tile in puzzle.tiles for point in tile.text} <= {
            *puzzle.guesses,
            "",
        }
        puzzle = Puzzle(**puzzle.guess(letter).to_dict())
    assert 0 <= puzzle.lives_left <= 6


@pytest.mark.parametrize("lives", range(6, 11))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_life_lost_adds_a_stage_and_the_last_completes_the_drawing(game, lives):
    sizes = [len(game.visible_parts(misses, lives)) for misses in range(lives + 1)]
    assert sizes == sorted(set(sizes))
    assert sizes[-1] == len(game.parts)


def test_with_six_lives_the_gallows_stands_and_the_snowman_is_not_begun():
    assert list(HANGMAN.visible_parts(0, 6)) == ["platform", "post", "beam", "rope"]
    assert SNOWMAN.visible_parts(0, 6) == {}
