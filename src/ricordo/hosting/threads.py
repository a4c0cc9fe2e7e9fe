"""A `Pool` of threads."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any

from ricordo.runtime import P, T

_Job = tuple[Callable[[], Any], asyncio.Future[Any]]


class Threads:
    """A `ThreadPoolExecutor` would do, but its futures cost a tenth of a move."""

    def __init__(self, size: int, name: str) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._closed = False
        self._threads = [Thread(target=self._serve, name=name, daemon=True) for _ in range(size)]
        for thread in self._threads:
            thread.start()

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((partial(work, *args, **kwargs), done))
        return await done

    def close(self) -> None:
        self._closed = True
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _serve(self) -> None:
        while not self._closed and _do(self._jobs.get()):
            pass


def _do(job: _Job | None) -> bool:
    """A function of its own, so that an idle thread holds on to nothing."""
    if job is None:
        return False
    work, done = job
    if not done.cancelled():
        try:
            result, error = work(), None
        except Exception as raised:
            result, error = None, raised
        with suppress(RuntimeError):  # the loop has closed meanwhile
            done.get_loop().call_soon_threadsafe(_settle, done, result, error)
    return True


def _settle(done: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if done.cancelled():
        return
    if error is None:
        done.set_result(result)
    else:
        done.set_exception(error)
