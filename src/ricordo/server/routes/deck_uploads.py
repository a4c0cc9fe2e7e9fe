"""Files coming in for a deck, and its pictures and sounds going out."""

import re
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from functools import wraps
from typing import IO, Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field

from ricordo.decks.cleaning import clean
from ricordo.decks.deck_file import Choices, EncodingSample, Notice, Reading
from ricordo.decks.limits import (
    FILE_MEGABYTES,
    MEGABYTE,
    MOST_PICTURES,
    ZIP_MEGABYTES,
    check_size,
    refusal,
)
from ricordo.decks.media import Kind, media_names, media_type
from ricordo.jobs import decks
from ricordo.jobs.sender import Sender
from ricordo.refusals import NotFoundError
from ricordo.server.bodies import body_limit
from ricordo.server.dependencies import Browser, TheRegistry, TheSender, TheStore
from ricordo.server.errors import refusals
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.server.shapes.decks import DeckData
from ricordo.server.shapes.raw_bodies import FILE
from ricordo.server.transfers import PIECE, Download, StoredDownload, received
from ricordo.store import media
from ricordo.store.database import Store
from ricordo.tables.requests import Body

BROWSER_MEGABYTES = 500  # all of one browser's pictures and sounds
_ANY_SIZE = 2**62  # `_received` has its own limits, with better messages

router = APIRouter(prefix="/api/page")

FileName = Annotated[str, Query(max_length=255, description="The name of the file in the body.")]


class Draft(BaseModel):
    """What a file holds. Nothing is saved yet, and it may be too little to play with."""

    name: str
    deck: DeckData
    notices: list[Notice]
    reading: Reading | None
    encodings: list[EncodingSample]  # how a text file would read in each


class AddedMedia(Answer):
    name: str


class FilesInUse(Body):
    names: Annotated[
        list[Annotated[str, Field(pattern=f"^{media.MEDIA_NAME}$")]],
        Field(max_length=2 * MOST_PICTURES),
    ]


@wraps(Choices, assigned=(), updated=())
async def _choices(**query: Any) -> Choices:
    """The class itself would do, but FastAPI would call it in a thread of its own."""
    return Choices(**query)


@router.post("/decks/read", response_model=Draft, responses=refusals(429), openapi_extra=FILE)
@body_limit(_ANY_SIZE)
async def read_file(
    request: Request,
    file: FileName,
    choices: Annotated[Choices, Depends(_choices)],
    browser: Browser,
    store: TheStore,
    sender: TheSender,
) -> Response:
    async with _received(request, file, may_be_zip=True) as upload, sender.turn(long=True):
        draft, files = await sender.run(decks.read_upload, upload, file, choices)
        await _keep(store, sender, browser, files)
    return Download(draft, media_type="application/json")


@router.post("/media", status_code=201, responses=refusals(429), openapi_extra=FILE)
@body_limit(_ANY_SIZE)
async def add_media(
    request: Request,
    file: FileName,
    kind: Kind,
    browser: Browser,
    store: TheStore,
    sender: TheSender,
) -> AddedMedia:
    async with _received(request, file) as upload, sender.turn(long=True):
        name, content = await sender.run(decks.prepare_upload, kind, upload, file)
        await _keep(store, sender, browser, {name: content})
    return AddedMedia(name=name)


@router.post("/media/renew", responses=refusals(429))
async def renew_media(
    request: Request, used: FilesInUse, browser: Browser, store: TheStore
) -> list[str]:
    """Keeps a draft's files for another day, and names those that are gone."""
    services(request).limits.deck_checks.spend(request)
    return await store.write(media.renew, browser, used.names)


@router.get("/media/{name}", response_class=Response, responses=refusals(404))
async def own_media(name: str, browser: Browser, store: TheStore, sender: TheSender) -> Response:
    is_name = re.fullmatch(media.MEDIA_NAME, name)
    size = await store.read(media.size_of, name, browser) if is_name else None
    return await media_file(store, sender, name, size)


@router.get("/tables/{id}/media/{name}", response_class=Response, responses=refusals(404))
async def table_media(id: str, name: str, registry: TheRegistry, sender: TheSender) -> Response:
    """For all who may watch the table, which takes only its id."""
    async with registry.visit(id, may_lag=True) as table:
        is_dealt = table.deck is not None and name in media_names(table.deck)
    size = await registry.store.read(media.size_of, name) if is_dealt else None
    return await media_file(registry.store, sender, name, size)


async def media_file(store: Store, sender: Sender, name: str, size: int | None) -> Response:
    """`size` is None unless the file is there and the sender may have it."""

    async def read() -> bytes:
        content = None if size is None else await store.read(media.read, name)
        if content is None:
            raise NotFoundError("deck_media_gone", "there is no such picture or sound here")
        return content

    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    if size and size > PIECE:
        return StoredDownload(sender, read, media_type(name), headers)
    return Response(await read(), headers=headers, media_type=media_type(name))


def _received(
    request: Request, file: str, may_be_zip: bool = False
) -> AbstractAsyncContextManager[IO[bytes]]:
    def check(start: bytes, size: int) -> None:
        is_zip = may_be_zip and b"PK".startswith(start)
        check_size(shown, size, ZIP_MEGABYTES if is_zip else FILE_MEGABYTES)

    services(request).limits.uploads.spend(request)
    shown = clean(file)
    return received(request, check)


async def _keep(store: Store, sender: Sender, browser: str, files: Mapping[str, bytes]) -> None:
    if not files:
        return
    sizes = await store.read(media.sizes_of_own, browser)
    new = sum(len(content) for name, content in files.items() if name not in sizes)
    if sum(sizes.values()) + new > BROWSER_MEGABYTES * MEGABYTE:
        raise refusal("deck_no_room", most=BROWSER_MEGABYTES)
    sender.charge(new)
    for name, content in files.items():  # one at a time, so that moves get in between
        await store.write(media.add_media, browser, name, content)
