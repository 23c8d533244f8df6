"""Class lists as a backup holds them."""

from collections.abc import Iterable, Iterator

from itsdangerous import BadSignature, Signer
from msgspec.structs import asdict
from sqlalchemy import insert, update

from app.formats.backup import SavedList, SavedPupil, SavedWord
from app.rules.core.roller import Roller
from app.rules.words.lessons import LessonSettings
from app.storage.class_lists import ClassLists, StoredKey
from app.storage.class_pupils import ClassPupils
from app.storage.sessions import PlayerSession
from app.storage.tables import lists, pupils, words


class ListBackups:
    """One player's lists. Restore them only while the session holds the global lock.

    A restored list gets its code back, if that is free, so that pupils' links work again. Codes
    are signed, or an edited backup could probe for other lists, or take over a deleted one's class.
    """

    def __init__(self, session: PlayerSession, secret: str | bytes) -> None:
        self._session = session
        self._lists = ClassLists(session)
        self._signer = Signer(secret, salt="class code")

    def saved(self) -> Iterator[SavedList]:
        """Yield each list that the player may edit, in an order that playing does not change."""
        for found in sorted(self._lists.editable(), key=lambda found: found.code):
            yield SavedList(
                signed_code=self._signer.sign(found.code).decode(),
                **found.setup._asdict(),
                words=[SavedWord(*stats) for stats in self._lists.word_stats(found.code)],
                pupils=[SavedPupil(*one) for one in ClassPupils(self._session, found.code).all()],
                clearings=found.clearings,
            )

    def missing(self, backup: Iterable[SavedList]) -> list[SavedList]:
        """Return the lists that the player does not have with the same settings and words."""
        wanted = list(backup)
        for present in self.saved() if wanted else ():
            lesson = _lesson_of(present)
            if twin := next((saved for saved in wanted if _lesson_of(saved) == lesson), None):
                wanted.remove(twin)
        return wanted

    def restore(self, saved: SavedList, key: StoredKey, roller: Roller) -> bool:
        """Add a list, and return whether it has its old code."""
        old_code = self._code_of(saved)
        code = self._lists.add(_settings_of(saved), key, roller, old_code)
        rows = [
            {"code": code, "place": place, **asdict(word)} for place, word in enumerate(saved.words)
        ]
        with self._session.connection() as connection:
            connection.execute(insert(words), rows)
            restored = update(lists).where(lists.c.code == code)
            connection.execute(restored, {"clearings": saved.clearings})
            for pupil in saved.pupils:
                connection.execute(insert(pupils), {"code": code, **asdict(pupil)})
        return code == old_code

    def _code_of(self, saved: SavedList) -> str:
        try:
            return self._signer.unsign(saved.signed_code).decode()
        except BadSignature:
            return ""


def _settings_of(saved: SavedList) -> LessonSettings:
    return LessonSettings(*(getattr(saved, name) for name in LessonSettings._fields))


def _lesson_of(saved: SavedList) -> object:
    return _settings_of(saved), [(word.word, word.clue) for word in saved.words]
