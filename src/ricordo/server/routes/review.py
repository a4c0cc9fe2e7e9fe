"""The review of a finished game: one played here, or a record from anywhere."""

from fastapi import APIRouter, Request, Response

from ricordo.jobs import reviews
from ricordo.review.report import Review
from ricordo.review.rungs import Rung, rung_of
from ricordo.server.bodies import body_limit
from ricordo.server.dependencies import TheRegistry, TheSender, TokenDigest
from ricordo.server.errors import refusals
from ricordo.server.services import services
from ricordo.server.shapes.raw_bodies import FILE
from ricordo.server.transfers import Download, received
from ricordo.tables.ending import finished_record

LARGEST_RECORD = 1_000_000  # bytes: some 50,000 moves

router = APIRouter()


@router.get("/api/tables/{id}/review", response_model=Review, responses=refusals(403, 404, 409))
async def get_review(
    id: str, digest: TokenDigest, registry: TheRegistry, sender: TheSender
) -> Response:
    """What the game says about each player's memory. For a token of this table, once it is over."""
    async with sender.turn():
        record, only = await finished_record(registry, sender, id, digest)
        answer = await sender.run(reviews.review_record, record, only)
    return Download(answer, media_type="application/json")


@router.post(
    "/api/page/review", response_model=Review, responses=refusals(413, 422, 429), openapi_extra=FILE
)
@body_limit(LARGEST_RECORD)
async def open_record(request: Request, sender: TheSender) -> Response:
    """The body is a record's file as it is. Nothing is stored."""
    services(request).limits.records.spend(request)
    async with received(request) as file:
        answer = await sender.run(reviews.review_file, file)
    return Download(answer, media_type="application/json")


@router.get("/api/page/ladder")
async def first_rung() -> Rung:
    """Where a player with no profile yet starts."""
    return rung_of()
