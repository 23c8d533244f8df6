"""Stop an older page from undoing a change that was made to its list since.

A version is a hash of what the page showed. The words and the settings each have their own,
since they are edited on different pages.
"""

from collections.abc import Iterable, Mapping

from wtforms import Field

from app.rules.words.lessons import LessonSettings
from app.storage.players import hashed
from app.web.moves import StaleForm

Entries = Iterable[tuple[str, str]]


def words_version(entries: Entries) -> str:
    """Return the version of a list's words and clues."""
    return _version([tuple(entry) for entry in entries])


def settings_version(setup: LessonSettings) -> str:
    """Return the version of a list's settings."""
    return _version(tuple(setup))


def layout_version(choices: Mapping[str, object]) -> str:
    """Return the version of the choices by which a preview read its list."""
    return _version(choices)


def words_conflict(field: Field, stored: Entries, sent: Entries) -> str:
    """Return a warning if the words have changed since the form was made, or else ""."""
    if not _is_stale(field, words_version(stored), words_version(sent)):
        return ""
    return "The words were changed on another page since you opened them."


def settings_conflict(field: Field, stored: LessonSettings, sent: LessonSettings) -> str:
    """Return a warning if the settings have changed since the form was made, or else ""."""
    if not _is_stale(field, settings_version(stored), settings_version(sent)):
        return ""
    now = [
        f"“{stored.title}”" if stored.title else "no title",
        stored.game.capitalize(),
        f"{stored.lives} lives",
        *(["free repeats"] if stored.free_repeats else []),
        *(["clues shown"] if stored.clues_shown else []),
        *(["nicknames asked for"] if stored.asks_name else []),
        *(["accents count"] if stored.accents else []),
        *(["spoken clues"] if stored.spoken_clue else []),
        *(["small letters"] if stored.small_letters else []),
    ]
    return f"The settings were changed on another page, to: {', '.join(now)}."


def refuse_conflicts(*warnings: str) -> None:
    """Raise StaleForm if any of the warnings has something to say."""
    if text := " ".join(filter(None, warnings)):
        raise StaleForm(f"{text} Nothing was saved. Yours are below: save again to use them.")


def _is_stale(field: Field, stored: str, sent: str) -> bool:
    """Check a version field, and bring it up to date so that the warned teacher can save."""
    shown, field.data = field.data, stored
    # Saving what is already there, as a double click does, undoes nothing.
    return bool(shown) and stored not in (shown, sent)


def _version(contents: object) -> str:
    return hashed(repr(contents))[:16]
