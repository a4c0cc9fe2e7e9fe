"""Players' answers in rounds of questions."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    op.create_table(
        "answers",
        sa.Column("profile", sa.String(64), owner, primary_key=True),
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("card", sa.String(32), nullable=False),
        sa.Column("way", sa.String(16), nullable=False),
        sa.Column("instead", sa.String(32)),
        sa.Column("at", sa.Double, nullable=False),
    )
