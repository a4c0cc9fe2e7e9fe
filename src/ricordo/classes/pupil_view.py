"""What a pupil's device is told: their table, their homework and their own results."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import Connection

from ricordo.classes import placing, seating
from ricordo.classes.access import Member, identify
from ricordo.classes.changes import Change, School
from ricordo.classes.results import Result, RoundTitle, result_of, title_of
from ricordo.classes.starting import is_going_on, is_open, no_round
from ricordo.jobs.sender import Sender
from ricordo.refusals import ConflictError, NotFoundError
from ricordo.store import classes, rounds
from ricordo.store.expiry import DAY
from ricordo.store.rounds import PlaceRow, RoundRow
from ricordo.store.rows import AWAY_SECONDS, Hold
from ricordo.tables.admission import Admission

_MOST_RESULTS = 20
_PRECISION = 2  # seconds by which the stored time of a request may lag


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str


@dataclass(frozen=True)
class Task:
    """What this device does in a round. Pupils who share it take turns at what is played alone."""

    round: str
    pupil: str
    is_over: bool
    table: Admission | None  # None in a round of questions


@dataclass(frozen=True)
class Homework:
    round: RoundTitle
    done_by: list[str]  # of the pupils at this device


@dataclass(frozen=True)
class OwnResult:
    round: RoundTitle
    result: Result


@dataclass(frozen=True)
class PupilView:
    name: str
    code: str | None  # while the door is open, for a classmate who is to share the device
    pupils: list[Pupil]
    is_paused: bool
    has_sound: bool
    task: Task | None
    homework: list[Homework]
    results: list[OwnResult]  # the newest first
    role: Literal["pupil"] = "pupil"


async def note_request(school: School, member: Member) -> None:
    now, devices = school.clock.now(), member.devices
    until = now + AWAY_SECONDS

    def come(change: Change) -> None:
        classes.keep_present(change.connection, [member.digest], requested_until=until)

    is_back = not all(device.is_present(now) for device in devices)
    if is_back or member.row.used_at < now - DAY:
        await school.change(member.row.id, come)
    elif any(abs(device.requested_until - until) > _PRECISION for device in devices):
        await school.store.write(classes.keep_present, [member.digest], requested_until=until)


async def current_task(school: School, sender: Sender, member: Member) -> Task | None:
    """In the round that the class is at. A latecomer gets a place by asking."""
    if member.row.round_id is None:
        return None
    with suppress(ConflictError, NotFoundError):  # it has ended, or been deleted
        return await task_in(school, sender, member, member.row.round_id)
    return None


async def task_in(
    school: School, sender: Sender, member: Member, round_id: str, whose: str | None = None
) -> Task:
    """On a shared device it is the next pupil's who has not finished, unless `whose` says."""
    store, now = school.store, school.clock.now()
    found = await store.read(_find_task, member, round_id, whose, now)
    if isinstance(found, RoundRow):
        await placing.give_places(school, sender, found, member.pupil_ids)
    elif found.table is None or found.table.token:
        return found

    def let_in(change: Change) -> Task:
        own = identify(change.connection, member.row.id, member.token)
        task = _find_task(change.connection, own, round_id, whose, now)
        if isinstance(task, RoundRow):
            raise placing.round_over()
        return replace(task, table=task.table and admit_to(change, own, task.table.id))

    return await school.change(member.row.id, let_in)


def _find_task(
    connection: Connection, member: Member, round_id: str, whose: str | None, now: float
) -> Task | RoundRow:
    """The round, if someone must first get a place. A token that is not stored yet is empty."""
    row = rounds.read_round(connection, member.row.id, round_id)
    if row is None:
        raise no_round()
    own = [
        one for one in rounds.read_places(connection, [row.id]) if one.pupil_id in member.pupil_ids
    ]
    if len(own) < len(member.devices) and is_going_on(connection, row, now):
        return row
    if not own or (row.until and not is_open(row, now)):
        raise placing.round_over()
    pulses = rounds.read_pulses(connection, [row.id])

    def is_over(place: PlaceRow) -> bool:
        if row.asked:
            return len(place.answers) == row.size or not is_open(row, now)
        return place.table_id not in pulses or pulses[place.table_id].status != "playing"

    own.sort(key=lambda place: member.pupil_ids.index(place.pupil_id))
    wanted = [one for one in own if one.pupil_id == whose] or own
    place = next((one for one in wanted if not is_over(one)), wanted[-1])
    if place.table_id is None:
        return Task(row.id, place.pupil_id, is_over(place), None)
    if place.table_id not in pulses:
        raise placing.round_over()
    hold = Hold.of(one.seat for one in own if one.table_id == place.table_id)
    admission = seating.admission_to(member.token, place.table_id, hold)
    if not seating.is_admitted(connection, admission, hold):
        admission = Admission(place.table_id, "")
    return Task(row.id, place.pupil_id, is_over(place), admission)


def admit_to(change: Change, member: Member, table_id: str) -> Admission:
    """The teacher hosts all her class's tables, and a device holds its own pupils' seats."""
    there = rounds.places_at(change.connection, table_id)
    is_ours = there and rounds.read_round(change.connection, change.row.id, there[0].round_id)
    seats = (place.seat for place in there if place.pupil_id in member.pupil_ids)
    hold = Hold.of(seats, host=member.role == "teacher")
    admission = seating.admit(change, member.token, table_id, hold) if is_ours and hold else None
    if admission is None:
        raise NotFoundError("no_table", "there is no table with this id")
    return admission


def pupil_view(connection: Connection, member: Member, task: Task | None, now: float) -> PupilView:
    row, ids = member.row, member.pupil_ids
    every = {one.id: one for one in rounds.read_rounds(connection, row.id)}
    places = [place for place in rounds.places_of(connection, ids) if place.round_id in every]
    places.sort(key=lambda place: every[place.round_id].created_at, reverse=True)
    homework = [one for one in every.values() if one.until and is_open(one, now)]
    shown = {place.round_id for place in places[:_MOST_RESULTS]} | {one.id for one in homework}
    pulses = rounds.read_pulses(connection, shown)
    own = [
        OwnResult(title_of(its := every[place.round_id]), result_of(its, place, pulses))
        for place in places
        if place.round_id in shown
    ]
    done = [(each.round.id, each.result.pupil) for each in own if each.result.state == "finished"]
    pupils = classes.read_pupils(connection, row.id)
    return PupilView(
        name=row.name,
        code=row.code if row.is_open else None,
        pupils=[Pupil(one.id, one.name) for one in pupils if one.id in ids],
        is_paused=row.is_paused,
        has_sound=row.has_sound,
        task=task,
        homework=[
            Homework(title_of(one), [id for id in ids if (one.id, id) in done]) for one in homework
        ],
        results=[each for each in own if each.result.state in ("finished", "stopped")],
    )
