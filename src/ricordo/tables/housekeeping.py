"""What a server does by the clock: follow the other servers, take over from dead ones, tidy up."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from ricordo.refusals import UnavailableError
from ricordo.store import expiry, own_decks, tables
from ricordo.store import presence as stored_presence
from ricordo.store.notices import Listener
from ricordo.tables import presence
from ricordo.tables.bot_turns import AWAY_SECONDS, HEAD_START
from ricordo.tables.errors import GONE
from ricordo.tables.live_table import LiveTable
from ricordo.tables.registry import Registry

TICK = 1.0  # seconds
COMPARE_TICKS = 5
_SILENT_TICKS = 5
_LOOKS = 3  # in a row that find a server silent, after which it counts as dead
_SEEN_PRECISION = 5  # seconds by which the stored time of the last request may lag
_TABLES_AT_ONCE = 25  # that are tended, before waiting moves get their turn
_log = logging.getLogger(__name__)


class Housekeeping:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._store = registry.store
        self._has_company = False
        self._looks: dict[str, int] = {}
        self._listener: Listener | None = None

    def start(self) -> None:
        registry, loop = self._registry, asyncio.get_running_loop()
        if self._store.is_postgres:
            self._listener = Listener(
                self._store.engine,
                heard=lambda *notice: loop.call_soon_threadsafe(registry.hear, *notice),
                listening=lambda: loop.call_soon_threadsafe(
                    lambda: registry.spawn(self._compare())
                ),
            )
            self._listener.start()
            registry.spawn(_every(COMPARE_TICKS * TICK, self._compare))  # in case a read has failed
        else:
            registry.spawn(_every(TICK / 5, self._follow_others))
        registry.spawn(_every(2 * TICK, self._beat))
        registry.spawn(_every(2 * TICK, self._watch_servers))
        registry.spawn(_every(TICK, self._take_over_bots))
        registry.spawn(_every(TICK, self._tend_tables))
        registry.spawn(_every(60 * 60, self._expire))

    async def stop(self) -> None:
        if self._listener:
            await asyncio.to_thread(self._listener.stop)
        await self._registry.close()
        with suppress(UnavailableError):
            await self._store.write(stored_presence.sign_off, self._registry.id)

    async def _follow_others(self) -> None:
        """SQLite has no notices, but someone may well start Ricordo twice."""
        if self._has_company:
            await self._compare()

    async def _compare(self) -> None:
        watched = [table.id for table in self._registry.tables.values() if table.subscribers]
        for counters in await self._store.read(tables.read_counters, watched):
            self._registry.hear(*counters)

    async def _beat(self) -> None:
        if self._registry.tables:  # an idle server lets the disk rest
            await self._store.write(stored_presence.beat, self._registry.id, time.time())

    async def _watch_servers(self) -> None:
        since, me = time.time() - _SILENT_TICKS * TICK, self._registry.id
        living = await self._store.read(stored_presence.living_servers, since)
        self._has_company = bool(living - {me})
        left = await self._store.read(stored_presence.left_behind, living | {me})
        # One look is not enough: nobody could beat while the database was down.
        self._looks = {server: self._looks.get(server, 0) + 1 for _, server in left}
        for table_id, server in left:
            if self._looks[server] >= _LOOKS:
                with suppress(*GONE):
                    await presence.clear(self._registry, table_id, server)

    async def _take_over_bots(self) -> None:
        now = time.time()
        late = await self._store.read(stored_presence.overdue, now - HEAD_START, now - AWAY_SECONDS)
        for table_id in late:
            with suppress(*GONE):
                async with self._registry.visit(table_id, may_lag=True) as table:
                    await self._registry.refresh(table)

    async def _tend_tables(self) -> None:
        registry, now = self._registry, time.monotonic()
        chores: list[Callable[[], Awaitable[None]]] = []
        for number, table in enumerate(list(registry.tables.values()), 1):
            if number % _TABLES_AT_ONCE == 0:
                await asyncio.sleep(0)
            if table.visitors or registry.tables.get(table.id) is not table:
                continue
            if not table.is_loaded:
                registry.forget(table)
                continue
            table.forget_old_frames()
            row = table.stored.row
            if not presence.is_told(registry, table):
                chores.append(partial(self._tell, table.id))
            elif row.bot_due is not None and table.seen_at > row.seen_at + _SEEN_PRECISION:
                chores.append(partial(self._mark_seen, table))
            elif table.subscribers or registry.bots.is_busy_at(table):
                table.used_at = now
            elif now - table.used_at > registry.settings.idle_seconds:
                registry.forget(table)
        for chore in chores:
            with suppress(*GONE):
                await chore()

    async def _tell(self, table_id: str) -> None:
        async with self._registry.visit(table_id, may_lag=True) as table:
            await presence.tell(self._registry, table)

    async def _mark_seen(self, table: LiveTable) -> None:
        seen_at = table.seen_at
        await self._store.write(stored_presence.mark_seen, table.id, seen_at)
        table.stored.row.seen_at = seen_at

    async def _expire(self) -> None:
        more = True
        while more:
            more = await self._store.write(
                expiry.expire, time.time(), self._registry.settings.keep_days
            )
        await own_decks.forget_unused_media(self._store)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except UnavailableError:
            pass  # the store has logged it
        except Exception:
            _log.exception("Housekeeping failed")
        await asyncio.sleep(seconds)
