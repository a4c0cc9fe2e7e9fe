"""A browser's tables, and what the page does at one besides moving."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel
from sqlalchemy import Connection

from ricordo.server import answers, codes, new_tables, seating
from ricordo.server.deck_shapes import DeckData
from ricordo.server.dependencies import Browser, TheHall, TheStore, TokenDigest
from ricordo.server.errors import no_table
from ricordo.server.models import (
    Admission,
    Answer,
    Body,
    Code,
    GivenCode,
    OneTimeCode,
    Snapshot,
    TableSummary,
)
from ricordo.server.responses import JsonResponse
from ricordo.store import tables, tokens

router = APIRouter(prefix="/api/page")


class FreshToken(Answer):
    token: str


class TableDeck(BaseModel):
    deck: DeckData | None


class StandIn(Body):
    level: Code = new_tables.DEFAULT_BOT


@router.get("/tables", response_model=list[TableSummary])
async def my_tables(browser: Browser, store: TheStore) -> list[dict[str, Any]]:
    def summaries(connection: Connection) -> list[dict[str, Any]]:
        return [
            {
                "id": row.id,
                "game": row.game,
                "options": answers.shown_options(row),
                "mode": row.mode,
                "status": row.status,
                "seats": answers.shown_seats(tables.read_seating(connection, row.id)),
                "scores": row.scores,
                "winners": row.winners,
                "to_move": row.to_move,
                "mine": hold.numbers,
                "updated_at": row.updated_at,
            }
            for row in tokens.listed_tables(connection, browser)
            if (hold := tokens.holds_by_browser(connection, row.id).get(browser))
        ]

    return await store.read(summaries)


@router.delete("/tables/{id}", status_code=204)
async def unlist(id: str, browser: Browser, store: TheStore) -> None:
    await store.write(tokens.unlist, _checked(id), browser)


@router.post("/tables/{id}/token")
async def fresh_token(id: str, browser: Browser, store: TheStore) -> FreshToken:
    return FreshToken(token=await store.write(new_tables.renew_token, _checked(id), browser))


@router.get("/tables/{id}/deck", response_model=TableDeck)
async def table_deck(id: str, hall: TheHall) -> JsonResponse:
    """The cards in the box, which says nothing of where they lie."""
    async with hall.visit(id, may_lag=True) as table:
        return JsonResponse({"deck": table.deck and table.deck.to_data()})


@router.post("/tables/{id}/rematch")
async def rematch(id: str, digest: TokenDigest, request: Request, hall: TheHall) -> Admission:
    request.state.new_tables.spend(request)
    return await new_tables.rematch(hall, id, digest)


@router.post("/tables/{id}/seats/{seat}/link")
async def seat_link(id: str, seat: int, digest: TokenDigest, hall: TheHall) -> OneTimeCode:
    return OneTimeCode(code=await seating.make_link(hall, id, digest, seat))


@router.post("/seats/claim")
async def claim_seat(
    given: GivenCode, request: Request, browser: Browser, hall: TheHall
) -> Admission:
    request.state.wrong_codes.spend(request)
    admission = await seating.claim_seat(hall, browser, given.code)
    request.state.wrong_codes.refund(request)
    return admission


@router.put("/tables/{id}/seats/{seat}/bot", response_model=Snapshot)
async def hand_to_bot(
    id: str, seat: int, bot: StandIn, digest: TokenDigest, hall: TheHall
) -> JsonResponse:
    return JsonResponse(await seating.set_bot(hall, id, digest, seat, bot.level))


@router.delete("/tables/{id}/seats/{seat}/bot", response_model=Snapshot)
async def give_back(id: str, seat: int, digest: TokenDigest, hall: TheHall) -> JsonResponse:
    return JsonResponse(await seating.set_bot(hall, id, digest, seat, None))


def _checked(table_id: str) -> str:
    if not codes.is_id(table_id):
        raise no_table()
    return table_id
