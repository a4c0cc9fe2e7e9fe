"""Rounds of questions, lessons, and what a player has learnt."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import Field
from sqlalchemy import Connection

from ricordo import lessons
from ricordo.jobs import learning
from ricordo.jobs.learning import Learner
from ricordo.jobs.sender import Sender
from ricordo.progress.cards import answers as given
from ricordo.progress.cards.knowledge import Knowledge
from ricordo.progress.cards.questions import Question
from ricordo.progress.cards.topics import INSTRUMENTS
from ricordo.progress.next_step import DeckTally, NextStep, next_step
from ricordo.progress.results import Result
from ricordo.refusals import NotFoundError
from ricordo.server.dependencies import Browser, TheRegistry, TheSender
from ricordo.server.errors import refusals
from ricordo.server.routes.profiles import OwnProfile
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.server.shapes.decks import DeckData
from ricordo.store import answers, decks, results
from ricordo.store.own_decks import read_own_deck
from ricordo.store.profiles import check_profile
from ricordo.tables.registry import Registry
from ricordo.tables.requests import Body, Code, ProfileId
from ricordo.tables.summing_up import sum_up

_MOST_AT_ONCE = 200
_MOST_SCANNED = 4 * 2**20  # characters of a browser's decks, the newest first; a long list has 1 M

router = APIRouter(prefix="/api/page")

DeckId = Annotated[str, Path(max_length=100)]


class Replies(Body):
    answers: list[given.Reply] = Field(max_length=_MOST_AT_ONCE)


class Round(Answer):
    questions: list[Question]
    deck: DeckData


class DeckKnowledge(Answer):
    name: str | None
    knowledge: Knowledge
    deck: DeckData


class Learnt(Answer):
    decks: list[DeckTally] = Field(description="Those that the player has begun.")
    lessons: list[str] = Field(description="Those that they have finished.")


class Suggestion(Answer):
    step: NextStep | None


class LessonMoves(Body):
    moves: list[Code] = Field(max_length=_MOST_AT_ONCE)


class Lesson(Answer):
    frames: list[lessons.Frame]
    deck: DeckData


@router.get("/learning/{deck}", responses=refusals(404))
async def deck_knowledge(
    deck: DeckId,
    registry: TheRegistry,
    browser: Browser,
    sender: TheSender,
    profile: ProfileId | None = None,
) -> DeckKnowledge:
    async with sender.turn():
        name, saved = await registry.store.read(_deck, browser, deck)
        learner = await _learner(registry, browser, profile)
        knowledge, data = await sender.run(learning.show_knowledge, saved, learner)
    return DeckKnowledge.model_validate({"name": name, "knowledge": knowledge, "deck": data})


@router.get("/learning/{deck}/round", responses=refusals(404))
async def new_round(
    deck: DeckId,
    registry: TheRegistry,
    browser: Browser,
    sender: TheSender,
    profile: ProfileId | None = None,
    way: Annotated[list[given.Way] | None, Query(max_length=10)] = None,
) -> Round:
    async with sender.turn():
        _, saved = await registry.store.read(_deck, browser, deck)
        learner = await _learner(registry, browser, profile)
        questions, data = await sender.run(learning.next_round, saved, learner, way or [])
    return Round.model_validate({"questions": questions, "deck": data})


@router.post("/profiles/{profile_id}/answers", status_code=204, responses=refusals(404, 409, 429))
async def add_answers(
    profile: OwnProfile, body: Replies, request: Request, registry: TheRegistry
) -> None:
    """Safe to send twice."""
    services(request).limits.stored.spend(request, len(body.answers) * answers.ROW_BYTES)
    now, count = min(max(1, registry.clock.now()), given.LATEST), len(body.answers)
    # Those that were held back while the network was away keep their order.
    dated = [
        given.Answer(**reply.model_dump(), at=round(now - (count - 1 - number) / 1000, 3))
        for number, reply in enumerate(body.answers)
    ]
    await registry.store.write(answers.add_answers, profile.id, dated)


@router.get("/profiles/{profile_id}/learnt", responses=refusals(404))
async def learnt(
    profile: OwnProfile, registry: TheRegistry, browser: Browser, sender: TheSender
) -> Learnt:
    return await _learnt(registry, sender, browser, profile.id)


@router.get("/profiles/{profile_id}/next", responses=refusals(404))
async def suggest(
    profile: OwnProfile, registry: TheRegistry, browser: Browser, sender: TheSender
) -> Suggestion:
    await sum_up(registry.store, sender, profile.id)
    last = await registry.store.read(results.read_results, profile.id, None, 1)
    found = await _learnt(registry, sender, browser, profile.id)
    if not (last or found.decks or found.lessons):
        return Suggestion(step=None)  # the first thing to do is to play
    habit = Result.model_validate_json(last[0]).habit if last else None
    return Suggestion(step=next_step(found.decks, found.lessons, habit))


@router.post("/lessons/{id}", responses=refusals(404))
async def play_lesson(id: DeckId, body: LessonMoves, request: Request) -> Lesson:
    """What follows the last of the player's moves. Nothing is stored."""
    if id not in lessons.lesson_ids():
        raise NotFoundError("no_such_page", "there is no such lesson")
    frames, deck = await services(request).threads.run(lessons.play_lesson, id, body.moves)
    return Lesson.model_validate({"frames": frames, "deck": deck.to_data()})


def _deck(connection: Connection, browser: str, deck: str) -> tuple[str | None, str | None]:
    return (None, None) if deck == INSTRUMENTS else read_own_deck(connection, browser, deck)


async def _learner(registry: Registry, browser: str, profile: str | None) -> Learner:
    if profile is None:
        return Learner([], registry.clock.now())
    await registry.store.read(check_profile, browser, profile)
    return Learner(await registry.store.read(answers.read_answers, profile), registry.clock.now())


async def _learnt(registry: Registry, sender: Sender, browser: str, profile: str) -> Learnt:
    store = registry.store
    done, has_cards = await store.read(answers.lessons_and_cards, profile)
    if not has_cards:
        return Learnt(decks=[], lessons=done)
    async with sender.turn():
        learner = await _learner(registry, browser, profile)
        own = await store.read(decks.read_newest, browser, _MOST_SCANNED)
        found = [(INSTRUMENTS, None, None), *own]
        tallies = await sender.run(learning.tally_all, [data for *_, data in found], learner)
    begun = [
        DeckTally(id, name, tally)
        for (id, name, _), tally in zip(found, tallies, strict=True)
        if tally.known or tally.learning
    ]
    return Learnt(decks=begun, lessons=done)
