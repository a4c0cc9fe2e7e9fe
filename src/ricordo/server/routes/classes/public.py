"""The public routes of a class."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from ricordo.classes import joining, results, roster
from ricordo.classes.changes import School
from ricordo.classes.joining import Newcomer
from ricordo.classes.overview import overview
from ricordo.classes.pupil_view import current_task
from ricordo.classes.requests import ClassJoin, Named, NewRound, Plan, RoundGame
from ricordo.classes.starting import start_round
from ricordo.refusals import NotAllowedError
from ricordo.server.dependencies import Browser, TheSender
from ricordo.server.errors import refusals
from ricordo.server.routes.classes.members import AnyMember, Teacher, TheSchool, guessed
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.server.transfers import Download
from ricordo.store import codes, rounds
from ricordo.store.classes import ClassRow
from ricordo.store.rows import Status
from ricordo.tables.admission import Admission

router = APIRouter(prefix="/api/classes")


class MadeClass(Answer):
    id: str
    token: str = Field(description="The teacher's.")
    code: str


class Waiting(Answer):
    """A device has the name already. Ask again, with the same cookie, until the teacher answers."""

    status: Literal["waiting"] = "waiting"


class ClassPupil(Answer):
    id: str
    name: str
    is_present: bool


class RoundTable(Answer):
    id: str
    status: Status
    pupils: list[str] = Field(description="Their ids, in the order of their seats.")


class ClassRound(Answer):
    id: str
    game: RoundGame
    options: dict[str, Any]
    group_size: int
    tables: list[RoundTable]


class ClassForTeacher(Answer):
    name: str
    code: str
    pupils: list[ClassPupil]
    rounds: list[ClassRound] = Field(description="The oldest first.")


class ClassForPupil(Answer):
    table: Admission | None


@router.post("", status_code=201, responses=refusals(413, 429))
async def new_class(body: Named, request: Request, school: TheSchool) -> MadeClass:
    return await make_class(request, school, body.name, codes.new_secret())


async def make_class(request: Request, school: School, name: str, token: str) -> MadeClass:
    services(request).limits.new_classes.spend(request)
    row = await school.store.write(roster.make_class, name, token)
    return MadeClass(id=row.id, token=token, code=row.code)


@router.post("/join", responses={202: {"model": Waiting}} | refusals(404, 409, 413, 429))
async def join_class(
    wish: ClassJoin, request: Request, response: Response, school: TheSchool, browser: Browser
) -> Admission | Waiting:
    """`id` is the class's, and the token is that pupil's."""
    return await join(request, response, school, wish, Newcomer(browser, codes.new_secret()))


async def join(
    request: Request, response: Response, school: School, wish: ClassJoin, newcomer: Newcomer
) -> Admission | Waiting:
    store, name = school.store, wish.name
    row = guessed(request, await store.read(joining.find_by_code, wish.code))
    is_in = None
    if not await store.read(joining.is_waiting, row, name, newcomer.browser, school.clock.now()):
        is_in = await school.change(row.id, lambda change: joining.join(change, name, newcomer))
    if is_in is None:
        response.status_code = 202
        return Waiting()
    if not is_in:
        raise NotAllowedError("teacher_said_no", "the teacher has said no to this name")
    return Admission(row.id, newcomer.token)


@router.get("/{id}", responses=refusals(404))
async def get_class(
    member: AnyMember, school: TheSchool, sender: TheSender
) -> ClassForTeacher | ClassForPupil:
    """For a pupil it counts as being present, and gives a latecomer a place."""
    if member.role == "pupil":
        task = await current_task(school, sender, member)
        return ClassForPupil(table=task.table if task else None)
    member.must_be("teacher")
    return await school.store.read(_for_teacher, member.row, school.clock.now())


@router.post("/{id}/rounds", status_code=201, responses=refusals(404, 409, 413, 429))
async def new_round(
    wanted: NewRound,
    teacher: Teacher,
    request: Request,
    school: TheSchool,
    browser: Browser,
    sender: TheSender,
) -> ClassRound:
    """Seats all who are present, and ends the round before. Sent twice, it starts one round."""
    services(request).limits.new_classes.spend(request)
    row, plan = teacher.row, Plan(**wanted.model_dump())
    round_id = await start_round(school, sender, row.id, browser, plan)
    found = await school.store.read(_rounds, row.id, round_id)
    return found[0]


@router.get("/{id}/results.csv", response_class=Response, responses=refusals(404))
async def results_csv(teacher: Teacher, school: TheSchool, sender: TheSender) -> Response:
    """A row for each pupil and round."""
    await results.sum_up(school, sender, teacher.row.id)
    async with sender.turn():
        content = await school.store.read(results.results_as_csv, teacher.row.id)
    return Download(content, media_type="text/csv", headers={"Content-Disposition": "attachment"})


def _for_teacher(connection: Connection, row: ClassRow, now: float) -> ClassForTeacher:
    listed = overview(connection, row, now).pupils
    pupils = [ClassPupil(id=one.id, name=one.name, is_present=one.is_present) for one in listed]
    return ClassForTeacher(
        name=row.name, code=row.code, pupils=pupils, rounds=_rounds(connection, row.id)
    )


def _rounds(connection: Connection, class_id: str, only: str | None = None) -> list[ClassRound]:
    every = {
        row.id: row for row in rounds.read_rounds(connection, class_id) if only in (None, row.id)
    }
    pulses = rounds.read_pulses(connection, every)
    seated: dict[str, dict[str, list[str]]] = {round_id: {} for round_id in every}
    for place in rounds.read_places(connection, every):
        if place.table_id and place.table_id in pulses:
            seated[place.round_id].setdefault(place.table_id, []).append(place.pupil_id)
    return [
        ClassRound(
            id=row.id,
            **{name: row.plan[name] for name in NewRound.model_fields},
            tables=[
                RoundTable(id=table, status=pulses[table].status, pupils=pupils)
                for table, pupils in seated[row.id].items()
            ],
        )
        for row in every.values()
    ]
