"""Forgetting what nobody will come back for. Finished games stay."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, select, update

from ricordo.store.class_schema import pupil_asks, rounds
from ricordo.store.rows import OVER, TableRow
from ricordo.store.schema import dealt_decks, recovery_codes, servers, tables

DAY = 24 * 60 * 60
_AT_ONCE = 100  # a long transaction would hold up moves


def delete_table(connection: Connection, row: TableRow) -> None:
    connection.execute(delete(tables).where(tables.c.id == row.id))
    drop_unused_decks(connection, [row.deck])


def drop_unused_decks(connection: Connection, names: Collection[str | None]) -> None:
    unused = (~exists().where(each.c.deck == dealt_decks.c.name) for each in (tables, rounds))
    connection.execute(delete(dealt_decks).where(dealt_decks.c.name.in_(names), *unused))


def expire(connection: Connection, now: float, keep_days: float) -> bool:
    """Delete some of what is too old. True if there may be more."""
    abandoned = tables.c.status.not_in(OVER) & (tables.c.updated_at < now - keep_days * DAY)
    some = select(tables.c.id).where(abandoned).limit(_AT_ONCE)
    deleting = delete(tables).where(abandoned, tables.c.id.in_(some)).returning(tables.c.deck)
    decks = list(connection.scalars(deleting))
    drop_unused_decks(connection, decks)

    # Invites are short, so those of old games go back into use. One leads on to the rematches, so
    # it goes only after theirs.
    rematch = tables.alias()
    leads_on = exists().where(rematch.c.id == tables.c.next, rematch.c.invite.is_not(None))
    spent = tables.c.status.in_(OVER) & tables.c.invite.is_not(None) & ~leads_on
    some = select(tables.c.id).where(spent, tables.c.updated_at < now - DAY).limit(_AT_ONCE)
    freed = connection.execute(update(tables).where(tables.c.id.in_(some)).values(invite=None))

    connection.execute(delete(recovery_codes).where(recovery_codes.c.until < now))
    connection.execute(delete(pupil_asks).where(pupil_asks.c.until < now))
    connection.execute(delete(servers).where(servers.c.seen_at < now - DAY))
    return len(decks) == _AT_ONCE or freed.rowcount > 0
