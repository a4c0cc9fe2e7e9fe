"""The `Runtime` of a computer: its own clock, threads and processes."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ricordo.jobs.workers import Workers
from ricordo.runtime import P, Runtime, T


class SystemClock:
    now = staticmethod(time.time)
    steady = staticmethod(time.monotonic)


class Threads:
    def __init__(self, size: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(size, name)

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.wrap_future(self._executor.submit(partial(work, *args, **kwargs)))

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def this_machine() -> Runtime:
    return Runtime(SystemClock(), Threads, Workers())
