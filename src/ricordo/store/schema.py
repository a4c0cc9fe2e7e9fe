"""The database's tables, but for `class_schema`. Times are seconds since 1970, seats are bits."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Insert,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)
from sqlalchemy.dialects import sqlite

metadata = MetaData()

BROWSER = String(64)
DIGEST = String(64)
DECK_ID = String(32)
PROFILE = String(64)
ANIMAL = String(16)
DEAL_ID = String(16)


def _of_table() -> Column[str]:
    belongs = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", String(16), belongs, primary_key=True)


# A deck as a table was dealt it. Its name is the digest of its data, so it never changes.
dealt_decks = Table(
    "dealt_decks",
    metadata,
    Column("name", DIGEST, primary_key=True),
    Column("data", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("rules", Integer, nullable=False),
    Column("options", JSON, nullable=False),  # with the deal
    Column("deck", DIGEST, ForeignKey("dealt_decks.name"), index=True),
    Column("deck_id", String(128), index=True),  # the deck that was asked for
    Column("last_deck_name", Text),  # once that deck has been deleted; empty if unknown
    Column("mode", String(16)),
    Column("deal", String(64)),  # the code of a solo game's deal, as secret as the deal itself
    Column("class_id", String(16)),  # of a table in a class's round
    Column("secret", DIGEST, nullable=False),  # seeds the bots
    Column("invite", String(16), unique=True),
    Column("next", String(16)),  # the rematch
    Column("status", String(16), nullable=False),
    Column("version", Integer, nullable=False),  # counts moves
    Column("revision", Integer, nullable=False),  # counts changes of seats and status
    # These three follow from the moves. They are here so that a list of tables needs no replay.
    Column("to_move", Integer),
    Column("scores", JSON, nullable=False),
    Column("winners", JSON, nullable=False),
    Column("bot_due", Double),
    Column("seen_at", Double, nullable=False),  # the last request by one of its people
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    # On PostgreSQL too. Saying so here would load its dialect at every start.
    Index("ix_tables_bot_due", "bot_due", sqlite_where=text("bot_due IS NOT NULL")),
)

seats = Table(
    "seats",
    metadata,
    _of_table(),
    Column("number", Integer, primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("name", Text),
    Column("next_name", Text),  # for the rematch, if it has changed since the game; empty for none
    Column("colour", Integer, nullable=False),
    Column("animal", ANIMAL),
    Column("level", String(32)),  # on a person's seat, the bot that stands in
    Column("span", Double),  # the memory of a rival
    Column("profile", PROFILE, index=True),
    Column("link", DIGEST, unique=True),  # a code that moves the seat to another device
    Column("link_until", Double),
    Column("link_by_other", Boolean, nullable=False),  # and not by the seat's own player
    Column("kept_open", Boolean, nullable=False),  # its bot gives way to the invited, or its pupil
    Column("losses", JSON, nullable=False),  # each a `Loss`, the oldest first
    Column("asked_by", DIGEST),  # the token-to-be of someone who says that the seat is theirs
    Column("asked_until", Double),
    Column("answer", String(16)),
    Column("had_socket", Boolean, nullable=False),
    Column("dropped_at", Integer),  # with no socket, the last version that it was sent
    Column("missed", JSON, nullable=False),  # [first, past the last] for each run of missed moves
    Column("shown", Integer),  # the moves that its page has shown; null if it has no page
    Column("resent", JSON, nullable=False),  # moves that have been sent twice
    Column("seen_before", Boolean, nullable=False, server_default=false()),  # the deal, elsewhere
)

moves = Table(
    "moves",
    metadata,
    _of_table(),
    Column("version", Integer, primary_key=True),  # the version that the move was made on
    Column("seat", Integer, nullable=False),
    Column("move", Text, nullable=False),
    Column("by_bot", Boolean, nullable=False),
    Column("made_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

tokens = Table(
    "tokens",
    metadata,
    _of_table(),
    Column("digest", DIGEST, primary_key=True),
    Column("seats", Integer, nullable=False),
    Column("host", Boolean, nullable=False),
    Column("browser", BROWSER, nullable=False, index=True),
    Column("listed", Boolean, nullable=False),  # the browser's home page shows the table
    Column("renewed_at", Double),  # set if a cookie asked for the token
    Column("present_until", Double, nullable=False),  # a minute after its last request or socket
    Index("ix_tokens_digest", "digest", unique=True),
)

# The seats that have a socket open, on each server.
presence = Table(
    "presence",
    metadata,
    _of_table(),
    Column("server", String(16), primary_key=True, index=True),
    Column("seats", Integer, nullable=False),
    Column("host", Boolean, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

# A browser's id is the digest of its cookie, unless recovery has made it stand for another.
browser_aliases = Table(
    "browser_aliases",
    metadata,
    Column("alias", BROWSER, primary_key=True),
    Column("browser", BROWSER, nullable=False, index=True),
)

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("browser", BROWSER, primary_key=True),
    Column("digest", DIGEST, nullable=False, unique=True),
    Column("until", Double, nullable=False),
    Column("spent", Boolean, nullable=False),
)

saved_decks = Table(
    "saved_decks",
    metadata,
    Column("id", DECK_ID, primary_key=True),
    Column("browser", BROWSER, nullable=False, index=True),
    Column("name", Text, nullable=False),
    # These four follow from the data. They are here so that a list of decks needn't read it.
    Column("game", String(32), nullable=False),
    Column("size", Integer, nullable=False),
    Column("most_pairs", Integer),
    Column("levels", JSON(none_as_null=True)),
    Column("updated_at", Double, nullable=False),
    Column("data", Text, nullable=False),  # JSON
    Column("link", String(32), unique=True, index=True),  # by which others can get a copy
)

media = Table(
    "media",
    metadata,
    Column("name", String(80), primary_key=True),  # the digest of its content, and a suffix
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# Why a file is kept and who may see it. A use by a deck has no end; the others have.
media_uses = Table(
    "media_uses",
    metadata,
    Column("name", String(80), ForeignKey("media.name"), primary_key=True),
    Column("browser", BROWSER, primary_key=True, index=True),
    Column("deck_id", DECK_ID, primary_key=True),
    Column("until", Double, index=True),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", PROFILE, primary_key=True),
    Column("browser", BROWSER, nullable=False),
    Column("name", Text, nullable=False),  # empty for whoever plays without giving one
    Column("plain_name", Text, nullable=False),  # the same for two spellings of one name
    Column("animal", ANIMAL),
    Column("used_at", Double, nullable=False),
    Column("spans", JSON, nullable=False, server_default="{}"),  # by game, for its rival
    Column("fitted", Integer, nullable=False, server_default="0"),  # the results they are from
    UniqueConstraint("browser", "plain_name", name="uq_profiles_name"),
)

# An imported result names a table of another server, so that is no foreign key.
results = Table(
    "results",
    metadata,
    Column("profile", PROFILE, ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", String(16), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("game", String(32), nullable=False),
    Column("played_at", Double, nullable=False),
    Column("data", Text, nullable=False),  # JSON
    Column("deal_id", DEAL_ID),
    Column("day", String(10)),  # whose deal it was, if it was a day's and was played to the end
    Index("ix_results_deals", "profile", "deal_id", "day"),
)

# The deals that a player has been dealt and has no result of. They outlast an abandoned table.
seen_deals = Table(
    "seen_deals",
    metadata,
    Column("profile", PROFILE, ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True),
    Column("deal_id", DEAL_ID, primary_key=True),
)

# In rounds of questions. A card is named by what it shows, so no answer belongs to a deck.
answers = Table(
    "answers",
    metadata,
    Column("profile", PROFILE, ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(16), primary_key=True),
    Column("card", String(32), nullable=False),
    Column("way", String(16), nullable=False),
    Column("instead", String(32)),  # what was chosen, if that was wrong
    Column("at", Double, nullable=False),
)


def insert_or_skip(connection: Connection, table: Table) -> Insert:
    """An INSERT that leaves out a row whose key is taken."""
    if connection.dialect.name == "postgresql":
        from sqlalchemy.dialects import postgresql  # slow to load, and SQLite has no use for it

        return postgresql.insert(table).on_conflict_do_nothing()
    return sqlite.insert(table).on_conflict_do_nothing()
