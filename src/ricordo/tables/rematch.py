"""The next game for the same people, with the start passed on."""

from sqlalchemy import Connection

from ricordo.engine.deck_data import Deck
from ricordo.engine.errors import RicordoError
from ricordo.engine.record import new_game, without_deal
from ricordo.jobs.sender import Sender
from ricordo.store import codes, seat_tokens, tables
from ricordo.store.rows import OVER, Hold, Seating, SeatRow, StoredTable
from ricordo.tables.admission import Admission, renew_token
from ricordo.tables.dealing import Dealt, add_table, deal, learner_at
from ricordo.tables.ending import check_over
from ricordo.tables.errors import at_class_table
from ricordo.tables.registry import Registry
from ricordo.tables.rival import measure_players


async def join_rematch(
    registry: Registry, sender: Sender, table_id: str, digest: str | None
) -> Admission:
    """The first to ask makes the table. All who ask get a token for the newest rematch."""
    async with registry.visit(table_id, digest) as table:
        check_over(table, digest)
    if table.stored.row.class_id:
        raise at_class_table()
    if table.stored.row.next is None:
        dealt = await _deal_again(registry, sender, table.stored, table.deck)
        await measure_players(registry.store, sender, table.stored.seating.seats)
        async with registry.visit(table_id, digest) as table:
            check_over(table, digest)
            if table.stored.row.next is None:
                await registry.change(table, lambda db, old: _add_rematch(db, registry, old, dealt))
    next_id, browser = table.stored.row.next, table.stored.seating.browsers.get(digest or "")
    assert next_id is not None
    next_id = await registry.store.read(tables.find_newest, next_id)
    token = await registry.store.write(renew_token, next_id, browser)
    new_digest = codes.digest(token)

    def send_stand_ins_off(connection: Connection, new: StoredTable) -> None:
        for seat in _minded(new, new_digest):
            seat.level = None
        new.restart_turn(new.seating.hold(new_digest), registry.clock.now())

    async with registry.visit(next_id, new_digest) as table:
        table.moved_here = True  # for a bot that moves first
        if _minded(table.stored, new_digest):
            await registry.change(table, send_stand_ins_off)
    return Admission(id=next_id, token=token)


def _minded(table: StoredTable, digest: str) -> list[SeatRow]:
    held = (table.seating.seats[number] for number in table.seating.hold(digest).numbers)
    return [seat for seat in held if seat.level and table.row.status not in OVER]


async def _deal_again(
    registry: Registry, sender: Sender, old: StoredTable, deck: Deck | None
) -> Dealt:
    store, row, options = registry.store, old.row, without_deal(old.row.options)
    holds = await store.read(seat_tokens.holds_by_browser, row.id)
    host = next((browser for browser, hold in holds.items() if hold.host), "")
    learner = await learner_at(registry, row.mode, old.seating.seats)
    try:
        return await deal(store, sender, row.game, options, host, row.deck_id, learner)
    except RicordoError:  # the deck may be deleted or edited, but the dealt cards are still here
        return Dealt(new_game(row.game, options, deck))


def _add_rematch(
    connection: Connection, registry: Registry, old: StoredTable, dealt: Dealt
) -> None:
    if old.row.next is not None:
        return
    now, seating = registry.clock.now(), old.seating
    holds = seat_tokens.holds_by_browser(connection, old.row.id)
    # Nobody knows these tokens. Each marks some seats as a browser's, which can then renew it.
    marks = {browser: codes.digest(codes.new_secret()) for browser in holds}
    first, *others = seating.seats
    seats = [_next_seat(seating, seat, n, marks, now) for n, seat in enumerate([*others, first])]
    tables.drop_links(connection, old.row.id)  # they go on with their seats
    old.row.next = add_table(
        connection, registry, dealt, seats, old.row.deck_id, old.row.mode, old.row.last_deck_name
    ).id
    for browser, hold in holds.items():
        moved = Hold.of(((seat - 1) % len(seats) for seat in hold.numbers), hold.host)
        # Whoever is here gets a minute to follow, and whoever is away stays so.
        until = None if hold.without(seating.away(now)) else _last_present(seating, browser)
        seat_tokens.add_token(
            connection, old.row.next, marks[browser], moved, browser, present_until=until
        )


def _next_seat(
    seating: Seating, seat: SeatRow, number: int, marks: dict[str, str], now: float
) -> SeatRow:
    keeps_bot = seat.kind == "bot" or seating.is_away(seat.number, now)
    moved = SeatRow(
        number,
        seat.kind,
        seat.name if seat.next_name is None else seat.next_name or None,
        seat.colour,
        seat.level if keeps_bot else None,
        profile=seat.profile,
        animal=seat.animal,
        link=seat.link,
        link_until=seat.link_until,
        link_by_other=seat.link_by_other,
        kept_open=seat.kept_open,
        losses=[[marks[seating.browsers[digest]], *rest] for digest, *rest in seat.losses],
    )
    if seat.shown is not None:  # its page may follow late, and is then shown what it missed
        moved.shown, moved.had_socket, moved.dropped_at = 0, True, 0
    return moved


def _last_present(seating: Seating, browser: str) -> float:
    return max(seating.present_until[d] for d, its in seating.browsers.items() if its == browser)
