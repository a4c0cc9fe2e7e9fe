"""A PDF for the page."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from ricordo.engine.game import GameName
from ricordo.engine.instrument_pairs import instrument_decks
from ricordo.engine.playing_cards import Match
from ricordo.jobs.printing import make_pdf, media_of
from ricordo.refusals import UnavailableError
from ricordo.server.dependencies import Browser, TheStore, TheWorkers
from ricordo.server.errors import refusals
from ricordo.server.services import services
from ricordo.store import media
from ricordo.store.own_decks import read_own_deck
from ricordo.tables.requests import Body, Code

router = APIRouter()

_PDF = "application/pdf"
_LONG_DECK = 100_000  # characters of JSON: about 2,000 pairs of words
_long_deck_turn = threading.Lock()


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
    order: PrintOrder, request: Request, browser: Browser, store: TheStore, workers: TheWorkers
) -> Response:
    services(request).limits.prints.spend(request)
    saved, files = "", {}
    if order.deck is not None and order.deck not in instrument_decks():
        _, saved = await store.read(read_own_deck, browser, order.deck)
        files = await store.read(media.read_own, browser, await workers.run(media_of, saved))
    with _leaving_a_worker_free(saved):
        pdf = await workers.run(make_pdf, order.game, order.deck, saved, files, **order.options)
    headers = {"Content-Disposition": f'attachment; filename="{order.game}.pdf"'}
    return Response(pdf, headers=headers, media_type=_PDF)


@contextmanager
def _leaving_a_worker_free(saved: str) -> Iterator[None]:
    """Two long lists at once would keep everybody's reviews and imports waiting."""
    if len(saved) <= _LONG_DECK:
        yield
        return
    if not _long_deck_turn.acquire(blocking=False):
        raise UnavailableError("busy", "another long list is being printed; try again in a moment")
    try:
        yield
    finally:
        _long_deck_turn.release()
