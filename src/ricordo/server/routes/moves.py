"""The one way in for a move. It is most of a server's work, so it skips FastAPI's machinery."""

import re
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from ricordo.engine.errors import RicordoError
from ricordo.server.dependencies import token_digest
from ricordo.server.errors import TooLargeError, bad_request, error_response, refusals
from ricordo.server.responses import JsonResponse
from ricordo.server.services import services
from ricordo.server.shapes.answers import Update
from ricordo.server.shapes.raw_bodies import json_body
from ricordo.tables.moves import make_move
from ricordo.tables.requests import Move

router = APIRouter()

_PATH = re.compile(r"/api/tables/([^/]+)/moves")
_MINIMAL = "With `Prefer: return=minimal`, for a client that hears of its own move on the feed."
_DESCRIPTION: dict[str, Any] = json_body(Move.model_json_schema()) | {"security": [{"token": []}]}


@router.post(
    "/api/tables/{id}/moves",
    response_model=Update,
    responses={204: {"description": _MINIMAL}} | refusals(404, 409, 413),
    openapi_extra=_DESCRIPTION,
)
async def move(id: str, request: Request) -> Response:
    """Make a move. It is on disk before it is answered, and sending it again is safe."""
    try:
        wanted = Move.model_validate_json(await request.body())
    except ValidationError as error:
        raise bad_request(error.errors()) from None
    registry = services(request).registry
    answer = await make_move(registry, id, token_digest(request), wanted)
    if request.headers.get("prefer") == "return=minimal":
        return Response(status_code=204)
    return JsonResponse(answer)


class Shortcut:
    """Takes moves straight to their route, and leaves all else to the app."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not found:
            return await self._app(scope, receive, send)
        try:
            response = await move(found[1], Request(scope, receive))
        except (RicordoError, TooLargeError) as error:
            response = error_response(error)
        except ClientDisconnect:
            return None
        except Exception as error:
            await error_response(error)(scope, receive, send)
            raise  # for the log
        return await response(scope, receive, send)
