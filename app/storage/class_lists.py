"""Teachers' word lists: the words, how the class fared with each, and who may change them.

Whatever changes a list's words or counts first takes the list's own row, so thirty pupils and
their teacher queue in one order and cannot deadlock.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Integer,
    String,
    Table,
    Text,
    delete,
    insert,
    select,
    tuple_,
    update,
)

from app.rules.core.dice import Roller
from app.rules.core.refusal import Refusal
from app.rules.words.codes import CODE_LENGTH, new_code
from app.rules.words.lessons import LessonSettings
from app.storage.players import DAY, SWEEP, now
from app.storage.sessions import PlayerSession
from app.storage.tables import metadata

LIST_DAYS = 366
MAX_LISTS = 200


def _key_to(target: str, name: str, *, index: bool = False) -> Column[str]:
    return Column(name, ForeignKey(target, ondelete="CASCADE"), primary_key=True, index=index)


lists = Table(
    "class_lists",
    metadata,
    Column("code", String(CODE_LENGTH), primary_key=True),
    Column("title", Text, nullable=False),
    Column("game", String(16), nullable=False),
    Column("lives", Integer, nullable=False),
    Column("free_repeats", Boolean, nullable=False),
    Column("clues_shown", Boolean, nullable=False),
    Column("key_salt", String(32), nullable=False),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("expires", BigInteger, nullable=False, index=True),
)

words = Table(
    "class_words",
    metadata,
    _key_to("class_lists.code", "code"),
    Column("word", Text, primary_key=True),
    Column("clue", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Column("batch", BigInteger, nullable=False),
    Column("plays", Integer, nullable=False),
    Column("misses", Integer, nullable=False),
)

keepers = Table(
    "class_keepers",
    metadata,
    _key_to("players.id", "player"),
    _key_to("class_lists.code", "code", index=True),
)

# What a teacher has pasted or uploaded, between the form and its preview. A new list's code is "".
drafts = Table(
    "class_drafts",
    metadata,
    _key_to("players.id", "player"),
    Column("code", String(CODE_LENGTH), primary_key=True),
    Column("text", Text, nullable=False),
    Column("expires", BigInteger, nullable=False, index=True),
)


class StoredKey(NamedTuple):
    """What is stored of a private key: neither half gives the key."""

    key_salt: str
    key_hash: str


class ClassList(NamedTuple):
    """A list, without its words."""

    code: str
    setup: LessonSettings
    lock: StoredKey


class WordStats(NamedTuple):
    """A word, how often the class finished it, and how often they lost it."""

    word: str
    clue: str
    batch: int
    plays: int = 0
    misses: int = 0


class ClassLists:
    """The lists as one session sees them. Change them only while the session is locked."""

    def __init__(self, session: PlayerSession) -> None:
        self._session = session

    def find(self, code: str) -> ClassList | None:
        """Give the list with this code."""
        return next(iter(self._select(lists.c.code == code)), None)

    def kept(self, code: str = "") -> list[ClassList]:
        """List what this player may edit, the latest used first; or only the one with this code."""
        mine = select(keepers.c.code).where(keepers.c.player == self._session.player)
        return self._select(lists.c.code.in_(mine.where(keepers.c.code == code) if code else mine))

    def word_stats(self, code: str) -> list[WordStats]:
        """List the words in the teacher's order."""
        query = (
            select(*words.c[WordStats._fields]).where(words.c.code == code).order_by(words.c.place)
        )
        with self._session.connection() as connection:
            return [WordStats(*row) for row in connection.execute(query)]

    def use(self, code: str) -> bool:
        """Hold a list until the move ends and give it another year; say whether it is there."""
        renewal = update(lists).where(lists.c.code == code, lists.c.expires >= now())
        with self._session.connection() as connection:
            return bool(connection.execute(renewal.values(expires=_in_a_year())).rowcount)

    def count(self, code: str, word: str, *, missed: bool) -> None:
        """Count one pupil's result, unless the word has since left the list."""
        counts = {"plays": words.c.plays + 1, "misses": words.c.misses + int(missed)}
        self._change_counts(code, counts, words.c.word == word)

    def clear_counts(self, code: str) -> None:
        """Forget how the class has fared."""
        self._change_counts(code, {"plays": 0, "misses": 0})

    def add(self, setup: LessonSettings, lock: StoredKey, roller: Roller) -> str:
        """Store a list with no words yet, kept by this player, and give its code."""
        if len(self.kept()) >= MAX_LISTS:
            raise Refusal(f"One browser can keep {MAX_LISTS} lists. Delete one to make room.")
        with self._session.connection() as connection:
            prune(connection, most=SWEEP)
            code = _unused_code(connection, roller)
            row = {"code": code, **setup._asdict(), **lock._asdict(), "expires": _in_a_year()}
            connection.execute(insert(lists), row)
            connection.execute(insert(keepers), {"code": code, "player": self._session.player})
        return code

    def set_up(self, code: str, setup: LessonSettings) -> None:
        """Change the teacher's choices."""
        with self._session.connection() as connection:
            connection.execute(update(lists).where(lists.c.code == code), setup._asdict())

    def set_words(self, code: str, entries: Iterable[tuple[str, str]]) -> None:
        """Replace the words, keeping the counts of those that stay."""
        old = {tally.word.casefold(): tally for tally in self.word_stats(code)}
        batch = max([now(), *(tally.batch + 1 for tally in old.values())])
        rows = []
        for place, (word, clue) in enumerate(entries):
            tally = old.get(word.casefold(), WordStats(word, clue, batch))._replace(
                word=word, clue=clue
            )
            rows.append({"code": code, "place": place, **tally._asdict()})
        with self._session.connection() as connection:
            connection.execute(delete(words).where(words.c.code == code))
            connection.execute(insert(words), rows)

    def remove(self, code: str) -> None:
        """Delete a list for good."""
        with self._session.connection() as connection:
            connection.execute(delete(lists).where(lists.c.code == code))

    def unlock(self, key_hash: str) -> str:
        """Let this player keep the list that a private key opens, and give its code."""
        found = self._select(lists.c.key_hash == key_hash)
        if not (found and self.use(code := found[0].code)):
            reason = "That key opens no list. It may be cut short, replaced or out of date."
            raise Refusal(reason, "key")
        if not self.kept(code):
            with self._session.connection() as connection:
                connection.execute(insert(keepers), {"code": code, "player": self._session.player})
        return code

    def replace_stored_key(self, code: str, lock: StoredKey) -> None:
        """Replace the private key, and shut out every other player who used the old one."""
        others = keepers.c.player != self._session.player
        with self._session.connection() as connection:
            connection.execute(update(lists).where(lists.c.code == code), lock._asdict())
            connection.execute(delete(keepers).where(keepers.c.code == code, others))

    def draft(self, code: str) -> str:
        """Give the text that is waiting to be previewed, if there is any."""
        with self._session.connection() as connection:
            return connection.scalar(select(drafts.c.text).where(self._my_draft(code))) or ""

    def set_draft(self, code: str, text: str) -> None:
        """Keep text for a day to be previewed, or with no text, drop the draft."""
        row = {"player": self._session.player, "code": code, "text": text, "expires": now() + DAY}
        with self._session.connection() as connection:
            connection.execute(delete(drafts).where(self._my_draft(code)))
            if text:
                connection.execute(insert(drafts), row)
            _prune_drafts(connection, most=SWEEP)

    def _my_draft(self, code: str) -> ColumnElement[bool]:
        return (drafts.c.player == self._session.player) & (drafts.c.code == code)

    def _change_counts(
        self, code: str, counts: Mapping[str, object], *tests: ColumnElement[bool]
    ) -> None:
        if self.use(code):
            with self._session.connection() as connection:
                connection.execute(update(words).where(words.c.code == code, *tests).values(counts))

    def _select(self, test: ColumnElement[bool]) -> list[ClassList]:
        query = select(lists).where(test, lists.c.expires >= now()).order_by(lists.c.expires.desc())
        with self._session.connection() as connection:
            rows = connection.execute(query).all()
        return [
            ClassList(
                row.code,
                LessonSettings(row.title, row.game, row.lives, row.free_repeats, row.clues_shown),
                StoredKey(row.key_salt, row.key_hash),
            )
            for row in rows
        ]


def prune(connection: Connection, most: int | None = None) -> int:
    """Remove expired lists and drafts, and count the lists."""
    _prune_drafts(connection, most)
    expired = select(lists.c.code).where(lists.c.expires < now()).limit(most)
    unheld = expired.with_for_update(skip_locked=True)
    return connection.execute(delete(lists).where(lists.c.code.in_(unheld))).rowcount


def _prune_drafts(connection: Connection, most: int | None) -> None:
    key = drafts.c["player", "code"]
    expired = select(*key).where(drafts.c.expires < now()).limit(most)
    unheld = expired.with_for_update(skip_locked=True)
    connection.execute(delete(drafts).where(tuple_(*key).in_(unheld)))


def _unused_code(connection: Connection, roller: Roller) -> str:
    code = new_code(roller)
    while connection.scalar(select(lists.c.code).where(lists.c.code == code)):
        code = new_code(roller)
    return code


def _in_a_year() -> int:
    return now() + LIST_DAYS * DAY
