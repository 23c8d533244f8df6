"""Store each player's own rows."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "own_content",
        sa.Column("player", sa.String(32), owner, primary_key=True),
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("save", sa.Text, nullable=False),
    )
