"""Sitting down by an invite: at an open seat, or at one's own from another browser."""

from sqlalchemy import Connection

from ricordo.jobs.sender import Sender
from ricordo.refusals import ConflictError, NotAllowedError, NotFoundError
from ricordo.store import codes, seat_tokens, seen_deals, tables
from ricordo.store.profiles import animal_of, check_profile, plain_name
from ricordo.store.rows import OVER, Hold, SeatRow, StoredTable
from ricordo.tables.admission import Admission, Joined
from ricordo.tables.errors import no_seat, not_playing
from ricordo.tables.registry import Registry
from ricordo.tables.requests import Join, PageJoin
from ricordo.tables.rights import check, seat_numbered
from ricordo.tables.rival import match_rivals, measure_players
from ricordo.tables.seat_moves import move_seat

ASK_SECONDS = 30  # that a question stands, unless the asker repeats it


async def find_invited_table(registry: Registry, typed: str) -> str:
    """The newest of the table that was invited to and its rematches."""
    invite = codes.read_invite(typed)
    table_id = invite and await registry.store.read(tables.find_by_invite, invite)
    if not table_id:
        raise NotFoundError("unknown_invite", "no table has this invite")
    return await registry.store.read(tables.find_newest, table_id)


async def join(
    registry: Registry, sender: Sender, table_id: str, browser: str, wish: Join
) -> Joined:
    """Each call takes one more seat."""
    token = codes.new_secret()

    def sit_down(connection: Connection, table: StoredTable) -> int:
        seat = _open_seat(table)
        _sit_down(connection, table, seat, browser, token, wish, registry.clock.now())
        return seat.number

    await _measure_newcomer(registry, sender, table_id, browser, wish)
    async with registry.visit(table_id) as table:
        return Joined(id=table_id, token=token, seat=await registry.change(table, sit_down))


async def join_once(
    registry: Registry, sender: Sender, table_id: str, browser: str, wish: PageJoin
) -> Admission:
    """A person gets one seat, however often they ask and from whichever browser.

    Someone who waits for the host's yes is refused with `host_asked`, and keeps asking.
    """
    digest = codes.digest(wish.token)

    def admit(connection: Connection, table: StoredTable) -> str | None:
        now = registry.clock.now()
        if before := seat_tokens.recognise(connection, digest, browser):
            _rename(connection, table, digest, wish)
            return before
        held = seat_tokens.holds_by_browser(connection, table_id).get(browser, Hold())
        if held and not wish.also:
            seat_tokens.add_token(connection, table_id, digest, held, browser, renewed=True)
            return table_id
        namesake = None if wish.is_me is False else _namesake(table, wish.name, held, now)
        if namesake is None:
            seat = _open_seat(table, wish.seat)
            _sit_down(connection, table, seat, browser, wish.token, wish, now)
        elif not wish.is_me:
            message = "a player at this table has this name"
            raise ConflictError("name_taken", message, id=table_id, name=namesake.name or "")
        else:
            answer = namesake.answer if namesake.asked_by == digest else None
            if answer in (None, "no") and not table.seating.is_away(namesake.number, now):
                _ask(namesake, digest, now)
                return None
            move_seat(connection, table, namesake, browser, digest, now, answer != "own_yes")
            _take_seat(connection, table, namesake, wish)
        return table_id

    await _measure_newcomer(registry, sender, table_id, browser, wish)
    async with registry.visit(table_id) as table:
        admitted_to = await registry.change(table, admit)
    if admitted_to is None:
        raise _host_asked()
    return Admission(id=admitted_to, token=wish.token)


async def answer_ask(
    registry: Registry, table_id: str, digest: str | None, number: int, agrees: bool
) -> None:
    """A yes moves the seat when the asker next asks, so never to someone who has gone."""

    def answer(connection: Connection, table: StoredTable) -> None:
        seat, now = seat_numbered(table, number), registry.clock.now()
        if seat.is_asked_for(now) and not seat.answer:
            check(table, digest, seat, now, "answer")
            is_own = table.seating.hold(digest).has(number)
            seat.answer = "no" if not agrees else "own_yes" if is_own else "hosts_yes"

    async with registry.visit(table_id, digest) as table:
        if not table.hold(digest):
            raise no_seat()
        await registry.change(table, answer)


async def stop_asking(registry: Registry, table_id: str, token: str) -> None:
    digest = codes.digest(token)

    def withdraw(connection: Connection, table: StoredTable) -> None:
        for seat in table.seating.seats:
            if seat.asked_by == digest:
                seat.forget_ask()

    async with registry.visit(table_id) as table:
        if any(seat.asked_by == digest for seat in table.stored.seating.seats):
            await registry.change(table, withdraw)


async def _measure_newcomer(
    registry: Registry, sender: Sender, table_id: str, browser: str, wish: Join
) -> None:
    if wish.profile:
        await registry.store.read(check_profile, browser, wish.profile)
        seats = await registry.store.read(tables.read_seats, table_id)
        newcomer = SeatRow(0, "person", None, 0, profile=wish.profile)
        await measure_players(registry.store, sender, [*seats, newcomer])


def _open_seat(table: StoredTable, number: int | None = None) -> SeatRow:
    seats = table.seating.seats
    free = [seat for seat in seats if seat.kind == "open"] + [s for s in seats if s.kept_open]
    if not free:
        raise ConflictError("table_full", "every seat at this table is taken", id=table.row.id)
    if table.row.status in OVER:
        raise not_playing(table.row.status)
    seat = next((seat for seat in free if number in (None, seat.number)), None)
    if seat is None:
        raise ConflictError("seat_taken", "this seat is no longer open")
    return seat


def _sit_down(
    connection: Connection,
    table: StoredTable,
    seat: SeatRow,
    browser: str,
    token: str,
    wish: Join,
    now: float,
) -> None:
    row, seats = table.row, table.seating.seats
    seats[seat.number] = taken = SeatRow(
        seat.number,
        "person",
        wish.name or seat.name,
        seat.colour,
        animal=seat.animal,
        missed=[[0, row.version]] if row.version else [],
    )
    _take_seat(connection, table, taken, wish)
    if row.status == "waiting":
        match_rivals(connection, seats, row.game)
    row.seen_at = row.updated_at = now
    seat_tokens.add_token(connection, row.id, codes.digest(token), Hold.of([seat.number]), browser)


def _take_seat(connection: Connection, table: StoredTable, seat: SeatRow, wish: Join) -> None:
    if wish.profile != seat.profile:
        seat.seen_before |= seen_deals.note_dealt(connection, table.row, wish.profile)
    seat.profile = wish.profile
    seat.animal = wish.animal or animal_of(connection, wish.profile) or seat.animal


def _rename(connection: Connection, table: StoredTable, digest: str, wish: PageJoin) -> None:
    """Someone who thinks that their first try failed may have typed another name since."""
    numbers = table.seating.hold(digest).numbers
    if len(numbers) == 1 and wish.name and not wish.is_me:
        seat = table.seating.seats[numbers[0]]
        seat.name = wish.name
        _take_seat(connection, table, seat, wish)


def _namesake(table: StoredTable, name: str | None, held: Hold, now: float) -> SeatRow | None:
    """The person of this name on another device. Of several, one who is away."""
    named = [
        seat
        for seat in table.seating.seats
        if seat.kind == "person" and not held.has(seat.number)
        if name and plain_name(seat.name or "") == plain_name(name)
    ]
    return max(named, key=lambda seat: table.seating.is_away(seat.number, now), default=None)


def _ask(seat: SeatRow, digest: str, now: float) -> None:
    """Store the question. Raising where there is nothing new saves the table a revision."""
    if not seat.is_asked_for(now):
        seat.forget_ask()
    elif seat.asked_by != digest:  # one at a time, so that a yes is for whom it was meant
        raise _host_asked()
    elif seat.answer == "no":
        raise NotAllowedError("not_agreed", "the seat stays with the device that has it")
    elif seat.is_asked_for(now + ASK_SECONDS / 2):
        raise _host_asked()
    seat.asked_by, seat.asked_until = digest, now + ASK_SECONDS


def _host_asked() -> ConflictError:
    return ConflictError("host_asked", "this player is still here, so the host has been asked")
