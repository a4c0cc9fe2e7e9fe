"""The `Runtime` of a computer: its own clock, threads and processes."""

import time

from ricordo.hosting.threads import Threads
from ricordo.jobs.workers import Workers
from ricordo.runtime import Runtime


class SystemClock:
    now = staticmethod(time.time)
    steady = staticmethod(time.monotonic)


def this_machine() -> Runtime:
    return Runtime(SystemClock(), Threads, Workers())
