"""One pupil's progress through a teacher's list."""

from collections.abc import Sequence
from typing import NamedTuple, NotRequired, Protocol, TypedDict

from app.rules.core.dice import Roller
from app.rules.words.decks import Deck, count_undealt, deal, reshuffle
from app.rules.words.games import GAMES, SNOWMAN
from app.rules.words.puzzle import DEFAULT_LIVES, Outcome, Puzzle
from app.rules.words.rounds import Round, in_play, new_round, puzzle_of, require_finished

# A browser remembers its place in this many lists, since every page reads the whole save.
MAX_LESSONS = 5
MAX_TITLE_LENGTH = 60


class LessonSettings(NamedTuple):
    """The teacher's settings for a list."""

    title: str = ""
    game: str = SNOWMAN.key
    lives: int = DEFAULT_LIVES
    free_repeats: bool = False
    clues_shown: bool = False
    language: str = ""  # blank to guess it from the words
    accents: bool = False
    small_letters: bool = False
    page_language: str = "en"
    asks_name: bool = False
    spoken_clue: bool = False

    @property
    def repeats_cost(self) -> bool:
        """Return whether a letter tried twice costs a life."""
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
    """A pupil's save. It holds all that the page shows, so it survives edits to the list."""

    title: str
    game: str
    decks: dict[str, Deck]
    round: Round | None
    to_come: int
    found: int
    missed: list[str]
    page_language: NotRequired[str]


def open_lesson(lessons: dict[str, Lesson], code: str) -> Lesson:
    """Return the lesson for a code, dropping the least recently opened if there are too many."""
    fresh = Lesson(title="", game="", decks={}, round=None, to_come=0, found=0, missed=[])
    lessons[code] = lessons.pop(code, fresh)
    for stale in list(lessons)[:-MAX_LESSONS]:
        del lessons[stale]
    return lessons[code]


def next_word(
    lesson: Lesson, settings: LessonSettings, list_words: Sequence[ListWord], roller: Roller
) -> None:
    """Deal the next word from the current list. After the summary, start the list again."""
    require_finished(lesson["round"])
    # A pile for each batch, so that a word added mid-lesson is still to come for every pupil.
    piles: dict[str, list[str]] = {}
    for list_word in list_words:
        piles.setdefault(str(list_word.batch), []).append(list_word.word)
    if not lesson["to_come"]:
        reshuffle(lesson["decks"], piles, roller)
        lesson["found"], lesson["missed"] = 0, []
    waiting = sum(count_undealt(lesson["decks"], piles).values())
    # None may be waiting, if the teacher has just removed the rest: then the summary is next.
    lesson["to_come"] = max(waiting - 1, 0)
    if waiting:
        word = deal(lesson["decks"], piles, roller)
        _start_round(lesson, settings, word, list_words)


def record_result(lesson: Lesson, round_: Round) -> Outcome:
    """Add a round to the summary if it has just ended, and return its outcome."""
    puzzle = puzzle_of(round_)
    if puzzle.outcome == "won":
        lesson["found"] += 1
    elif puzzle.outcome == "lost":
        lesson["missed"].append(puzzle.word)
    return puzzle.outcome


def progress(lesson: Lesson) -> tuple[int, int]:
    """Return the current word's number, and the total number of words."""
    number = lesson["found"] + len(lesson["missed"]) + in_play(lesson["round"])
    return number, number + lesson["to_come"]


def _start_round(
    lesson: Lesson, settings: LessonSettings, word: str, list_words: Sequence[ListWord]
) -> None:
    clues = {list_word.word: list_word.clue for list_word in list_words}
    puzzle = Puzzle(
        word,
        settings.lives,
        settings.repeats_cost,
        accents=settings.accents,
        small_letters=settings.small_letters,
    )
    round_ = new_round(puzzle.in_list(list(clues), settings.language), clues[word])
    round_["hinted"], round_["spoken_clue"] = settings.clues_shown, settings.spoken_clue
    lesson["title"], lesson["game"], lesson["round"] = settings.title, settings.game, round_
    lesson["page_language"] = settings.page_language
