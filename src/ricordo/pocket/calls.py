"""Requests and sockets as ASGI calls, with no network between the page and the app."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Protocol
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

from ricordo.server.guard import COOKIE

# The one browser that the database knows. It is no secret, since nobody else can send anything.
# Every pocket's players, games and decks are stored under it, so it must never change.
_COOKIE = f"{COOKIE}={'pocket':_<32}".encode()
_BROKEN = 1011  # a socket's close code
_log = logging.getLogger(__name__)


class Exchange(Protocol):
    """The page's end of a request."""

    def read(self) -> Awaitable[Any]:
        """A buffer with the next piece of the body, or nothing after the last."""

    def begin(self, status: int, headers: str, /) -> None: ...

    def write(self, piece: bytes, /) -> None: ...


class Calls:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._state: dict[str, Any] = {}
        self._tasks: set[asyncio.Future[None]] = set()

    async def start(self) -> None:
        """There is no stop: a tab ends without warning."""
        asked: asyncio.Queue[Message] = asyncio.Queue()
        answered: asyncio.Queue[Message] = asyncio.Queue()
        asked.put_nowait({"type": "lifespan.startup"})
        self._keep(self._app({"type": "lifespan", "state": self._state}, asked.get, answered.put))
        if (answer := await answered.get())["type"] != "lifespan.startup.complete":
            raise RuntimeError(answer["message"])

    async def request(self, method: str, address: str, headers: str, page: Exchange) -> None:
        """Headers are JSON pairs, in and out."""
        is_read = False

        async def receive() -> Message:
            nonlocal is_read
            if is_read:
                await asyncio.Event().wait()  # the page never hangs up
            piece = await page.read()
            is_read = not piece
            body = piece.to_bytes() if piece else b""
            return {"type": "http.request", "body": body, "more_body": not is_read}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                pairs = [[part.decode("latin-1") for part in pair] for pair in message["headers"]]
                page.begin(message["status"], json.dumps(pairs))
            elif message.get("body"):
                page.write(bytes(message["body"]))

        scope = self._scope(address, json.loads(headers))
        try:
            await self._app(scope | {"type": "http", "method": method}, receive, send)
        except Exception:  # the app has answered with a 500
            _log.exception("A request failed")

    def connect(
        self, address: str, hear: Callable[[str], None], closed: Callable[[int], None]
    ) -> Callable[[str | None], None]:
        """Open a socket. What is returned says a text on it, or closes it if given none."""
        incoming: asyncio.Queue[Message] = asyncio.Queue()
        incoming.put_nowait({"type": "websocket.connect"})
        code = _BROKEN

        def say(text: str | None) -> None:
            kind = "websocket.disconnect" if text is None else "websocket.receive"
            incoming.put_nowait({"type": kind, "text": text, "code": 1000})

        async def send(message: Message) -> None:
            nonlocal code
            if message["type"] == "websocket.send":
                hear(message["text"])
            elif message["type"] == "websocket.close":
                code = message["code"]

        async def converse() -> None:
            scope = self._scope(address, []) | {"type": "websocket", "scheme": "ws"}
            try:
                await self._app(scope, incoming.get, send)
            except Exception:
                _log.exception("A socket failed")
            closed(code)

        self._keep(converse())
        return say

    def _scope(self, address: str, headers: list[list[str]]) -> dict[str, Any]:
        path, _, query = address.partition("?")
        given = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        scope: Scope = {
            "asgi": {"version": "3.0"},
            "scheme": "http",
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(b"host", b"localhost"), (b"cookie", _COOKIE), *given],
            "state": dict(self._state),
        }
        return dict(scope)

    def _keep(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
