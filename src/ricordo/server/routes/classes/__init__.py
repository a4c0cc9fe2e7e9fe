"""The routes of classes. The pocket edition has none of them."""

from fastapi import APIRouter

from ricordo.server.routes.classes import live, public, pupils, teaching

router = APIRouter()
for _module in (public, pupils, teaching, live):
    router.include_router(_module.router)
