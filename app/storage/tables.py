"""The tables. Saves are JSON in text columns, because PostgreSQL's jsonb would reorder keys.

Times are whole seconds since 1970.
"""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()


def _owner(*, primary_key: bool = False) -> Column[str]:
    link = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", link, nullable=False, primary_key=primary_key, index=not primary_key)


players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("save", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("expires", BigInteger, nullable=False, index=True),
)

cookies = Table(
    "cookies",
    metadata,
    Column("hash", String(64), primary_key=True),
    _owner(),
    Column("renewed", BigInteger, nullable=False),
)

resting_heroes = Table(
    "resting_heroes",
    metadata,
    _owner(primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("save", Text, nullable=False),
)

# A merge brings its keys along, so a player may have several. Only their own has a salt.
keys = Table(
    "keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    _owner(),
    Column("salt", String(32), nullable=False),
)

# Saves that could not be read, exactly as they were found.
set_aside = Table(
    "set_aside",
    metadata,
    Column("id", String(32), primary_key=True),
    _owner(),
    Column("save", Text, nullable=False),
)

# One row: how many of the steps in migrations.py the tables have been through.
schema_version = Table("schema_version", metadata, Column("steps", Integer, nullable=False))
