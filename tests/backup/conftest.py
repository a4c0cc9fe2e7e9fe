from typing import NamedTuple

import httpx
import pytest

from tests.backup.browsers import backup_of, fill, state_of
from tests.runtime import INLINE
from tests.servers import ThreadServer


class Family(NamedTuple):
    client: httpx.Client
    backup: bytes
    state: dict


@pytest.fixture(scope="package")
def pockets(tmp_path_factory):
    """A server that takes itself for the pocket edition. Its jobs run in this process."""
    server = ThreadServer(f"sqlite:///{tmp_path_factory.mktemp('pocket') / 'ricordo.sqlite3'}")
    vars(server.services)["is_pocket"] = True
    server.services.jobs.workers = INLINE.workers
    yield server
    server.stop()


@pytest.fixture
def pocket(pockets):
    return pockets.client()


@pytest.fixture(scope="package")
def family(pockets):
    """No test changes it. Its backup is from before its last games were summed up."""
    client = pockets.client()
    fill(client)
    return Family(client, backup_of(client), state_of(client))
