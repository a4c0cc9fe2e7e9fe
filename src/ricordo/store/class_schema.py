"""The database's tables for classes. Deleting a class deletes all of these that are its own."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from ricordo.store.schema import BROWSER, DIGEST, metadata

_ID = String(16)
_SECRET = String(32)  # stored as it is, since the teacher must be able to show it again


def _owner(name: str, table: str, primary_key: bool = False, index: bool = False) -> Column[str]:
    belongs = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, _ID, belongs, nullable=False, primary_key=primary_key, index=index)


classes = Table(
    "classes",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("name", Text, nullable=False),
    Column("teacher", DIGEST, nullable=False, unique=True),
    Column("screen", _SECRET, nullable=False),  # the projector's token
    Column("code", String(16), nullable=False, unique=True),
    Column("is_open", Boolean, nullable=False),
    Column("paused_at", Double),  # when the teacher said "Eyes up"
    Column("has_sound", Boolean, nullable=False),
    Column("round_id", _ID),  # the latest that is not homework
    Column("revision", Integer, nullable=False),  # counts the changes that pupils must hear of
    Column("roster", Integer, nullable=False),  # counts all changes, which the teacher hears of
    Column("used_at", Double, nullable=False),
)

pupils = Table(
    "pupils",
    metadata,
    Column("id", _ID, primary_key=True),
    _owner("class_id", "classes"),
    Column("name", Text, nullable=False),
    Column("plain_name", Text, nullable=False),
    Column("link", _SECRET, nullable=False, unique=True),  # on their card
    Column("is_claimed", Boolean, nullable=False),
    UniqueConstraint("class_id", "plain_name", name="uq_pupils_name"),
)

# A device is a token. Pupils who share one have a row each.
pupil_devices = Table(
    "pupil_devices",
    metadata,
    Column("digest", DIGEST, primary_key=True),
    _owner("pupil_id", "pupils", primary_key=True, index=True),
    Column("browser", BROWSER, nullable=False),
    Column("requested_until", Double, nullable=False),  # a minute after its last request
    Column("socket_until", Double, nullable=False),  # renewed while it has a socket
)

# A browser that says it is a pupil who has a device already.
pupil_asks = Table(
    "pupil_asks",
    metadata,
    _owner("pupil_id", "pupils", primary_key=True),
    Column("browser", BROWSER, primary_key=True),
    Column("until", Double, nullable=False),
    Column("agrees", Boolean),
)

rounds = Table(
    "rounds",
    metadata,
    Column("id", _ID, primary_key=True),
    _owner("class_id", "classes", index=True),
    Column("plan", JSON, nullable=False),  # as the teacher asked for it
    Column("deck", DIGEST, ForeignKey("dealt_decks.name"), index=True),
    Column("deck_name", Text),
    Column("size", Integer, nullable=False),  # a table's pairs or goal, or the questions
    Column("created_at", Double, nullable=False),
    Column("until", Double),  # of homework
    Column("ended_at", Double, index=True),
    Column("content", JSON(none_as_null=True)),  # the deal or the questions that all get: a secret
    Column("asked", JSON(none_as_null=True)),  # the questions in brief, for the results
)

# A pupil's part in a round. An abandoned table expires, so that is no foreign key.
places = Table(
    "places",
    metadata,
    _owner("round_id", "rounds", primary_key=True),
    _owner("pupil_id", "pupils", primary_key=True, index=True),
    Column("number", Integer, nullable=False),  # of the table, from 1
    Column("table_id", _ID, index=True),
    Column("seat", Integer, nullable=False),
    Column("answers", JSON, nullable=False),  # the option chosen for each question so far
    Column("figures", JSON(none_as_null=True)),  # from the review, once someone has asked
)
