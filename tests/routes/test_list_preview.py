"""The teacher decides how a list is read, and loses nothing by it."""

import io

import pytest
from sqlalchemy import delete, insert, select

from app.storage import class_lists
from tests.formats.test_word_list_workbook import workbook
from tests.routes.test_lists import entries, preview, run
from tests.visitor import words

GRAMMAR = "Spanish,Kind,English\nperro,animal,dog\ncorrer,action,run"
SETTINGS = {"title": "Week 1", "game": "hangman", "lives": "9", "accents": "y"}


def read_again(teacher, **choices):
    return teacher.submit("/lists/save", instead="read", **choices)


def stored(app):
    table = class_lists.words
    return [list(row) for row in run(app, select(table.c["word", "clue"]).order_by(table.c.place))]


@pytest.mark.parametrize(
    ("text", "choices", "first"),
    [
        (GRAMMAR, {"clue_column": "3"}, ["perro", "dog"]),
        (GRAMMAR, {"word_column": "3", "clue_column": "1"}, ["dog", "perro"]),
        (GRAMMAR, {"heading": "2", "clue_column": "0"}, ["correr", ""]),
        ("up - down\nin - out", {"separator": "nothing"}, ["up - down", ""]),
        ("six is 6\nthis is it", {"other_separator": " is "}, ["six", "6"]),
        ("un\none\n\ndeux\ntwo", {"separator": "next line"}, ["un", "one"]),
        ("un: one\nsingle\n\nsix: 6", {"card_end": r"\n\n"}, ["un", "one single"]),
        ("un\tone\nsingle\nsix\t6", {"run_on": "1"}, ["un", "one single"]),
        ("猫 - cat\n犬 - dog", {"word_column": "2"}, ["cat", "猫"]),
    ],
)
def test_a_list_is_shown_and_saved_as_the_teacher_chooses(app, visitor, text, choices, first):
    assert first not in entries(preview(visitor, words=text))[:1]
    shown = entries(read_again(visitor, **choices))
    assert visitor.submit("/lists/save").mark("code")
    assert (shown[0], stored(app)) == (first, shown)


@pytest.mark.parametrize(
    ("data", "choices", "word"),
    [
        ("ąžuolas".encode("cp1257"), {"encoding": "cp1257"}, "ąžuolas"),
        (workbook(One=[["otter"], ["vole"]], Two=[["heron"]]), {"sheet": "1"}, "heron"),
    ],
    ids=["encoding", "sheet"],
)
@pytest.mark.parametrize("lives", ["7", "too many"])
def test_a_file_can_be_opened_another_way(app, visitor, data, choices, word, lives):
    guessed = preview(visitor, file=(io.BytesIO(data), "list"))
    assert guessed.mark("entry") != word
    assert next(iter(choices)) in words(guessed.soup.select_one("#notes"))
    assert read_again(visitor, lives=lives, **choices).mark("entry") == word
    visitor.submit("/lists/save", lives="7")
    assert stored(app) == [[word, ""]]


def test_a_word_that_cannot_be_played_is_left_out_and_not_swapped_for_its_clue(visitor):
    page = preview(visitor, words="猫 - cat\nкот - tom")
    assert entries(page) == [["кот", "tom"]]
    assert "letter by letter" in words(page.soup.select_one("[data-skipped]"))


def test_the_settings_outlast_a_new_reading_new_words_and_a_new_file(visitor):
    preview(visitor, words=GRAMMAR)
    pages = [read_again(visitor, word_column="3", **SETTINGS)]
    visitor.submit("/lists/save", instead="edit")
    pages.append(visitor.submit("/lists/new", words=GRAMMAR.replace("dog", "hound")))
    visitor.submit("/lists/save", instead="edit")
    pages.append(visitor.submit("/lists/new", file=(io.BytesIO(b"otter"), "list.txt")))
    assert [page.mark("entry") for page in pages] == ["dog", "hound", "otter"]
    assert all(page.fields("/lists/save").items() >= SETTINGS.items() for page in pages)


def test_a_reading_that_was_never_shown_is_shown_before_it_is_saved(app, visitor):
    preview(visitor, words=GRAMMAR)
    page = visitor.submit("/lists/save", word_column="3")
    assert (page.mark("entry"), "not saved yet" in page.text, stored(app)) == ("dog", True, [])
    assert visitor.submit("/lists/save").mark("code")


def test_a_refused_form_shows_its_reading_so_the_next_press_saves(visitor):
    preview(visitor, words=GRAMMAR)
    assert read_again(visitor, word_column="3", lives="11").mark("entry") == "dog"
    assert visitor.submit("/lists/save", lives="7").mark("code")


def test_a_reading_past_the_limit_says_so_and_can_be_undone(visitor):
    preview(visitor, words="\n".join(f"a{number}\tb{number}" for number in range(1001)))
    assert "2,000 words" in read_again(visitor, word_column="-1").text
    assert len(entries(read_again(visitor, word_column=""))) == 1001


def test_a_preview_outlives_its_draft(app, visitor):
    preview(visitor, words=GRAMMAR)
    run(app, delete(class_lists.drafts))
    assert read_again(visitor, word_column="3").mark("entry") == "dog"


def test_a_draft_of_text_alone_is_previewed(app, visitor):
    preview(visitor, words="otter")
    [row] = run(app, select(class_lists.drafts.c["player", "code", "expires"]))
    run(app, insert(class_lists.drafts).values(**row._mapping, id="0", text="vole\tIt digs"))
    assert entries(visitor.get("/lists/preview?draft=0")) == [["vole", "It digs"]]
