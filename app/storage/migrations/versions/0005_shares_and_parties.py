"""Store heroes' read-only links, and parties."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    shared_hero = sa.ForeignKey("heroes.id", ondelete="CASCADE")
    op.create_table(
        "shares",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column("hero", sa.String(16), shared_hero, nullable=False, unique=True),
    )
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "parties",
        sa.Column("code", sa.String(6), primary_key=True),
        sa.Column("player", sa.String(32), owner, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    party = sa.ForeignKey("parties.code", ondelete="CASCADE")
    op.create_table(
        "party_members",
        sa.Column("code", sa.String(6), party, primary_key=True),
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("hero", sa.String(16), index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("departure", sa.String(16), nullable=False),
    )
