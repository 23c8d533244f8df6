"""Named pupils, what counts, retries, and edits that reach a lesson."""

import io
import json

import pytest
from openpyxl import load_workbook
from sqlalchemy import update

from app.rules.words import homework
from app.storage.players import now
from app.storage.tables import lists, pupils
from tests.routes.test_lists import THREE, deal, edit, guess, make, most_missed, play
from tests.routes.test_saves import backup_of, restore
from tests.storage.rows import rows, run
from tests.visitor import Visitor, words


@pytest.fixture
def teacher(app):
    return Visitor(app)


@pytest.fixture
def code(teacher):
    return make(teacher, asks_name="y")


def give_name(pupil, code, name):
    pupil.get(f"/class/{code}")
    return pupil.submit(f"/class/{code}/new", nickname=name)


def word_in_play(pupil, code):
    return pupil.save["words"]["lessons"][code]["round"]["puzzle"]["word"]


def finish_word(pupil, code, missing=()):
    if (word := word_in_play(pupil, code)) in missing:
        pupil.submit(f"/class/{code}/give-up")
    else:
        guess(pupil, code, set(word))
    return word


def finish_list(pupil, code, missing=()):
    played = [finish_word(pupil, code, missing)]
    while not pupil.page.soup.select("[data-summary]"):
        played.append(play(pupil, code, missing))
    return sorted(played)


def hand_in(app, code, name, missing=()):
    pupil = Visitor(app)
    assert give_name(pupil, code, name).worked
    finish_list(pupil, code, missing)
    return pupil


def say_that_was_me(pupil, code):
    button = pupil.page.soup.select_one("[name=returning]")
    return pupil.post(
        f"/class/{code}/new",
        pupil.page.fields(f"/class/{code}/new") | {"returning": button["value"]},
    )


def register(teacher, code):
    return [words(row) for row in teacher.get(f"/lists/{code}").soup.select("tr[data-pupil]")]


def workbook(teacher, code):
    return load_workbook(io.BytesIO(teacher.client.get(f"/lists/{code}/results.xlsx").data))


def test_no_name_is_asked_for_or_kept_by_default(app, teacher, visitor):
    code = make(teacher)
    assert "No names are asked for or kept" in teacher.page.text
    fields = visitor.get(f"/class/{code}").fields(f"/class/{code}/new")
    assert "nickname" not in fields
    assert visitor.post(f"/class/{code}/new", fields | {"nickname": "Sam"}).worked
    assert rows(app, pupils) == []
    assert "Sam" not in json.dumps(visitor.save["words"])


def test_the_teacher_sees_who_has_finished_and_what_each_missed(app, teacher, visitor, code):
    assert "Your teacher will see it" in visitor.get(f"/class/{code}").text
    give_name(visitor, code, "<i>Sam</i>")
    finish_word(visitor, code)
    assert "playing as <i>Sam</i>" in visitor.page.text
    hand_in(app, code, "10", missing=["heron"])
    hand_in(app, code, "9")
    assert register(teacher, code) == [
        "9 Finished None",
        "10 Finished heron",
        "<i>Sam</i> 1 of 3 None",
    ]
    assert "Who has finished: 2 of 3" in teacher.page.text


@pytest.mark.parametrize(("name", "reason"), [(" \x00", "Type a nickname"), ("a" * 31, "30 char")])
def test_a_name_that_will_not_do_is_asked_for_again(app, visitor, code, name, reason):
    page = give_name(visitor, code, name)
    assert (page.status, reason in page.alert, rows(app, pupils)) == (422, True, [])
    assert visitor.submit(f"/class/{code}/new", nickname="a" * 30).mark("lives") == "6"


def test_a_typed_name_outlives_an_expired_form_and_a_double_tap_gives_it_once(app, visitor, code):
    path = f"/class/{code}/new"
    visitor.get(f"/class/{code}")
    fields = visitor.submit(path, nickname="Sam", csrf_token="old").fields(path)
    assert fields["nickname"] == "Sam"
    assert [visitor.post(path, fields).mark("lives") for _ in range(2)] == ["6", "6"]
    assert len(rows(app, pupils)) == 1


def test_a_full_list_takes_no_new_name_but_lets_its_pupils_back(app, visitor, code, monkeypatch):
    monkeypatch.setattr(homework, "MAX_PUPILS", 1)
    give_name(Visitor(app), code, "Sam")
    assert "full" in give_name(visitor, code, "Kim").alert
    give_name(visitor, code, "Sam")
    assert say_that_was_me(visitor, code).worked


def test_a_second_pupil_with_the_same_name_is_asked_for_another(app, teacher, visitor, code):
    hand_in(app, code, "Sam", missing=["otter"])
    assert "already played as sam" in give_name(visitor, code, "sam").alert
    visitor.submit(f"/class/{code}/new", nickname="Sam B")
    assert register(teacher, code) == ["Sam Finished otter", "Sam B 0 of 3 None"]


def test_a_pupil_carries_on_from_another_device_and_each_word_counts_once(app, teacher, code):
    school, home = Visitor(app), Visitor(app)
    give_name(school, code, "Sam")
    first = finish_word(school, code, missing=THREE)
    give_name(home, code, "SAM")
    assert "Word 2 of 3" in say_that_was_me(home, code).text
    assert first not in finish_list(home, code)
    deal(school, code)
    finish_list(school, code, missing=THREE)
    assert register(teacher, code) == [f"Sam Finished {first}"]
    assert most_missed(teacher, code) == [f"{first} 1 of 1"]


@pytest.mark.parametrize("setup", [{}, {"asks_name": "y"}])
def test_retrying_deals_only_the_missed_words_and_no_replay_counts(teacher, visitor, setup):
    code = make(teacher, **setup)
    give_name(visitor, code, "Sam") if setup else deal(visitor, code)
    finish_list(visitor, code, missing=["heron", "otter"])
    before = register(teacher, code), most_missed(teacher, code)
    assert "Word 1 of 2" in visitor.submit(f"/class/{code}/retry").text
    assert finish_list(visitor, code, missing=["otter"]) == ["heron", "otter"]
    visitor.submit(f"/class/{code}/retry")
    assert finish_list(visitor, code) == ["otter"]
    assert not visitor.page.forms(f"/class/{code}/retry")
    deal(visitor, code)
    assert len(finish_list(visitor, code, missing=THREE)) == 3
    assert (register(teacher, code), most_missed(teacher, code)) == before
    assert before[1] == ["otter 1 of 1", "heron 1 of 1"]


def test_the_next_pupil_on_a_tablet_is_another_pupil(app, teacher, code):
    tablet = hand_in(app, code, "1", missing=["otter"])
    assert tablet.page.soup.select_one("details:not([open]) [action$=next-pupil]")
    page = tablet.submit(f"/class/{code}/next-pupil")
    assert page.fields(f"/class/{code}/new")["nickname"] == ""
    give_name(tablet, code, "2")
    finish_list(tablet, code, missing=["otter"])
    assert register(teacher, code) == ["1 Finished otter", "2 Finished otter"]
    assert most_missed(teacher, code) == ["otter 2 of 2"]


def test_the_teachers_own_trial_does_not_count(teacher, code):
    assert "not counted" in teacher.get(f"/class/{code}").text
    play(teacher, code, missing=THREE)
    assert register(teacher, code) == most_missed(teacher, code) == []


def test_names_asked_for_mid_lesson_bring_the_words_already_played(teacher, visitor):
    code = make(teacher)
    first = play(visitor, code, missing=THREE)
    teacher.submit(f"/lists/{code}/setup", asks_name="y")
    assert "Word 2 of 3" in give_name(visitor, code, "Sam").text
    assert register(teacher, code) == [f"Sam 1 of 3 {first}"]
    assert most_missed(teacher, code) == [f"{first} 1 of 1"]


@pytest.mark.parametrize("setup", [{}, {"asks_name": "y"}])
def test_clearing_deletes_the_names_and_lets_every_word_count_again(app, teacher, visitor, setup):
    code = make(teacher, "otter", **setup)
    for _ in range(2):
        give_name(visitor, code, "Samantha") if setup else deal(visitor, code)
        finish_word(visitor, code, missing=["otter"])
        assert most_missed(teacher, code) == ["otter 1 of 1"]
        assert teacher.page.soup.select_one("details:not([open]) [action$=clear]")
        teacher.submit(f"/lists/{code}/clear")
        assert rows(app, pupils) == most_missed(teacher, code) == []
        assert "Samantha" not in json.dumps(visitor.save)


@pytest.mark.parametrize("when", ["on the last word", "finished"])
def test_a_word_added_later_reaches_a_pupil_and_counts(teacher, visitor, when):
    code = make(teacher, "otter", asks_name="y")
    give_name(visitor, code, "Sam")
    if when == "finished":
        finish_word(visitor, code)
    edit(teacher, code, "stoat\notter")
    if when != "finished":
        finish_word(visitor, code)
    assert register(teacher, code) == ["Sam 1 of 2 None"]
    assert "All done" not in visitor.get(f"/class/{code}").text
    assert play(visitor, code, missing=["stoat"]) == "stoat"
    assert "All done! You found 1 of 2" in visitor.page.text
    assert register(teacher, code) == ["Sam Finished stoat"]


@pytest.mark.parametrize(
    ("old", "new"), [("paris", "Paris"), ("ışık", "IŞIK"), ("straße", "STRASSE")]
)
def test_changing_capitals_keeps_the_results_even_of_a_word_in_play(
    app, teacher, visitor, old, new
):
    code = make(teacher, old, asks_name="y")
    hand_in(app, code, "1", missing=[old])
    give_name(visitor, code, "2")
    edit(teacher, code, new)
    assert "All done" in visitor.submit(f"/class/{code}/give-up").text
    visitor.submit(f"/class/{code}/retry")
    assert finish_word(visitor, code, missing=[new]) == new
    assert most_missed(teacher, code) == [f"{new} 2 of 2"]
    assert register(teacher, code) == [f"1 Finished {new}", f"2 Finished {new}"]


def test_two_lists_in_two_tabs_have_a_turn_each(teacher, visitor):
    tabs = {}
    for code in (make(teacher, "otter"), make(teacher, "stoat")):
        deal(visitor, code)
        tabs[f"/class/{code}/guess"] = visitor.page.fields(f"/class/{code}/guess", letter="t")
    assert [visitor.post(*tab).status for tab in [*tabs.items()] * 2] == [200, 200, 409, 409]


def test_turns_are_kept_only_for_the_lists_whose_place_is(teacher, visitor):
    for _ in range(7):
        deal(visitor, make(teacher, "otter"))
    assert visitor.save["words"]["turns"].keys() == visitor.save["words"]["lessons"].keys()


def test_the_spreadsheet_holds_pupils_text_as_text(app, teacher, visitor):
    code = make(teacher, "żółw", asks_name="y")
    names = ["007", "#N/A", "+1", "=1+1", "@a\uffff", "ليلى", "李"]
    for name in names[1:]:
        give_name(Visitor(app), code, name)
    hand_in(app, code, "007", missing=["żółw"])
    book = workbook(teacher, code)
    cells = [(cell.value, cell.data_type) for cell in book["Pupils"]["A"][1:]]
    assert cells == [(name.removesuffix("\uffff"), "s") for name in names]
    assert list(book["Pupils"].values)[1] == ("007", "Yes", 1, 0, 1, "żółw")
    assert list(book["Words"].values)[1:] == [("żółw", 1, 1)]
    assert visitor.get(f"/lists/{code}/results.xlsx").status == 403


def forget(visitor):
    visitor.get("/saves/forget")
    assert visitor.submit("/saves/forget").worked


@pytest.mark.parametrize("end", ["deleted", "expired", "teacher forgotten", "pupil forgotten"])
def test_a_name_goes_with_its_list_and_with_its_pupil(app, teacher, visitor, code, end):
    give_name(visitor, code, "Sam")
    assert len(rows(app, pupils)) == 1
    if end == "deleted":
        teacher.submit(f"/lists/{code}/delete")
    elif end == "expired":
        run(app, update(lists).values(expires=now() - 1))
        app.test_cli_runner().invoke(args=["prune"])
    else:
        forget(teacher if end == "teacher forgotten" else visitor)
    assert rows(app, pupils) == []


def test_a_pupils_backup_does_not_spell_out_the_word_in_play(teacher, visitor):
    deal(visitor, make(teacher, "quokka"))
    assert b"quokka" not in backup_of(visitor)


def test_the_settings_and_the_register_survive_a_backup(teacher, visitor):
    ticked = dict.fromkeys(["asks_name", "accents", "small_letters", "spoken_clue"], "y")
    chosen = ticked | {"language": "pt", "page_language": "de"}
    code = make(teacher, **chosen)
    give_name(visitor, code, "Sam")
    first = finish_word(visitor, code, missing=THREE)
    backup = backup_of(teacher)
    forget(teacher)
    assert restore(teacher, backup).worked
    assert chosen.items() <= teacher.get(f"/lists/{code}").fields(f"/lists/{code}/setup").items()
    play(visitor, code)
    assert register(teacher, code) == [f"Sam 2 of 3 {first}"]


@pytest.mark.parametrize("field", ["language", "page_language"])
def test_an_unknown_language_is_refused(teacher, code, field):
    assert "Choose a language" in teacher.submit(f"/lists/{code}/setup", **{field: "xx"}).alert


@pytest.mark.parametrize(("extra", "shown"), [({}, "_Ñ_"), ({"accents": "y"}, "___")])
def test_a_script_can_save_with_the_first_fields_and_accents(teacher, visitor, extra, shown):
    token = teacher.get("/lists/new").fields("/lists/new")["csrf_token"]
    code = teacher.post("/lists/save", {"csrf_token": token, "words": "año"} | extra).mark("code")
    deal(visitor, code)
    assert guess(visitor, code, "n").mark("word") == shown
