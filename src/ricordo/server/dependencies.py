"""What a route can ask for by annotating a parameter. All are async, to stay out of threads."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from ricordo.jobs.sender import Sender
from ricordo.server.errors import BodyError
from ricordo.server.guard import own_cookie, set_cookie
from ricordo.server.limits import client_of
from ricordo.server.services import services
from ricordo.store import codes
from ricordo.store.browsers import find_browser
from ricordo.store.database import Store
from ricordo.tables.errors import no_table
from ricordo.tables.registry import Registry

BEARER = HTTPBearer(scheme_name="token", auto_error=False)


async def _registry(connection: HTTPConnection) -> Registry:
    return services(connection).registry


TheRegistry = Annotated[Registry, Depends(_registry)]


async def _store(registry: TheRegistry) -> Store:
    return registry.store


TheStore = Annotated[Store, Depends(_store)]


async def _sender(request: Request) -> Sender:
    async def leaving() -> None:
        with suppress(BodyError):
            while (await request.receive())["type"] != "http.disconnect":
                pass

    found = services(request)
    charge = partial(found.limits.stored.spend, request)
    return Sender(found.jobs, client_of(request), leaving, charge)


# It listens for the hang-up while it waits, so a route reads its body first.
TheSender = Annotated[Sender, Depends(_sender)]


def token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_digest(request: Request) -> str | None:
    token = token_of(request)
    return None if token is None else codes.digest(token)


async def _digest(request: Request, _: Annotated[object, Depends(BEARER)]) -> str | None:
    return token_digest(request)


TokenDigest = Annotated[str | None, Depends(_digest)]


async def _browser(request: Request, store: TheStore) -> str:
    if cookie := own_cookie(request):
        return await store.read(find_browser, codes.digest(cookie))
    cookie = codes.new_secret()
    set_cookie(request.scope, cookie)
    return codes.digest(cookie)


Browser = Annotated[str, Depends(_browser)]


async def _table_id(id: str) -> str:
    if not codes.is_id(id):
        raise no_table()
    return id


TableId = Annotated[str, Depends(_table_id)]
