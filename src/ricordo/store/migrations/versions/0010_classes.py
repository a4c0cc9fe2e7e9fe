"""Classes, their pupils and rounds, and links to decks."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_ID, _SECRET, _DIGEST = sa.String(16), sa.String(32), sa.String(64)


def _owner(name: str, table: str, is_key: bool = False) -> sa.Column[str]:
    belongs = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, _ID, belongs, nullable=False, primary_key=is_key)


def upgrade() -> None:
    op.add_column("tables", sa.Column("class_id", _ID))
    op.add_column("saved_decks", sa.Column("link", _SECRET))
    op.create_index("ix_saved_decks_link", "saved_decks", ["link"], unique=True)
    op.create_table(
        "classes",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("teacher", _DIGEST, nullable=False, unique=True),
        sa.Column("screen", _SECRET, nullable=False),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("paused_at", sa.Double),
        sa.Column("has_sound", sa.Boolean, nullable=False),
        sa.Column("round_id", _ID),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("roster", sa.Integer, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )
    op.create_table(
        "pupils",
        sa.Column("id", _ID, primary_key=True),
        _owner("class_id", "classes"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("plain_name", sa.Text, nullable=False),
        sa.Column("link", _SECRET, nullable=False, unique=True),
        sa.Column("is_claimed", sa.Boolean, nullable=False),
        sa.UniqueConstraint("class_id", "plain_name", name="uq_pupils_name"),
    )
    op.create_table(
        "pupil_devices",
        sa.Column("digest", _DIGEST, primary_key=True),
        _owner("pupil_id", "pupils", is_key=True),
        sa.Column("browser", _DIGEST, nullable=False),
        sa.Column("requested_until", sa.Double, nullable=False),
        sa.Column("socket_until", sa.Double, nullable=False),
    )
    op.create_table(
        "pupil_asks",
        _owner("pupil_id", "pupils", is_key=True),
        sa.Column("browser", _DIGEST, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
        sa.Column("agrees", sa.Boolean),
    )
    op.create_table(
        "rounds",
        sa.Column("id", _ID, primary_key=True),
        _owner("class_id", "classes"),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("deck", _DIGEST, sa.ForeignKey("dealt_decks.name")),
        sa.Column("deck_name", sa.Text),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("until", sa.Double),
        sa.Column("ended_at", sa.Double),
        sa.Column("content", sa.JSON),
        sa.Column("asked", sa.JSON),
    )
    op.create_table(
        "places",
        _owner("round_id", "rounds", is_key=True),
        _owner("pupil_id", "pupils", is_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("table_id", _ID),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("answers", sa.JSON, nullable=False),
        sa.Column("figures", sa.JSON),
    )
    for table, columns in {
        "pupil_devices": ["pupil_id"],
        "rounds": ["class_id", "deck", "ended_at"],
        "places": ["pupil_id", "table_id"],
    }.items():
        for column in columns:
            op.create_index(f"ix_{table}_{column}", table, [column])
