"""One file with all that a browser has, going out and coming in."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from ricordo.backup.limits import Room, too_big
from ricordo.decks.limits import MEGABYTE, ZIP_MEGABYTES
from ricordo.engine.errors import RicordoError
from ricordo.jobs.sender import Sender
from ricordo.refusals import UnavailableError
from ricordo.server.bodies import body_limit
from ricordo.server.dependencies import Browser, TheRegistry, TheSender, TheStore
from ricordo.server.errors import refusals
from ricordo.server.routes import deck_uploads, decks, profiles
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.server.shapes.raw_bodies import FILE
from ricordo.server.transfers import Download, received, spooled

_ANY_SIZE = 2**62  # `_check_size` has a better message

router = APIRouter(prefix="/api/page/backup")


class Restored(Answer):
    """How many were new here, or newer than those here."""

    players: int
    games: int
    decks: int
    answers: int


class _Backup(Download):
    """It is made in its sender's turn, and is never whole in memory."""

    def __init__(self, sender: Sender, pieces: Callable[[], AsyncIterator[bytes]]) -> None:
        disposition = 'attachment; filename="ricordo-backup.zip"'
        headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
        super().__init__(headers=headers, media_type="application/zip")
        self._sender = sender
        self._pieces = pieces

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with spooled(HTTPConnection(scope)) as spool:
            async with self._sender.turn(long=True) as lane:
                async for piece in self._pieces():
                    try:
                        await spool.write(piece)
                    except UnavailableError:  # a full disk is just when a backup is wanted
                        return await self._send_as_made(send, lane.seconds)
            return await self._send(spool, send)

    async def _send_as_made(self, send: Send, seconds: float) -> None:
        """A slow client now holds the turn, so it gets no longer than a job does."""
        del self.headers["content-length"]
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        with suppress(TimeoutError, RicordoError):  # an answer that ends short is cut off
            async with asyncio.timeout(seconds):
                async for piece in self._pieces():
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body"})


@router.get("", response_class=Response, responses=refusals(429))
async def save_backup(
    request: Request, store: TheStore, browser: Browser, sender: TheSender
) -> Response:
    """Only the pocket edition gives out unfinished games, since a game's record tells its deal."""
    from ricordo.backup.saving import backup_pieces  # not at the start, which must be quick

    found = services(request)
    found.limits.backups.spend(request)
    pieces = partial(backup_pieces, store, sender, found.threads, browser, found.is_pocket)
    return _Backup(sender, pieces)


@router.post("", responses=refusals(409, 422, 429), openapi_extra=FILE)
@body_limit(_ANY_SIZE)
async def restore_backup(
    request: Request, registry: TheRegistry, browser: Browser, sender: TheSender
) -> Restored:
    """The body is a backup. After a refusal, sending it again brings what is still missing."""
    from ricordo.backup.restoring import restore

    found = services(request)
    found.limits.backups.spend(request)
    room = Room(profiles.MOST_PROFILES, decks.MOST_DECKS, deck_uploads.BROWSER_MEGABYTES)
    async with received(request, _check_size) as file:
        came = await restore(file, registry, sender, found.threads, browser, room, found.is_pocket)
    return Restored(**came)


def _check_size(start: bytes, size: int) -> None:
    if size > ZIP_MEGABYTES * MEGABYTE:
        raise too_big()
