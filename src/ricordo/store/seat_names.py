"""A player's seats follow their profile when it is renamed, deleted or given an animal."""

from sqlalchemy import ColumnElement, Connection, exists, select, update

from ricordo.store.notices import notify
from ricordo.store.rows import OVER, Animal
from ricordo.store.schema import seats, tables

Counters = tuple[str, int, int]  # a table's id, version and revision


def name_seats(connection: Connection, profile: str, name: str) -> list[Counters]:
    """Gives the games in progress that have changed, for this server to hear of.

    A finished game with others keeps the name that they were shown, until its rematch.
    """
    own, other = seats.alias(), seats.alias()
    sat_at = select(own.c.table_id).where(own.c.profile == profile)
    has_company = exists().where(other.c.table_id == tables.c.id, other.c.number > 0)
    follows = tables.c.id.in_(sat_at) & (tables.c.status.not_in(OVER) | ~has_company)
    in_progress = _raise_revisions(connection, follows)
    theirs = update(seats).where(seats.c.profile == profile)
    connection.execute(theirs.values(next_name=name))
    following = theirs.where(seats.c.table_id.in_(select(tables.c.id).where(follows)))
    connection.execute(following.values(name=name or None, next_name=None))
    return in_progress


def give_seats_animal(
    connection: Connection, profile: str, animal: Animal | None
) -> list[Counters]:
    """Gives the games in progress that have changed, for this server to hear of."""
    stale = (seats.c.profile == profile) & seats.c.animal.is_distinct_from(animal)
    sat_at = tables.c.id.in_(select(seats.c.table_id).where(stale))
    in_progress = _raise_revisions(connection, sat_at)
    connection.execute(update(seats).where(stale).values(animal=animal))
    return in_progress


def _raise_revisions(connection: Connection, which: ColumnElement[bool]) -> list[Counters]:
    """Call it first: every change of seats locks the table before the seat."""
    raising = update(tables).where(which).values(revision=tables.c.revision + 1)
    raised = connection.execute(
        raising.returning(tables.c.id, tables.c.version, tables.c.revision, tables.c.status)
    ).all()
    in_progress = [(row.id, row.version, row.revision) for row in raised if row.status not in OVER]
    for counters in in_progress:
        notify(connection, *counters)
    return in_progress
