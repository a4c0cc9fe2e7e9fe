"""Starts and stops all that keeps tables going."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ricordo.runtime import Runtime
from ricordo.store.database import Store
from ricordo.tables.bot_turns import BotTurns
from ricordo.tables.housekeeping import Housekeeping
from ricordo.tables.registry import Registry
from ricordo.tables.settings import TableSettings


@asynccontextmanager
async def running_tables(
    store: Store, runtime: Runtime, settings: TableSettings
) -> AsyncIterator[Registry]:
    registry = Registry(store, runtime, settings)
    bots = BotTurns(registry, runtime.threads(2, "bot"))
    registry.observers.append(bots)
    Housekeeping(registry).start()
    try:
        yield registry
    finally:
        bots.close()
        await registry.close()
