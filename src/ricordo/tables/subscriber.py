"""Someone who follows a table: what they have yet to be sent."""

import asyncio

from ricordo.refusals import RefusedError, TooMuchError

LONGEST_QUEUE = 256  # messages that a socket has yet to take


class Subscriber:
    """One socket. Messages wait in its own queue, so a slow reader holds up nobody."""

    def __init__(self, digest: str | None) -> None:
        self.digest = digest
        self.queue: asyncio.Queue[str] = asyncio.Queue(LONGEST_QUEUE)
        self.dismissed: asyncio.Future[RefusedError] = asyncio.get_running_loop().create_future()

    def send(self, message: str) -> None:
        if self.dismissed.done():
            return
        try:
            self.queue.put_nowait(message)
        except asyncio.QueueFull:
            self.dismiss(TooMuchError("too_slow", "this socket fell too far behind; connect again"))

    def dismiss(self, why: RefusedError) -> None:
        if not self.dismissed.done():
            self.dismissed.set_result(why)
