"""A teacher's list in any alphabet, from the paste to the last letter."""

import pytest

from tests.routes.test_lists import deal, make, preview
from tests.routes.test_saves import backup_of, restore
from tests.visitor import Visitor, words


@pytest.fixture
def pupil_of(app):
    def join(text, **settings):
        pupil, code = Visitor(app), make(Visitor(app), text, **settings)
        deal(pupil, code)
        pupil.room = f"/class/{code}"
        return pupil

    return join


def guess(pupil, letters):
    for letter in letters:
        pupil.submit(f"{pupil.room}/guess", letter=letter)
    return pupil.page


def keys(page):
    return "".join(map(words, page.soup.select("#keys button")))


@pytest.mark.parametrize(
    ("word", "letters", "whole", "count"),
    [
        ("собака", "СОБАК", "СОБАКА", 33),
        ("σκύλος", "σκυλο", "ΣΚΎΛΟΣ", 24),
        ("ışık", "Işk", "IŞIK", 29),
        ("año", "año", "AÑO", 26),
        ("Maße", "maße", "MAßE", 27),
        ("שלום", "שלומ", "שלום", 22),
    ],
)
def test_a_list_that_names_no_language_is_hidden_whole_and_can_be_won(
    pupil_of, word, letters, whole, count
):
    pupil = pupil_of(f"{word} - a clue")
    assert (pupil.page.mark("word"), len(keys(pupil.page))) == ("_" * len(word), count)
    page = guess(pupil, letters)
    assert (page.mark("word"), page.mark("outcome"), page.mark("lives")) == (whole, "won", "6")


def test_accents_count_if_the_teacher_says_so(pupil_of):
    pupil = pupil_of("año", accents="y")
    assert "NÑO" in keys(pupil.page)
    assert guess(pupil, "n").mark("lives") == "5"
    assert guess(pupil, "ñ").mark("word") == "_Ñ_"


def test_small_letters_are_on_the_keys_tiles_and_messages_but_not_in_the_mark(pupil_of):
    page = guess(pupil_of("ışık", small_letters="y"), "I")
    assert (page.mark("word"), keys(page)[:4]) == ("I_I_", "abcç")
    assert [words(tile) for tile in page.soup.select(".found")] == ["ı", "ı"]
    assert "ı is in the word twice" in page.text


def test_a_letter_from_the_wrong_layout_is_refused_and_leaves_the_box_ready(pupil_of):
    page = guess(pupil_of("дом"), "l")
    box = page.soup.select_one("#letter")
    assert (page.status, page.mark("lives")) == (422, "6")
    assert (box.get("value"), box.has_attr("autofocus")) == (None, True)


def test_the_word_reaches_the_browser_only_once_it_is_over(pupil_of):
    pupil = pupil_of("مدرسة")
    assert "مدرسة" not in str(guess(pupil, "م").soup)
    page = guess(pupil, "درسة")
    assert (page.mark("speak"), page.mark("language")) == ("مدرسة", "ar")
    assert words(page.soup.select_one(".joined-up")) == "مدرسة"


def test_a_spoken_clue_is_there_from_the_start(pupil_of):
    page = pupil_of("дом", spoken_clue="y").page
    assert (page.mark("word"), page.mark("speak")) == ("___", "дом")


def test_a_word_that_was_saved_with_no_language_goes_on_as_it_began(pupil_of):
    pupil = pupil_of("straße")
    with pupil.session() as session:
        (lesson,) = session["words"]["lessons"].values()
        lesson["round"]["puzzle"] = {"word": "straße", "guesses": "s"}
    assert pupil.get(pupil.room).mark("word") == "S___ß_"
    assert guess(pupil, "trae").mark("outcome") == "won"


def test_a_chosen_language_overrules_the_guess(pupil_of):
    page = pupil_of("kitap", language="tr").page
    assert keys(page) == "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"


def test_the_preview_says_why_chinese_cannot_be_played(visitor):
    page = preview(visitor, words="猫 - cat\n狗 - dog")
    assert "Chinese characters cannot be guessed letter by letter" in page.text


def test_a_backup_keeps_a_russian_list_and_the_word_in_play(app, visitor):
    code = make(visitor, "чайник", small_letters="y", spoken_clue="y")
    deal(visitor, code)
    visitor.submit(f"/class/{code}/guess", letter="й")
    elsewhere = Visitor(app)
    assert restore(elsewhere, backup_of(visitor)).worked
    assert elsewhere.get(f"/class/{code}").mark("word") == "__Й___"


def test_a_number_in_a_right_to_left_phrase_reads_from_left_to_right(pupil_of):
    secret = pupil_of("שנת 1948").page.soup.select_one(".secret")
    assert [secret["dir"], *(run.get("dir") for run in secret.select(".run"))] == [
        "rtl",
        None,
        "ltr",
    ]
