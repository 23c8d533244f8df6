import io
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from openpyxl import Workbook
from sqlalchemy import select, update

from app.storage import class_lists
from app.storage.players import DAY, now
from app.storage.tables import metadata
from tests.scripted import CASES
from tests.visitor import Visitor, filled, words

EXPECTED = json.loads((CASES / "word-lists" / "expected.json").read_text("utf-8"))
THREE = "otter - It swims\nheron - It wades\nbadger - It digs"


@pytest.fixture
def teacher(app):
    return Visitor(app)


def preview(teacher, **typed):
    teacher.get("/lists/new")
    return teacher.submit("/lists/new", **typed)


def entries(page):
    return [[row["data-entry"], row["data-clue"]] for row in page.soup.select("[data-entry]")]


def make(teacher, text=THREE, **setup):
    preview(teacher, words=text)
    return teacher.submit("/lists/save", **setup).mark("code")


def edit(teacher, code, text):
    teacher.get(f"/lists/{code}/words")
    teacher.submit(f"/lists/{code}/words", words=text)
    return teacher.submit(f"/lists/{code}/save")


def private_key(teacher, code):
    return urlsplit(
        teacher.get(f"/lists/{code}").soup.select_one("#private-link")["value"]
    ).fragment


def unlock(visitor, key):
    visitor.get("/lists/open")
    return visitor.submit("/lists/open", key=key)


def deal(pupil, code):
    pupil.get(f"/class/{code}")
    assert pupil.submit(f"/class/{code}/new").worked
    return pupil.save["words"]["lessons"][code]["round"]["puzzle"]["word"]


def guess(pupil, code, letters):
    for letter in letters:
        pupil.submit(f"/class/{code}/guess", letter=letter)
    return pupil.page


def play(pupil, code, missing=()):
    word = deal(pupil, code)
    if word in missing:
        pupil.submit(f"/class/{code}/give-up")
    else:
        guess(pupil, code, set(word))
    return word


def most_missed(teacher, code):
    return [words(row) for row in teacher.get(f"/lists/{code}").soup.select("[data-missed]")]


def run(app, statement):
    with app.extensions["database"].writing() as connection:
        result = connection.execute(statement)
        return result.all() if result.returns_rows else None


@pytest.mark.parametrize("name", EXPECTED)
def test_an_uploaded_list_is_previewed_and_saved_as_previewed(app, teacher, name):
    page = preview(teacher, file=(io.BytesIO((CASES / "word-lists" / name).read_bytes()), name))
    assert page.worked
    assert entries(page) == EXPECTED[name]
    teacher.submit("/lists/save")
    table = class_lists.words
    stored = run(app, select(table.c.word, table.c.clue).order_by(table.c.place))
    assert [list(row) for row in stored] == EXPECTED[name]


def test_a_spreadsheet_can_be_uploaded(teacher):
    book, file = Workbook(), io.BytesIO()
    book.active.append(["otter", "It swims and dives"])
    book.save(file)
    page = preview(teacher, file=(io.BytesIO(file.getvalue()), "week.xlsx"))
    assert entries(page) == [["otter", "It swims and dives"]]


def test_each_line_that_cannot_be_played_is_listed_with_its_reason(teacher):
    page = preview(teacher, words=f"otter\n123\nheron\n{'x' * 41}\nba\x00dger")
    reasons = [words(row) for row in page.soup.select("[data-skipped]")]
    assert [word for word, _ in entries(page)] == ["otter", "heron", "badger"]
    assert "no letter to guess" in reasons[0]
    assert "over 40 characters" in reasons[1]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" ", "at least one word"),
        ("123\n456", "no word here that can be played"),
        ("\n".join(f"otter{number}" for number in range(2001)), "2,000 words"),
        ("a" * (1024 * 1024 + 1), "1 MB"),
    ],
    ids=["nothing", "no letters", "too many", "too big"],
)
def test_a_list_that_cannot_be_taken_comes_back_as_typed(teacher, text, reason):
    page = preview(teacher, words=text)
    assert (page.status, page.fields("/lists/new")["words"].strip()) == (422, text.strip())
    assert reason in page.alert


def test_a_mistake_on_the_preview_keeps_the_words(teacher):
    preview(teacher, words=THREE)
    page = teacher.submit("/lists/save", lives="11", title="Week 1")
    assert (page.status, len(entries(page))) == (422, 3)
    assert "Week 1" in teacher.submit("/lists/save", lives="10").text


def test_saving_twice_makes_one_list(app, teacher):
    fields = preview(teacher, words=THREE).fields("/lists/save")
    codes = {teacher.post("/lists/save", fields).mark("code") for _ in range(2)}
    assert codes == {row.code for row in run(app, select(class_lists.lists))}
    assert len(codes) == 1


def stored_words(teacher, code):
    return teacher.get(f"/lists/{code}/words").fields(f"/lists/{code}/words")["words"].split()


def change_the_words(teacher, page, path="/lists/save"):
    return teacher.post(path, page.fields(path, instead="edit"))


def test_two_new_lists_in_two_tabs_keep_their_own_words(teacher):
    first = preview(teacher, words="cat, dog\nfox, hen")
    second = preview(teacher, words="otter")
    assert entries(teacher.get(first.response.request.full_path)) == entries(first)
    turned = first.fields("/lists/save", word_column="2", instead="read")
    assert entries(teacher.post("/lists/save", turned))[0] == ["dog", "cat"]
    assert entries(teacher.get("/lists/preview")) == entries(second)
    assert teacher.submit("/lists/save").worked
    assert change_the_words(teacher, first).fields("/lists/new")["words"] == "cat, dog\nfox, hen"


def test_only_the_latest_drafts_are_kept_and_only_for_their_owner(teacher, visitor, monkeypatch):
    monkeypatch.setattr(class_lists, "MAX_DRAFTS", 2)
    urls = [preview(teacher, words=word).response.request.full_path for word in ("ox", "ax", "ex")]
    shown = [teacher.get(url).mark("entry") for url in (*urls, "/lists/preview?draft=%00")]
    assert shown == [None, "ax", "ex", None]
    preview(visitor, words="otter")
    assert visitor.get(urls[-1]).mark("entry") is None


@pytest.mark.parametrize("previewed", [False, True])
def test_an_older_page_is_warned_before_it_undoes_an_edit_and_keeps_its_words(teacher, previewed):
    code = make(teacher, "otter")
    path, save = f"/lists/{code}/words", f"/lists/{code}/save"
    typed = teacher.get(path).fields(path, words="otter\nheron")
    laptop = teacher.post(path, typed) if previewed else None
    assert edit(teacher, code, "otter\nstoat").worked
    refusal = teacher.post(save, (laptop or teacher.post(path, typed)).fields(save))
    assert (refusal.status, "changed on another page" in refusal.alert) == (409, True)
    assert "stoat" in words(refusal.soup.select_one("#lost"))
    assert stored_words(teacher, code) == ["otter", "stoat"]
    assert change_the_words(teacher, refusal, save).fields(path)["words"] == "otter\nheron"
    assert teacher.post(save, refusal.fields(save)).worked
    assert stored_words(teacher, code) == ["otter", "heron"]


@pytest.mark.parametrize("form", ["setup", "save"])
def test_an_older_page_is_warned_before_it_undoes_a_setting(teacher, form):
    code = make(teacher)
    path, phone = f"/lists/{code}/{form}", teacher.page.fields(f"/lists/{code}/setup", lives="9")
    if form == "save":
        teacher.get(f"/lists/{code}/words")
        teacher.submit(f"/lists/{code}/words")
    laptop = teacher.page.fields(path, title="Week 2")
    teacher.post(f"/lists/{code}/setup", phone)
    refusal = teacher.post(path, laptop)
    assert (refusal.status, "9 lives" in refusal.alert) == (409, True)
    assert not refusal.soup.select("#settings:not([open])")
    assert "Week 2" in teacher.submit(path).text


def test_an_edit_is_not_stale_for_a_double_click_a_pupils_play_or_a_script(teacher, visitor):
    code = make(teacher)
    teacher.get(f"/lists/{code}/words")
    save = f"/lists/{code}/save"
    fields = teacher.submit(f"/lists/{code}/words", words="stoat").fields(save, lives="7")
    play(visitor, code, missing=THREE)
    assert all(teacher.post(save, fields).worked for _ in range(2))
    assert teacher.post(save, {"csrf_token": fields["csrf_token"], "words": "vole"}).worked


def test_the_teacher_gets_a_code_a_link_and_a_qr_code_and_finds_the_list_again(teacher):
    code = make(teacher, title="<i>Week 1</i>")
    assert teacher.page.soup.select_one("#address")["value"] == f"http://localhost/class/{code}"
    assert teacher.page.soup.select(".qr svg path")
    assert "<i>Week 1</i>" in words(teacher.get("/words").soup.find("a", href=f"/lists/{code}"))


def test_the_poster_shows_no_word_and_no_key(teacher):
    code = make(teacher)
    key, poster = private_key(teacher, code), teacher.get(f"/lists/{code}/poster").response.text
    assert (code in poster, key in poster, "otter" in poster) == (True, False, False)


def test_a_code_works_in_any_case_and_the_game_is_one_press_away(teacher, visitor):
    code = make(teacher, game="hangman", lives="9")
    assert visitor.get(f"/class?code=+{code.lower()}").path == f"/class/{code}"
    page = visitor.submit(f"/class/{code}/new")
    assert page.mark("lives") == "9"
    assert page.soup.select_one(".drawing")["aria-label"] == "The gallows: stage 0 of 9"


@pytest.mark.parametrize(("setup", "lives"), [({}, "4"), ({"free_repeats": "y"}, "5")])
def test_the_teacher_can_make_repeats_free(teacher, visitor, setup, lives):
    code = make(teacher, **setup)
    deal(visitor, code)
    assert guess(visitor, code, "zz").mark("lives") == lives


def test_pupils_get_each_word_once_and_then_a_summary_of_those_they_missed(teacher, visitor):
    code = make(teacher)
    dealt = [play(visitor, code, missing=["heron"]) for _ in range(3)]
    assert sorted(dealt) == ["badger", "heron", "otter"]
    summary = visitor.page.soup.select_one("[data-summary]")
    assert "found 2 of 3" in words(summary)
    assert [words(word) for word in summary.select("li")] == ["heron"]
    deal(visitor, code)
    assert "Word 1 of 3" in visitor.page.text


def test_next_pupil_starts_afresh(teacher, visitor):
    code = make(teacher)
    word = play(visitor, code, missing=THREE)
    assert word not in visitor.submit(f"/class/{code}/next-pupil").text
    play(visitor, code)
    assert "found 1 of 1" in visitor.page.text


def test_pupils_pages_list_no_word_and_link_to_no_other_room(teacher, visitor):
    code = make(teacher, "zeppelin - A Zeppelin floats\nquokka - It smiles", clues_shown="y")
    paths = ["/class", "/class?code=%00", "/class/DDDDDD", f"/class/{code}/guess", "/class/a/b/c"]
    pages = [visitor.get(path) for path in [*paths, f"/lists/{code}", f"/class/{code}"]]
    pages += [visitor.post(f"/class/{code}/new", {}), visitor.submit(f"/class/{code}/new")]
    assert "Hint:" in pages[-1].text
    pages.append(guess(visitor, code, "?"))
    for page in pages:
        assert all(a["href"].startswith(("#", "/class")) for a in page.soup.select("a"))
        assert not any(word in page.response.text.lower() for word in ("zeppelin", "quokka"))


@pytest.mark.slow
def test_thirty_pupils_finishing_at_once_are_all_counted(app, teacher):
    code = make(teacher, "otter")
    pupils = [Visitor(app) for _ in range(30)]
    for pupil in pupils:
        deal(pupil, code)
    with ThreadPoolExecutor(30) as pool:
        assert all(pool.map(lambda pupil: pupil.submit(f"/class/{code}/give-up").worked, pupils))
    play(Visitor(app), code)
    assert most_missed(teacher, code) == ["otter 30 of 31"]
    teacher.submit(f"/lists/{code}/clear")
    assert most_missed(teacher, code) == []


def test_the_words_missed_most_come_first_and_keep_their_counts_through_an_edit(app, teacher):
    code = make(teacher)
    for missing in (["badger", "heron"], ["badger"]):
        pupil = Visitor(app)
        for _ in range(3):
            play(pupil, code, missing)
    assert teacher.get(f"/lists/{code}/words").fields(f"/lists/{code}/words")["words"] == THREE
    edit(teacher, code, "heron\nBadger\nstoat")
    assert most_missed(teacher, code) == ["Badger 2 of 2", "heron 1 of 2"]


def test_a_word_in_play_outlives_an_edit(teacher, visitor):
    code = make(teacher)
    word = deal(visitor, code)
    edit(teacher, code, "stoat")
    assert guess(visitor, code, set(word)).mark("outcome") == "won"
    assert deal(visitor, code) == "stoat"


def test_words_added_mid_lesson_come_before_any_repeat(teacher, visitor):
    code = make(teacher)
    dealt = [play(visitor, code, missing=THREE) for _ in range(2)]
    text = "otter, heron, badger, stoat, weasel, vole, shrew"
    edit(teacher, code, text)
    dealt += [play(visitor, code, missing=text) for _ in range(5)]
    assert sorted(dealt) == sorted(text.split(", "))


def test_removing_the_words_still_to_come_leads_to_the_summary(teacher, visitor):
    code = make(teacher)
    edit(teacher, code, play(visitor, code))
    assert "All done! You found 1 of 1" in visitor.submit(f"/class/{code}/new").text


def test_a_word_in_play_outlives_its_list(teacher, visitor):
    code = make(teacher)
    word = deal(visitor, code)
    assert teacher.submit(f"/lists/{code}/delete").path == "/words"
    page = guess(visitor, code, set(word))
    assert (page.mark("outcome"), page.forms(f"/class/{code}/new")) == ("won", [])
    assert "taken down" in page.text
    gone = visitor.submit(f"/class/{code}/next-pupil")
    assert (gone.status, "has been taken down" in gone.text) == (404, True)
    assert "has been taken down" in visitor.get(f"/class?code={code}").text
    assert "may have been taken down" in teacher.get(f"/class/{code}").text


@pytest.mark.parametrize("action", ["delete", "clear", "key", "setup", "words", "save"])
def test_the_code_alone_changes_nothing(app, teacher, visitor, action):
    code = make(teacher)
    before = run(app, select(class_lists.lists, class_lists.words).join(class_lists.words))
    fields = visitor.get(f"/class/{code}").fields(f"/class/{code}/new") | {"words": "stoat"}
    assert visitor.post(f"/lists/{code}/{action}", fields).status == 403
    assert visitor.post(f"/lists/%00/{action}", fields).status == 403
    assert run(app, select(class_lists.lists, class_lists.words).join(class_lists.words)) == before


@pytest.mark.parametrize("pasted", ["{}", " http://localhost/lists/open#{} "])
def test_the_private_key_opens_the_list_elsewhere_and_is_not_stored(app, teacher, visitor, pasted):
    code = make(teacher)
    key = private_key(teacher, code)
    assert unlock(visitor, key[:-1]).status == 422
    assert unlock(visitor, pasted.format(key)).mark("code") == code
    assert key not in str([run(app, select(table)) for table in metadata.sorted_tables])


def test_replacing_the_private_link_shuts_others_out(teacher, visitor):
    code = make(teacher)
    key = private_key(teacher, code)
    unlock(visitor, key)
    assert teacher.submit(f"/lists/{code}/key").worked
    assert (visitor.get(f"/lists/{code}").status, unlock(visitor, key).status) == (403, 422)


def test_a_list_lasts_a_year_from_its_last_use(app, teacher, visitor):
    code = make(teacher)
    run(app, update(class_lists.lists).values(expires=now() + DAY))
    deal(visitor, code)
    assert run(app, select(class_lists.lists))[0].expires > now() + 365 * DAY
    run(app, update(class_lists.lists).values(expires=now() - 1))
    assert Visitor(app).get(f"/class/{code}").status == 404


def test_expired_lists_are_swept_by_new_ones_and_by_prune(app, teacher):
    make(teacher)
    run(app, update(class_lists.lists).values(expires=now() - 1))
    make(teacher, "stoat")
    assert [row.word for row in run(app, select(class_lists.words))] == ["stoat"]
    preview(teacher, words="weasel")
    for table in (class_lists.lists, class_lists.drafts):
        run(app, update(table).values(expires=now() - 1))
    assert "1 expired word lists" in app.test_cli_runner().invoke(args=["prune"]).output
    assert run(app, select(class_lists.words)) == run(app, select(class_lists.drafts)) == []


@pytest.mark.slow
@pytest.mark.parametrize("odd", ["", "\x00", "-1", "9" * 30, "<b>\u202e'\"", "é" * 500])
def test_odd_values_in_any_field_are_never_a_fault(teacher, odd):
    code = make(teacher)
    deal(teacher, code)
    preview(teacher, words=THREE)
    pages = ["/snowman", f"/class/{code}", "/lists/preview", "/lists/open", f"/lists/{code}"]
    for path in pages:
        page = teacher.get(path)
        for form in page.soup.select("form[method=post]:not([action$=delete])"):
            fields = filled(form)
            for name in fields.keys() - {"csrf_token"}:
                answer = teacher.post(form["action"], fields | {name: odd})
                assert answer.worked or (answer.status in (409, 422) and answer.alert)
