"""What a teacher learns from a lesson: each pupil's first try at each word.

A name stands for one pupil in a list. Whoever gives a name that is taken either says that it is
theirs, and carries on, or chooses another.
"""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from app.rules.core.refusal import Refusal
from app.rules.core.translation import N_
from app.rules.words.lessons import Lesson, restart

MAX_PUPILS = 200
MAX_NICKNAME_LENGTH = 30
FOUND, MISSED, UNPLAYED = MARKS = ("+", "-", ".")


class Pupil(NamedTuple):
    """A pupil who gave a name. ``marks`` has a character for each word, in the list's order."""

    id: str
    name: str
    marks: str

    @property
    def found(self) -> int:
        """Count the words found at the first try."""
        return self.marks.count(FOUND)

    @property
    def played(self) -> int:
        """Count the words that have been tried."""
        return len(self.marks) - self.marks.count(UNPLAYED)

    @property
    def finished(self) -> bool:
        """Return whether every word has been tried."""
        return UNPLAYED not in self.marks

    def results(self, words: Iterable[str]) -> dict[str, bool]:
        """Return whether each of the list's words that has been tried was found."""
        # Not strict: a page reads the words and the pupils without a lock.
        marked = zip(words, self.marks, strict=False)
        return {word: mark == FOUND for word, mark in marked if mark != UNPLAYED}

    def missed(self, words: Iterable[str]) -> list[str]:
        """Return the list's words that were missed at the first try."""
        return [word for word, found in self.results(words).items() if not found]

    def with_results(self, words: Sequence[str], results: Mapping[str, bool]) -> "Pupil":
        """Add results. A word that has one already keeps it."""
        return self._replace(marks=marks_for(words, {**results, **self.results(words)}))


def marks_for(words: Iterable[str], results: Mapping[str, bool]) -> str:
    """Return a pupil's marks, from whether each word that they tried was found.

    >>> marks_for(["otter", "heron", "vole"], {"vole": True, "otter": False})
    '-.+'
    """
    return "".join({True: FOUND, False: MISSED, None: UNPLAYED}[results.get(w)] for w in words)


def name_key(name: str) -> str:
    """Return what two names share if they are the same name."""
    return unicodedata.normalize("NFKC", name).casefold()


def in_register_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Sort seat numbers by their value, and then nicknames."""

    def place(pupil: Pupil) -> tuple[bool, int, str]:
        is_seat = pupil.name.isdecimal()
        return not is_seat, int(pupil.name) if is_seat else 0, name_key(pupil.name)

    return sorted(pupils, key=place)


def find_pupil(pupils: Sequence[Pupil], name: str, *, returning: bool) -> Pupil | None:
    """Return the pupil who is coming back, or None for a new one. Refuse a name that won't do."""
    if not name:
        raise Refusal(N_("Type a nickname or a seat number first."), "nickname")
    if len(name) > MAX_NICKNAME_LENGTH:
        reason = N_("Keep it to %(limit)d characters.")
        raise Refusal(reason, "nickname", limit=MAX_NICKNAME_LENGTH)
    known = next((pupil for pupil in pupils if name_key(pupil.name) == name_key(name)), None)
    if known and not returning:
        reason = N_("Someone has already played as %(name)s. If not you, choose another name.")
        raise Refusal(reason, "nickname", [name], name=name)
    if not known and len(pupils) >= MAX_PUPILS:
        reason = N_("This list is full, with %(limit)d pupils. Tell your teacher.")
        raise Refusal(reason, "nickname", limit=MAX_PUPILS)
    return known


def carry_on_as(lesson: Lesson, pupil: Pupil, words: Sequence[str]) -> None:
    """Make the lesson this pupil's, with only the words that they have not tried to come."""
    lesson["pupil"], lesson["results"] = pupil.id, pupil.results(words)
    restart(lesson, keeping=() if pupil.finished else lesson["results"])
    if not pupil.finished:
        lesson["found"], lesson["missed"] = pupil.found, pupil.missed(words)


def follow_clearings(lesson: Lesson, clearings: int) -> None:
    """Let every word count again, if the teacher has cleared the counts since the last one."""
    if lesson.get("clearings", 0) != clearings:
        lesson["clearings"], lesson["results"] = clearings, {}


def note_try(lesson: Lesson, word: str, *, found: bool) -> bool:
    """Remember a word's first result in this browser, and return whether this was it."""
    results = lesson.setdefault("results", {})
    is_first = word not in results
    results.setdefault(word, found)
    return is_first
