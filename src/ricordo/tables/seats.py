"""Giving a seat to a bot, taking it back from one, and opening it again.

Each change is checked against the stored table in the transaction that makes it.
"""

from typing import Any

from sqlalchemy import Connection

from ricordo.store import seat_tokens
from ricordo.store.rows import Hold, Loss, SeatRow, StoredTable
from ricordo.tables.dealing import checked_level
from ricordo.tables.errors import no_seat
from ricordo.tables.registry import Registry
from ricordo.tables.rights import check, seat_numbered


async def set_bot(
    registry: Registry, table_id: str, digest: str | None, number: int, level: str | None
) -> dict[str, Any]:
    """Let a bot of this level take an open seat or mind a person's. With None, it leaves."""

    def hand_over(connection: Connection, table: StoredTable) -> None:
        hold, now = table.seating.hold(digest), registry.clock.now()
        if not hold:
            raise no_seat()
        seat = seat_numbered(table, number)
        if seat.level == level:
            return
        if seat.level is None:
            check(table, digest, seat, now, "bot", "bot_for_idle")
        else:
            check(table, digest, seat, now, "no_bot")
        if seat.kind != "person":
            # It is the host who has invited someone, so a guest's bot only keeps the seat warm.
            is_inviter = hold.host and not _is_hosting_taken(table)
            was_open = seat.kind == "open" or seat.kept_open
            seat.kept_open = level is not None and was_open and not is_inviter
            seat.kind = "open" if level is None else "bot"
        else:
            seat.kept_open = False
        seat.level = None if level is None else checked_level(level)
        table.restart_turn(Hold.of([number]), now)

    async with registry.visit(table_id, digest) as table:
        await registry.change(table, hand_over)
        return table.snapshot(digest)


def _is_hosting_taken(table: StoredTable) -> bool:
    return any(Loss(*each).host for seat in table.seating.seats for each in seat.losses)


async def free_seat(registry: Registry, table_id: str, digest: str | None, number: int) -> None:
    """Before play begins, leave a seat, or open that of someone who is away."""

    def reopen(connection: Connection, table: StoredTable) -> None:
        seat = seat_numbered(table, number)
        if seat.kind == "open":
            return
        check(table, digest, seat, registry.clock.now(), "free")
        # The seat can no longer be taken back, so hosting that went with it returns now.
        if loss := next((Loss(*each) for each in seat.losses if Loss(*each).host), None):
            seat_tokens.give_back(connection, table, loss.digest, Hold(host=True))
        table.seating.seats[number] = SeatRow(number, "open", None, seat.colour)
        seat_tokens.take_away(connection, table, Hold.of([number]))

    async with registry.visit(table_id, digest) as table:
        if seat_numbered(table.stored, number).kind != "open":  # or this is a second try
            await registry.change(table, reopen)
