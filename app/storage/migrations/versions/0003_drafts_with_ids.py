"""Give each draft of a word list an id, so that two tabs can each have their own."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # A new table, because SQLite cannot change a primary key.
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "class_list_drafts",
        sa.Column("player", sa.String(32), owner, primary_key=True),
        sa.Column("code", sa.String(6), primary_key=True),
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False, index=True),
    )
    op.execute(
        "INSERT INTO class_list_drafts (player, code, id, text, expires) "
        "SELECT player, code, '0', text, expires FROM class_drafts"
    )
    op.drop_table("class_drafts")
