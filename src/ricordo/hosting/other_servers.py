"""Servers that share a database follow each other, and take over from one that has died.

A server that is started again counts as another, so this also tidies up after a crash.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from ricordo.hosting.listener import Listener
from ricordo.refusals import UnavailableError
from ricordo.store import presence as stored_presence
from ricordo.store import tables
from ricordo.store.rows import AWAY_SECONDS, is_recent
from ricordo.tables import presence, reactions
from ricordo.tables.bot_turns import HEAD_START
from ricordo.tables.errors import GONE
from ricordo.tables.registry import Registry

TICK = 1.0  # seconds
COMPARE_TICKS = 5
_SILENT_TICKS = 5
_LOOKS = 3  # in a row that find a server silent, after which it counts as dead


class OtherServers:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._store = registry.store
        self._has_company = False
        self._looks: dict[str, int] = {}
        self._beats: dict[str, float] = {}

    @asynccontextmanager
    async def followed(self) -> AsyncIterator[None]:
        registry, loop = self._registry, asyncio.get_running_loop()
        background, listener = registry.background, None
        if self._store.is_postgres:
            listener = Listener(
                self._store.engine,
                heard=lambda *notice: loop.call_soon_threadsafe(registry.hear, *notice),
                reacted=lambda notice: loop.call_soon_threadsafe(reactions.hear, registry, notice),
                listening=lambda: loop.call_soon_threadsafe(self._catch_up),
            )
            listener.start()
            background.every(COMPARE_TICKS * TICK, self._compare)  # in case a read has failed
        else:
            background.every(TICK / 5, self._poll)
        background.every(2 * TICK, self._beat)
        background.every(2 * TICK, self._clear_the_dead)
        background.every(TICK, self._take_over_bots)
        try:
            yield
        finally:
            if listener:
                await asyncio.to_thread(listener.stop)

    async def sign_off(self) -> None:
        with suppress(UnavailableError):
            await self._store.write(stored_presence.sign_off, self._registry.id)

    def _catch_up(self) -> None:
        self._registry.background.start(self._compare())

    async def _poll(self) -> None:
        """SQLite has no notices, but someone may well start Ricordo twice."""
        if self._has_company:
            await self._compare()

    async def _compare(self) -> None:
        followed = [table.id for table in self._registry.tables.values() if table.subscribers]
        for counters in await self._store.read(tables.read_counters, followed):
            self._registry.hear(*counters)

    async def _beat(self) -> None:
        registry = self._registry
        if registry.tables:  # an idle server lets the disk rest
            await self._store.write(stored_presence.beat, registry.id, registry.clock.now())

    async def _living_servers(self) -> set[str]:
        """One that has beaten since the last look lives, whatever its clock says."""
        before, self._beats = self._beats, await self._store.read(stored_presence.last_beats)
        now = self._registry.clock.now()
        return {
            server
            for server, beat in self._beats.items()
            if beat != before.get(server, beat) or is_recent(beat, now, _SILENT_TICKS * TICK)
        }

    async def _clear_the_dead(self) -> None:
        living, me = await self._living_servers(), self._registry.id
        self._has_company = bool(living - {me})
        left = await self._store.read(stored_presence.left_behind, living | {me})
        # One look is not enough: nobody could beat while the database was down.
        self._looks = {server: self._looks.get(server, 0) + 1 for _, server in left}
        for table_id, server in left:
            if self._looks[server] >= _LOOKS:
                with suppress(*GONE):
                    await presence.clear(self._registry, table_id, server)

    async def _take_over_bots(self) -> None:
        now = self._registry.clock.now()
        late = await self._store.read(stored_presence.overdue, now - HEAD_START, now - AWAY_SECONDS)
        for table_id in late:
            # A bot may only be waiting for a page, and a table with a socket is followed anyway.
            if (table := self._registry.tables.get(table_id)) and table.subscribers:
                continue
            with suppress(*GONE):
                async with self._registry.visit(table_id, may_lag=True) as table:
                    await self._registry.refresh(table)
