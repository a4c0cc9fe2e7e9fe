"""Puts the routes together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.routing import request_response
from starlette.types import ASGIApp

from ricordo.hosting.network import Reach
from ricordo.hosting.settings import Settings
from ricordo.server.errors import answer_errors, refusals
from ricordo.server.guard import Guard
from ricordo.server.limits import RateLimit
from ricordo.server.responses import JsonResponse
from ricordo.server.routes import (
    decks,
    devices,
    files,
    live,
    moves,
    my_tables,
    printing,
    profiles,
    recovery,
    review,
    tables,
)
from ricordo.store.database import Store
from ricordo.tables.housekeeping import Housekeeping
from ricordo.tables.registry import Registry

PRIVATE = "/api/page/"
_ROUTES = (
    *(tables, moves, live, review),
    *(my_tables, recovery, devices, profiles, decks, printing, files),
)


def make_api(**arguments: Any) -> FastAPI:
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
    api.router.default = request_response(files.page_file)
    answer_errors(api)

    @api.get("/api/openapi.json", include_in_schema=False)
    def described() -> JsonResponse:
        return JsonResponse(public_schema())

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


def make_app(store: Store, settings: Settings, reach: Reach) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        registry = Registry(store, settings)
        housekeeping = Housekeeping(registry)
        housekeeping.start()
        yield {
            "registry": registry,
            "reach": reach,
            "new_tables": RateLimit(settings.tables_a_minute),
            "wrong_codes": RateLimit(settings.wrong_codes_a_minute),
        }
        await housekeeping.stop()

    return Guard(moves.Shortcut(make_api(lifespan=lifespan)), settings)
