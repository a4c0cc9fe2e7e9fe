"""The live feed of a table: a snapshot, and then every move and change in order."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ricordo.engine.errors import RicordoError
from ricordo.refusals import (
    TooMuchError,
    UnavailableError,
)
from ricordo.server.errors import TooLateError, as_data, bad_request, status_of
from ricordo.server.services import services
from ricordo.server.shapes.messages import Hello
from ricordo.store import codes
from ricordo.tables import presence
from ricordo.tables.live_table import LiveTable, encode
from ricordo.tables.registry import Registry
from ricordo.tables.subscriber import Subscriber

router = APIRouter()

HELLO_SECONDS = 10
_GOODBYE_SECONDS = 2
_PONG = encode("pong", {})
_FOR_GOOD, _TRY_AGAIN_LATER = 1008, 1013  # close codes


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    registry = services(socket).registry
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            hello = await _hello(socket)
            subscriber = Subscriber(codes.digest(hello.token) if hello.token else None)
            async with registry.visit(id, subscriber.digest) as table:
                await _admit(registry, table, subscriber, hello.since)
            try:
                await _feed(socket, subscriber)
            finally:
                table.subscribers.remove(subscriber)
                await _leave(registry, table)
        except RicordoError as error:
            await _refuse(socket, error)


async def _hello(socket: WebSocket) -> Hello:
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


async def _admit(
    registry: Registry, table: LiveTable, subscriber: Subscriber, since: int | None
) -> None:
    """The table is locked, so no move falls between the snapshot and the first update."""
    hold, most = table.hold(subscriber.digest), registry.settings.sockets_a_table
    # Counted apart, so that a crowd of onlookers can't lock the players out.
    if sum(bool(table.hold(other.digest)) == bool(hold) for other in table.subscribers) >= most:
        message = f"a table takes at most {most} sockets of players, and as many of onlookers"
        raise TooMuchError("too_many_sockets", message, most=most)
    if since is not None and (not hold.seats or since > table.now.version):
        since = None
    caught_up_from = None if since is None or table.frames_since(since) is None else since
    with suppress(UnavailableError):  # housekeeping will tell it later
        await presence.tell(registry, table, presence.Arrival(hold, since, caught_up_from))
    frames = None if caught_up_from is None else table.frames_since(caught_up_from)
    events = [event for frame in frames or [] for event in frame.events]
    subscriber.send(encode("snapshot", table.snapshot(subscriber.digest, events)))
    table.subscribers.append(subscriber)


async def _feed(socket: WebSocket, subscriber: Subscriber) -> None:
    async def write() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the socket closed under it
            while True:
                await socket.send_text(await subscriber.queue.get())

    async def read() -> None:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if '"ping"' in (message.get("text") or ""):
                subscriber.send(_PONG)

    tasks: list[asyncio.Future[Any]] = [asyncio.create_task(write()), asyncio.create_task(read())]
    try:
        await asyncio.wait([*tasks, subscriber.dismissed], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    if subscriber.dismissed.done():
        raise subscriber.dismissed.result()


async def _leave(registry: Registry, table: LiveTable) -> None:
    if table.is_loaded and not presence.is_told(registry, table):
        with suppress(RicordoError):
            async with registry.visit(table.id, may_lag=True) as current:
                await presence.tell(registry, current)


async def _refuse(socket: WebSocket, error: RicordoError) -> None:
    is_final = status_of(error) in (404, 409, 422)
    with suppress(TimeoutError, RuntimeError):
        async with asyncio.timeout(_GOODBYE_SECONDS):  # a slow reader may never take it
            await socket.send_text(json.dumps({"type": "error", **as_data(error)}))
            await socket.close(_FOR_GOOD if is_final else _TRY_AGAIN_LATER, error.code)
