"""Large bodies, in and out. A slow client holds a share of the disk for them, and no memory.

The files have no name, so even a server that is killed leaves none behind.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from fastapi import Request, Response
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from ricordo.jobs.limits import busy
from ricordo.jobs.sender import Sender
from ricordo.server.limits import client_of
from ricordo.server.responses import JsonResponse
from ricordo.server.services import services

PIECE = 2**18  # bytes that may stay in memory
_SECONDS_A_PIECE = 60


class _Spool:
    def __init__(self, connection: HTTPConnection, file: IO[bytes]) -> None:
        self.file = file
        self.size = 0
        self._services = services(connection)
        self._client = client_of(connection)
        self._held = 0

    async def write(self, content: bytes) -> None:
        self.size += len(content)
        if self.size <= PIECE:
            self.file.write(content)
            return
        self._services.limits.on_disk.take(self._client, self.size - self._held)
        self._held = self.size
        try:
            await self._services.threads.run(self._write_through, content)
        except OSError as error:  # the disk is full
            raise busy() from error

    def _write_through(self, content: bytes) -> None:
        self.file.write(content)
        self.file.flush()

    async def read_piece(self) -> bytes:
        return await self._services.threads.run(self.file.read, PIECE)

    def close(self) -> None:
        self._services.limits.on_disk.give_back(self._client, self._held)
        with suppress(OSError):  # a full disk refuses the last flush too
            self.file.close()


@asynccontextmanager
async def spooled(connection: HTTPConnection) -> AsyncIterator[_Spool]:
    spool = _Spool(connection, SpooledTemporaryFile(PIECE))  # noqa: SIM115
    try:
        yield spool
    finally:
        spool.close()


@asynccontextmanager
async def received(
    request: Request, check: Callable[[bytes, int], None] = lambda start, size: None
) -> AsyncIterator[IO[bytes]]:
    """The request's body. `check` is given its first bytes and its size, as far as known."""
    stated, start = int(request.headers.get("content-length", 0)), b""
    async with spooled(request) as spool:
        async for chunk in request.stream():
            start += chunk[: 2 - len(start)]
            check(start, max(stated, spool.size + len(chunk)))
            await spool.write(chunk)
        spool.file.seek(0)
        yield spool.file


class Download(Response):
    """An answer that may be large."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self.body) <= PIECE:
            return await super().__call__(scope, receive, send)
        async with spooled(HTTPConnection(scope)) as spool:
            await spool.write(bytes(self.body))
            self.body = b""
            return await self._send(spool, send)

    async def _send(self, spool: _Spool, send: Send) -> None:
        spool.file.seek(0)
        self.headers["content-length"] = str(spool.size)
        head = {"status": self.status_code, "headers": self.raw_headers}
        await send({"type": "http.response.start", **head})
        with suppress(TimeoutError):  # an answer that ends short closes the connection
            while piece := await spool.read_piece():
                async with asyncio.timeout(_SECONDS_A_PIECE):
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body"})


class JsonDownload(Download, JsonResponse):
    """Data that may be large."""


class StoredDownload(Download):
    """It costs nothing to ask for, so it is in memory only during its sender's turn."""

    def __init__(
        self,
        sender: Sender,
        read: Callable[[], Awaitable[bytes]],
        media_type: str,
        headers: dict[str, str] | None = None,
    ) -> None:
        super().__init__(headers=headers, media_type=media_type)
        self._sender = sender
        self._read = read

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with spooled(HTTPConnection(scope)) as spool:
            async with self._sender.turn():
                await spool.write(await self._read())
            await self._send(spool, send)
