"""Keeping a browser's own decks. A deck's JSON can be large, so it is parsed off the loop."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from sqlalchemy import Connection

from ricordo.decks.limits import FILE_MEGABYTES, MEDIA_MEGABYTES, MEGABYTE, refusal
from ricordo.jobs.decks import CheckedDeck, check_sent, deck_name, export_saved
from ricordo.jobs.sender import Sender
from ricordo.server.bodies import body_limit
from ricordo.server.dependencies import Browser, TheSender, TheStore
from ricordo.server.errors import refusals
from ricordo.server.routes import deck_checks, deck_uploads
from ricordo.server.routes.deck_checks import TAKES_DECK
from ricordo.server.services import services
from ricordo.server.shapes.decks import DeckData
from ricordo.server.transfers import Download, StoredDownload, received
from ricordo.store import codes, deck_names, decks, media
from ricordo.store.deck_summary import DeckSummary
from ricordo.store.own_decks import no_deck, read_own_deck
from ricordo.tables.requests import Body

MOST_DECKS = 200
_DECKS = "/api/page/decks"
_EXPORT_TYPES = {".toml": "application/toml", ".zip": "application/zip"}

router = APIRouter()
router.include_router(deck_uploads.router)
router.include_router(deck_checks.router)


class NamedDeck(BaseModel):
    name: str
    deck: DeckData


class NewName(Body):
    name: str


@router.get(_DECKS)
async def list_decks(browser: Browser, store: TheStore) -> list[DeckSummary]:
    return await store.read(decks.list_decks, browser)


@router.post(_DECKS, status_code=201, responses=refusals(404, 413, 429), openapi_extra=TAKES_DECK)
@body_limit(FILE_MEGABYTES * MEGABYTE)
async def add_deck(
    request: Request, browser: Browser, store: TheStore, sender: TheSender, id: str | None = None
) -> DeckSummary:
    """The page chooses the `id`, so that saving twice makes one deck, as it was last sent."""
    services(request).limits.deck_saves.spend(request)
    async with _checked(request, sender, well_formed(id or codes.new_id())) as checked:
        await store.write(_save, browser, checked)
    return checked.summary


@router.get(_DECKS + "/{id}", response_model=NamedDeck, responses=refusals(404))
async def saved_deck(id: str, browser: Browser, store: TheStore, sender: TheSender) -> Response:
    async def read() -> bytes:
        name, data = await store.read(read_own_deck, browser, id)
        return f'{{"name":{json.dumps(name)},"deck":{data}}}'.encode()

    return StoredDownload(sender, read, "application/json")


@router.put(_DECKS + "/{id}", responses=refusals(404, 413, 429), openapi_extra=TAKES_DECK)
@body_limit(FILE_MEGABYTES * MEGABYTE)
async def replace_deck(
    id: str, request: Request, browser: Browser, store: TheStore, sender: TheSender
) -> DeckSummary:
    services(request).limits.deck_saves.spend(request)
    async with _checked(request, sender, well_formed(id)) as checked:
        await store.write(_replace, browser, checked)
    return checked.summary


@router.patch(_DECKS + "/{id}", status_code=204, responses=refusals(404))
async def rename_deck(id: str, wanted: NewName, browser: Browser, store: TheStore) -> None:
    if not await store.write(decks.rename_deck, browser, well_formed(id), deck_name(wanted.name)):
        raise no_deck()


@router.delete(_DECKS + "/{id}", status_code=204, responses=refusals(404))
async def delete_deck(id: str, browser: Browser, store: TheStore) -> None:
    await store.write(_delete, browser, well_formed(id))


@router.get(_DECKS + "/{id}/export", response_class=Response, responses=refusals(404, 429))
async def export(
    id: str, request: Request, browser: Browser, store: TheStore, sender: TheSender
) -> Response:
    services(request).limits.deck_saves.spend(request)
    async with sender.turn(long=True):
        name, saved = await store.read(read_own_deck, browser, id)
        files = await store.read(media.read_of_deck, browser, id)
        suffix, content = await sender.run(export_saved, saved, name, files)
    headers = {"Content-Disposition": f'attachment; filename="deck{suffix}"'}
    return Download(content, headers=headers, media_type=_EXPORT_TYPES[suffix])


@asynccontextmanager
async def _checked(request: Request, sender: Sender, deck_id: str) -> AsyncIterator[CheckedDeck]:
    async with received(request) as file, sender.turn():
        checked = await sender.run(check_sent, file, deck_id)
        sender.charge(len(checked.data.encode()))
        yield checked


def well_formed(deck_id: str) -> str:
    if not codes.is_id(deck_id):
        raise no_deck()
    return deck_id


def _save(connection: Connection, browser: str, checked: CheckedDeck) -> None:
    if not decks.add_deck(connection, browser, checked.summary, checked.data):
        _replace(connection, browser, checked)
        return
    if decks.count_decks(connection, browser) > MOST_DECKS:
        raise refusal("deck_too_many_decks", most=MOST_DECKS)
    _use_media(connection, browser, checked)


def _replace(connection: Connection, browser: str, checked: CheckedDeck) -> None:
    if not decks.replace_deck(connection, browser, checked.summary, checked.data):
        raise no_deck()
    _use_media(connection, browser, checked)


def _delete(connection: Connection, browser: str, deck_id: str) -> None:
    deck_names.keep_last_name(connection, browser, deck_id)
    if not decks.delete_deck(connection, browser, deck_id):
        raise no_deck()
    media.use_in_deck(connection, browser, deck_id, [])


def _use_media(connection: Connection, browser: str, checked: CheckedDeck) -> None:
    # Knowing a file's name is not enough: this browser must have brought the file.
    sizes = media.sizes_of_own(connection, browser)
    if not sizes.keys() >= set(checked.media):
        raise refusal("deck_media_gone")
    if sum(sizes[name] for name in checked.media) > MEDIA_MEGABYTES * MEGABYTE:
        raise refusal("deck_media_too_big", most=MEDIA_MEGABYTES)
    media.use_in_deck(connection, browser, checked.summary.id, checked.media)
