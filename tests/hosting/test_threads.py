import asyncio
import threading
from contextlib import closing

import pytest

from ricordo.hosting.threads import Threads
from tests.servers import PATIENCE


def test_work_is_done_in_another_thread_and_its_error_comes_back():
    with closing(Threads(1, "test")) as threads:
        with pytest.raises(ZeroDivisionError):
            asyncio.run(threads.run(divmod, 1, 0))
        assert asyncio.run(threads.run(threading.get_ident)) != threading.get_ident()


def test_work_that_nobody_waits_for_any_longer_is_not_begun():
    done, go_on = [], threading.Event()

    async def give_one_up(threads):
        first = asyncio.create_task(threads.run(go_on.wait, PATIENCE))
        second = asyncio.create_task(threads.run(done.append, "second"))
        await asyncio.sleep(0)
        first.cancel()
        second.cancel()
        go_on.set()
        await threads.run(done.append, "third")

    with closing(Threads(1, "test")) as threads:
        asyncio.run(give_one_up(threads))
    assert done == ["third"]
