"""Someone who follows a table, and the messages that they have yet to take."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from ricordo.refusals import RefusedError, TooMuchError

LONGEST_QUEUE = 256

Message = dict[str, Any]


class Subscriber:
    """Messages wait in its own queue, so a slow reader holds up nobody."""

    def __init__(
        self,
        digest: str | None,
        slim: bool = False,
        shown: int | None = None,
        reactions: bool = False,
    ) -> None:
        self.digest = digest
        self.slim = slim  # it keeps the last view, and wants only what a move changes
        self.shown = shown  # how far a page had shown the game when it came; None for a program
        self.reactions = reactions  # it has asked for them
        # Tried while the taker waits, which saves waking it. False leaves the message to the taker.
        self.deliver: Callable[[Message], bool] | None = None
        self._loop = asyncio.get_running_loop()
        self.dismissed: asyncio.Future[RefusedError] = self._loop.create_future()
        # An asyncio.Queue would do, at several times the cost for each message.
        self._queue: deque[Message] = deque()
        self._taker: asyncio.Future[None] | None = None

    def send(self, kind: str, content: Message) -> None:
        if self.dismissed.done():
            return
        if len(self._queue) == LONGEST_QUEUE:
            self.dismiss(TooMuchError("too_slow", "this socket fell too far behind; connect again"))
            return
        message = {"type": kind, **content}
        taker = self._taker
        if taker is None or taker.done():
            self._queue.append(message)
        elif not (self.deliver and self.deliver(message)):
            self._queue.append(message)
            taker.set_result(None)

    async def take(self) -> Message:
        """The next message. There is one taker."""
        if not self._queue:
            self._taker = self._loop.create_future()
            await self._taker
        return self._queue.popleft()

    def dismiss(self, why: RefusedError) -> None:
        if not self.dismissed.done():
            self.dismissed.set_result(why)
