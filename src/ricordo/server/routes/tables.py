"""The public routes of a table, all but its moves and its live feed."""

from typing import Any

from fastapi import APIRouter, Request

from ricordo.server.dependencies import Browser, TheRegistry, TheSender, TheStore, TokenDigest
from ricordo.server.errors import refusals
from ricordo.server.responses import JsonResponse
from ricordo.server.services import services
from ricordo.server.shapes.answers import Health, Snapshot
from ricordo.store.records import Record
from ricordo.tables import joining
from ricordo.tables.admission import Joined, MadeTable
from ricordo.tables.dealing import create_table
from ricordo.tables.ending import end_game, finished_record
from ricordo.tables.errors import at_class_table
from ricordo.tables.requests import Join, NewTable

router = APIRouter(prefix="/api")


@router.get("/health")
async def health(store: TheStore) -> Health:
    """200 when the database can be read and written."""
    await store.check_health()
    return Health()


@router.post("/tables", status_code=201, responses=refusals(404, 413, 429))
async def new_table(
    wanted: NewTable, request: Request, registry: TheRegistry, browser: Browser, sender: TheSender
) -> MadeTable:
    """Deal a game. The token is the host's, and holds every `here` seat."""
    services(request).limits.new_tables.spend(request)
    return await create_table(registry, sender, browser, wanted)


@router.post("/join", responses=refusals(404, 409, 413, 429))
async def join(
    wish: Join, request: Request, registry: TheRegistry, browser: Browser, sender: TheSender
) -> Joined:
    """Take the first open seat. Filling the last one starts play."""
    services(request).limits.wrong_codes.spend(request)
    table_id = await joining.find_invited_table(registry, wish.invite)
    services(request).limits.wrong_codes.refund(request)
    return await joining.join(registry, sender, table_id, browser, wish)


@router.get(
    "/tables/{id}",
    response_model=Snapshot,
    responses=refusals(404),
    openapi_extra={"security": [{}]},  # the token may be left out
)
async def snapshot(id: str, digest: TokenDigest, registry: TheRegistry) -> JsonResponse:
    """The table as it is now. With no token you are an onlooker."""
    async with registry.visit(id, digest) as table:
        return JsonResponse(table.snapshot(digest))


@router.post("/tables/{id}/end", response_model=Snapshot, responses=refusals(404, 409))
async def end(id: str, digest: TokenDigest, registry: TheRegistry) -> JsonResponse:
    """The host ends the game now, with the scores as they stand."""
    return JsonResponse(await end_game(registry, id, digest))


@router.get("/tables/{id}/record", response_model=Record, responses=refusals(404, 409))
async def record(
    id: str, digest: TokenDigest, registry: TheRegistry, sender: TheSender
) -> dict[str, Any]:
    """The deal and the moves, for a token of this table, once the game is over."""
    found = await finished_record(registry, sender, id, digest)
    if found.only is not None and len(found.only) < len(found.record["names"]):
        raise at_class_table()  # a review of it would tell the classmates' figures
    return found.record
