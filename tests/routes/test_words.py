import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from app.formats.builtin_words import words_for
from app.rules.words.puzzle import Puzzle
from app.web import calendar
from tests.visitor import Visitor, words

both_games = pytest.mark.parametrize("game", ["snowman", "hangman"])


def start(visitor, game, word="party", **typed):
    """Start a game, then put a known word in play."""
    visitor.get(f"/{game}")
    assert visitor.submit(f"/{game}/new", **typed).worked
    with visitor.session() as session:
        round_ = session["words"]["seats"][game]["round"]
        round_["puzzle"]["word"], round_["meaning"] = word, "Cake and games."
    return visitor.get(f"/{game}")


def guess(visitor, game, letters):
    for letter in letters:
        visitor.submit(f"/{game}/guess", letter=letter)
    return visitor.page


def puzzle(visitor, game):
    return Puzzle(**visitor.save["words"]["seats"][game]["round"]["puzzle"])


def stages(page):
    return {part["data-stage"] for part in page.soup.select(".drawing [data-stage]")} - {"0"}


def test_the_menu_offers_both_games_the_code_box_and_a_list_without_making_a_session(visitor):
    page = visitor.get("/words")
    assert {"/snowman", "/hangman", "/lists/new"} <= {a["href"] for a in page.soup.select("main a")}
    assert page.soup.select("form[method=get][action='/class'] [name=code]")
    assert "Set-Cookie" not in page.response.headers


@both_games
def test_one_submit_starts_a_word_of_the_chosen_level_and_category(visitor, game):
    visitor.get(f"/{game}")
    page = visitor.submit(f"/{game}/new", level="hard", category="fantasy")
    word = puzzle(visitor, game).word
    assert word in [word.text for word in words_for("hard", "fantasy")]
    assert (page.mark("word"), page.mark("lives")) == ("_" * len(word), "6")
    assert not page.forms(f"/{game}/new")


@pytest.mark.parametrize("name", ["Mary Ann", "李小龍", "<b>مريم</b>"])
def test_snowman_asks_a_name_in_any_script(visitor, name):
    assert "Welcome" in visitor.get("/snowman").text
    assert name in visitor.submit("/snowman/new", player=name).text


def test_hangman_asks_no_name(visitor):
    assert not visitor.get("/hangman").soup.select("[name=player]")


def test_a_mistake_on_the_menu_keeps_what_was_typed(visitor):
    visitor.get("/snowman")
    page = visitor.submit("/snowman/new", player="Mary Ann", level="fiendish")
    assert (page.status, page.alert) == (422, "Choose easy, medium or hard.")
    assert page.fields("/snowman/new")["player"] == "Mary Ann"


def test_the_rules_end_by_asking_whether_to_start_and_no_returns_to_the_menu(visitor):
    visitor.get("/snowman")
    rules = visitor.submit("/snowman/rules", player="Mary Ann", level="hard")
    assert "Start the game, Mary Ann?" in rules.text
    menu = visitor.get(rules.soup.find("a", string=re.compile("^No"))["href"])
    assert menu.fields("/snowman/new")["level"] == "hard"
    visitor.get("/snowman/rules")
    assert visitor.submit("/snowman/new").mark("lives") == "6"


@both_games
def test_the_board_shows_and_says_how_things_stand(visitor, game):
    start(visitor, game)
    page = guess(visitor, game, "pAtzq")
    assert (page.mark("word"), page.mark("lives"), len(stages(page))) == ("PA_T_", "4", 2)
    assert "P, A, blank, T, blank. 4 lives left." in words(page.soup.select_one("#news"))
    assert "Wrong letters: Z Q" in page.text
    keys = {key["value"]: key.get("aria-label") for key in page.soup.select("#keys button")}
    assert keys["z"] == "Z, tried, not in the word"
    assert (keys["p"], keys["b"], len(keys)) == ("P, tried, in the word", None, 26)


@pytest.mark.parametrize(("game", "lives"), [("snowman", "3"), ("hangman", "5")])
def test_a_repeat_is_warned_of_and_costs_a_life_only_in_snowman(visitor, game, lives):
    start(visitor, game)
    page = guess(visitor, game, "pzpz")
    assert page.mark("lives") == lives
    assert "already tried Z" in words(page.soup.select_one(".warning"))
    assert not page.soup.select("#keys [disabled]")


@pytest.mark.parametrize("typed", ["3", "?", "ab", ""])
def test_anything_but_a_letter_is_explained_and_costs_nothing(visitor, typed):
    start(visitor, "snowman")
    before = visitor.save
    page = visitor.submit("/snowman/guess", letter=typed)
    assert (page.status, page.fields("/snowman/guess")["letter"]) == (422, "")
    assert "one letter from A to Z" in page.alert
    assert visitor.save == before


@both_games
@pytest.mark.parametrize(("letters", "outcome"), [("party", "won"), ("bcdefg", "lost")])
def test_the_end_shows_the_word_and_its_meaning_and_offers_another(visitor, game, letters, outcome):
    start(visitor, game)
    page = guess(visitor, game, letters)
    assert (page.mark("outcome"), page.mark("word")) == (outcome, "PARTY")
    assert "Cake and games." in page.text
    assert page.mark("wins") == page.mark("streak") == str(int(outcome == "won"))
    assert visitor.submit(f"/{game}/new").mark("outcome") is None


def test_each_game_keeps_its_own_record(visitor):
    start(visitor, "snowman")
    guess(visitor, "snowman", "party")
    start(visitor, "hangman")
    page = visitor.submit("/hangman/give-up")
    assert (page.mark("best"), visitor.get("/snowman").mark("best")) == ("0", "1")


@both_games
def test_the_word_is_in_no_page_header_or_cookie_until_the_end(visitor, game):
    pages = [start(visitor, game, "zeppelin"), guess(visitor, game, "ex")]
    assert "Cake" not in pages[-1].text
    pages += [visitor.submit(f"/{game}/hint"), guess(visitor, game, "?")]
    assert "Hint: Cake and games." in pages[-1].text
    pages += [visitor.get(f"/{game}/rules"), visitor.get("/words")]
    for page in pages:
        assert "zeppelin" not in f"{page.response.headers}{page.response.text}{page.text}".lower()


def test_two_words_of_one_length_give_the_same_page(visitor):
    first = start(visitor, "hangman", "party").soup.select_one(".secret, .keys").parent
    with visitor.session() as session:
        session["words"]["seats"]["hangman"]["round"]["puzzle"]["word"] = "otter"
    second = visitor.get("/hangman").soup.select_one(".secret").parent
    for token in [*first.select("[name=csrf_token]"), *second.select("[name=csrf_token]")]:
        token.decompose()
    assert first == second


def test_looking_changes_nothing(visitor):
    start(visitor, "snowman")
    guess(visitor, "snowman", "z")
    before = visitor.save
    for path in ("/snowman", "/snowman/rules", "/snowman/guess?letter=q", "/hangman", "/words"):
        visitor.get(path)
    assert visitor.save == before


def test_one_guess_sent_twenty_times_at_once_counts_once(app, visitor):
    fields = start(visitor, "snowman").fields("/snowman/guess", letter="z")
    cookie = visitor.client.get_cookie("tavern").value

    def send(_):
        client = app.test_client()
        client.set_cookie("tavern", cookie)
        return client.post("/snowman/guess", data=fields).status_code

    with ThreadPoolExecutor(20) as pool:
        assert sorted(pool.map(send, range(20))) == [303] + [409] * 19
    assert visitor.get("/snowman").mark("lives") == "5"


def test_a_word_in_play_is_not_thrown_away_for_another(visitor):
    fields = visitor.get("/hangman").fields("/hangman/new")
    start(visitor, "hangman")
    del fields["turn"]
    assert "Finish this word first" in visitor.post("/hangman/new", fields).alert
    assert puzzle(visitor, "hangman").word == "party"


def test_the_daily_word_is_shared_played_once_and_summed_up_without_spoilers(app, monkeypatch):
    monkeypatch.setattr(calendar, "now", lambda: datetime(2030, 5, 17, tzinfo=UTC))
    one, two = Visitor(app), Visitor(app)
    for visitor in (one, two):
        visitor.get("/snowman")
        visitor.submit("/snowman/daily")
    secret = puzzle(one, "snowman")
    assert secret == puzzle(two, "snowman")
    page = guess(one, "snowman", secret.letters)
    marks = "✓" * len(secret.letters)
    line = f"Snowman 2030-05-17: won with 6 lives left {marks} http://localhost/snowman"
    assert page.soup.select_one("#result").text == line
    assert page.soup.time["datetime"] == "2030-05-18T00:00:00+00:00"
    assert "played today's word" in one.post("/snowman/daily", page.fields("/snowman/new")).alert


def test_nothing_on_snowmans_pages_is_violent(visitor):
    pages = [visitor.get(f"/snowman{path}") for path in ("", "/rules", "/nowhere", "/guess")]
    pages += [start(visitor, "snowman"), guess(visitor, "snowman", "bcdefg")]
    for page in pages:
        violence = r"arena|dungeon|combat|fight|sword|gallows|hangman|\bdie|death|kill"
        assert not re.findall(violence, page.response.text, re.IGNORECASE)
