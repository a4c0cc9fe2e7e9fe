"""What classes need by the clock: stand-ins for pupils who have left, and things that lapse."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from ricordo.classes import limits, roster, starting
from ricordo.classes.changes import Change, School
from ricordo.classes.requests import ClassSettings
from ricordo.classes.seating import COMPANY
from ricordo.store import classes, rounds
from ricordo.store.database import now_of
from ricordo.store.expiry import DAY
from ricordo.store.rows import AWAY_SECONDS, Hold, SeatRow, StoredTable
from ricordo.tables.errors import GONE
from ricordo.tables.registry import Registry

MIND_SECONDS = 2
_LAPSE_SECONDS = 60
_PAGE_GONE_SECONDS = 15  # without a socket, which a page opens again within a few


def open_school(registry: Registry) -> School:
    """Its chores stop with the registry."""
    school = School(registry)
    school.watching.start()
    school.registry.background.every(MIND_SECONDS, partial(mind_seats, school))
    school.registry.background.every(_LAPSE_SECONDS, partial(let_lapse, school))
    return school


async def mind_seats(school: School) -> None:
    """The computer plays for a pupil whom the others are waiting for, until they are back."""
    registry, now = school.registry, school.clock.now()
    for table in list(registry.tables.values()):
        if table.is_loaded and table.stored.row.class_id and _to_change(table.stored, now):
            with suppress(*GONE):
                async with registry.visit(table.id, may_lag=True) as current:
                    # A request to another server raises no revision.
                    await registry.refresh(current, with_seating=True)
                    if _to_change(current.stored, now):
                        await registry.change(current, _change_minders)


def _has_left(table: StoredTable, seat: SeatRow, now: float) -> bool:
    if seat.had_socket:
        return not table.seating.is_here(seat, now, _PAGE_GONE_SECONDS)
    return not table.seating.is_here(seat, now) and now > table.row.updated_at + AWAY_SECONDS


def _to_change(table: StoredTable, now: float) -> list[SeatRow]:
    row, seating = table.row, table.seating
    if row.status != "playing" or row.to_move is None:
        return []
    people = [seat for seat in seating.seats if seat.kind == "person"]
    back = [
        seat for seat in people if seat.kept_open and seating.is_here(seat, now, MIND_SECONDS * 2)
    ]
    seat = seating.seats[row.to_move]
    if seat.level is None and _has_left(table, seat, now):
        return back + [seat] * any(
            seating.is_here(other, now) for other in people if other is not seat
        )
    return back


def _change_minders(connection: Connection, table: StoredTable) -> None:
    now = now_of(connection)
    for seat in _to_change(table, now):
        seat.kept_open = seat.level is None
        seat.level = COMPANY if seat.kept_open else None
        table.restart_turn(Hold.of([seat.number]), now)


async def let_lapse(school: School) -> None:
    now = school.clock.now()
    for class_id, round_id in await school.store.read(
        rounds.overdue, now, now - limits.ROUND_SECONDS
    ):
        with suppress(*GONE):
            await school.change(class_id, partial(starting.end_round, round_id=round_id), False)
    go_on = partial(roster.set_up, wanted=ClassSettings(is_paused=False))
    for class_id in await school.store.read(classes.paused_since, now - limits.PAUSE_SECONDS):
        with suppress(*GONE):
            await school.change(class_id, go_on, is_use=False)
    oldest = now - limits.KEEP_DAYS * DAY

    def delete_if_unused(change: Change) -> None:
        if change.row.used_at < oldest:
            roster.delete_class(change)

    for class_id in await school.store.read(classes.unused_since, oldest):
        with suppress(*GONE):
            await school.change(class_id, delete_if_unused, is_use=False)
