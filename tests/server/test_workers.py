import asyncio
import os
import pickle

import pytest

from ricordo.jobs.workers import in_process
from ricordo.server.errors import Refusal


def test_heavy_work_runs_in_another_process_even_after_one_has_died():
    with pytest.raises(Refusal) as refused:
        asyncio.run(in_process(os._exit, 1))
    assert (refused.value.status, refused.value.code) == (503, "busy")
    assert asyncio.run(in_process(os.getpid)) != os.getpid()


def test_a_refusal_crosses_to_another_process_whole():
    refusal = pickle.loads(pickle.dumps(Refusal(413, "too_big", "it is too big", most=3)))
    assert (refusal.status, refusal.code, refusal.details) == (413, "too_big", {"most": 3})
    assert str(refusal) == "it is too big"
