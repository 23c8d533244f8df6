"""Teams that take turns at a teacher's list, on one screen.

A turn is one letter. The teams share each word's lives, and take it in turn to open a word.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.core.translation import N_
from app.rules.words import lessons, rounds
from app.rules.words.lessons import MAX_LESSONS, Lesson, LessonSettings, ListWord
from app.rules.words.puzzle import Puzzle

MIN_TEAMS = 2
MAX_TEAMS = 4
MAX_TEAM_NAME_LENGTH = 16
FINISHING_POINTS = 3


class Team(TypedDict):
    """A team. One with no name goes by its number. ``gained`` is what the latest move won it."""

    name: str
    score: int
    gained: int


class Match(TypedDict):
    """One game of a list. ``up`` is the index of the team whose turn it is."""

    teams: list[Team]
    up: int
    lesson: Lesson
    ended: bool


class TeamGames(TypedDict):
    """The team games' part of a session, by class code."""

    turns: dict[str, int]
    matches: dict[str, Match]
    typing: bool  # whether the last guess came from the text box


class Standing(NamedTuple):
    """A team's place in the result. Teams with the same score share a place."""

    place: int
    number: int
    team: Team


def new_match(
    names: Sequence[str], settings: LessonSettings, list_words: Sequence[ListWord], roller: Roller
) -> Match:
    """Return a match between teams with these names, with its first word dealt."""
    if not MIN_TEAMS <= len(names) <= MAX_TEAMS:
        raise Refusal("Choose two, three or four teams.")
    given = [name.casefold() for name in names if name]
    if len(set(given)) < len(given):
        raise Refusal("Two teams have the same name. Change one of them.")
    lesson = lessons.new_lesson()
    lessons.next_word(lesson, settings, list_words, roller)
    teams = [Team(name=name, score=0, gained=0) for name in names]
    return Match(teams=teams, up=0, lesson=lesson, ended=False)


def keep_match(games: TeamGames, code: str, match: Match) -> None:
    """Make this the list's match, dropping the oldest list's if there are too many."""
    games["matches"].pop(code, None)
    games["matches"][code] = match
    _drop_oldest(games)


def drop_match(games: TeamGames, code: str) -> None:
    """Forget a list's match, if it has one."""
    games["matches"].pop(code, None)
    games["turns"].pop(code, None)


def merge_team_games(ours: TeamGames, theirs: TeamGames) -> TeamGames:
    """Return two saves as one. Where both have a match of a list, ours stays."""
    others = {code: it for code, it in theirs["matches"].items() if code not in ours["matches"]}
    merged = TeamGames(
        turns=theirs["turns"] | ours["turns"],
        matches=others | ours["matches"],
        typing=ours["typing"],
    )
    _drop_oldest(merged)
    return merged


def guess(match: Match, text: str) -> None:
    """Try a letter for the team that is up, and pass the turn on. A free repeat is no turn."""
    round_ = round_in_play(match)
    before = rounds.puzzle_of(round_)
    rounds.guess(round_, text)
    after = rounds.puzzle_of(round_)
    found = _count_found(after) - _count_found(before)
    _award(match, found + FINISHING_POINTS * (after.outcome == "won"))
    if found or after.just_missed:
        match["up"] = (match["up"] + 1) % len(match["teams"])
    _settle(match, round_)


def give_up(match: Match) -> None:
    """Show the word, for no points."""
    round_ = round_in_play(match)
    rounds.give_up(round_)
    _award(match, 0)
    _settle(match, round_)


def next_word(
    match: Match, settings: LessonSettings, list_words: Sequence[ListWord], roller: Roller
) -> None:
    """Deal the next word, or end the match if there is none."""
    _require_going(match)
    lesson = match["lesson"]
    rounds.require_finished(lesson["round"])
    if lessons.words_to_come(lesson, list_words):
        lessons.next_word(lesson, settings, list_words, roller)
    _award(match, 0)
    match["ended"] = not rounds.in_play(lesson["round"])


def end(match: Match) -> None:
    """Stop for the result. A word in play stays secret, since the match can go on."""
    match["ended"] = True


def has_words_left(match: Match, list_words: Sequence[ListWord]) -> bool:
    """Return whether any word is left to play."""
    lesson = match["lesson"]
    return rounds.in_play(lesson["round"]) or bool(lessons.words_to_come(lesson, list_words))


def resume(match: Match) -> None:
    """Go on with a match that was ended."""
    match["ended"] = False


def standings(match: Match) -> list[Standing]:
    """Return the teams from first place to last."""
    scores = sorted((team["score"] for team in match["teams"]), reverse=True)
    return sorted(
        Standing(scores.index(team["score"]) + 1, number, team)
        for number, team in enumerate(match["teams"], 1)
    )


def round_in_play(match: Match) -> rounds.Round:
    """Return the word being guessed, or raise Refusal if there is none."""
    _require_going(match)
    return rounds.require_in_play(match["lesson"]["round"])


def _require_going(match: Match) -> None:
    if match["ended"]:
        raise Refusal(N_("That game is over, so nothing was done."))


def _drop_oldest(games: TeamGames) -> None:
    for stale in list(games["matches"])[:-MAX_LESSONS]:
        drop_match(games, stale)


def _count_found(puzzle: Puzzle) -> int:
    return sum(tile.state == "found" for tile in puzzle.tiles)


def _award(match: Match, points: int) -> None:
    for index, team in enumerate(match["teams"]):
        team["gained"] = points if index == match["up"] else 0
        team["score"] += team["gained"]


def _settle(match: Match, round_: rounds.Round) -> None:
    """If the word is over, count it and give the turn to the team that opens the next."""
    if lessons.record_result(match["lesson"], round_):
        played, _ = lessons.progress(match["lesson"])
        match["up"] = played % len(match["teams"])
