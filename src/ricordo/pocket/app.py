"""Starts the app on a device's database."""

import math
import random
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path

from ricordo.engine.errors import RicordoError
from ricordo.pocket.calls import Calls
from ricordo.pocket.device import Job, this_device
from ricordo.server.app import make_app
from ricordo.server.settings import ServerSettings
from ricordo.store import presence as stored_presence
from ricordo.store.database import Store
from ricordo.store.engines import sqlite_url
from ricordo.tables import presence
from ricordo.tables.errors import GONE
from ricordo.tables.registry import Registry
from ricordo.tables.service import running_tables
from ricordo.tables.settings import TableSettings

# The file is in memory. Its changed blocks go to the device's storage together, between two
# transactions, and that is what makes a commit last.
_SQLITE = ("journal_mode=MEMORY", "synchronous=OFF", "foreign_keys=ON", "auto_vacuum=FULL")
# A tablet is slow, and keeps nobody else waiting.
_SETTINGS = ServerSettings(job_seconds=120, long_job_seconds=900)


class _Unreachable:
    is_private = False

    @property
    def addresses(self) -> list[str]:
        return []

    async def open(self) -> None:
        pass


class Pocket:
    """Making one is slow and touches no data, so the page keeps a snapshot of the result."""

    _new_job: Callable[[], Job]
    _settings = TableSettings(keep_days=math.inf)  # a tablet may lie in a drawer for a year

    def __init__(self, file: str) -> None:
        self._runtime = this_device(lambda: self._new_job())
        self._store = Store(sqlite_url(Path(file)), self._runtime, _SQLITE)
        self._app = make_app(self._tables, self._runtime, _SETTINGS, _Unreachable(), is_pocket=True)

    async def open(self, new_job: Callable[[], Job], bot_pause: float | None) -> Calls | str:
        """Or else why the database can't be used, as an `Ending` of the page."""
        random.seed()  # or else every start from one snapshot would draw the same numbers
        self._new_job = new_job
        if bot_pause is not None:
            self._settings = replace(self._settings, bot_pause=bot_pause)
        try:
            if not self._store.is_up_to_date():
                self._store.migrate()
        except RicordoError as error:
            if ending := _fault_in_data(error.__cause__):
                return ending
            raise
        calls = Calls(self._app)
        await calls.start()
        return calls

    @asynccontextmanager
    async def _tables(self) -> AsyncIterator[Registry]:
        async with running_tables(self._store, self._runtime, self._settings) as registry:
            await _close_old_sockets(registry)
            yield registry


def _fault_in_data(cause: BaseException | None) -> str | None:
    """The player is told to clear damaged data, so a failure that may pass must not count."""
    from alembic.util import CommandError

    if isinstance(cause, CommandError):
        return "newer_data"
    name = getattr(getattr(cause, "orig", cause), "sqlite_errorname", "")
    return "unreadable" if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) else None


async def _close_old_sockets(registry: Registry) -> None:
    """Those of the last run, which ended with its tab."""
    for table_id, run in await registry.store.read(stored_presence.left_behind, [registry.id]):
        with suppress(*GONE):
            await presence.clear(registry, table_id, run)
