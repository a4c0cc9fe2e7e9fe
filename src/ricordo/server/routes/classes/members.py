"""What the routes of classes ask for by annotating a parameter."""

from typing import Annotated, TypeVar

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from ricordo.classes.access import Member, identify
from ricordo.classes.changes import School
from ricordo.classes.pupil_view import note_request
from ricordo.refusals import NotFoundError
from ricordo.server.dependencies import BEARER, token_of
from ricordo.server.services import services
from ricordo.store.expiry import DAY

T = TypeVar("T")


async def school_of(connection: HTTPConnection) -> School:
    school: School = connection.scope["state"]["school"]
    return school


TheSchool = Annotated[School, Depends(school_of)]


async def _member(
    id: str, request: Request, school: TheSchool, _: Annotated[object, Depends(BEARER)]
) -> Member:
    member = await school.store.read(identify, id, token_of(request) or "")
    if member.role == "pupil":
        await note_request(school, member)
    elif member.row.used_at < school.clock.now() - DAY:
        await school.change(id, lambda change: None)
    return member


AnyMember = Annotated[Member, Depends(_member)]


async def _teacher(member: AnyMember) -> Member:
    member.must_be("teacher")
    return member


async def _pupil(member: AnyMember) -> Member:
    member.must_be("pupil")
    return member


Teacher = Annotated[Member, Depends(_teacher)]
Pupil = Annotated[Member, Depends(_pupil)]


def guessed(request: Request, found: T | None) -> T:
    """Only a wrong code counts, so a whole school can come at once from one address.

    Past the limit a right one is refused too, or a guesser could tell it from the rest.
    """
    limit = services(request).limits.wrong_codes
    limit.spend(request)
    if found is None:
        raise NotFoundError("unknown_class_code", "no class has this code")
    limit.refund(request)
    return found
