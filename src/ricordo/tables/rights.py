"""Who may do what about a seat. The server checks by this, and the page offers what it lists."""

from typing import Literal

from ricordo.refusals import ConflictError, NotFoundError, RefusedError
from ricordo.store.rows import OVER, Hold, Seating, SeatRow, StoredTable
from ricordo.tables.errors import at_class_table, no_seat, not_host, not_playing

IDLE_TURN_SECONDS = 60  # without a move, after which the player to move can get a stand-in

Action = Literal[
    "join",  # whoever has the invite can sit down here
    "bot",
    "bot_for_idle",  # only until the next move
    "no_bot",
    "link",
    "free",
    "answer",  # someone on another device says that the seat is theirs
    "take_back",
]


def has_say(seating: Seating, hold: Hold, now: float) -> bool:
    """The host has the say over seats, and while the host is away so has every seated player."""
    return hold.host or (bool(hold.seats) and seating.away(now).host)


def seat_actions(table: StoredTable, digest: str | None, now: float) -> list[list[Action]]:
    """For each seat, what this token may do about it now."""
    return [_actions(table, digest, seat, now) for seat in table.seating.seats]


def _actions(table: StoredTable, digest: str | None, seat: SeatRow, now: float) -> list[Action]:
    row, seating = table.row, table.seating
    if row.next:  # the seats have gone on to the rematch
        return []
    hold = seating.hold(digest)
    lost: list[Action] = ["take_back"] if seating.loss_of(seat, digest) else []
    if not hold:
        return lost
    is_on, is_waiting = row.status not in OVER, row.status == "waiting"
    is_mine, say = hold.has(seat.number), has_say(seating, hold, now)
    allowed: dict[Action, bool]
    if seat.kind == "person":
        in_charge = is_mine or (say and seating.is_away(seat.number, now))
        is_hosts = any(each.host and each.has(seat.number) for each in seating.holds.values())
        allowed = {
            "bot": is_on and not seat.level and in_charge,
            "bot_for_idle": not in_charge and _is_idle(table, seat, now),
            "no_bot": is_on and bool(seat.level) and (is_mine or say),
            "link": in_charge,
            "free": is_waiting and in_charge and (is_mine or not is_hosts),
            "answer": seat.is_asked_for(now) and not seat.answer and (is_mine or hold.host),
        }
    else:
        allowed = {
            "join": is_on and (seat.kind == "open" or seat.kept_open),
            "bot": is_on and seat.kind == "open" and say,
            "no_bot": is_waiting and seat.kind == "bot" and say,
        }
    if row.class_id:  # the teacher seats it, and whoever has left gets a stand-in unasked
        allowed = {
            "bot_for_idle": _is_idle(table, seat, now) and not is_mine,
            "no_bot": is_on and is_mine and bool(seat.level),
        }
    return [action for action, is_allowed in allowed.items() if is_allowed] + lost


def _is_idle(table: StoredTable, seat: SeatRow, now: float) -> bool:
    row = table.row
    is_awaited = row.status == "playing" and row.to_move == seat.number and not seat.level
    return is_awaited and now >= row.updated_at + IDLE_TURN_SECONDS


def next_change(table: StoredTable, after: float) -> float | None:
    """When time alone may next change what someone may do."""
    row, seating = table.row, table.seating
    connected = seating.connected
    times = [
        until
        for digest, until in seating.present_until.items()
        if until > after and seating.holds[digest].without(connected)
    ]
    times += [seat.asked_until for seat in seating.seats if seat.asked_until]
    if row.status == "playing":
        times.append(row.updated_at + IDLE_TURN_SECONDS)
    return min((time for time in times if time > after), default=None)


def seat_numbered(table: StoredTable, number: int) -> SeatRow:
    seats = table.seating.seats
    if not 0 <= number < len(seats):
        raise NotFoundError("unknown_seat", f"seats run from 0 to {len(seats) - 1}")
    return seats[number]


def check(
    table: StoredTable, digest: str | None, seat: SeatRow, now: float, *any_of: Action
) -> None:
    if not set(any_of) & set(_actions(table, digest, seat, now)):
        raise _why_not(table, table.seating.hold(digest), seat, now, any_of[0])


def _why_not(
    table: StoredTable, hold: Hold, seat: SeatRow, now: float, action: Action
) -> RefusedError:
    row = table.row
    if not hold or action == "take_back":
        return no_seat()
    if row.next or (row.status in OVER and action not in ("link", "answer")):
        return not_playing(row.status)
    if row.class_id:
        return at_class_table()
    if action == "answer" or not (hold.has(seat.number) or has_say(table.seating, hold, now)):
        return not_host()
    if action == "free" and row.status != "waiting":
        return ConflictError("has_begun", "play has begun, so the seat can't be opened again")
    if seat.kind != "person":
        return ConflictError("not_a_person", "this works only for a person's seat")
    if table.seating.is_away(seat.number, now):
        return not_host()
    return ConflictError("seat_present", "this player is still here, or was a moment ago")
