"""A browser's tables, and what the page does at one besides moving."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from ricordo.server.dependencies import Browser, TheRegistry, TheStore, TokenDigest
from ricordo.server.responses import JsonResponse
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer, GivenCode, OneTimeCode, Snapshot, TableSummary
from ricordo.server.shapes.decks import DeckData
from ricordo.store import codes, seat_tokens
from ricordo.tables import dealing, seats
from ricordo.tables.admission import Admission, renew_token
from ricordo.tables.errors import no_table
from ricordo.tables.listing import summaries
from ricordo.tables.rematch import join_rematch
from ricordo.tables.requests import Body, Code

router = APIRouter(prefix="/api/page")


class FreshToken(Answer):
    token: str


class TableDeck(BaseModel):
    deck: DeckData | None


class StandIn(Body):
    level: Code = dealing.DEFAULT_BOT


@router.get("/tables", response_model=list[TableSummary])
async def my_tables(browser: Browser, store: TheStore) -> list[dict[str, Any]]:
    return await store.read(summaries, browser)


@router.delete("/tables/{id}", status_code=204)
async def unlist(id: str, browser: Browser, store: TheStore) -> None:
    await store.write(seat_tokens.unlist, _checked(id), browser)


@router.post("/tables/{id}/token")
async def fresh_token(id: str, browser: Browser, store: TheStore) -> FreshToken:
    return FreshToken(token=await store.write(renew_token, _checked(id), browser))


@router.get("/tables/{id}/deck", response_model=TableDeck)
async def table_deck(id: str, registry: TheRegistry) -> JsonResponse:
    """The cards in the box, which says nothing of where they lie."""
    async with registry.visit(id, may_lag=True) as table:
        return JsonResponse({"deck": table.deck and table.deck.to_data()})


@router.post("/tables/{id}/rematch")
async def rematch(
    id: str, digest: TokenDigest, request: Request, registry: TheRegistry
) -> Admission:
    services(request).limits.new_tables.spend(request)
    return await join_rematch(registry, id, digest)


@router.post("/tables/{id}/seats/{seat}/link")
async def seat_link(id: str, seat: int, digest: TokenDigest, registry: TheRegistry) -> OneTimeCode:
    return OneTimeCode(code=await seats.make_link(registry, id, digest, seat))


@router.post("/seats/claim")
async def claim_seat(
    given: GivenCode, request: Request, browser: Browser, registry: TheRegistry
) -> Admission:
    services(request).limits.wrong_codes.spend(request)
    admission = await seats.claim_seat(registry, browser, given.code)
    services(request).limits.wrong_codes.refund(request)
    return admission


@router.put("/tables/{id}/seats/{seat}/bot", response_model=Snapshot)
async def hand_to_bot(
    id: str, seat: int, bot: StandIn, digest: TokenDigest, registry: TheRegistry
) -> JsonResponse:
    return JsonResponse(await seats.set_bot(registry, id, digest, seat, bot.level))


@router.delete("/tables/{id}/seats/{seat}/bot", response_model=Snapshot)
async def give_back(id: str, seat: int, digest: TokenDigest, registry: TheRegistry) -> JsonResponse:
    return JsonResponse(await seats.set_bot(registry, id, digest, seat, None))


def _checked(table_id: str) -> str:
    if not codes.is_id(table_id):
        raise no_table()
    return table_id
