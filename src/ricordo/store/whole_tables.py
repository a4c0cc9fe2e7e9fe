"""A browser's tables, each with all its moves, as a backup takes them out and puts them in."""

from collections import defaultdict
from dataclasses import dataclass, replace

from sqlalchemy import Connection, insert, select, update

from ricordo.store import codes, seat_tokens, tables
from ricordo.store.kin import ids_to_try
from ricordo.store.notices import notify
from ricordo.store.rows import NOTHING, OVER, Hold, MoveRow, Status, WholeTable
from ricordo.store.schema import moves, profiles, seats, tokens
from ricordo.store.schema import tables as table_rows


@dataclass(frozen=True)
class OwnTable:
    id: str
    status: Status
    version: int
    hold: Hold
    is_listed: bool
    profiles: dict[int, str]  # the browser's own, by seat


def list_own(connection: Connection, browser: str) -> list[OwnTable]:
    """Where this browser holds something, or one of its profiles has sat. The oldest first."""
    holds: dict[str, Hold] = {}
    listed = set()
    its_tokens = select(tokens.c.table_id, tokens.c.seats, tokens.c.host, tokens.c.listed)
    for token in connection.execute(its_tokens.where(tokens.c.browser == browser).distinct()):
        held = Hold(token.seats, token.host)
        holds[token.table_id] = Hold.union([held, holds.get(token.table_id, NOTHING)])
        if token.listed:
            listed.add(token.table_id)
    its_seats = (
        select(seats.c.table_id, seats.c.number, seats.c.profile)
        .join(profiles, seats.c.profile == profiles.c.id)
        .where(profiles.c.browser == browser)
    )
    seated: dict[str, dict[int, str]] = defaultdict(dict)
    for table_id, number, profile in connection.execute(its_seats):
        seated[table_id][number] = profile
    ids = select(tokens.c.table_id).where(tokens.c.browser == browser)
    rows = select(table_rows.c.id, table_rows.c.status, table_rows.c.version).where(
        table_rows.c.id.in_(ids.union(its_seats.with_only_columns(seats.c.table_id)))
    )
    return [
        OwnTable(id, status, version, holds.get(id, NOTHING), id in listed, seated[id])
        for id, status, version in connection.execute(
            rows.order_by(table_rows.c.created_at, table_rows.c.id)
        )
        if holds.get(id) or seated[id]  # an empty hold is that of someone who lost their seat
    ]


def add_whole(connection: Connection, browser: str, table: WholeTable) -> str:
    """Gives its id here. A table that exists is never touched."""
    deck = None if table.deck is None else tables.keep_deck(connection, table.deck)
    for table_id in ids_to_try(table.row.id, browser):
        if tables.add_table(connection, replace(table.row, id=table_id, deck=deck), table.seats):
            break
        if seat_tokens.holds_by_browser(connection, table_id).get(browser):
            return table_id  # another restore has just brought it
    _add_moves(connection, table_id, table.moves, 0)
    # Nobody knows this token. It marks the seats as the browser's, which can then renew it.
    mark = codes.digest(codes.new_secret())
    seat_tokens.add_token(connection, table_id, mark, table.hold, browser, present_until=0)
    if not table.is_listed:
        seat_tokens.unlist(connection, table_id, browser)
    return table_id


def play_on(
    connection: Connection, browser: str, table_id: str, later: WholeTable, is_pocket: bool
) -> tuple[int, int] | None:
    """Add the moves that were made elsewhere, if none was made here meanwhile.

    Gives the new version and revision. A game that a server has dealt, or that another browser has
    a part in, takes no move from a file.
    """
    row = tables.read_row(connection, table_id, lock=True)
    if row is None or row.status != "playing" or (row.invite and not is_pocket):
        return None
    if set(seat_tokens.holds_by_browser(connection, table_id)) != {browser}:
        return None
    new = later.row
    is_same_deal = (row.game, row.rules, row.options) == (new.game, new.rules, new.options)
    if not is_same_deal or tables.read_deck(connection, row.deck) != later.deck:
        return None
    made = [(move.seat, move.move) for move in tables.read_moves(connection, row)]
    is_further = new.version > row.version or new.status in OVER
    if not is_further or made != [(move.seat, move.move) for move in later.moves[: row.version]]:
        return None
    _add_moves(connection, table_id, later.moves, row.version)
    taken = ("status", "version", "to_move", "scores", "winners", "bot_due", "updated_at")
    changes = {name: getattr(new, name) for name in taken} | {"revision": row.revision + 1}
    connection.execute(update(table_rows).where(table_rows.c.id == table_id).values(changes))
    for seat in later.seats:
        taken_too = ("level", "missed", "shown", "resent", "dropped_at")
        this = update(seats).where(seats.c.table_id == table_id, seats.c.number == seat.number)
        connection.execute(this.values({name: getattr(seat, name) for name in taken_too}))
        if seat.seen_before:
            connection.execute(this.values(seen_before=True))
    notify(connection, table_id, new.version, row.revision + 1)
    return new.version, row.revision + 1


def seat_again(
    connection: Connection, browser: str, table_id: str, number: int, profile: str, name: str
) -> None:
    """A deleted player is back, so a seat that was left with no profile is theirs again."""
    row = tables.read_row(connection, table_id, lock=True)
    hold = seat_tokens.holds_by_browser(connection, table_id).get(browser, NOTHING)
    if row is None or not hold.has(number):
        return
    its_seats = tables.read_seats(connection, table_id)
    if its_seats[number].profile is not None:
        return
    this = update(seats).where(seats.c.table_id == table_id, seats.c.number == number)
    # As at a rename, a finished game with others keeps the name that they were shown.
    is_kept = row.status in OVER and len(its_seats) > 1
    names = {"next_name": name} if is_kept else {"name": name or None, "next_name": None}
    connection.execute(this.values(profile=profile, **names))
    raising = update(table_rows).where(table_rows.c.id == table_id)
    connection.execute(raising.values(revision=row.revision + 1))


def _add_moves(connection: Connection, table_id: str, made: list[MoveRow], first: int) -> None:
    rows = [
        move._asdict() | {"table_id": table_id, "version": version}
        for version, move in enumerate(made[first:], first)
    ]
    if rows:
        connection.execute(insert(moves), rows)
