"""What passes from a pupil's lesson to the teacher's counts and register."""

from typing import NamedTuple

from app.rules.words import homework, lessons
from app.rules.words.homework import Pupil
from app.rules.words.lessons import Lesson
from app.rules.words.spellings import respellings
from app.storage.class_lists import ClassList, class_lists
from app.storage.class_pupils import ClassPupils
from app.storage.sessions import player_session


class Outlook(NamedTuple):
    """What a pupil can do once a word is over, going by the list as it is now."""

    closed: bool = False
    to_come: int = 0
    can_retry: bool = False
    needs_name: bool = False
    name: str = ""
    is_trial: bool = False


def outlook_of(lesson: Lesson, code: str) -> Outlook:
    """Look up what lies ahead of a pupil."""
    if not (found := class_lists().find(code)):
        return Outlook(closed=True)
    list_words, pupil = class_lists().word_stats(code), _pupil_of(lesson, found)
    return Outlook(
        to_come=len(lessons.words_to_come(lesson, list_words)),
        can_retry=bool(lessons.words_to_retry(lesson, list_words)),
        needs_name=needs_name(lesson, found),
        name=pupil.name if pupil else "",
        is_trial=is_trial(code),
    )


def is_trial(code: str) -> bool:
    """Return whether the player is the list's teacher, whose play is not counted."""
    return bool(class_lists().editable(code))


def needs_name(lesson: Lesson, found: ClassList) -> bool:
    """Return whether the pupil must give a name before their next word."""
    return found.setup.asks_name and not (_pupil_of(lesson, found) or is_trial(found.code))


def give_name(lesson: Lesson, code: str, name: str, *, returning: bool) -> None:
    """Put a pupil on a locked list's register, with what they played before they were asked."""
    register, words = _pupils(code), _words(code)
    pupil = homework.find_pupil(register.all(), name, returning=returning)
    pupil = (pupil or register.add(name, words)).with_results(words, lesson.get("results", {}))
    register.save(pupil)
    homework.carry_on_as(lesson, pupil, words)


def report(lesson: Lesson, code: str, word: str, *, found: bool) -> None:
    """Count a word that has just ended, if this was a pupil's first try and it is still listed."""
    if is_trial(code) or not (class_list := class_lists().find_and_lock(code)):
        return
    homework.follow_clearings(lesson, class_list.clearings)
    is_first = homework.note_try(lesson, word, found=found)
    words = _words(code)
    if not (listed := respellings([word], words).get(word)):
        return
    if pupil := _pupil_of(lesson, class_list):
        # The register decides, since it also knows what they played on other devices.
        is_first = listed not in pupil.results(words)
        _pupils(code).save(pupil.with_results(words, {listed: found}))
    if is_first:
        class_lists().record_result(code, listed, missed=not found)


def _pupil_of(lesson: Lesson, found: ClassList) -> Pupil | None:
    """Return the pupil whose lesson this is, for as long as the teacher asks for names."""
    return _pupils(found.code).find(lesson.get("pupil", "")) if found.setup.asks_name else None


def _pupils(code: str) -> ClassPupils:
    return ClassPupils(player_session(), code)


def _words(code: str) -> list[str]:
    return [stats.word for stats in class_lists().word_stats(code)]
