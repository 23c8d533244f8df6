"""The tables as they are today. Every change needs a revision in ``migrations/versions``.

Saves are JSON in text columns, because PostgreSQL's jsonb would reorder keys. Times are whole
seconds since 1970.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
    inspect,
    text,
)

from app.rules.words.codes import CODE_LENGTH

REVISION = "0007"  # the latest

metadata = MetaData()


def are_current(connection: Connection) -> bool:
    """Return whether a database has these very tables."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    return bool(connection.scalar(text("SELECT version_num FROM alembic_version")) == REVISION)


def _player(*, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", owner, nullable=False, primary_key=primary_key, index=not primary_key)


def _list_code(*, index: bool = False) -> Column[str]:
    parent = ForeignKey("class_lists.code", ondelete="CASCADE")
    return Column("code", parent, primary_key=True, index=index)


players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    # The session without its hero.
    Column("session", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("expires", BigInteger, nullable=False, index=True),
    # Not a foreign key, since the two tables would then depend on each other.
    Column("current_hero", String(16)),
)

heroes = Table(
    "heroes",
    metadata,
    Column("id", String(16), primary_key=True),
    _player(),
    Column("revision", Integer, nullable=False),
    # These four are derived from the save, so that heroes can be listed without parsing it.
    Column("joined", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("class_name", Text, nullable=False),
    Column("can_spar", Boolean, nullable=False),
    Column("save", Text, nullable=False),
)

# A player with no rows of their own has no row here.
own_content = Table(
    "own_content",
    metadata,
    _player(primary_key=True),
    Column("digest", String(64), nullable=False),
    Column("save", Text, nullable=False),
)

cookies = Table(
    "cookies",
    metadata,
    Column("hash", String(64), primary_key=True),
    _player(),
    Column("renewed", BigInteger, nullable=False),
)

# A merge brings its keys along, so a player may have several. Only their own has a salt.
keys = Table(
    "keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    _player(),
    Column("salt", String(32), nullable=False),
)

# Saves that could not be read, exactly as they were found.
damaged_saves = Table(
    "damaged_saves",
    metadata,
    Column("id", String(32), primary_key=True),
    _player(),
    Column("save", Text, nullable=False),
)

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
    Column("language", String(16), nullable=False, server_default=""),
    Column("accents", Boolean, nullable=False, server_default=false()),
    Column("small_letters", Boolean, nullable=False, server_default=false()),
    Column("page_language", String(16), nullable=False, server_default="en"),
    Column("asks_name", Boolean, nullable=False, server_default=false()),
    Column("spoken_clue", Boolean, nullable=False, server_default=false()),
    # How often the counts have been cleared. When it changes, a pupil's words count anew.
    Column("clearings", Integer, nullable=False, server_default="0"),
)

words = Table(
    "class_words",
    metadata,
    _list_code(),
    Column("word", Text, primary_key=True),
    Column("clue", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Column("batch", BigInteger, nullable=False),
    Column("plays", Integer, nullable=False),
    Column("misses", Integer, nullable=False),
)

pupils = Table(
    "class_pupils",
    metadata,
    _list_code(),
    Column("id", String(16), primary_key=True),
    # Who first gave the name, so that it is forgotten with them. A restored pupil has nobody.
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), index=True),
    Column("name", Text, nullable=False),
    # A character for each word, in the list's order. See rules/words/homework.py.
    Column("marks", Text, nullable=False),
)

editors = Table("class_editors", metadata, _player(primary_key=True), _list_code(index=True))

# What a teacher has pasted or uploaded, between the form and its preview. A new list's code is "".
drafts = Table(
    "class_list_drafts",
    metadata,
    _player(primary_key=True),
    Column("code", String(CODE_LENGTH), primary_key=True),
    # The time at which it was made, so that ids sort by age.
    Column("id", String(16), primary_key=True),
    Column("text", Text, nullable=False),
    Column("upload", LargeBinary),
    Column("choices", Text, nullable=False, server_default="{}"),
    Column("expires", BigInteger, nullable=False, index=True),
)

# The token is stored as it is, since it opens nothing that a copy of the database does not hold.
shares = Table(
    "shares",
    metadata,
    Column("token", String(32), primary_key=True),
    Column("hero", ForeignKey("heroes.id", ondelete="CASCADE"), nullable=False, unique=True),
)

# The player is the game master.
parties = Table(
    "parties",
    metadata,
    Column("code", String(CODE_LENGTH), primary_key=True),
    _player(),
    Column("name", Text, nullable=False),
)

# A row outlives its hero's membership, with no hero, so that the party can say who has left.
members = Table(
    "party_members",
    metadata,
    Column("code", ForeignKey("parties.code", ondelete="CASCADE"), primary_key=True),
    # The time at which they joined, so that ids sort by age.
    Column("id", String(16), primary_key=True),
    # It may name a hero who has gone. A foreign key that cleared it would need the UPDATE right,
    # which `prune` must do without.
    Column("hero", String(16), index=True),
    Column("name", Text, nullable=False),
    # Why there is no hero, if there is none.
    Column("departure", String(16), nullable=False),
)

# A set-up in the lab, with copies of its heroes and own monsters.
lab_links = Table(
    "lab_links",
    metadata,
    Column("token", String(32), primary_key=True),
    _player(),
    Column("made", BigInteger, nullable=False),
    Column("title", Text, nullable=False),
    Column("save", Text, nullable=False),
)
