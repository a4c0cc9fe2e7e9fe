"""Ending a game early, and what may be had once one is over."""

from contextlib import nullcontext
from copy import deepcopy
from typing import Any, NamedTuple

from sqlalchemy import Connection

from ricordo.jobs.sender import Sender
from ricordo.refusals import ConflictError
from ricordo.store.records import read_record
from ricordo.store.rows import OVER, StoredTable
from ricordo.tables.errors import no_seat, not_host, not_playing
from ricordo.tables.live_table import LiveTable
from ricordo.tables.registry import Registry

_LONG_GAME = 2_000  # moves; reading more is work that waits for its turn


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


def check_over(table: LiveTable, digest: str | None) -> None:
    """What follows a game is for the table's own people."""
    if not table.hold(digest):
        raise no_seat()
    if table.stored.row.status not in OVER:
        raise ConflictError("not_over", "the game is not over yet")


class Finished(NamedTuple):
    record: dict[str, Any]
    only: (
        tuple[int, ...] | None
    )  # at a class's table, the seats that a pupil may know the figures of


async def finished_record(
    registry: Registry, sender: Sender, table_id: str, digest: str | None
) -> Finished:
    async with registry.visit(table_id, digest) as table:
        check_over(table, digest)
    hold = table.hold(digest)
    only = hold.numbers if table.stored.row.class_id and not hold.host else None
    async with sender.turn() if len(table.moves) > _LONG_GAME else nullcontext():
        return Finished(await registry.store.read(read_record, table_id), only)
