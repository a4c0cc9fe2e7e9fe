"""The page's routes for pupils, and those that all in a class share."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictInt
from sqlalchemy import Connection

from ricordo.classes import joining, placing
from ricordo.classes.access import Member
from ricordo.classes.changes import Change
from ricordo.classes.joining import Newcomer
from ricordo.classes.overview import Overview, ScreenView, overview, screen_view
from ricordo.classes.pupil_view import PupilView, Task, admit_to, current_task, pupil_view, task_in
from ricordo.classes.requests import ClassJoin, Id
from ricordo.classes.starting import no_round
from ricordo.decks.media import media_names
from ricordo.engine.deck_data import deck_from_data
from ricordo.progress.cards.questions import Question
from ricordo.refusals import NotAllowedError
from ricordo.server.dependencies import Browser, TheSender
from ricordo.server.errors import refusals
from ricordo.server.routes.classes import public
from ricordo.server.routes.classes.members import AnyMember, Pupil, TheSchool, guessed
from ricordo.server.routes.deck_uploads import media_file
from ricordo.server.shapes.answers import Answer, GivenCode
from ricordo.server.shapes.decks import DeckData
from ricordo.store import classes, codes, media, rounds
from ricordo.tables.admission import Admission
from ricordo.tables.requests import Body, OwnToken

router = APIRouter(prefix="/api/page/classes", responses=refusals(404, 409))


class Door(Answer):
    id: str
    name: str
    is_open: bool
    names: list[str] = Field(description="Empty while the door is closed.")


class OwnJoin(ClassJoin):
    token: OwnToken


class Card(GivenCode):
    token: OwnToken


class ClassQuestions(Answer):
    questions: list[Question]
    deck: DeckData
    answers: list[int]


class Chosen(Body):
    chosen: list[Annotated[StrictInt, Field(ge=0, le=9)]] = Field(max_length=100)


@router.post("/door")
async def door(body: GivenCode, request: Request, school: TheSchool) -> Door:
    row = guessed(request, await school.store.read(joining.find_by_code, body.code))
    pupils = await school.store.read(classes.read_pupils, row.id) if row.is_open else []
    return Door(id=row.id, name=row.name, is_open=row.is_open, names=[one.name for one in pupils])


@router.post("/join")
async def join_once(
    wish: OwnJoin, request: Request, response: Response, school: TheSchool, browser: Browser
) -> Admission | public.Waiting:
    """With the token of a device that has a pupil already, the two share it."""
    found = await public.join(request, response, school, wish, Newcomer(browser, wish.token))
    response.status_code = 200
    return found


@router.post("/give-up", status_code=204)
async def stop_asking(
    body: GivenCode, request: Request, school: TheSchool, browser: Browser
) -> None:
    """This browser no longer waits for the teacher's yes."""
    row = guessed(request, await school.store.read(joining.find_by_code, body.code))
    await school.change(row.id, lambda change: joining.stop_asking(change, browser))


@router.post("/card")
async def use_card(card: Card, request: Request, school: TheSchool, browser: Browser) -> Admission:
    """A pupil's own link needs no yes, and works with the door closed."""
    is_link = codes.is_secret(card.code)
    pupil = guessed(
        request, await school.store.read(classes.find_by_link, card.code) if is_link else None
    )

    def give(change: Change) -> None:
        joining.give_device(change, change.pupil(pupil.id), Newcomer(browser, card.token))

    await school.change(pupil.class_id, give)
    return Admission(pupil.class_id, card.token)


@router.get("/{id}")
async def class_now(
    member: AnyMember, school: TheSchool, sender: TheSender
) -> Overview | PupilView | ScreenView:
    store, now = school.store, school.clock.now()
    if member.role == "teacher":
        return await store.read(overview, member.row, now)
    if member.role == "screen":
        return await store.read(screen_view, member.row, now)
    return await store.read(pupil_view, member, await current_task(school, sender, member), now)


@router.post("/{id}/tables/{table}")
async def table_token(table: Id, member: AnyMember, school: TheSchool) -> Admission:
    return await school.change(member.row.id, lambda change: admit_to(change, member, table))


@router.delete("/{id}/device/{pupil}", status_code=204)
async def leave(pupil: Id, member: Pupil, school: TheSchool) -> None:
    await school.change(member.row.id, lambda change: joining.leave(change, member, pupil))


@router.post("/{id}/rounds/{round}/task")
async def open_homework(
    round: Id, member: Pupil, school: TheSchool, sender: TheSender, pupil: Id | None = None
) -> Task:
    return await task_in(school, sender, member, round, pupil and _own(member, pupil))


@router.get("/{id}/rounds/{round}/questions/{pupil}")
async def questions(round: Id, pupil: Id, member: Pupil, school: TheSchool) -> ClassQuestions:
    def read(connection: Connection) -> ClassQuestions:
        own = rounds.places_of(connection, [_own(member, pupil)])
        answers = next((place.answers for place in own if place.round_id == round), [])
        return ClassQuestions(**_questions(connection, member, round), answers=answers)

    return await school.store.read(read)


@router.put("/{id}/rounds/{round}/questions/{pupil}", status_code=204)
async def answer(round: Id, pupil: Id, body: Chosen, member: Pupil, school: TheSchool) -> None:
    def add(change: Change) -> None:
        placing.add_answers(change, round, _own(member, pupil), body.chosen)

    await school.change(member.row.id, add)


@router.get("/{id}/rounds/{round}/media/{name}", response_class=Response)
async def question_media(
    round: Id, name: str, member: Pupil, school: TheSchool, sender: TheSender
) -> Response:
    def size(connection: Connection) -> int | None:
        deck = deck_from_data(_questions(connection, member, round)["deck"])
        return media.size_of(connection, name) if name in media_names(deck) else None

    return await media_file(school.store, sender, name, await school.store.read(size))


def _own(member: Member, pupil: str) -> str:
    if pupil not in member.pupil_ids:
        raise NotAllowedError("not_in_class", "this device is not that pupil's")
    return pupil


def _questions(connection: Connection, member: Member, round_id: str) -> dict[str, Any]:
    """Never the content of a game, which tells where its cards lie."""
    row = rounds.read_round(connection, member.row.id, round_id)
    if row is None or not row.asked:
        raise no_round()
    return rounds.read_content(connection, round_id)
