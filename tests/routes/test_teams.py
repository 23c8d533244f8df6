import json

import pytest

from tests.routes.test_backups import read
from tests.routes.test_lists import make, private_key
from tests.routes.test_saves import backup_of, restore
from tests.storage.rows import everything
from tests.visitor import Visitor, words


def start(teacher, code, **typed):
    teacher.get(room := f"/lists/{code}/teams")
    assert teacher.submit(f"{room}/start", **typed).worked, teacher.page.alert
    return room


def guess(teacher, room, letters):
    return [teacher.submit(f"{room}/guess", letter=letter) for letter in letters][-1]


def scores(page):
    return [int(team["data-score"]) for team in page.soup.select("[data-score]")]


def turn(page):
    return words(page.soup.select_one("#turn"))


def test_named_teams_take_turns_to_a_result_and_keep_their_names_for_the_next_game(visitor):
    room = start(visitor, make(visitor, "otter"), count=3, name_1="<b>Owls", name_4="Unused")
    assert turn(visitor.page) == "Your turn, <b>Owls!"
    page = guess(visitor, room, "t")
    assert (scores(page), turn(page)) == ([2, 0, 0], "Your turn, Team 2!")
    assert "Team 2" in words(page.soup.select_one(".scores [aria-current]"))
    assert guess(visitor, room, "oer").mark("outcome") == "won"
    page = visitor.submit(f"{room}/new")
    assert "The winner: <b>Owls!" in page.text
    rows = [[words(cell) for cell in row.select("td, th")] for row in page.soup.select("tbody tr")]
    assert rows == [["1", "<b>Owls", "6"], ["2", "Team 2", "1"], ["2", "Team 3", "1"]]
    fields = visitor.get(f"{room}/start").fields(f"{room}/start")
    assert (fields["count"], fields["name_1"]) == ("3", "<b>Owls")
    assert scores(visitor.submit(f"{room}/start")) == [0, 0, 0]


def test_ending_early_can_be_taken_back(visitor):
    room = start(visitor, make(visitor, "otter"))
    before = guess(visitor, room, "oe")
    assert "wipes the scores" in visitor.get(f"{room}/start").text
    visitor.get(room)
    assert "It is a draw!" in visitor.submit(f"{room}/end").text
    after = visitor.submit(f"{room}/resume")
    assert (scores(after), after.mark("word")) == (scores(before), "O__E_")


def test_teams_play_with_the_lists_alphabet_and_settings(visitor):
    settings = {"game": "hangman", "lives": "9", "clues_shown": "y", "page_language": "es"}
    room = start(visitor, make(visitor, "молоко - milk", **settings))
    assert visitor.page.soup.select("#keys [value=ж]")
    page = guess(visitor, room, "о")
    assert (scores(page), page.mark("lives"), page.soup.html["lang"]) == ([3, 0], "9", "es")
    assert "milk" in page.text


def test_a_team_game_counts_for_nothing_but_its_own_score(app, visitor):
    def stored():
        return {name: rows for name, rows in everything(app).items() if name != "players"}

    code = make(visitor, "otter\nheron", asks_name="y")
    before, room = stored(), start(visitor, code)
    guess(visitor, room, "e")
    for move in ("give-up", "new", "give-up", "new"):
        assert visitor.submit(f"{room}/{move}").worked
    assert stored() == before
    assert "words" not in visitor.save


def test_no_page_shows_the_hidden_word_or_the_private_link(visitor):
    code = make(visitor, "zeppelin - A Zeppelin floats")
    key, room = private_key(visitor, code), start(visitor, code)
    pages = [visitor.page, guess(visitor, room, "e"), guess(visitor, room, "?")]
    pages += [visitor.submit(f"{room}/{move}") for move in ("hint", "end")]
    for page in [*pages, visitor.get(f"{room}/start")]:
        assert "zeppelin" not in page.response.text.lower()
        assert key not in page.response.text


@pytest.mark.parametrize("move", ["guess", "give-up", "end"])
def test_a_double_press_counts_once(visitor, move):
    room = start(visitor, make(visitor, "otter"))
    fields = visitor.page.fields(f"{room}/{move}") | {"letter": "t"}
    visitor.post(f"{room}/{move}", fields)
    once = visitor.save["teams"]
    page = visitor.post(f"{room}/{move}", fields)
    assert (page.status, visitor.save["teams"]) == (409, once)
    assert "out of date" in page.alert


def test_an_old_start_form_wipes_no_score_and_each_list_counts_its_own_turns(visitor):
    code, other = make(visitor, "otter"), make(visitor, "stoat")
    old = visitor.get(f"/lists/{code}/teams").fields(f"/lists/{code}/teams/start")
    room = start(visitor, code)
    fields = visitor.page.fields(f"{room}/guess", letter="t")
    guess(visitor, start(visitor, other), "a")
    assert visitor.post(f"{room}/guess", fields).worked
    assert visitor.post(f"{room}/start", old).status == 409
    assert scores(visitor.get(room)) == [2, 0]


@pytest.mark.parametrize("typed", [{"count": "5"}, {"name_2": "x" * 17}, {"name_2": "OWLS"}])
def test_bad_teams_are_refused_with_their_names_kept(visitor, typed):
    visitor.get(room := f"/lists/{make(visitor)}/teams")
    page = visitor.submit(f"{room}/start", name_1="Owls", **typed)
    assert (page.status, page.fields(f"{room}/start")["name_1"]) == (422, "Owls")
    assert page.alert


def test_a_pupil_cannot_open_the_team_game(app, visitor):
    room, pupil = start(visitor, make(visitor)), Visitor(app)
    token = {"csrf_token": pupil.get(room).fields("/lists/open")["csrf_token"]}
    pages = [pupil.page, pupil.post(f"{room}/start", token), pupil.post(f"{room}/guess", token)]
    assert [page.status for page in pages] == [403] * 3


@pytest.mark.parametrize(("page", "move"), [("/forget", "/forget"), ("", "/delete")])
def test_the_match_goes_with_its_list(visitor, page, move):
    start(visitor, code := make(visitor))
    visitor.get(f"/lists/{code}{page}")
    assert visitor.submit(f"/lists/{code}{move}").worked
    assert (visitor.save["teams"]["matches"], visitor.save["teams"]["turns"]) == ({}, {})


def test_a_backup_holds_the_match(visitor):
    room = start(visitor, make(visitor, "otter"))
    guess(visitor, room, "t")
    backup = backup_of(visitor)
    with visitor.session() as session:
        del session["teams"]
    assert restore(visitor, backup).worked
    assert (scores(visitor.get(room)), visitor.page.mark("word")) == ([2, 0], "_TT__")


@pytest.mark.parametrize(
    "damage", [{"up": 2}, {"teams": []}, {"teams": [{"name": "", "score": -1, "gained": 0}] * 2}]
)
def test_a_match_that_cannot_be_played_is_left_out_of_a_restore(visitor, damage):
    start(visitor, code := make(visitor))
    backup = json.loads(backup_of(visitor))
    backup["session"]["teams"]["matches"][code] |= damage
    assert "the team games" in str(read(json.dumps(backup).encode()).left_out)
