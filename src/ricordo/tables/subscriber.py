"""Someone who follows a table, and the messages that they have yet to take."""

import asyncio
from typing import Any

from ricordo.refusals import RefusedError, TooMuchError

LONGEST_QUEUE = 256

Message = dict[str, Any]


class Subscriber:
    """Messages wait in its own queue, so a slow reader holds up nobody."""

    def __init__(self, digest: str | None, slim: bool = False) -> None:
        self.digest = digest
        self.slim = slim  # it keeps the last view, and wants only what a move changes
        self.queue: asyncio.Queue[Message] = asyncio.Queue(LONGEST_QUEUE)
        self.dismissed: asyncio.Future[RefusedError] = asyncio.get_running_loop().create_future()

    def send(self, kind: str, content: Message) -> None:
        if self.dismissed.done():
            return
        try:
            self.queue.put_nowait({"type": kind, **content})
        except asyncio.QueueFull:
            self.dismiss(TooMuchError("too_slow", "this socket fell too far behind; connect again"))

    def dismiss(self, why: RefusedError) -> None:
        if not self.dismissed.done():
            self.dismissed.set_result(why)
