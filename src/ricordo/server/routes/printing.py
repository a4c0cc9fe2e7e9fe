"""A PDF for the page."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from ricordo.engine.game import GameName
from ricordo.engine.playing_cards import Match
from ricordo.engine.ready_decks import ready_decks
from ricordo.jobs.printing import make_pdf
from ricordo.server.dependencies import Browser, TheSender, TheStore
from ricordo.server.errors import refusals
from ricordo.server.services import services
from ricordo.server.transfers import Download
from ricordo.store import media
from ricordo.store.own_decks import read_own_deck
from ricordo.tables.requests import Body, Code

router = APIRouter()

_PDF = "application/pdf"


class PrintOrder(Body):
    game: GameName
    language: Code
    paper: Literal["a4", "letter"]
    level: int | None = None  # only il Concerto reads it
    match: Match | None = None  # only Concentration reads it
    deck: Code | None = None

    @property
    def options(self) -> dict[str, Any]:
        own = "level" if self.game == "concerto" else "match"
        return self.model_dump(include={"language", "paper", own}, exclude_none=True)


@router.post(
    "/api/page/print",
    response_class=Response,
    responses={200: {"content": {_PDF: {}}}, **refusals(404, 429)},
)
async def print_pdf(
    order: PrintOrder, request: Request, browser: Browser, store: TheStore, sender: TheSender
) -> Response:
    services(request).limits.prints.spend(request)
    saved, files = "", {}
    async with sender.turn(long=True):
        if order.deck is not None and order.deck not in ready_decks():
            _, saved = await store.read(read_own_deck, browser, order.deck)
            files = await store.read(media.read_of_deck, browser, order.deck)
        pdf = await sender.run(make_pdf, order.game, order.deck, saved, files, **order.options)
    headers = {"Content-Disposition": f'attachment; filename="{order.game}.pdf"'}
    return Download(pdf, headers=headers, media_type=_PDF)
