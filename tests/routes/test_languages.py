"""Pupils' pages in other languages. Each word on them must come from that language's catalogue."""

import re
from functools import cache

import pytest

from tests.routes.test_lists import deal, guess, make
from tests.test_catalogues import each_language, forms, read_catalogue
from tests.visitor import Visitor

# No language has these words, so they cannot excuse an English one.
LIST = "zuzuzuk - qlorp\nbab-wex - qlorp\nvyx jo'p - qlorp"
NICKNAME = "Qix"
READ_ALOUD = ("aria-label", "title", "alt", "placeholder", "data-no-answer")


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


@cache
def vocabulary(language):
    messages = (message for message in read_catalogue(language) if message.id)
    text = " ".join(form for message in messages for form in forms(message.string))
    return words_in(re.sub(r"%\(\w+\)\w|<.*?>", " ", text))


class Reader(Visitor):
    """A browser that checks the language of each page that it gets."""

    def __init__(self, app, language, code=""):
        super().__init__(app)
        self.language, self.code = language, code

    def get(self, path):
        return self.check(super().get(path))

    def post(self, path, fields):
        return self.check(super().post(path, fields))

    def check(self, page):
        soup = page.soup
        assert soup.html["lang"] == self.language
        labels = [tag[name] for name in READ_ALOUD for tag in soup.select(f"[{name}]")]
        description = soup.select_one("meta[name=description]")["content"]
        text = " ".join([soup.get_text(" "), description, *labels])
        text = re.sub(r"(http://)?localhost ?\S*", "", text)
        given = words_in(f"{LIST} {NICKNAME} {self.code}")
        assert words_in(text) - vocabulary(self.language) - given == set(), page.path
        return page


def asking_for(browser, languages):
    browser.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = languages
    return browser


def win(browser, path, word):
    for letter in dict.fromkeys(filter(str.isalpha, word)):
        browser.submit(f"{path}/guess", letter=letter)
    assert browser.page.mark("outcome") == "won"


@pytest.mark.slow
@each_language
@pytest.mark.parametrize("game", ["snowman", "hangman"])
def test_a_whole_lesson_has_no_english(app, visitor, language, game):
    code = make(visitor, LIST, page_language=language, game=game, spoken_clue="y")
    pupil, path = asking_for(Reader(app, language, code), "en"), f"/class/{code}"

    word = deal(pupil, code)
    pupil.submit(f"{path}/hint")
    guess(pupil, code, "cc")
    win(pupil, path, word)
    deal(pupil, code)
    assert guess(pupil, code, "cdfghi").mark("outcome") == "lost"
    deal(pupil, code)
    assert pupil.submit(f"{path}/give-up").mark("summary") is not None
    assert pupil.submit(f"{path}/retry").worked

    visitor.get(f"/lists/{code}")
    visitor.submit(f"/lists/{code}/delete")
    pupil.submit(f"{path}/give-up")
    assert pupil.post(f"{path}/new", pupil.page.fields(f"{path}/next-pupil")).status == 422


@each_language
def test_refusals_and_errors_have_no_english(app, visitor, language, monkeypatch):
    code = make(visitor, LIST, page_language=language)
    pupil, path = asking_for(Reader(app, language, code), "en"), f"/class/{code}"
    start = pupil.get(path).fields(f"{path}/new")
    assert pupil.post(f"{path}/new", start | {"csrf_token": "old"}).status == 400

    deal(pupil, code)
    fields = pupil.page.fields(f"{path}/guess", letter="c")
    for change, status in (
        ({"letter": "5"}, 422),
        ({"letter": "c" * 5000}, 422),
        ({"turn": "99"}, 409),
        ({"csrf_token": "old"}, 400),
        ({"letter": "c" * app.config["MAX_CONTENT_LENGTH"]}, 413),
    ):
        page = pupil.post(f"{path}/guess", fields | change)
        assert (page.status, bool(page.alert)) == (status, True)
    assert pupil.post(f"{path}/new", fields).status == 422

    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    monkeypatch.setitem(app.view_functions, "words.pupils.show", lambda code: 1 / 0)
    assert pupil.get(path).status == 500


@each_language
def test_giving_a_name_has_no_english(app, visitor, language):
    code = make(visitor, LIST, page_language=language, asks_name="y")
    path = f"/class/{code}"
    first, second = Reader(app, language, code), Reader(app, language, code)
    first.get(path)
    assert first.submit(f"{path}/new", nickname="").status == 422
    assert first.submit(f"{path}/new", nickname=f"{NICKNAME} " * 30).status == 422
    assert first.submit(f"{path}/new", nickname=NICKNAME).worked
    assert first.submit(f"{path}/give-up").mark("pupil") == NICKNAME
    second.get(path)
    assert NICKNAME in second.submit(f"{path}/new", nickname=NICKNAME).alert


@each_language
def test_the_projector_shows_no_english(app, visitor, language):
    code = make(visitor, LIST, page_language=language)
    projector, path = Reader(app, language, code), f"/lists/{code}/teams"
    projector.client = visitor.client
    projector.get(f"/lists/{code}/poster")

    assert visitor.get(path).soup.html["lang"] == "en", "choosing teams is the teacher's business"
    projector.post(f"{path}/start", visitor.page.fields(f"{path}/start"))
    fields = projector.page.fields(f"{path}/guess", letter="c")
    assert projector.submit(f"{path}/guess", letter="5").status == 422
    assert projector.post(f"{path}/guess", fields).worked
    assert projector.post(f"{path}/guess", fields).status == 409
    projector.submit(f"{path}/give-up")
    assert projector.submit(f"{path}/end").soup.select("#result")


@each_language
def test_the_join_page_follows_the_browser(app, language):
    pupil = asking_for(Reader(app, language, "ZZZZZZ"), f"ja, {language}-CH;q=0.8")
    assert pupil.get("/class").status == 200
    assert pupil.get("/class?code=ZZZZZZ").status == 404
    assert pupil.get("/class/ZZZZZZ").status == 404
    assert pupil.get("/class/ZZZZZZ/nowhere").status == 404


def test_an_english_list_and_the_rest_of_the_site_ignore_the_browser(app, visitor):
    code = make(asking_for(visitor, "de"), LIST)
    for path in ("/", "/snowman", "/words", f"/lists/{code}", f"/class/{code}"):
        page = visitor.get(path)
        assert (page.soup.html["lang"], page.soup.a.text) == ("en", "Skip to the page")
    assert "Join your class" in asking_for(Visitor(app), "ja").get("/class").text


def test_a_pupils_text_stays_text_in_a_translation(app, visitor):
    code = make(visitor, LIST, page_language="de", asks_name="y")
    name, path = "<i>%(name)s</i>", f"/class/{code}"
    first, second = Visitor(app), Visitor(app)
    for pupil in (first, second):
        pupil.get(path)
        pupil.submit(f"{path}/new", nickname=name)
    assert f"Du spielst als {name}." in first.submit(f"{path}/give-up").text
    assert f"schon als {name} gespielt" in second.page.alert
