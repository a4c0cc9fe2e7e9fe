"""Heavy work runs in other processes, so that no table waits for it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from ricordo.refusals import UnavailableError
from ricordo.runtime import P, T

PROCESSES = 2
MOST_WAITING = 100


class Workers:
    """A `Pool` whose processes start with its first job."""

    def __init__(self) -> None:
        self._processes: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if self._waiting == MOST_WAITING:
            raise _busy()
        processes = self._processes = self._processes or _start()
        self._waiting += 1
        try:
            return await asyncio.wrap_future(processes.submit(partial(work, *args, **kwargs)))
        except BrokenProcessPool as error:  # a worker died, perhaps for lack of memory
            if processes is self._processes:
                self._processes = None
            raise _busy() from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._processes:
            self._processes.shutdown(cancel_futures=True)


def _busy() -> UnavailableError:
    return UnavailableError("busy", "the server has too much to do; try again in a moment")


def _start() -> ProcessPoolExecutor:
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
