"""A class's socket. It says when to ask again, and shows that a pupil is present."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ricordo import fast_json
from ricordo.classes.access import identify
from ricordo.classes.changes import Change, School
from ricordo.classes.watching import SOCKET_SECONDS, Watcher
from ricordo.engine.errors import RicordoError
from ricordo.refusals import RefusedError
from ricordo.server.routes.classes.members import school_of
from ricordo.server.routes.live import read_hello, refuse
from ricordo.store import classes

router = APIRouter()


@router.websocket("/api/page/classes/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    school = await school_of(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            hello = await read_hello(socket)
            watcher = Watcher(await school.store.read(identify, id, hello.token or ""))
            school.watching.add(watcher)
        except RicordoError as error:
            await refuse(socket, error)
            return
        try:
            await _note_socket(school, watcher, SOCKET_SECONDS)
            watcher.send("changed")  # since whatever the page last asked for
            await _converse(socket, watcher)
        finally:
            if school.watching.remove(watcher):
                school.registry.background.start(_note_socket(school, watcher, 0))


async def _note_socket(school: School, watcher: Watcher, seconds: float) -> None:
    def note(change: Change) -> None:
        classes.keep_present(change.connection, [watcher.digest], socket_until=change.now + seconds)

    if watcher.role == "pupil":
        with suppress(RefusedError):
            await school.change(watcher.class_id, note, is_use=False)


async def _converse(socket: WebSocket, watcher: Watcher) -> None:
    async def write() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the socket closed under it
            while True:
                for message in await watcher.take():
                    await socket.send_text(fast_json.dumps(message).decode())
                    if message["type"] == "gone":
                        return await socket.close()

    async def read() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass

    tasks = [asyncio.create_task(write()), asyncio.create_task(read())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
