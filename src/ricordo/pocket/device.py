"""The `Runtime` of a browser's worker: one thread, and a second worker for jobs."""

import asyncio
import pickle
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from io import IOBase
from typing import IO, Any, Protocol, cast

from ricordo.jobs.limits import busy
from ricordo.runtime import P, Runtime, T

_PIECE = 2**20  # bytes of a file that cross at a time: the interpreter's memory never shrinks


class Job(Protocol):
    """One run of `pocket.job.do_job` in the other worker."""

    def add_piece(self, argument: int, piece: bytes, /) -> None: ...

    def run(self, call: bytes, /) -> Awaitable[Any]:
        """Gives a buffer, or nothing if that worker has died."""

    def cancel(self) -> None: ...


class _Clock:
    now = staticmethod(time.time)
    steady = staticmethod(time.monotonic)


class _Inline:
    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        await asyncio.sleep(0)  # as a real pool would, it lets others in
        return work(*args, **kwargs)

    def close(self) -> None:
        pass


class _OtherWorker(_Inline):
    def __init__(self, new_job: Callable[[], Job]) -> None:
        self._new_job = new_job

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        job = self._new_job()
        files = {n: each for n, each in enumerate(args) if isinstance(each, IOBase)}
        for number, file in files.items():
            for piece in _pieces(cast("IO[bytes]", file)):
                job.add_piece(number, piece)
        plain = [None if n in files else each for n, each in enumerate(args)]
        try:
            outcome = await job.run(pickle.dumps((partial(work, **kwargs), plain, [*files])))
        finally:
            job.cancel()
        if not outcome:
            raise busy()
        result: T
        result, error = pickle.loads(outcome.to_bytes())
        if error:
            raise error
        return result


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    while piece := file.read(_PIECE):
        yield piece


def this_device(new_job: Callable[[], Job]) -> Runtime:
    return Runtime(_Clock(), lambda size, name: _Inline(), _OtherWorker(new_job))
