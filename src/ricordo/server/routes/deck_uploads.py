"""Files coming in for a deck, and its pictures and sounds going out."""

import re
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from ricordo.decks.cleaning import clean
from ricordo.decks.deck_file import Choices, Notice, Reading
from ricordo.decks.limits import FILE_MEGABYTES, MEGABYTE, ZIP_MEGABYTES, check_size, refusal
from ricordo.decks.media import Kind, media_type
from ricordo.jobs import decks
from ricordo.refusals import NotFoundError, UnavailableError
from ricordo.server.dependencies import Browser, TheStore, TheWorkers
from ricordo.server.errors import refusals
from ricordo.server.guard import body_limit
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.server.shapes.decks import DeckData
from ricordo.server.shapes.raw_bodies import FILE
from ricordo.store import codes, media
from ricordo.store.database import Store

BROWSER_MEGABYTES = 500  # all of one browser's pictures and sounds
_MOST_ON_DISK = 2 * ZIP_MEGABYTES * MEGABYTE  # all uploads that are being read at one time
_ANY_SIZE = 2**62  # `_received` has its own limits, with better messages

router = APIRouter(prefix="/api/page")
_on_disk: dict[Path, int] = {}

FileName = Annotated[str, Query(max_length=255, description="The name of the file in the body.")]


class Draft(BaseModel):
    """What a file holds. Nothing is saved yet, and it may be too little to play with."""

    name: str
    deck: DeckData
    notices: list[Notice]
    reading: Reading | None


class AddedMedia(Answer):
    name: str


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
    workers: TheWorkers,
) -> Response:
    async with _received(request, file, may_be_zip=True) as path:
        draft, files = await workers.run(decks.read_upload, path, file, choices)
    await _keep(store, browser, files)
    return Response(draft, media_type="application/json")


@router.post("/media", status_code=201, responses=refusals(429), openapi_extra=FILE)
@body_limit(_ANY_SIZE)
async def add_media(
    request: Request,
    file: FileName,
    kind: Kind,
    browser: Browser,
    store: TheStore,
    workers: TheWorkers,
) -> AddedMedia:
    async with _received(request, file) as path:
        name, content = await workers.run(decks.prepare_upload, kind, path, file)
    await _keep(store, browser, {name: content})
    return AddedMedia(name=name)


@router.get("/media/{name}", response_class=Response, responses=refusals(404))
async def own_media(name: str, browser: Browser, store: TheStore) -> Response:
    is_name = re.fullmatch(media.MEDIA_NAME, name)
    found = await store.read(media.read_own, browser, [name]) if is_name else {}
    return _media_file(name, found.get(name))


@router.get("/tables/{id}/media/{name}", response_class=Response, responses=refusals(404))
async def table_media(id: str, name: str, store: TheStore) -> Response:
    """For all who may watch the table, which takes only its id."""
    content = await store.read(media.read_at_table, id, name) if codes.is_id(id) else None
    return _media_file(name, content)


def _media_file(name: str, content: bytes | None) -> Response:
    if content is None:
        raise NotFoundError("deck_media_gone", "there is no such picture or sound here")
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(content, headers=headers, media_type=media_type(name))


@asynccontextmanager
async def _received(request: Request, file: str, may_be_zip: bool = False) -> AsyncIterator[Path]:
    """The request's body in a passing file, since a zip of photos is too much for memory."""
    services(request).limits.uploads.spend(request)
    stated = int(request.headers.get("content-length", 0))
    with tempfile.TemporaryDirectory(prefix="ricordo-") as folder:
        path = Path(folder, "upload")
        start, size = b"", 0
        try:
            with path.open("wb") as upload:
                async for chunk in request.stream():
                    start, size = start + chunk[: 2 - len(start)], size + len(chunk)
                    is_zip = may_be_zip and b"PK".startswith(start)
                    most = ZIP_MEGABYTES if is_zip else FILE_MEGABYTES
                    check_size(clean(file), max(stated, size), most)
                    _on_disk[path] = size
                    if sum(_on_disk.values()) > _MOST_ON_DISK:
                        raise _busy()
                    await services(request).threads.run(upload.write, chunk)
            yield path
        except ClientDisconnect:
            raise refusal("deck_damaged", file=clean(file)) from None
        except OSError as error:  # the disk is full
            raise _busy() from error
        finally:
            _on_disk.pop(path, None)


def _busy() -> UnavailableError:
    return UnavailableError("deck_busy", "there is no room for more uploads just now; try again")


async def _keep(store: Store, browser: str, files: Mapping[str, bytes]) -> None:
    if not files:
        return
    sizes = await store.read(media.sizes_of_own, browser)
    sizes |= {name: len(content) for name, content in files.items()}
    if sum(sizes.values()) > BROWSER_MEGABYTES * MEGABYTE:
        raise refusal("deck_no_room", most=BROWSER_MEGABYTES)
    for name, content in files.items():  # one at a time, so that moves get in between
        await store.write(media.add_media, browser, name, content)
