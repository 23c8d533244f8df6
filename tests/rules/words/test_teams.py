import random

import pytest

from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.words import teams
from app.rules.words.lessons import MAX_LESSONS, LessonSettings
from app.rules.words.rounds import puzzle_of
from app.storage.class_lists import WordStats

SNOWMAN, HANGMAN = LessonSettings(), LessonSettings(game="hangman")


def roller():
    return Roller(random.Random(1))


def entries(*words):
    return [WordStats(word, "", 0) for word in words]


def match_of(*words, count=2, settings=SNOWMAN, letters=""):
    match = teams.new_match([""] * count, settings, entries(*words), roller())
    for letter in letters:
        teams.guess(match, letter)
    return match


def scores(match):
    return [team["score"] for team in match["teams"]]


@pytest.mark.parametrize(
    ("letters", "expected", "up"),
    [("t", [2, 0, 0], 1), ("tz", [2, 0, 0], 2), ("tze", [2, 0, 1], 0), ("tzeor", [3, 4, 1], 1)],
)
def test_a_letter_scores_its_places_and_the_last_scores_three_more(letters, expected, up):
    match = match_of("otter", count=3, letters=letters)
    assert (scores(match), match["up"]) == (expected, up)


def test_accented_letters_score_and_spaces_and_missed_letters_do_not():
    assert scores(match_of("é-te e", letters="e")) == [3, 0]
    assert scores(match_of("otter", letters="abcdfg")) == [0, 0]


@pytest.mark.parametrize(("settings", "up"), [(SNOWMAN, 0), (HANGMAN, 1)])
def test_a_repeat_scores_nothing_and_ends_the_turn_only_if_it_costs_a_life(settings, up):
    match = match_of("otter", settings=settings, letters="tt")
    assert (scores(match), match["up"]) == ([2, 0], up)


def test_a_refused_guess_keeps_the_turn():
    match = match_of("otter")
    with pytest.raises(Refusal):
        teams.guess(match, "5")
    assert match["up"] == 0


def test_the_teams_open_words_in_turn_and_the_match_ends_after_each_was_played_once():
    words = ["otter", "heron", "stoat", "vole"]
    match, openers, dealt = match_of(*words, count=3), [], []
    for _ in words:
        openers.append(match["up"])
        dealt.append(puzzle_of(teams.round_in_play(match)).word)
        teams.guess(match, "z")
        teams.guess(match, "q")
        teams.give_up(match)
        teams.next_word(match, SNOWMAN, entries(*words), roller())
    assert (openers, sorted(dealt)) == ([0, 1, 2, 0], sorted(words))
    assert (match["ended"], teams.has_words_left(match, entries(*words))) == (True, False)


def test_a_word_in_play_cannot_be_skipped_by_dealing_the_next():
    with pytest.raises(Refusal, match="Finish this word"):
        teams.next_word(match_of("otter"), SNOWMAN, entries("otter"), roller())


def test_an_ended_match_takes_no_guess_until_it_is_resumed():
    match = match_of("otter", letters="t")
    teams.end(match)
    with pytest.raises(Refusal, match="over"):
        teams.guess(match, "e")
    teams.resume(match)
    teams.guess(match, "e")
    assert scores(match) == [2, 1]


def test_equal_scores_share_a_place():
    standings = teams.standings(match_of("banana split", count=4, letters="bnsz"))
    assert [(it.place, it.number) for it in standings] == [(1, 2), (2, 1), (2, 3), (4, 4)]


@pytest.mark.parametrize("names", [[""], [""] * 5, ["Owls", "owls"]])
def test_there_are_two_to_four_teams_with_different_names(names):
    with pytest.raises(Refusal):
        teams.new_match(names, SNOWMAN, entries("otter"), roller())


def games_of(codes, letters=""):
    games = teams.TeamGames(turns={}, matches={}, typing=False)
    for code in codes:
        games["turns"][code] = len(letters)
        teams.keep_match(games, code, match_of("otter", letters=letters))
    return games


def test_only_the_latest_matches_are_kept_and_ours_win_a_merge():
    ours = games_of("ABCDEFG", "t")
    assert list(ours["matches"]) == list(ours["turns"]) == list("ABCDEFG")[-MAX_LESSONS:]
    assert teams.merge_team_games(ours, games_of("GXY")) == ours
    assert list(teams.merge_team_games(games_of("A"), games_of("B"))["matches"]) == ["B", "A"]
