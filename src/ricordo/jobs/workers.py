"""Heavy work runs in other processes, so that no table waits for it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from typing import ParamSpec, TypeVar

from ricordo.refusals import UnavailableError

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = 2
MOST_WAITING = 100

_room = threading.BoundedSemaphore(MOST_WAITING)


async def in_process(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """`work` is a top-level function, and it and its arguments and result can be pickled."""
    if not _room.acquire(blocking=False):
        raise _busy()
    pool = _pool()
    try:
        return await asyncio.wrap_future(pool.submit(partial(work, *args, **kwargs)))
    except BrokenProcessPool as error:  # a worker died, perhaps for lack of memory
        if pool is _pool():
            _pool.cache_clear()
        raise _busy() from error
    finally:
        _room.release()


def _busy() -> UnavailableError:
    return UnavailableError("busy", "the server has too much to do; try again in a moment")


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to answer
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
