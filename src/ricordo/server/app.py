"""Puts the routes together."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request
from starlette.types import ASGIApp

from ricordo.jobs.sender import Jobs
from ricordo.runtime import Runtime
from ricordo.server.errors import answer_errors, refusals
from ricordo.server.guard import Guard
from ricordo.server.limits import Limits
from ricordo.server.responses import JsonResponse
from ricordo.server.routes import (
    backup,
    deals,
    deck_links,
    decks,
    devices,
    files,
    learning,
    live,
    moves,
    my_tables,
    printing,
    profiles,
    recovery,
    review,
    seats,
    showing,
    table_deck,
    tables,
)
from ricordo.server.services import Reach, Services, services
from ricordo.server.settings import ServerSettings
from ricordo.tables.registry import Registry

PRIVATE = "/api/page/"
_ROUTES = (
    *(tables, table_deck, moves, live, review, deals),
    *(my_tables, seats, showing, recovery, devices, profiles, learning, decks, backup),
    *(deck_links, printing, files),
)


def make_api(is_pocket: bool = False, **arguments: Any) -> FastAPI:
    api = FastAPI(
        title="Ricordo",
        version=version("ricordo"),
        summary="Play il Concerto and Concentration.",
        openapi_url=None,
        redirect_slashes=False,
        responses=refusals(403, 422, 503),
        **arguments,
    )
    for module in _ROUTES:
        api.include_router(module.router)
    if not is_pocket:  # which has neither the code nor a use for it
        from ricordo.server.routes import classes

        api.include_router(classes.router)
    api.router.default = files.unmatched
    answer_errors(api)

    @api.get("/api/openapi.json", include_in_schema=False)
    async def described(request: Request) -> JsonResponse:
        return JsonResponse(await services(request).threads.run(public_schema))

    return api


@cache
def public_schema() -> dict[str, Any]:
    """The OpenAPI document without the page's own routes and the models that only they use."""
    schema = make_api().openapi()
    schema["paths"] = {
        path: routes for path, routes in schema["paths"].items() if not path.startswith(PRIVATE)
    }
    models = schema["components"]["schemas"]
    used: dict[str, Any] = {}
    while more := {
        name: model
        for name, model in models.items()
        if name not in used and f"/schemas/{name}'" in str((schema["paths"], used))
    }:
        used |= more
    schema["components"]["schemas"] = used
    return schema


def _school(registry: Registry) -> object:
    from ricordo.classes.chores import open_school

    return open_school(registry)


def make_app(
    tables_running: Callable[[], AbstractAsyncContextManager[Registry]],
    runtime: Runtime,
    settings: ServerSettings,
    reach: Reach,
    is_pocket: bool = False,
) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        limits, jobs = Limits(settings, runtime.clock), Jobs(runtime.workers, settings)
        with closing(runtime.threads(4, "files")) as threads:
            async with tables_running() as registry:
                with closing(jobs):
                    found = Services(registry, reach, limits, jobs, threads, is_pocket)
                    yield {"services": found, "school": None if is_pocket else _school(registry)}

    api = make_api(is_pocket, lifespan=lifespan)
    if is_pocket:  # FastAPI sets its routes up as they are first tried, which a snapshot can keep
        for route in api.routes:
            route.matches({"type": "http", "method": "GET", "path": "/-"})
    return Guard(api, settings)
