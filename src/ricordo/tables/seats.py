"""Who sits where: joining, moving a seat to another device, and standing in.

Each change is checked against the stored table in the transaction that makes it.
"""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from ricordo.refusals import ConflictError, NotFoundError
from ricordo.store import codes, seat_tokens, tables
from ricordo.store.profiles import check_profile
from ricordo.store.rows import OVER, Hold, SeatRow, StoredTable
from ricordo.tables.admission import Admission, Joined
from ricordo.tables.dealing import checked_level
from ricordo.tables.errors import no_seat, not_host, not_playing
from ricordo.tables.registry import Registry
from ricordo.tables.requests import Join
from ricordo.tables.rival import measure_rival, set_span
from ricordo.tables.snapshots import has_say

IDLE_TURN_SECONDS = 60  # after which a connected player counts as absent


def unknown_code() -> NotFoundError:
    return NotFoundError("unknown_code", "this code is wrong, used or too old")


async def find_invited_table(registry: Registry, typed: str) -> str:
    invite = codes.read_invite(typed)
    table_id = invite and await registry.store.read(tables.find_by_invite, invite)
    if not table_id:
        raise NotFoundError("unknown_invite", "no table has this invite")
    return table_id


async def join(registry: Registry, table_id: str, browser: str, wish: Join) -> Joined:
    token = codes.new_secret()

    def prepare(connection: Connection, table: StoredTable) -> float | None:
        if wish.profile:
            check_profile(connection, browser, wish.profile)
        seats = [*table.seating.seats, replace(_open_seat(table), profile=wish.profile)]
        return measure_rival(connection, seats, table.row.game)

    def sit_down(connection: Connection, table: StoredTable) -> int:
        seat = _open_seat(table)
        seat.kind, seat.name, seat.profile = "person", wish.name or seat.name, wish.profile
        set_span(table.seating.seats, span)
        table.row.seen_at = table.row.updated_at = registry.clock.now()
        seat_tokens.add_token(
            connection, table_id, codes.digest(token), Hold.of([seat.number]), browser
        )
        return seat.number

    async with registry.visit(table_id) as table:
        span = await registry.store.read(prepare, table.stored)
        return Joined(id=table_id, token=token, seat=await registry.change(table, sit_down))


def _open_seat(table: StoredTable) -> SeatRow:
    seat = next((seat for seat in table.seating.seats if seat.kind == "open"), None)
    if seat is None:
        raise ConflictError("table_full", "every seat at this table is taken", id=table.row.id)
    if table.row.status in OVER:
        raise not_playing(table.row.status)
    return seat


async def make_link(registry: Registry, table_id: str, digest: str | None, number: int) -> str:
    code = codes.new_secret()

    def set_link(connection: Connection, table: StoredTable) -> None:
        seat = _seat_in_charge(table, digest, number)
        if seat.kind != "person":
            raise ConflictError("not_a_person", "only a person's seat can move to another device")
        _check_absent(table, digest, seat, registry.clock.now())
        seat.link, seat.link_until = codes.digest(code), registry.clock.now() + codes.CODE_SECONDS

    async with registry.visit(table_id, digest) as table:
        await registry.change(table, set_link)
    return code


async def claim_seat(registry: Registry, browser: str, code: str) -> Admission:
    link, token = codes.digest(code), codes.new_secret()
    table_id = await registry.store.read(tables.find_by_link, link)
    if table_id is None:
        raise unknown_code()

    def move_seat(connection: Connection, table: StoredTable) -> None:
        seat = next((seat for seat in table.seating.seats if seat.link == link), None)
        if seat is None or (seat.link_until or 0) < registry.clock.now():
            raise unknown_code()
        had = seat_tokens.holds_by_browser(connection, table_id)
        if not (browser in had and had[browser].has(seat.number)):
            seat.profile = None  # a profile belongs to its browser
        seat.link = seat.link_until = seat.level = None
        # A host whose only seat this is would otherwise leave the hosting behind.
        as_host = Hold.of([seat.number], host=True)
        hold = as_host if as_host in had.values() else Hold.of([seat.number])
        seat_tokens.take_away(connection, table_id, hold)
        seat_tokens.add_token(connection, table_id, codes.digest(token), hold, browser)

    async with registry.visit(table_id) as table:
        await registry.change(table, move_seat)
    return Admission(id=table_id, token=token)


async def set_bot(
    registry: Registry, table_id: str, digest: str | None, number: int, level: str | None
) -> dict[str, Any]:
    """Let a bot of this level take an open seat or mind a person's. With None, it leaves."""

    def hand_over(connection: Connection, table: StoredTable) -> None:
        seat = _seat_in_charge(table, digest, number)
        if table.row.status in OVER:
            raise not_playing(table.row.status)
        if seat.kind == "bot" and table.row.status == "playing":
            raise ConflictError("not_a_person", "this seat is a bot's own, and play has begun")
        if seat.kind != "person":
            seat.kind = "open" if level is None else "bot"
        elif level is not None:
            _check_absent(table, digest, seat, registry.clock.now())
        seat.level = None if level is None else checked_level(level)

    async with registry.visit(table_id, digest) as table:
        await registry.change(table, hand_over)
        return table.snapshot(digest)


def _seat_in_charge(table: StoredTable, digest: str | None, number: int) -> SeatRow:
    """A seat that this token holds, or has the say over."""
    hold, seats = table.seating.hold(digest), table.seating.seats
    if not hold:
        raise no_seat()
    if not 0 <= number < len(seats):
        raise NotFoundError("unknown_seat", f"seats run from 0 to {len(seats) - 1}")
    if not hold.has(number) and not has_say(table.seating, hold):
        raise not_host()
    return seats[number]


def _check_absent(table: StoredTable, digest: str | None, seat: SeatRow, now: float) -> None:
    if table.seating.hold(digest).has(seat.number) or seat.level is not None:
        return
    row = table.row
    is_idle = row.to_move == seat.number and now - row.updated_at > IDLE_TURN_SECONDS
    if table.seating.connected.has(seat.number) and not (is_idle and row.status == "playing"):
        raise ConflictError("seat_present", "this player is still here")
