"""Which deals a player has seen: those of their results, and those that they left with none."""

from collections.abc import Sequence

from sqlalchemy import Connection, Select, delete, distinct, func, select, update

from ricordo.deals.codes import read_deal
from ricordo.progress.files import MOST_SEEN
from ricordo.store.profiles import lock_profile
from ricordo.store.rows import OVER, TableRow
from ricordo.store.schema import insert_or_skip, results, seats, seen_deals, tables

ROW_BYTES = 100  # about, with its index


def note_dealt(connection: Connection, table: TableRow, profile: str | None) -> bool:
    """A player sits down to this table's deal. True if they have been dealt it before."""
    if table.deal is None or profile is None or not lock_profile(connection, profile):
        return False
    deal_id = read_deal(table.deal).id
    if not has_seen(connection, profile, deal_id):
        add_seen(connection, profile, [deal_id])
        return False
    # The new table could be used to look at the cards of one that is still in play.
    spoilt = seats.c.table_id.in_(_in_play(profile, table.deal))
    connection.execute(update(seats).where(spoilt).values(seen_before=True))
    return True


def has_seen(connection: Connection, profile: str, deal_id: str) -> bool:
    # One statement, since a deal moves from the one table to the other when it is summed up.
    left, played = (
        select(each.c.deal_id).where(each.c.profile == profile, each.c.deal_id == deal_id)
        for each in (seen_deals, results)
    )
    return connection.execute(left.union(played)).first() is not None


def add_seen(connection: Connection, profile: str, deal_ids: Sequence[str]) -> None:
    if deal_ids and lock_profile(connection, profile):
        rows = [{"profile": profile, "deal_id": deal_id} for deal_id in deal_ids]
        connection.execute(insert_or_skip(connection, seen_deals), rows)
        drop_played(connection, profile, deal_ids)


def drop_played(connection: Connection, profile: str, deal_ids: Sequence[str]) -> None:
    """Those of these deals that have a result need no other note."""
    played = select(results.c.deal_id).where(
        results.c.profile == profile, results.c.deal_id.in_(deal_ids)
    )
    noted = delete(seen_deals).where(seen_deals.c.profile == profile)
    connection.execute(noted.where(seen_deals.c.deal_id.in_(played)))


def list_seen(connection: Connection, profile: str) -> list[str]:
    """Those with no result, as far as a file has room."""
    own = select(seen_deals.c.deal_id).where(seen_deals.c.profile == profile)
    return list(connection.scalars(own.order_by(seen_deals.c.deal_id).limit(MOST_SEEN)))


def table_in_play(connection: Connection, profile: str, code: str) -> str | None:
    return connection.scalar(_in_play(profile, code).order_by(tables.c.updated_at.desc()))


def results_of(connection: Connection, profile: str, deal_id: str, most: int) -> list[str]:
    """The first results on one deal, as JSON."""
    own = select(results.c.data).where(results.c.profile == profile, results.c.deal_id == deal_id)
    return list(connection.scalars(own.order_by(results.c.played_at).limit(most)))


def was_played_before(connection: Connection, profile: str, deal_id: str, table_id: str) -> bool:
    """Whether an earlier result has this table's deal. An import may have brought it since."""
    ended = select(tables.c.updated_at).where(tables.c.id == table_id).scalar_subquery()
    same = select(results.c.seat).where(results.c.profile == profile, results.c.deal_id == deal_id)
    earlier = same.where(results.c.table_id != table_id, results.c.played_at < ended)
    return connection.execute(earlier.limit(1)).first() is not None


def days_played(connection: Connection, profile: str) -> int:
    days = select(func.count(distinct(results.c.day))).where(results.c.profile == profile)
    return connection.scalar(days) or 0


def _in_play(profile: str, code: str) -> Select[str]:
    seat = seats.alias()
    sat_at = select(tables.c.id).join(seat, seat.c.table_id == tables.c.id)
    return sat_at.where(
        seat.c.profile == profile, tables.c.deal == code, tables.c.status.not_in(OVER)
    )
