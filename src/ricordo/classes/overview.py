"""What the teacher is told of her class as it is now, and what its projector is."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection

from ricordo.classes.results import RoundTitle, title_of
from ricordo.classes.starting import is_going_on, is_open
from ricordo.store import classes, rounds, tables
from ricordo.store.classes import ClassRow
from ricordo.store.rounds import RoundRow
from ricordo.store.rows import Status


@dataclass(frozen=True)
class ListedPupil:
    id: str
    name: str
    link: str
    is_claimed: bool
    is_present: bool
    is_sharing: bool  # a device with a classmate
    asks: int  # new devices that wait for the teacher's yes
    answered: int | None  # in the current round, if that is of questions and they are in it


@dataclass(frozen=True)
class GroupSeat:
    pupil: str | None  # None for the computer
    is_here: bool
    is_minded: bool


@dataclass(frozen=True)
class TablePulse:
    id: str
    status: Status
    revision: int
    to_move: int | None
    scores: list[int]
    updated_at: float
    ensembles: list[int] | None = None  # how many each seat has completed; only a pulse tells


@dataclass(frozen=True)
class Group:
    number: int
    table: TablePulse
    seats: list[GroupSeat]


@dataclass(frozen=True)
class Overview:
    name: str
    code: str
    screen: str
    is_open: bool
    is_paused: bool
    has_sound: bool
    now: float
    pupils: list[ListedPupil]
    round: RoundTitle | None  # the latest that is not homework
    is_going_on: bool
    groups: list[Group]
    homework: list[RoundTitle]
    role: Literal["teacher"] = "teacher"


@dataclass(frozen=True)
class ScreenView:
    """Nothing in it is about any one child."""

    name: str
    code: str | None  # while the door is open
    is_paused: bool
    present: int
    round: RoundTitle | None
    is_going_on: bool
    table: str | None  # one of the round's, to get the cards from
    answered: int
    questions: int
    role: Literal["screen"] = "screen"


def _present(connection: Connection, class_id: str, now: float) -> set[str]:
    devices = classes.read_devices(connection, class_id)
    return {device.pupil_id for device in devices if device.is_present(now)}


def overview(connection: Connection, row: ClassRow, now: float) -> Overview:
    current = rounds.read_round(connection, row.id, row.round_id)
    present = _present(connection, row.id, now)
    devices = [one for one in classes.read_devices(connection, row.id) if one.is_present(now)]
    at_device = Counter(device.digest for device in devices)
    sharing = {device.pupil_id for device in devices if at_device[device.digest] > 1}
    asks = Counter(
        ask.pupil_id for ask in classes.read_asks(connection, row.id, now) if ask.agrees is None
    )
    places = rounds.read_places(connection, [current.id]) if current and current.asked else []
    answered = {place.pupil_id: len(place.answers) for place in places}
    still_open = rounds.read_rounds(connection, row.id, only_open=True)
    return Overview(
        name=row.name,
        code=row.code,
        screen=row.screen,
        is_open=row.is_open,
        is_paused=row.is_paused,
        has_sound=row.has_sound,
        now=now,
        pupils=[
            ListedPupil(
                one.id,
                one.name,
                one.link,
                one.is_claimed,
                one.id in present,
                one.id in sharing,
                asks[one.id],
                answered.get(one.id),
            )
            for one in classes.read_pupils(connection, row.id)
        ],
        round=title_of(current) if current else None,
        is_going_on=bool(current and is_going_on(connection, current, now)),
        groups=_groups(connection, current, now) if current and not current.asked else [],
        homework=[title_of(one) for one in still_open if one.until and is_open(one, now)],
    )


def _groups(connection: Connection, row: RoundRow, now: float) -> list[Group]:
    places, pulses = (
        rounds.read_places(connection, [row.id]),
        rounds.read_pulses(connection, [row.id]),
    )
    seated = {(place.table_id, place.seat): place.pupil_id for place in places}
    groups = []
    for number, table_id in sorted({(one.number, one.table_id or "") for one in places}):
        if pulse := pulses.get(table_id):
            seating = tables.read_seating(connection, table_id)
            seats = [
                GroupSeat(
                    seated.get((table_id, seat.number)),
                    seating.connected.has(seat.number)
                    or (not seat.had_socket and seating.is_here(seat, now)),
                    seat.kind == "person" and seat.level is not None,
                )
                for seat in seating.seats
            ]
            told = {
                name: getattr(pulse, name)
                for name in TablePulse.__dataclass_fields__
                if name != "ensembles"
            }
            groups.append(Group(number, TablePulse(**told), seats))
    return groups


def screen_view(connection: Connection, row: ClassRow, now: float) -> ScreenView:
    current = rounds.read_round(connection, row.id, row.round_id)
    places = rounds.read_places(connection, [current.id]) if current else []
    return ScreenView(
        name=row.name,
        code=row.code if row.is_open else None,
        is_paused=row.is_paused,
        present=len(_present(connection, row.id, now)),
        round=title_of(current) if current else None,
        is_going_on=bool(current and is_going_on(connection, current, now)),
        table=next((place.table_id for place in places), None),
        answered=sum(len(place.answers) for place in places),
        questions=len(places) * current.size if current and current.asked else 0,
    )
