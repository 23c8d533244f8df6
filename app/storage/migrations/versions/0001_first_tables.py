"""Create the tables of the first release."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    # The first release made these tables itself, without Alembic.
    if sa.inspect(op.get_bind()).has_table("schema_version"):
        return
    op.create_table("schema_version", sa.Column("steps", sa.Integer, nullable=False))
    _create_player_tables()
    _create_class_tables()


def _create_player_tables() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("save", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "cookies",
        sa.Column("hash", sa.String(64), primary_key=True),
        _player(),
        sa.Column("renewed", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "resting_heroes",
        _player(primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("save", sa.Text, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("hash", sa.String(64), primary_key=True),
        _player(),
        sa.Column("salt", sa.String(32), nullable=False),
    )
    op.create_table(
        "set_aside",
        sa.Column("id", sa.String(32), primary_key=True),
        _player(),
        sa.Column("save", sa.Text, nullable=False),
    )


def _create_class_tables() -> None:
    op.create_table(
        "class_lists",
        sa.Column("code", sa.String(6), primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("game", sa.String(16), nullable=False),
        sa.Column("lives", sa.Integer, nullable=False),
        sa.Column("free_repeats", sa.Boolean, nullable=False),
        sa.Column("clues_shown", sa.Boolean, nullable=False),
        sa.Column("key_salt", sa.String(32), nullable=False),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("expires", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "class_words",
        _list_code(),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("clue", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("batch", sa.BigInteger, nullable=False),
        sa.Column("plays", sa.Integer, nullable=False),
        sa.Column("misses", sa.Integer, nullable=False),
    )
    op.create_table("class_keepers", _player(primary_key=True), _list_code(index=True))
    op.create_table(
        "class_drafts",
        _player(primary_key=True),
        sa.Column("code", sa.String(6), primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False, index=True),
    )


def _player(*, primary_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(
        "player",
        sa.String(32),
        owner,
        nullable=False,
        primary_key=primary_key,
        index=not primary_key,
    )


def _list_code(*, index: bool = False) -> sa.Column[str]:
    parent = sa.ForeignKey("class_lists.code", ondelete="CASCADE")
    return sa.Column("code", sa.String(6), parent, primary_key=True, index=index)
