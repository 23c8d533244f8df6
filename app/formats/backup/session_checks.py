"""Check the parts of a session, and the class lists, that come from a backup.

Each function is given a value of the right type, and raises Damaged unless it can be played on.
"""

from typing import Any

from app.formats.backup.checks import is_day, require, typed
from app.formats.backup.contents import SavedList, SavedPupil
from app.formats.builtin_words import LEVELS, categories
from app.formats.hero_file import character_from
from app.formats.hero_file.schema import ScoreRoll
from app.formats.hero_file.writer import file_fields
from app.formats.user_text import clean_line
from app.formats.word_list.limits import MAX_WORD_LENGTH
from app.rules.adventure.dungeon.doors import PRIZE_SHARES
from app.rules.adventure.dungeon.hall_of_fame import MAX_ENTRIES, HallEntry
from app.rules.adventure.dungeon.run import Deeds
from app.rules.builder import draft as drafts
from app.rules.builder.class_levels import check_class_levels
from app.rules.builder.creation import check_race_and_class
from app.rules.core.character import ABILITIES, MAX_NAME_LENGTH
from app.rules.core.translation import PAGE_LANGUAGES
from app.rules.schema.compendium import Compendium
from app.rules.schema.row import Level, Name
from app.rules.words.alphabets import LANGUAGES
from app.rules.words.codes import parse_code
from app.rules.words.game_state import GameState, WordGames, daily_wins, drop_idle_turns
from app.rules.words.games import GAMES
from app.rules.words.homework import MARKS, name_key
from app.rules.words.lessons import MAX_LESSONS, Lesson
from app.rules.words.letters import why_unplayable
from app.rules.words.puzzle import DEFAULT_LIVES, MAX_LIVES, Puzzle
from app.rules.words.rounds import Round, in_play
from app.rules.words.teams import MAX_TEAM_NAME_LENGTH, MAX_TEAMS, MIN_TEAMS, TeamGames


def check_draft(compendium: Compendium, draft: drafts.Draft) -> None:
    """Check a hero who is being built."""
    check_race_and_class(compendium, draft["race"], draft["class_name"], draft["level"])
    check_class_levels(compendium, drafts.levels_of(draft))
    require(len(typed(draft["rolls"], list[ScoreRoll])) in (0, len(ABILITIES)))
    for method, scores in (
        *draft.get("other_scores", {}).items(),
        (draft["method"], draft["scores"]),
    ):
        if scores:
            drafts.set_scores(compendium, draft | {"method": method}, scores)
    character = drafts.character_from(compendium, draft)
    character_from(compendium, file_fields(character) | {"Name": draft["name"] or "Unnamed"})


def check_hall(compendium: Compendium, hall: list[HallEntry]) -> None:
    """Check a hall of fame."""
    require(len(hall) <= MAX_ENTRIES)
    for entry in hall:
        # The race and the class may be own rows that have been deleted since.
        typed([entry["race"], entry["character_class"]], list[Name])
        typed(entry["level"], Level)
        require(len(entry["name"]) <= MAX_NAME_LENGTH, entry["danger"] in PRIZE_SHARES)
        check_deeds(entry["deeds"])
        require("depth" not in entry or entry["depth"] in compendium.deeps)
        typed(entry.get("run", ""), Name)
        if "classes" in entry:
            require(sum(typed(entry["classes"], dict[Name, Level]).values()) == entry["level"])


def check_deeds(deeds: Deeds) -> None:
    """Check the statistics of a dungeon run."""
    require(min(typed(deeds, dict[str, int]).values()) >= 0)


def check_word_games(_compendium: Compendium, games: WordGames) -> None:
    """Check both word games, and the player's place in each class list."""
    require(games["seats"].keys() <= GAMES.keys(), len(games["lessons"]) <= MAX_LESSONS)
    # Restoring adds these keys to the player's own, so any others could pile up without limit.
    require(all(key in (*GAMES, "class") or parse_code(key) == key for key in games["turns"]))
    drop_idle_turns(games)
    piles = {f"{level} {category}" for level in LEVELS for category in categories()}
    games["decks"] = {name: deck for name, deck in games["decks"].items() if name in piles}
    for state in games["seats"].values():
        _check_game_state(state)
    for code, lesson in games["lessons"].items():
        require(code, parse_code(code) == code)
        check_lesson(lesson)


def check_lesson(lesson: Lesson) -> None:
    """Check a place in a class list."""
    require(lesson["found"] >= 0, lesson["to_come"] >= 0)
    require(lesson.get("page_language", "en") in PAGE_LANGUAGES)
    if lesson["round"]:
        require(lesson["game"] in GAMES)
        _check_round(lesson["round"])


def check_team_games(_compendium: Compendium, games: TeamGames) -> None:
    """Check each list's team game."""
    matches = games["matches"]
    require(len(matches) <= MAX_LESSONS, games["turns"].keys() <= matches.keys())
    for code, match in matches.items():
        teams = match["teams"]
        require(code, parse_code(code) == code, match["lesson"]["round"])
        require(MIN_TEAMS <= len(teams) <= MAX_TEAMS, 0 <= match["up"] < len(teams))
        require(all(len(team["name"]) <= MAX_TEAM_NAME_LENGTH for team in teams))
        require(all(0 <= team["gained"] <= team["score"] for team in teams))
        check_lesson(match["lesson"])


def check_list(class_list: SavedList) -> None:
    """Check a class list."""
    words = class_list.words
    require(class_list.game in GAMES, len({word.word for word in words}) == len(words))
    require(all(not why_unplayable(word.word) and word.misses <= word.plays for word in words))
    require(class_list.language in ("", *LANGUAGES))
    require(class_list.page_language in PAGE_LANGUAGES)
    _check_pupils(class_list.pupils, len(words))


def _check_pupils(pupils: list[SavedPupil], word_count: int) -> None:
    ids, names = {pupil.id for pupil in pupils}, {name_key(pupil.name) for pupil in pupils}
    require(len(ids) == len(names) == len(pupils))
    for pupil in pupils:
        require(clean_line(pupil.name) == pupil.name)
        require(len(pupil.marks) == word_count, set(pupil.marks) <= set(MARKS))


def check_puzzle(state: dict[str, Any]) -> Puzzle:
    """Check a puzzle's state, and return the puzzle."""
    typed(state, Puzzle)
    puzzle = Puzzle(**state)
    require(len(puzzle.word) <= MAX_WORD_LENGTH, 0 < puzzle.lives <= MAX_LIVES)
    require(not puzzle.language or puzzle.language in LANGUAGES)
    require(puzzle.letters)
    require({*puzzle.letters, *puzzle.guesses, *puzzle.revealed} <= set(puzzle.alphabet.keys))
    require(puzzle.lives_left >= 0)
    return puzzle


def _check_game_state(state: GameState) -> None:
    record = state["record"]
    require(state["level"] in LEVELS, len(state["player"]) <= MAX_NAME_LENGTH)
    require(0 <= record["streak"] <= record["best"] <= record["wins"] <= record["played"])
    for round_ in filter(None, (state["round"], state["daily"])):
        _check_round(round_)
        require(round_.get("level", state["level"]) in LEVELS)
    require(not in_play(state["daily"]), all(map(is_day, daily_wins(state))))
    require(state.get("daily_streak", 1) > 0)


def _check_round(round_: Round) -> None:
    require(check_puzzle(round_["puzzle"]).lives >= DEFAULT_LIVES)
    require(not round_["day"] or is_day(round_["day"]))
