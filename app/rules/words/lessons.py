"""One pupil's progress through a teacher's list."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, NotRequired, Protocol, TypedDict

from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.core.translation import N_
from app.rules.words.decks import Deck, is_dealt
from app.rules.words.games import GAMES, SNOWMAN
from app.rules.words.puzzle import DEFAULT_LIVES, Outcome, Puzzle
from app.rules.words.rounds import Round, in_play, new_round, puzzle_of, require_finished
from app.rules.words.spellings import respellings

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
    """A pupil's save. It holds all that the page shows, so it survives edits to the list.

    ``dealt``, ``found`` and ``missed`` are about this time through the list. ``results`` outlasts a
    replay: it has whether each word was found at its first try. A format 1 save has none of the
    optional keys, and only its ``decks`` say which words were dealt.
    """

    title: str
    game: str
    decks: dict[str, Deck]
    round: Round | None
    to_come: int
    found: int
    missed: list[str]
    dealt: NotRequired[list[str]]
    results: NotRequired[dict[str, bool]]
    pupil: NotRequired[str]
    clearings: NotRequired[int]
    page_language: NotRequired[str]


def new_lesson() -> Lesson:
    """Return the lesson of a pupil who has not begun."""
    return Lesson(title="", game="", decks={}, round=None, to_come=0, found=0, missed=[], dealt=[])


def open_lesson(lessons: dict[str, Lesson], code: str) -> Lesson:
    """Return the lesson for a code, dropping the least recently opened if there are too many."""
    lessons[code] = lessons.pop(code, new_lesson())
    for stale in list(lessons)[:-MAX_LESSONS]:
        del lessons[stale]
    return lessons[code]


def words_to_come(lesson: Lesson, list_words: Sequence[ListWord]) -> list[str]:
    """Return the words of the list, as it is now, that the pupil has not been dealt."""
    dealt = set(_dealt(lesson, list_words))
    return [word for word in _spellings(list_words) if word not in dealt]


def words_to_retry(lesson: Lesson, list_words: Sequence[ListWord]) -> list[str]:
    """Return the missed words that are still in the list, as they are written there."""
    now = respellings(lesson["missed"], _spellings(list_words))
    return [now[word] for word in lesson["missed"] if word in now]


def follow_list(lesson: Lesson, list_words: Sequence[ListWord]) -> None:
    """Bring the words that a lesson remembers up to date with the teacher's edits."""
    dealt, results = _dealt(lesson, list_words), lesson.get("results", {})
    if "dealt" not in lesson:
        missed = words_to_retry(lesson, list_words)
        results = {word: word not in missed for word in dealt} | results
    now = respellings(results, _spellings(list_words))
    lesson["results"] = {now[word]: found for word, found in results.items() if word in now}
    lesson["dealt"], lesson["decks"] = dealt, {}


def restart(lesson: Lesson, keeping: Iterable[str] = ()) -> None:
    """Begin the list again, without the words in ``keeping``, which stay dealt."""
    lesson["dealt"], lesson["found"], lesson["missed"] = list(keeping), 0, []


def retry_missed(lesson: Lesson, list_words: Sequence[ListWord]) -> None:
    """Begin again with only the words that were missed."""
    if not (missed := set(words_to_retry(lesson, list_words))):
        raise Refusal(N_("There is no missed word to try again."))
    restart(lesson, keeping=(word for word in _dealt(lesson, list_words) if word not in missed))


def next_word(
    lesson: Lesson, settings: LessonSettings, list_words: Sequence[ListWord], roller: Roller
) -> None:
    """Deal the next word from the current list. After the summary, start the list again."""
    require_finished(lesson["round"])
    follow_list(lesson, list_words)
    if not (lesson["to_come"] or words_to_come(lesson, list_words)):
        restart(lesson)
    waiting = words_to_come(lesson, list_words)
    # None may be waiting, if the teacher has just removed the rest: then the summary is next.
    lesson["to_come"] = max(len(waiting) - 1, 0)
    if waiting:
        last = puzzle_of(lesson["round"]).word if lesson["round"] else ""
        word = roller.pick([word for word in waiting if word != last] or waiting)
        _start_round(lesson, settings, word, list_words)


def record_result(lesson: Lesson, round_: Round) -> Outcome:
    """Add a round to the summary if it has just ended, and return its outcome."""
    puzzle = puzzle_of(round_)
    if puzzle.outcome == "won":
        lesson["found"] += 1
    elif puzzle.outcome == "lost":
        lesson["missed"].append(puzzle.word)
    # Not before it is over, or a pupil could read the word in their backup.
    if puzzle.outcome and "dealt" in lesson:
        lesson["dealt"].append(puzzle.word)
    return puzzle.outcome


def progress(lesson: Lesson) -> tuple[int, int]:
    """Return the current word's number, and the total number of words."""
    number = lesson["found"] + len(lesson["missed"]) + in_play(lesson["round"])
    return number, number + lesson["to_come"]


def _spellings(list_words: Sequence[ListWord]) -> list[str]:
    return [list_word.word for list_word in list_words]


def _dealt(lesson: Lesson, list_words: Sequence[ListWord]) -> list[str]:
    """Return the dealt words that are still in the list, as they are written there."""
    if "dealt" in lesson:
        return list(respellings(lesson["dealt"], _spellings(list_words)).values())
    decks = lesson["decks"]
    return [
        list_word.word
        for list_word in list_words
        if (deck := decks.get(str(list_word.batch))) and is_dealt(deck, list_word.word)
    ]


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
