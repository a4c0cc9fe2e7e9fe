"""One thread stores all moves, and commits those that are waiting together.

This is the hot path, so its statements are compiled once and run on the driver's own cursor.
"""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, PoolProxiedConnection, bindparam, insert, update
from sqlalchemy.dialects import sqlite

from ricordo.runtime import Runtime
from ricordo.store.database import Store, unavailable
from ricordo.store.notices import NOTIFY, notice
from ricordo.store.rows import MoveRow, Status, TableRow
from ricordo.store.schema import moves, tables


class NewMove(NamedTuple):
    """A move, the version and revision that it was checked against, and what follows from it."""

    table_id: str
    version: int
    revision: int
    move: MoveRow
    status: Status
    to_move: int | None
    scores: list[int]
    winners: list[int]
    bot_due: float | None
    seen_at: float

    @property
    def next_revision(self) -> int:
        return self.revision + (self.status != "playing")

    def apply_to(self, row: TableRow) -> None:
        """Do to a copy of the table's row what saving did to the stored one."""
        row.version, row.revision = self.version + 1, self.next_revision
        row.status, row.to_move = self.status, self.to_move
        row.scores, row.winners = self.scores, self.winners
        row.bot_due, row.seen_at, row.updated_at = self.bot_due, self.seen_at, self.move.made_at

    def values(self) -> dict[str, Any]:
        seat, move, by_bot, made_at = self.move
        return {
            "table_id": self.table_id,
            "on_version": self.version,
            "on_revision": self.revision,
            "next_version": self.version + 1,
            "next_revision": self.next_revision,
            "next_status": self.status,
            "next_to_move": self.to_move,
            "next_scores": str(self.scores),  # a list of whole numbers prints as JSON
            "next_winners": str(self.winners),
            "next_bot_due": self.bot_due,
            "next_seen_at": self.seen_at,
            "seat": seat,
            "move": move,
            "by_bot": by_bot,
            "made_at": made_at,
        }


_FOLLOWS = ("version", "revision", "status", "to_move", "scores", "winners", "bot_due", "seen_at")
# An unchanged revision means that whoever held the seat when the move was checked still does.
_ADVANCE = (
    update(tables)
    .where(tables.c.id == bindparam("table_id"), tables.c.version == bindparam("on_version"))
    .where(tables.c.revision == bindparam("on_revision"))
    .values({name: bindparam(f"next_{name}") for name in _FOLLOWS})
    .values(updated_at=bindparam("made_at"))
)
_APPEND = insert(moves).values(
    {name: bindparam(name) for name in ("table_id", *MoveRow._fields)}
    | {"version": bindparam("on_version")}
)

_GATHER_SECONDS = 0.008
_Waiting = tuple[NewMove, asyncio.Future[bool]]


class MoveWriter:
    def __init__(self, store: Store, runtime: Runtime) -> None:
        self._store = store
        self._clock = runtime.clock
        self._thread = runtime.threads(1, "moves")
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None
        self._last_table, self._last_began = "", 0.0
        self._connection: PoolProxiedConnection | None = None
        self._failures = store.failures
        self._advance, self._append = self._sql(_ADVANCE), self._sql(_APPEND)
        self._notify = self._sql(NOTIFY)

    def save(self, move: NewMove) -> asyncio.Future[bool]:
        """True once the move is on disk; False if the table has changed since it was checked."""
        loop = asyncio.get_running_loop()
        saved: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((move, saved))
        self._writing = self._writing or loop.create_task(self._write_all())
        return saved

    async def close(self) -> None:
        if self._writing:
            await self._writing
        await self._thread.run(self._disconnect)
        self._thread.close()

    def _sql(self, statement: ClauseElement) -> str:
        if self._store.is_postgres:
            return str(statement.compile(dialect=type(self._store.engine.dialect)()))
        return str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))

    async def _write_all(self) -> None:
        while self._waiting:
            # A commit costs more than a move, so when several tables are busy, gather some.
            table_id = self._waiting[0][0].table_id
            wait = self._last_began + _GATHER_SECONDS - self._clock.steady()
            if table_id != self._last_table and wait > 0:
                await asyncio.sleep(wait)
            self._last_table, self._last_began = table_id, self._clock.steady()
            # Servers that lock tables in the same order can't deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda each: each[0].table_id), []
            _answer(batch, await self._thread.run(self._outcome, batch))
        self._writing = None

    def _outcome(self, batch: list[_Waiting]) -> list[bool] | Exception:
        new_moves = [move for move, _ in batch]
        try:
            with self._store.turn():
                if self._store.is_postgres and self._connection:
                    # It may have died while idle. A second go can't store a move twice.
                    with suppress(*self._failures):
                        return self._attempt(new_moves)
                return self._attempt(new_moves)
        except self._failures as error:
            return unavailable(error)
        except Exception as error:  # the writer must outlive any one batch
            return error

    def _attempt(self, batch: list[NewMove]) -> list[bool]:
        try:
            self._connection = self._connection or self._store.engine.raw_connection()
            saved = self._write(self._connection.cursor(), batch)
            self._commit(self._connection)
        except Exception:
            self._disconnect()
            raise
        return saved

    def _write(self, cursor: Any, batch: list[NewMove]) -> list[bool]:
        if not self._store.is_postgres:
            cursor.execute("BEGIN IMMEDIATE")
        rows = [move.values() for move in batch]
        saved = [cursor.execute(self._advance, row).rowcount == 1 for row in rows]
        cursor.executemany(self._append, [row for row, won in zip(rows, saved, strict=True) if won])
        if self._store.is_postgres:
            winners = (move for move, won in zip(batch, saved, strict=True) if won)
            notices = [notice(m.table_id, m.version + 1, m.next_revision) for m in winners]
            cursor.executemany(self._notify, notices)
        return saved

    def _commit(self, connection: PoolProxiedConnection) -> None:
        connection.commit()

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.invalidate()
            self._connection = None


def _answer(batch: list[_Waiting], outcome: list[bool] | Exception) -> None:
    for index, (_, saved) in enumerate(batch):
        if saved.cancelled():
            continue
        if isinstance(outcome, Exception):
            saved.set_exception(outcome)
        else:
            saved.set_result(outcome[index])
