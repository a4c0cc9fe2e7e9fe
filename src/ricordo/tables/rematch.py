"""The next game for the same people, with the start passed on."""

from sqlalchemy import Connection

from ricordo.engine.deck_data import Deck
from ricordo.engine.errors import RicordoError
from ricordo.engine.game import Game
from ricordo.engine.record import new_game, without_deal
from ricordo.store import codes, seat_tokens, tables
from ricordo.store.rows import Hold, SeatRow, StoredTable
from ricordo.tables.admission import Admission, renew_token
from ricordo.tables.dealing import add_table, deck_named, wake
from ricordo.tables.ending import check_over
from ricordo.tables.registry import Registry
from ricordo.tables.rival import measure_rival, set_span


async def join_rematch(registry: Registry, table_id: str, digest: str | None) -> Admission:
    """The first to ask makes the table. Everyone who asks gets a token for their seats at it."""
    async with registry.visit(table_id, digest) as table:
        check_over(table, digest)
        if table.stored.row.next is None:
            game, seats = await registry.store.read(_prepare_rematch, table.stored, table.deck)
            await registry.change(
                table, lambda db, old: _add_rematch(db, registry, old, game, seats)
            )
        next_id = table.stored.row.next
    assert next_id is not None

    def admit(connection: Connection) -> str:
        return renew_token(
            connection, next_id, seat_tokens.browser_of(connection, table_id, digest)
        )

    admission = Admission(id=next_id, token=await registry.store.write(admit))
    await wake(registry, admission)
    return admission


def _prepare_rematch(
    connection: Connection, old: StoredTable, dealt: Deck | None
) -> tuple[Game, list[SeatRow]]:
    options = without_deal(old.row.options)
    holds = seat_tokens.holds_by_browser(connection, old.row.id)
    host = next((browser for browser, hold in holds.items() if hold.host), "")
    try:
        game = new_game(old.row.game, options, deck_named(connection, host, old.row.deck_id))
    except RicordoError:  # the deck is deleted or edited, but the dealt cards are still here
        game = new_game(old.row.game, options, dealt)
    first, *others = tables.read_seats(connection, old.row.id)
    seats = [
        SeatRow(number, seat.kind, seat.name, seat.colour, seat.level, profile=seat.profile)
        for number, seat in enumerate([*others, first])
    ]
    set_span(seats, measure_rival(connection, seats, old.row.game))
    return game, seats


def _add_rematch(
    connection: Connection, registry: Registry, old: StoredTable, game: Game, seats: list[SeatRow]
) -> None:
    if old.row.next is not None:
        return
    old.row.next = add_table(connection, registry, game, seats, old.row.deck_id, old.row.mode).id
    for browser, hold in seat_tokens.holds_by_browser(connection, old.row.id).items():
        moved = Hold.of(((seat - 1) % len(seats) for seat in hold.numbers), hold.host)
        # Nobody knows this token. It marks the seats as the browser's, which can then renew it.
        seat_tokens.add_token(
            connection, old.row.next, codes.digest(codes.new_secret()), moved, browser
        )
