"""Players' animals, deal codes, and which deals a player has seen."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("profiles", sa.Column("animal", sa.String(16)))
    op.add_column("seats", sa.Column("animal", sa.String(16)))
    op.add_column(
        "seats", sa.Column("seen_before", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("tables", sa.Column("deal", sa.String(64)))
    op.add_column("results", sa.Column("deal_id", sa.String(16)))
    op.add_column("results", sa.Column("day", sa.String(10)))
    op.create_index("ix_results_deals", "results", ["profile", "deal_id", "day"])
    owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    op.create_table(
        "seen_deals",
        sa.Column("profile", sa.String(64), owner, primary_key=True),
        sa.Column("deal_id", sa.String(16), primary_key=True),
    )
