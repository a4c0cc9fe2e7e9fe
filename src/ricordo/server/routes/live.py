"""A table's socket: its feed goes out, and moves, reports and reactions come in."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import from_json

from ricordo import fast_json
from ricordo.engine.errors import RicordoError
from ricordo.refusals import RefusedError
from ricordo.server.errors import (
    TooLateError,
    as_data,
    bad_json,
    bad_request,
    server_error,
    status_of,
)
from ricordo.server.services import services
from ricordo.server.shapes.messages import Hello, MoveMessage, ReactionMessage, ShownMessage
from ricordo.store import codes
from ricordo.tables.feed import subscribed
from ricordo.tables.moves import make_move
from ricordo.tables.reactions import react
from ricordo.tables.showing import take_report
from ricordo.tables.subscriber import Message, Subscriber

router = APIRouter()

HELLO_SECONDS = 10
# An ASGI extension that a host may offer. Its `send` takes a text as bytes, and says if it went.
SEND_NOW = "ricordo.send_now"
_GOODBYE_SECONDS = 2
_FOR_GOOD, _TRY_AGAIN_LATER = 1008, 1013  # close codes
_log = logging.getLogger(__name__)


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            hello = await read_hello(socket)
            digest = codes.digest(hello.token) if hello.token else None
            subscriber = Subscriber(digest, bool(hello.slim), hello.shown, bool(hello.reactions))
            async with subscribed(services(socket).registry, id, subscriber, hello.since):
                await _Conversation(socket, id, subscriber).run()
        except RicordoError as error:
            await refuse(socket, error)


class _Conversation:
    def __init__(self, socket: WebSocket, table_id: str, subscriber: Subscriber) -> None:
        self._socket = socket
        self._registry = services(socket).registry
        self._table_id = table_id
        self._subscriber = subscriber
        self._moving = asyncio.Lock()
        if shortcut := socket.scope.get("extensions", {}).get(SEND_NOW):
            subscriber.deliver = lambda message: shortcut["send"](_encode(message))

    async def run(self) -> None:
        """Until the client leaves. If the table dismisses it, this raises the reason."""
        writing, reading = asyncio.create_task(self._write()), asyncio.create_task(self._read())
        ends: list[asyncio.Future[Any]] = [writing, reading, self._subscriber.dismissed]
        try:
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            # A move that was stopped halfway could be saved, and nobody be told of it.
            await self._moving.acquire()
        finally:
            writing.cancel()
            reading.cancel()
        if self._subscriber.dismissed.done():
            raise self._subscriber.dismissed.result()

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the socket closed under it
            while True:
                await self._socket.send_text(_encode(await self._subscriber.take()).decode())

    async def _read(self) -> None:
        """One message at a time. What is no move, report, reaction or ping is passed over."""
        while (received := await self._socket.receive())["type"] != "websocket.disconnect":
            text = received.get("text") or (received.get("bytes") or b"").decode(errors="replace")
            try:
                message = from_json(text)
            except ValueError as error:
                message = None
                if '"move"' in text:
                    self._refuse_move(None, bad_json(error))
            kind = isinstance(message, dict) and message.get("type")
            if kind == "move":
                async with self._moving:
                    await self._move(message)
            elif kind == "shown":
                async with self._moving:
                    await self._report(message)
            elif kind == "reaction":
                self._react(message)
            elif '"ping"' in text:
                self._subscriber.send("pong", {})

    async def _move(self, message: Message) -> None:
        subscriber, version = self._subscriber, message.get("version")
        try:
            move = MoveMessage.model_validate(message)
            made = await make_move(self._registry, self._table_id, subscriber.digest, move)
        except ValidationError as invalid:
            self._refuse_move(version, bad_request(invalid.errors()))
        except RicordoError as error:
            self._refuse_move(version, error)
        except Exception:
            _log.exception("A move failed")
            self._refuse_move(version, server_error())
        else:
            if not made.is_new:
                named = {"seat": made.seat, "move": move.move} if subscriber.slim else {}
                subscriber.send("update", made.update() | named)

    async def _report(self, message: Message) -> None:
        subscriber = self._subscriber
        try:
            with suppress(ValidationError):
                shown = ShownMessage.model_validate(message).shown
                await take_report(self._registry, self._table_id, subscriber.digest, shown)
        except RefusedError as why:
            subscriber.dismiss(why)  # its next greeting tells the same

    def _react(self, message: Message) -> None:
        with suppress(ValidationError):
            sent = ReactionMessage.model_validate(message)
            react(self._registry, self._table_id, self._subscriber.digest, sent.seat, sent.reaction)

    def _refuse_move(self, version: object, why: RicordoError) -> None:
        known = version if type(version) is int else None
        self._subscriber.send("refused", {"version": known} | as_data(why))


def _encode(message: Message) -> bytes:
    if message["type"] == "refused":  # it repeats the client's words, which may not be UTF-8
        return json.dumps(message).encode()
    return fast_json.dumps(message)


async def read_hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
    except TimeoutError:
        raise TooLateError("no_hello", 'send {"token", "since"} or {} first') from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError as error:
        raise bad_request(error.errors()) from None


async def refuse(socket: WebSocket, error: RicordoError) -> None:
    is_final = status_of(error) in (404, 409, 422)
    with suppress(TimeoutError, RuntimeError):
        async with asyncio.timeout(_GOODBYE_SECONDS):  # a slow reader may never take it
            await socket.send_text(json.dumps({"type": "error", **as_data(error)}))
            await socket.close(_FOR_GOOD if is_final else _TRY_AGAIN_LATER, error.code)
