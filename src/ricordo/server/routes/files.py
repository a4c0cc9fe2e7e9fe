"""The page, and the pictures, sounds and texts that it loads."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.routing import request_response
from starlette.types import Receive, Scope, Send

from ricordo import assets, fast_json
from ricordo.engine.deck_data import built_in_deck
from ricordo.server.errors import error_response
from ricordo.server.guard import own_cookie, set_cookie
from ricordo.server.moving_pieces import moving_pieces
from ricordo.server.responses import JsonResponse, Unchanging
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.server.shapes.decks import ConcertoDeckData
from ricordo.store import codes
from ricordo.texts import catalogue

router = APIRouter()

PAGE = Path(__file__).parents[1] / "static"
_ASSETS = Path(assets.__file__).parent
_NOT_BUILT = "Ricordo's page is not built. In a checkout, start the server with `make play`.\n"
_PLAIN_PATH = re.compile(r"([\w-]{1,50}/){0,3}[\w-][\w.-]{0,100}", re.ASCII)
# Not `mimetypes`, which on Windows follows whatever other programs have put in the registry.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class PageTexts(Answer):
    language: str
    languages: dict[str, str]
    texts: dict[str, str | dict[str, str]]


class BuiltInDeck(BaseModel):
    deck: ConcertoDeckData


@router.get("/api/page/texts", response_model=PageTexts)
async def texts(
    request: Request, languages: Annotated[str, Query(max_length=500)] = ""
) -> Response:
    """The catalogue of the first of these languages that we have."""
    language = catalogue.best_language(languages.split(","))
    return (await services(request).threads.run(_texts, language)).answer(request)


@cache
def _texts(language: str) -> Unchanging:
    return _json(page_texts(language))


def page_texts(language: str) -> dict[str, object]:
    names = {
        code: catalogue.catalogue(code).get("language.name", code) for code in catalogue.languages()
    }
    return {"language": language, "languages": names, "texts": catalogue.catalogue(language)}


@router.get("/api/page/pictures", response_model=dict[str, str])
async def pictures(request: Request) -> Response:
    """All at once, so that no request tells which card is about to be shown."""
    return (await services(request).threads.run(_pictures)).answer(request)


@cache
def _pictures() -> Unchanging:
    return _json(all_pictures())


def all_pictures() -> dict[str, str]:
    drawings = sorted((_ASSETS / "pictures").glob("*.svg"))
    whole = {file.stem: file.read_text(encoding="utf-8") for file in drawings}
    return whole | moving_pieces(whole)


def _json(content: object) -> Unchanging:
    return Unchanging(fast_json.dumps(content), "application/json")


@router.get("/api/page/deck", response_model=BuiltInDeck)
async def deck() -> JsonResponse:
    return JsonResponse({"deck": built_in_deck().to_data()})


async def unmatched(scope: Scope, receive: Receive, send: Send) -> None:
    """Whatever no route matches."""
    is_socket = scope["type"] == "websocket"
    app = error_response(HTTPException(404)) if is_socket else request_response(page_file)
    await app(scope, receive, send)


async def page_file(request: Request) -> Response:
    return await services(request).threads.run(_page_file, request)


def _page_file(request: Request) -> Response:
    path = request.scope["path"].removeprefix("/") or "index.html"
    folder = _ASSETS if path.startswith(("pictures/", "sounds/")) else PAGE
    if path == "index.html":
        if not (PAGE / path).is_file():
            return Response(_NOT_BUILT, 503, media_type="text/plain")
        # Here, because the page's first requests go out together and would each get their own.
        set_cookie(request.scope, own_cookie(request) or codes.new_secret())
    file = _find(folder, path)
    if file is None:
        raise HTTPException(404)
    if request.method not in ("GET", "HEAD"):
        raise HTTPException(405, headers={"Allow": "GET, HEAD"})
    return _read(file, file.stat().st_mtime_ns).answer(request)


def _find(folder: Path, path: str) -> Path | None:
    if not _PLAIN_PATH.fullmatch(path):
        return None
    file = folder / path
    return file if file.suffix in _MEDIA_TYPES and file.is_file() else None


@lru_cache(maxsize=512)
def _read(file: Path, changed_at: int) -> Unchanging:
    return Unchanging(file.read_bytes(), _MEDIA_TYPES[file.suffix])
