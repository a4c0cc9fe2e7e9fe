"""Ending a game early."""

from copy import deepcopy
from typing import Any

from sqlalchemy import Connection

from ricordo.store.rows import StoredTable
from ricordo.tables.errors import not_host, not_playing
from ricordo.tables.registry import Registry


async def end_game(registry: Registry, table_id: str, digest: str | None) -> dict[str, Any]:
    def end(connection: Connection, stored: StoredTable) -> None:
        row = stored.row
        if row.version == len(counted.moves) and stored.seating.hold(digest).host:
            row.status, row.to_move, row.winners = "ended", None, counted.winners
            row.updated_at = registry.clock.now()

    async with registry.visit(table_id, digest) as table:
        while True:  # again if another server got a move in between
            if not table.hold(digest).host:
                raise not_host()
            if table.stored.row.status == "finished":
                raise not_playing("finished")
            if table.stored.row.status == "ended":
                return table.snapshot(digest)
            counted = deepcopy(await table.game())
            counted.end()
            await registry.change(table, end)
