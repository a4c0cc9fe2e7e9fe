"""Tokens: which seats each holds, and which browser it was given to. Only digests are stored."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

from ricordo.store.database import now_of
from ricordo.store.rows import AWAY_SECONDS, OVER, Hold, Loss, StoredTable, TableRow
from ricordo.store.schema import presence, seats, tables, tokens

RENEWED_TOKENS_KEPT = 50  # for one browser at one table
UNFINISHED_LISTED = 100
FINISHED_LISTED = 5
PRESENT_SECONDS = AWAY_SECONDS + 1  # so that requests within a second need only one write


def add_token(
    connection: Connection,
    table_id: str,
    digest: str,
    hold: Hold,
    browser: str,
    renewed: bool = False,
    present_until: float | None = None,
) -> None:
    """A `renewed` token repeats what its browser holds already, so old ones can be dropped."""
    now = now_of(connection)
    if present_until is None:
        present_until = 0 if renewed else now + PRESENT_SECONDS  # using it is what counts
    row = {"table_id": table_id, "digest": digest, "browser": browser, "listed": True}
    renewed_at = _after_last_renewal(connection, table_id, browser, now) if renewed else None
    times = {"renewed_at": renewed_at, "present_until": present_until}
    connection.execute(insert(tokens), row | hold._asdict() | times)
    if renewed:
        its_own = _of(table_id, browser) & tokens.c.renewed_at.is_not(None)
        newest_first = select(tokens.c.digest).where(its_own).order_by(tokens.c.renewed_at.desc())
        old = newest_first.offset(RENEWED_TOKENS_KEPT)
        connection.execute(delete(tokens).where(its_own, tokens.c.digest.in_(old)))


def _after_last_renewal(connection: Connection, table_id: str, browser: str, now: float) -> float:
    """Or a clock that was set back would make the newest token the first to be dropped."""
    last = connection.scalar(select(func.max(tokens.c.renewed_at)).where(_of(table_id, browser)))
    return now if last is None else max(now, last + 0.001)


def recognise(connection: Connection, digest: str, browser: str) -> str | None:
    """The table of a token that an earlier try has stored, if one has.

    The token becomes this browser's, since its first cookie may have been lost with the answer.
    """
    again = update(tokens).where(tokens.c.digest == digest).values(browser=browser, listed=True)
    table_id: str | None = connection.scalar(again.returning(tokens.c.table_id))
    return table_id


def keep_present(connection: Connection, table_id: str, hold: Hold, until: float) -> None:
    """Whoever holds any of this is not away before then."""
    theirs = tokens.c.seats.bitwise_and(hold.seats) != 0
    if hold.host:
        theirs |= tokens.c.host
    sooner = (tokens.c.table_id == table_id) & (tokens.c.present_until < until)
    connection.execute(update(tokens).where(sooner, theirs).values(present_until=until))


def old_tables_visited(connection: Connection, browser: str, since: float) -> set[str]:
    """The tables with a rematch that this browser has been present at since then."""
    its_own = select(tables.c.id).join_from(tokens, tables).where(tokens.c.browser == browser)
    has_socket = exists().where(
        presence.c.table_id == tables.c.id, presence.c.seats.bitwise_and(tokens.c.seats) != 0
    )
    lately = its_own.where(
        (tokens.c.present_until > since) | has_socket, tables.c.next.is_not(None)
    )
    return set(connection.scalars(lately))


def holds_by_browser(connection: Connection, table_id: str) -> dict[str, Hold]:
    holds: dict[str, Hold] = {}
    for row in connection.execute(select(tokens).where(tokens.c.table_id == table_id)):
        held = Hold(row.seats, row.host)
        holds[row.browser] = Hold.union([held, holds.get(row.browser, held)])
    return holds


def hold_of(connection: Connection, digest: str) -> Hold | None:
    row = connection.execute(
        select(tokens.c.seats, tokens.c.host).where(tokens.c.digest == digest)
    ).first()
    return None if row is None else Hold(*row)


def drop_token(connection: Connection, digest: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.digest == digest))


def tables_of(connection: Connection, browsers: Collection[str]) -> set[str]:
    return set(connection.scalars(select(tokens.c.table_id).where(tokens.c.browser.in_(browsers))))


def drop_owners(connection: Connection, table_id: str, browsers: Collection[str]) -> None:
    here = tokens.c.table_id == table_id
    connection.execute(delete(tokens).where(here, tokens.c.browser.in_(browsers)))


def browser_of(connection: Connection, table_id: str, digest: str | None) -> str | None:
    this = (tokens.c.table_id == table_id) & (tokens.c.digest == digest)
    browser: str | None = connection.scalar(select(tokens.c.browser).where(this))
    return browser


def first_holder(connection: Connection, table_id: str, seat: int) -> str | None:
    """The digest of the token that a seat was given to. Unlike a renewed one, it is kept."""
    given = (tokens.c.table_id == table_id) & tokens.c.renewed_at.is_(None)
    holding = select(tokens.c.digest).where(given, tokens.c.seats.bitwise_and(1 << seat) != 0)
    digest: str | None = connection.scalar(holding)
    return digest


def take_away(connection: Connection, table: StoredTable, lost: Hold) -> None:
    """No token of this table holds these seats any longer."""
    _clear(connection, table.row.id, lost)
    _drop_empty(connection, table)


def give_back(connection: Connection, table: StoredTable, digest: str, hold: Hold) -> None:
    """This token alone holds these seats again, with those that its browser has renewed."""
    table_id = table.row.id
    _clear(connection, table_id, hold)
    renewed = _of(table_id, table.seating.browsers[digest]) & tokens.c.renewed_at.is_not(None)
    regained = (
        update(tokens)
        .where((tokens.c.digest == digest) | renewed)
        .values(seats=tokens.c.seats.bitwise_or(hold.seats), listed=True)
    )
    connection.execute(regained.values(host=True) if hold.host else regained)
    keep_present(connection, table_id, hold, now_of(connection) + PRESENT_SECONDS)
    _drop_empty(connection, table)


def _clear(connection: Connection, table_id: str, lost: Hold) -> None:
    here = tokens.c.table_id == table_id
    left = update(tokens).where(here).values(seats=tokens.c.seats.bitwise_and(~lost.seats))
    connection.execute(left.values(host=False) if lost.host else left)


def _drop_empty(connection: Connection, table: StoredTable) -> None:
    """A token that holds nothing is kept only while its browser may take a seat back."""
    seating = table.seating
    losers = [seating.browsers[Loss(*each).digest] for s in seating.seats for each in s.losses]
    empty = (tokens.c.table_id == table.row.id) & (tokens.c.seats == 0) & ~tokens.c.host
    connection.execute(delete(tokens).where(empty, tokens.c.browser.not_in(losers)))


def listed_tables(connection: Connection, browser: str) -> list[TableRow]:
    """A browser's unfinished tables, unseen results and last finished tables, newest first."""
    listed = select(tokens.c.table_id).where(tokens.c.browser == browser, tokens.c.listed)
    its_own = select(tables).where(tables.c.id.in_(listed)).order_by(tables.c.updated_at.desc())
    has_seat = tokens.c.seats.bitwise_rshift(seats.c.number).bitwise_and(1) == 1
    unseen = listed.join(seats, seats.c.table_id == tokens.c.table_id).where(
        has_seat, tokens.c.table_id == tables.c.id, seats.c.shown <= tables.c.version
    )
    queries = (
        its_own.where(tables.c.status.not_in(OVER)).limit(UNFINISHED_LISTED),
        its_own.where(tables.c.status.in_(OVER)).limit(FINISHED_LISTED),
        its_own.where(tables.c.status.in_(OVER), unseen.exists()).limit(UNFINISHED_LISTED),
    )
    rows = {
        row.id: TableRow(**row._mapping) for each in queries for row in connection.execute(each)
    }
    return sorted(rows.values(), key=lambda row: row.updated_at, reverse=True)


def unlist(connection: Connection, table_id: str, browser: str) -> None:
    connection.execute(update(tokens).where(_of(table_id, browser)).values(listed=False))


def _of(table_id: str, browser: str) -> ColumnElement[bool]:
    return (tokens.c.table_id == table_id) & (tokens.c.browser == browser)
