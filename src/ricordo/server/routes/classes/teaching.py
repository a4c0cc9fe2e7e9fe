"""The page's routes for a teacher. Each is safe to send twice."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field, StrictInt

from ricordo.classes import joining, placing, results, roster, starting
from ricordo.classes.requests import ClassSettings, Id, Named, NameList, Plan
from ricordo.classes.results import ClassResults
from ricordo.server.dependencies import Browser, TheSender
from ricordo.server.errors import refusals
from ricordo.server.routes.classes.members import Teacher, TheSchool
from ricordo.server.routes.classes.public import MadeClass, make_class
from ricordo.server.routes.seats import Verdict
from ricordo.server.services import services
from ricordo.tables.requests import Body, OwnToken

router = APIRouter(prefix="/api/page/classes", responses=refusals(404, 409))


class OwnClass(Named):
    token: OwnToken


class ToTable(Body):
    number: Annotated[StrictInt, Field(ge=1, le=10_000)]


@router.post("", status_code=201)
async def new_class_once(body: OwnClass, request: Request, school: TheSchool) -> MadeClass:
    return await make_class(request, school, body.name, body.token)


@router.patch("/{id}", status_code=204)
async def set_up(wanted: ClassSettings, teacher: Teacher, school: TheSchool) -> None:
    await school.change(teacher.row.id, lambda change: roster.set_up(change, wanted))


@router.delete("/{id}", status_code=204)
async def delete_class(teacher: Teacher, school: TheSchool) -> None:
    await school.change(teacher.row.id, roster.delete_class)


@router.post("/{id}/pupils", status_code=204)
async def add_pupils(body: NameList, teacher: Teacher, school: TheSchool) -> None:
    await school.change(teacher.row.id, lambda change: roster.add_pupils(change, body.names))


@router.put("/{id}/pupils/{pupil}", status_code=204)
async def rename_pupil(pupil: Id, body: Named, teacher: Teacher, school: TheSchool) -> None:
    await school.change(
        teacher.row.id, lambda change: roster.rename_pupil(change, pupil, body.name)
    )


@router.delete("/{id}/pupils/{pupil}", status_code=204)
async def remove_pupil(pupil: Id, teacher: Teacher, school: TheSchool) -> None:
    await school.change(teacher.row.id, lambda change: roster.remove_pupil(change, pupil))


@router.delete("/{id}/pupils/{pupil}/devices", status_code=204)
async def release_pupil(pupil: Id, teacher: Teacher, school: TheSchool) -> None:
    await school.change(teacher.row.id, lambda change: roster.release_pupil(change, pupil))


@router.put("/{id}/pupils/{pupil}/answer", status_code=204)
async def answer_asks(pupil: Id, body: Verdict, teacher: Teacher, school: TheSchool) -> None:
    await school.change(
        teacher.row.id, lambda change: joining.answer_asks(change, pupil, body.agrees)
    )


@router.post("/{id}/rounds", status_code=204)
async def start_round(
    plan: Plan,
    teacher: Teacher,
    request: Request,
    school: TheSchool,
    browser: Browser,
    sender: TheSender,
) -> None:
    services(request).limits.new_classes.spend(request)
    await starting.start_round(school, sender, teacher.row.id, browser, plan)


@router.post("/{id}/rounds/{round}/end", status_code=204)
async def end_round(round: Id, teacher: Teacher, school: TheSchool) -> None:
    await school.change(teacher.row.id, lambda change: starting.end_round(change, round))


@router.delete("/{id}/rounds/{round}", status_code=204)
async def delete_round(round: Id, teacher: Teacher, school: TheSchool) -> None:
    await school.change(teacher.row.id, lambda change: roster.delete_round(change, round))


@router.put("/{id}/rounds/{round}/places/{pupil}", status_code=204)
async def move_pupil(
    round: Id, pupil: Id, body: ToTable, teacher: Teacher, school: TheSchool, sender: TheSender
) -> None:
    await placing.move_pupil(school, sender, teacher.row.id, round, pupil, body.number)


@router.get("/{id}/results")
async def class_results(teacher: Teacher, school: TheSchool, sender: TheSender) -> ClassResults:
    await results.sum_up(school, sender, teacher.row.id)
    async with sender.turn():
        return await school.store.read(results.class_results, teacher.row.id)
