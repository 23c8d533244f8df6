import unicodedata

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from app.rules.core.refusal import Refusal
from app.rules.words.alphabets import LANGUAGES, guess_language
from app.rules.words.letters import alphabet_of, direction_of, why_unplayable
from app.rules.words.puzzle import Puzzle


def played(word, letters="", language="", others=(), **options):
    puzzle = Puzzle(word, **options).in_list([word, *others], language)
    for letter in letters:
        puzzle = puzzle.guess(letter)
    return puzzle


def shown(puzzle):
    return "".join(tile.text or "_" for tile in puzzle.tiles)


@pytest.mark.parametrize(
    ("word", "letters", "masked", "wrong"),
    [
        ("año", "n", "_Ñ_", ""),
        ("año", "Ñ", "_Ñ_", ""),
        ("año", ["n\u0303"], "_Ñ_", ""),
        ("Maße", "sẞ", "__ß_", "s"),
        ("cœur", "œ", "_Œ__", ""),
        ("ışık", "", "____", ""),
        ("ışık", "Iİs", "I_I_", "is"),
        ("İzmir ışığı", "i", "İ__İ_ _____", ""),
        ("blåbär", "aÅ", "__Å___", "a"),
        ("żółw", "lł", "__Ł_", "l"),
        ("Việt", "eê", "__Ệ_", "e"),
        ("чайник", "И", "____И_", ""),
        ("ёлка", "еЁ", "Ё___", "е"),
        ("ру\u0301ки", "у", "_У\u0301__", ""),
        ("σκύλος", "Συ", "Σ_Ύ__Σ", ""),
        ("σκύλος", "ςύ", "Σ_Ύ__Σ", ""),
        ("שָׁלוֹם", "מש", "שָׁ__ם", ""),
        ("מים", "ם", "מ_ם", ""),
        ("أَسَد", "ا", "أَ__", ""),
        ("پیک", "يك", "_یک", ""),
        ("ძაღლი", "ა", "_ა___", ""),
        ("किताब", "क", "कि__", ""),
        ("ゴジラ", "こ", "ゴ__", ""),
        ("māo 猫", "ａ", "_Ā_ 猫", ""),
    ],
)
def test_a_guess_reveals_every_form_of_its_letter_and_no_other(word, letters, masked, wrong):
    puzzle = played(word, letters)
    assert (puzzle.masked, puzzle.wrong) == (masked, wrong)


@pytest.mark.parametrize(
    ("word", "letters", "masked", "wrong"),
    [("año", "nñ", "_Ñ_", "n"), ("été", "eÉ", "É_É", "e"), ("σκύλος", "υύσ", "Σ_Ύ__Σ", "υ")],
)
def test_where_accents_count_an_accented_letter_is_its_own(word, letters, masked, wrong):
    puzzle = played(word, letters, accents=True)
    assert (puzzle.masked, puzzle.wrong) == (masked, wrong)


def test_an_accented_key_follows_its_plain_one():
    assert "mnñoóp" in alphabet_of("es", accents=True).keys


@pytest.mark.parametrize("typed", ["a", "5", "дд", "", "猫", "\u0301"])
def test_a_letter_from_another_keyboard_costs_nothing(typed):
    with pytest.raises(Refusal, match="one letter that is on the keys"):
        played("дом").guess(typed)


@pytest.mark.parametrize(
    ("word", "small", "expected"),
    [
        ("σκύλος", False, "ΣΚΥΛΟΣ"),
        ("ΣΚΥΛΟΣ", True, "σκυλος"),
        ("IŞIK", True, "ışık"),
        ("Berlin", True, "Berlin"),
    ],
)
def test_tiles_are_in_the_case_that_the_language_uses(word, small, expected):
    assert shown(played(word, small_letters=small).give_up()) == expected


def test_a_dotless_i_outside_turkish_is_not_shown_as_the_key_for_i():
    puzzle = played("ışık", language="en")
    assert (puzzle.label("i"), puzzle.label("ı")) == ("I", "ı")


def test_every_word_of_a_list_has_the_same_keys():
    words = ["otter", "smørrebrød", "кот"]
    keys = {Puzzle(word).in_list(words, "en").alphabet.keys for word in words}
    assert keys == {"abcdefghijklmnopqrstuvwxyzøкот"}


def test_a_script_with_no_row_has_all_its_letters_as_keys():
    cat, dog = played("แมว"), played("หมา")
    assert (cat.language, cat.alphabet.keys) == ("und", dog.alphabet.keys)
    assert {"ก", "ฮ"} < set(cat.alphabet.keys)


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("jalapeño " + "otter " * 10, "en"),
        ("ångström " + "otter " * 10, "en"),
        ("château chien élève", "fr"),
        ("schön café Tür", "de"),
        ("coração pão", "pt"),
        ("dağ kuş ev", "tr"),
        ("İZMİR", "tr"),
        ("kočka řeka", "cs"),
        ("собака кот OK", "ru"),
        ("їжак кіт", "uk"),
        ("كتاب مدرسة", "ar"),
        ("کتاب گربه", "fa"),
        ("", "en"),
    ],
)
def test_the_language_is_guessed_from_the_letters(words, language):
    assert guess_language(words.split()) == language


@pytest.mark.parametrize("accents", [False, True])
def test_each_key_of_each_language_has_a_label_of_its_own_that_guesses_it(accents):
    for key, language in LANGUAGES.items():
        alphabet = alphabet_of(key, accents=accents)
        assert len(alphabet.keys) == len(language.letters + language.accented * accents), key
        assert [alphabet.parse(letter) for letter in alphabet.keys] == list(alphabet.keys), key
        labels = map(alphabet.as_shown, alphabet.keys)
        assert [alphabet.parse(label) for label in labels] == list(alphabet.keys), key


@pytest.mark.parametrize(
    ("word", "reason"),
    [("猫", "Chinese characters cannot"), ("고양이", "Korean"), ("3 + 4", "no letter")],
)
def test_a_word_that_cannot_be_played_is_told_why(word, reason):
    assert reason in why_unplayable(word)


def test_a_word_runs_in_the_direction_of_its_own_script():
    assert list(map(direction_of, ["3 ספרים", "كتاب", "OK"])) == ["rtl", "rtl", "ltr"]


def test_a_puzzle_with_no_language_is_saved_with_no_new_key():
    assert list(Puzzle("otter").to_dict())[-1] == "given_up"


CHARACTERS = st.characters(max_codepoint=0x1FFF) | st.characters(categories=["L", "M"])


@pytest.mark.slow
@given(
    st.lists(st.text(CHARACTERS, min_size=1, max_size=8), min_size=1, max_size=3),
    st.sampled_from(["", *LANGUAGES]),
    st.booleans(),
    st.booleans(),
)
def test_any_word_can_be_finished_from_its_keys(words, language, accents, small):
    word = unicodedata.normalize("NFC", words[0])
    assume(not why_unplayable(word))
    puzzle = played(word, "", language, words, accents=accents, small_letters=small)
    assert not puzzle.outcome
    assert [tile.state for tile in puzzle.tiles].count("found") == 0
    for key in [key for key in puzzle.alphabet.keys if key in puzzle.letters]:
        puzzle = Puzzle(**puzzle.guess(key).to_dict())
    assert (puzzle.outcome, puzzle.misses) == ("won", 0)
