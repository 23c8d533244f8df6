"""The pupils who gave their name to a class list. Change them only while the list is locked."""

import secrets
from collections.abc import Mapping, Sequence

from sqlalchemy import ColumnElement, delete, insert, select, update

from app.rules.words.homework import Pupil, in_register_order, marks_for
from app.storage.sessions import PlayerSession
from app.storage.tables import pupils


class ClassPupils:
    """One list's named pupils."""

    def __init__(self, session: PlayerSession, code: str) -> None:
        self._session = session
        self._code = code
        self._of_list = pupils.c.code == code

    def all(self) -> list[Pupil]:
        """Return every pupil, in the order of a register."""
        return in_register_order(self._select())

    def find(self, pupil_id: str) -> Pupil | None:
        """Return a pupil, unless they have been cleared or forgotten."""
        return next(iter(self._select(pupils.c.id == pupil_id)), None) if pupil_id else None

    def add(self, name: str, words: Sequence[str]) -> Pupil:
        """Insert a pupil who has tried none of the words, and who is forgotten with this player."""
        pupil = Pupil(secrets.token_hex(8), name, marks_for(words, {}))
        row = {"code": self._code, "player": self._session.player, **pupil._asdict()}
        with self._session.connection() as connection:
            connection.execute(insert(pupils), row)
        return pupil

    def save(self, pupil: Pupil) -> None:
        """Store a pupil's marks."""
        change = update(pupils).where(self._of_list, pupils.c.id == pupil.id)
        with self._session.connection() as connection:
            connection.execute(change, {"marks": pupil.marks})

    def follow_words(self, old: Sequence[str], new: Sequence[str], now: Mapping[str, str]) -> None:
        """Move everyone's marks to an edited list. ``now`` has the spelling of each word kept."""
        for pupil in self._select():
            kept = {now[word]: found for word, found in pupil.results(old).items() if word in now}
            self.save(pupil._replace(marks=marks_for(new, kept)))

    def clear(self) -> None:
        """Delete every pupil."""
        with self._session.connection() as connection:
            connection.execute(delete(pupils).where(self._of_list))

    def _select(self, *conditions: ColumnElement[bool]) -> list[Pupil]:
        query = select(*pupils.c[Pupil._fields]).where(self._of_list, *conditions)
        with self._session.connection() as connection:
            return [Pupil(*row) for row in connection.execute(query)]
