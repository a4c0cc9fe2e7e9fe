"""How other devices reach this server."""

from io import BytesIO
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response

from ricordo.refusals import ConflictError, NotAllowedError
from ricordo.server.guard import host_name, is_loopback
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer

router = APIRouter(prefix="/api/page")

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-proto", "x-real-ip")


class ServerReach(Answer):
    addresses: list[str]
    can_open: bool


@router.get("/server")
async def server_reach(request: Request) -> ServerReach:
    reach = services(request).reach
    addresses = reach.addresses
    return ServerReach(addresses=addresses, can_open=_may_open(request) and not addresses)


@router.post("/server/open")
async def open_server(request: Request) -> ServerReach:
    """Let other devices join, with no restart."""
    reach = services(request).reach
    if not _may_open(request):
        message = "only the computer that runs a server on loopback can open it to others"
        raise NotAllowedError("cannot_open", message)
    await reach.open()
    if not reach.addresses:
        raise ConflictError("no_network", "this computer is not on a network")
    return await server_reach(request)


def _may_open(request: Request) -> bool:
    """Behind a proxy every request comes from loopback, so that alone is not enough."""
    reach = services(request).reach
    is_local = request.client is not None and is_loopback(request.client.host)
    is_direct = not any(header in request.headers for header in _PROXY_HEADERS)
    by_local_name = is_loopback(host_name(request.headers.get("host", "")))
    return reach.is_private and is_local and is_direct and by_local_name


@router.get("/qr", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
async def qr_code(
    request: Request, text: Annotated[str, Query(min_length=1, max_length=300)]
) -> Response:
    return await services(request).threads.run(_qr_code, text)


def _qr_code(text: str) -> Response:
    picture = BytesIO()
    segno.make_qr(text, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
