"""Work that nobody waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from ricordo.refusals import RefusedError, UnavailableError

_log = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """A refusal ends it in silence, so it must be work that a later chore would redo."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        self.start(_repeat(seconds, chore))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, RefusedError):
            _log.error("Work in the background failed", exc_info=error)


async def _repeat(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except UnavailableError:
            pass  # the store has logged it
        except Exception:
            _log.exception("A chore failed")
        await asyncio.sleep(seconds)
