"""Teachers' word lists: the words, how the class fared with each, and who may change them.

Whatever changes a list's words or counts first locks the list's own row, so thirty pupils and
their teacher cannot deadlock.
"""

import json
import time
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, tuple_, update

from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.words.codes import new_code
from app.rules.words.lessons import LessonSettings
from app.rules.words.spellings import respellings
from app.storage.class_pupils import ClassPupils
from app.storage.players import DAY, PRUNE_BATCH, now
from app.storage.sessions import PlayerSession, player_session
from app.storage.tables import drafts, editors, lists, words

LIST_DAYS = 366
MAX_LISTS = 200
MAX_DRAFTS = 20


class StoredKey(NamedTuple):
    """The salt and hash of a private key. The key cannot be worked out from these alone."""

    key_salt: str
    key_hash: str


class ClassList(NamedTuple):
    """A list, without its words."""

    code: str
    setup: LessonSettings
    stored_key: StoredKey
    clearings: int


class WordStats(NamedTuple):
    """A word, how often the class finished it, and how often they lost it."""

    word: str
    clue: str
    batch: int
    plays: int = 0
    misses: int = 0


class Draft(NamedTuple):
    """Text or a file that is waiting to be saved, and what the teacher has chosen for it."""

    id: str = ""
    text: str = ""
    upload: bytes | None = None
    choices: Mapping[str, Any] = MappingProxyType({})


class ClassLists:
    """The lists as one session sees them. Change them only while the session is locked."""

    def __init__(self, session: PlayerSession) -> None:
        self._session = session

    def find(self, code: str) -> ClassList | None:
        """Return the list with this code."""
        return next(iter(self._select(lists.c.code == code)), None)

    def editable(self, code: str = "") -> list[ClassList]:
        """Return the lists that this player may edit, latest used first, or just this code's."""
        mine = select(editors.c.code).where(editors.c.player == self._session.player)
        return self._select(lists.c.code.in_(mine.where(editors.c.code == code) if code else mine))

    def word_stats(self, code: str) -> list[WordStats]:
        """Return the words in the teacher's order."""
        query = (
            select(*words.c[WordStats._fields]).where(words.c.code == code).order_by(words.c.place)
        )
        with self._session.connection() as connection:
            return [WordStats(*row) for row in connection.execute(query)]

    def lock(self, code: str) -> bool:
        """Lock a list until the move ends, put off its expiry, and return whether it exists."""
        renewal = update(lists).where(lists.c.code == code, lists.c.expires >= now())
        with self._session.connection() as connection:
            return bool(connection.execute(renewal.values(expires=_new_expiry())).rowcount)

    def find_and_lock(self, code: str) -> ClassList | None:
        """Return the list with this code, locked until the move ends."""
        return self.find(code) if self.lock(code) else None

    def record_result(self, code: str, word: str, *, missed: bool) -> None:
        """Count one pupil's result in a locked list."""
        counts = {"plays": words.c.plays + 1, "misses": words.c.misses + int(missed)}
        change = update(words).where(words.c.code == code, words.c.word == word)
        with self._session.connection() as connection:
            connection.execute(change.values(counts))

    def clear_counts(self, code: str) -> None:
        """Reset the plays and misses of a locked list's words, and delete its pupils."""
        clearing = update(lists).where(lists.c.code == code).values(clearings=lists.c.clearings + 1)
        with self._session.connection() as connection:
            connection.execute(clearing)
            connection.execute(update(words).where(words.c.code == code).values(plays=0, misses=0))
        ClassPupils(self._session, code).clear()

    def add(self, setup: LessonSettings, key: StoredKey, roller: Roller, code: str = "") -> str:
        """Insert an empty list that this player may edit. Return its code: ``code``, if free."""
        if len(self.editable()) >= MAX_LISTS:
            raise Refusal(f"One browser can keep {MAX_LISTS} lists. Delete one to make room.")
        with self._session.connection() as connection:
            prune(connection, limit=PRUNE_BATCH)
            code = _unused_code(connection, roller, code)
            row = {"code": code, **setup._asdict(), **key._asdict(), "expires": _new_expiry()}
            connection.execute(insert(lists), row)
            connection.execute(insert(editors), {"code": code, "player": self._session.player})
        return code

    def update_settings(self, code: str, setup: LessonSettings) -> None:
        """Change a list's settings."""
        with self._session.connection() as connection:
            connection.execute(update(lists).where(lists.c.code == code), setup._asdict())

    def set_words(self, code: str, entries: Iterable[tuple[str, str]]) -> None:
        """Replace the words. Those that stay keep their results, whatever their capitals."""
        old, clues = {stats.word: stats for stats in self.word_stats(code)}, dict(entries)
        spellings = respellings(old, clues)
        kept = {new_word: old[word] for word, new_word in spellings.items()}
        batch = max([now(), *(stats.batch + 1 for stats in old.values())])
        rows = []
        for place, (word, clue) in enumerate(clues.items()):
            stats = kept.get(word, WordStats(word, clue, batch))._replace(word=word, clue=clue)
            rows.append({"code": code, "place": place, **stats._asdict()})
        with self._session.connection() as connection:
            connection.execute(delete(words).where(words.c.code == code))
            connection.execute(insert(words), rows)
        ClassPupils(self._session, code).follow_words(list(old), list(clues), spellings)

    def remove(self, code: str) -> None:
        """Delete a list."""
        with self._session.connection() as connection:
            connection.execute(delete(lists).where(lists.c.code == code))

    def add_editor(self, key_hash: str) -> str:
        """Let this player edit the list that a private key opens, and return its code."""
        found = self._select(lists.c.key_hash == key_hash)
        if not (found and self.lock(code := found[0].code)):
            reason = "That key opens no list. It may be cut short, replaced or out of date."
            raise Refusal(reason, "key")
        if not self.editable(code):
            with self._session.connection() as connection:
                connection.execute(insert(editors), {"code": code, "player": self._session.player})
        return code

    def count_editors(self, code: str) -> int:
        """Count the players who may edit a list."""
        query = select(editors.c.player).where(editors.c.code == code)
        with self._session.connection() as connection:
            return len(connection.execute(query).all())

    def remove_editor(self, code: str) -> None:
        """Stop this player from editing a list, and delete their drafts of it."""
        own = editors.c.player == self._session.player
        with self._session.connection() as connection:
            connection.execute(delete(editors).where(own, editors.c.code == code))
            connection.execute(delete(drafts).where(self._own_drafts(), drafts.c.code == code))

    def replace_stored_key(self, code: str, key: StoredKey) -> None:
        """Replace the private key, and remove every other editor."""
        others = editors.c.player != self._session.player
        with self._session.connection() as connection:
            connection.execute(update(lists).where(lists.c.code == code), key._asdict())
            connection.execute(delete(editors).where(editors.c.code == code, others))

    def draft(self, code: str, draft_id: str | None) -> Draft:
        """Return one of a list's drafts, or with no id its latest. One that has gone is empty."""
        query = select(drafts).where(self._own_drafts(), drafts.c.code == code)
        if draft_id is not None:
            query = query.where(_draft_has_id(draft_id))
        with self._session.connection() as connection:
            row = connection.execute(query.order_by(drafts.c.id.desc()).limit(1)).first()
        return Draft(row.id, row.text, row.upload, json.loads(row.choices)) if row else Draft()

    def add_draft(
        self, code: str, text: str, upload: bytes | None, choices: Mapping[str, Any]
    ) -> str:
        """Store a draft for a day, and return its id. The oldest make room."""
        draft_id = f"{time.time_ns():016x}"
        draft = {"id": draft_id, "text": text, "upload": upload, "choices": json.dumps({**choices})}
        row = {"player": self._session.player, "code": code, "expires": now() + DAY}
        own = self._own_drafts()
        latest = select(drafts.c.id).where(own).order_by(drafts.c.id.desc()).limit(MAX_DRAFTS)
        with self._session.connection() as connection:
            connection.execute(insert(drafts), row | draft)
            connection.execute(delete(drafts).where(own, drafts.c.id.not_in(latest)))
            _prune_drafts(connection, limit=PRUNE_BATCH)
        return draft_id

    def update_draft(self, code: str, draft_id: str, choices: Mapping[str, Any]) -> bool:
        """Replace a draft's choices, and return whether it is still there."""
        found = update(drafts).where(
            self._own_drafts(), drafts.c.code == code, _draft_has_id(draft_id)
        )
        with self._session.connection() as connection:
            return bool(connection.execute(found.values(choices=json.dumps(choices))).rowcount)

    def remove_draft(self, draft_id: str) -> None:
        """Delete a draft, if it is still there."""
        with self._session.connection() as connection:
            connection.execute(delete(drafts).where(self._own_drafts(), _draft_has_id(draft_id)))

    def _own_drafts(self) -> ColumnElement[bool]:
        return drafts.c.player == self._session.player

    def _select(self, condition: ColumnElement[bool]) -> list[ClassList]:
        query = (
            select(lists)
            .where(condition, lists.c.expires >= now())
            .order_by(lists.c.expires.desc())
        )
        with self._session.connection() as connection:
            rows = connection.execute(query).all()
        return [
            ClassList(
                row.code,
                LessonSettings(*(getattr(row, name) for name in LessonSettings._fields)),
                StoredKey(row.key_salt, row.key_hash),
                row.clearings,
            )
            for row in rows
        ]


def class_lists() -> ClassLists:
    """Return the lists as this request's player sees them."""
    return ClassLists(player_session())


def prune(connection: Connection, limit: int) -> int:
    """Delete some expired lists and drafts, and return the number of lists."""
    _prune_drafts(connection, limit)
    expired = select(lists.c.code).where(lists.c.expires < now()).limit(limit)
    unlocked = expired.with_for_update(skip_locked=True)
    return connection.execute(delete(lists).where(lists.c.code.in_(unlocked))).rowcount


def _draft_has_id(draft_id: str) -> ColumnElement[bool]:
    # PostgreSQL cannot compare every text, such as one with a NUL.
    return drafts.c.id == (draft_id if draft_id.isalnum() else "")


def _prune_drafts(connection: Connection, limit: int) -> None:
    key = drafts.c["player", "code", "id"]
    expired = select(*key).where(drafts.c.expires < now()).limit(limit)
    unlocked = expired.with_for_update(skip_locked=True)
    connection.execute(delete(drafts).where(tuple_(*key).in_(unlocked)))


def _unused_code(connection: Connection, roller: Roller, wanted: str) -> str:
    code = wanted or new_code(roller)
    while connection.scalar(select(lists.c.code).where(lists.c.code == code)):
        code = new_code(roller)
    return code


def _new_expiry() -> int:
    return now() + LIST_DAYS * DAY
