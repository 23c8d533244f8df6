"""Store a list's language and homework settings, named pupils' results, and a draft's file."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    # With these defaults, a list that exists already asks no name, and its language is guessed.
    for column in (
        sa.Column("language", sa.String(16), nullable=False, server_default=""),
        sa.Column("accents", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("small_letters", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("page_language", sa.String(16), nullable=False, server_default="en"),
        sa.Column("asks_name", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("spoken_clue", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("clearings", sa.Integer, nullable=False, server_default="0"),
    ):
        op.add_column("class_lists", column)
    op.add_column("class_list_drafts", sa.Column("upload", sa.LargeBinary))
    choices = sa.Column("choices", sa.Text, nullable=False, server_default="{}")
    op.add_column("class_list_drafts", choices)
    parent = sa.ForeignKey("class_lists.code", ondelete="CASCADE")
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "class_pupils",
        sa.Column("code", sa.String(6), parent, primary_key=True),
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("player", sa.String(32), owner, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("marks", sa.Text, nullable=False),
    )
