"""One pupil's way through a teacher's list."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypedDict

from app.rules.core.dice import Roller
from app.rules.words.decks import Deck, count_undealt, deal, reshuffle
from app.rules.words.games import GAMES, SNOWMAN
from app.rules.words.puzzle import DEFAULT_LIVES, Outcome, Puzzle
from app.rules.words.rounds import Round, in_play, new_round, puzzle_of, require_finished

# A browser remembers its place in this many lists, since every page reads the whole save.
MAX_LESSONS = 5


class LessonSettings(NamedTuple):
    """What the teacher chose."""

    title: str = ""
    game: str = SNOWMAN.key
    lives: int = DEFAULT_LIVES
    free_repeats: bool = False
    clues_shown: bool = False

    @property
    def repeats_cost(self) -> bool:
        """Say whether a letter tried twice costs a life."""
        return GAMES[self.game].repeats_cost and not self.free_repeats


class ListWord(Protocol):
    """A word of the list. Those that the teacher added together share a batch."""

    @property
    def word(self) -> str: ...
    @property
    def clue(self) -> str: ...
    @property
    def batch(self) -> int: ...


class Lesson(TypedDict):
    """A pupil's save. It holds all that its page shows, so a word outlives an edit or deletion."""

    title: str
    game: str
    decks: dict[str, Deck]
    round: Round | None
    to_come: int
    found: int
    missed: list[str]


def open_lesson(lessons: dict[str, Lesson], code: str) -> Lesson:
    """Give the lesson for a code, forgetting the one left longest ago if there are too many."""
    fresh = Lesson(title="", game="", decks={}, round=None, to_come=0, found=0, missed=[])
    lessons[code] = lessons.pop(code, fresh)
    for stale in list(lessons)[:-MAX_LESSONS]:
        del lessons[stale]
    return lessons[code]


def next_word(
    lesson: Lesson, settings: LessonSettings, entries: Sequence[ListWord], roller: Roller
) -> None:
    """Deal from the list as it now stands. After the summary, go through it again."""
    require_finished(lesson["round"])
    # A pile for each batch, so that a word added mid-lesson is still to come for every pupil.
    piles: dict[str, list[str]] = {}
    for entry in entries:
        piles.setdefault(str(entry.batch), []).append(entry.word)
    if not lesson["to_come"]:
        reshuffle(lesson["decks"], piles, roller)
        lesson["found"], lesson["missed"] = 0, []
    waiting = sum(count_undealt(lesson["decks"], piles).values())
    # None may be waiting, if the teacher has just removed the rest: then the summary is next.
    lesson["to_come"] = max(waiting - 1, 0)
    if waiting:
        word = deal(lesson["decks"], piles, roller)
        _start_round(lesson, settings, next(entry for entry in entries if entry.word == word))


def record_result(lesson: Lesson, round_: Round) -> Outcome:
    """Add a round to the summary if the move just made has ended it, and say how it ended."""
    puzzle = puzzle_of(round_)
    if puzzle.outcome == "won":
        lesson["found"] += 1
    elif puzzle.outcome == "lost":
        lesson["missed"].append(puzzle.word)
    return puzzle.outcome


def progress(lesson: Lesson) -> tuple[int, int]:
    """Give the number of the word on show, and how many there are."""
    number = lesson["found"] + len(lesson["missed"]) + in_play(lesson["round"])
    return number, number + lesson["to_come"]


def _start_round(lesson: Lesson, settings: LessonSettings, entry: ListWord) -> None:
    round_ = new_round(Puzzle(entry.word, settings.lives, settings.repeats_cost), entry.clue)
    round_["hinted"] = settings.clues_shown
    lesson["title"], lesson["game"], lesson["round"] = settings.title, settings.game, round_
