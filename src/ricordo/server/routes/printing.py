"""A PDF for the page. Even a deck's JSON is parsed in another process, since it can be large."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from fastapi import APIRouter, Request, Response

from ricordo.decks.media import media_names
from ricordo.engine.deck_data import deck_from_data
from ricordo.engine.instrument_pairs import instrument_decks
from ricordo.engine.playing_cards import Match
from ricordo.jobs.workers import in_process
from ricordo.server.dependencies import Browser, TheStore
from ricordo.server.errors import Refusal, refusals
from ricordo.server.limits import RateLimit
from ricordo.server.shapes.answers import Body, Code, GameName
from ricordo.store import media
from ricordo.store.own_decks import read_own_deck

router = APIRouter()

_PDF = "application/pdf"
_LONG_DECK = 100_000  # characters of JSON: about 2,000 pairs of words
_prints = RateLimit(60)
_long_deck_turn = threading.Lock()


class PrintOrder(Body):
    game: GameName
    language: Code
    paper: Literal["a4", "letter"]
    level: int | None = None  # only il Concerto reads it
    match: Match | None = None  # only Concentration reads it
    deck: Code | None = None


@router.post(
    "/api/page/print",
    response_class=Response,
    responses={200: {"content": {_PDF: {}}}, **refusals(404, 429)},
)
async def print_pdf(
    order: PrintOrder, request: Request, browser: Browser, store: TheStore
) -> Response:
    _prints.spend(request)
    saved, files = "", {}
    if order.deck is not None and order.deck not in instrument_decks():
        _, saved = await store.read(read_own_deck, browser, order.deck)
        files = await store.read(media.read_own, browser, await in_process(_media_of, saved))
    with _leaving_a_worker_free(saved):
        pdf = await in_process(_make_pdf, order, saved, files)
    headers = {"Content-Disposition": f'attachment; filename="{order.game}.pdf"'}
    return Response(pdf, headers=headers, media_type=_PDF)


@contextmanager
def _leaving_a_worker_free(saved: str) -> Iterator[None]:
    """Two long lists at once would keep everybody's reviews and imports waiting."""
    if len(saved) <= _LONG_DECK:
        yield
        return
    if not _long_deck_turn.acquire(blocking=False):
        raise Refusal(503, "busy", "another long list is being printed; try again in a moment")
    try:
        yield
    finally:
        _long_deck_turn.release()


def _media_of(saved: str) -> list[str]:
    return list(media_names(deck_from_data(json.loads(saved))))


def _make_pdf(order: PrintOrder, saved: str, files: dict[str, bytes]) -> bytes:
    from ricordo.printing import print_game  # here, so that the server itself never loads it

    deck = deck_from_data(json.loads(saved)) if saved else instrument_decks().get(order.deck or "")
    option = "level" if order.game == "concerto" else "match"
    options = order.model_dump(include={option}, exclude_none=True)
    return print_game(
        order.game, language=order.language, paper=order.paper, deck=deck, media=files, **options
    )
