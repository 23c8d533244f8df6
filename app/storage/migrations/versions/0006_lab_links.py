"""Store the lab's links."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "lab_links",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(32), owner, nullable=False, index=True),
        sa.Column("made", sa.BigInteger, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("save", sa.Text, nullable=False),
    )
