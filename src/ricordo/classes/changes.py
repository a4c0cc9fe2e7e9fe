"""The one way to change a class: in one transaction, with its tables, and then all are told."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy import Connection

from ricordo.classes.access import no_class
from ricordo.classes.watching import Watching
from ricordo.refusals import NotFoundError
from ricordo.store import classes, expiry, tables
from ricordo.store.classes import ClassRow, PupilRow
from ricordo.store.database import now_of
from ricordo.store.notices import notify
from ricordo.store.rows import StoredTable
from ricordo.store.seat_names import Counters
from ricordo.tables.registry import Registry

T = TypeVar("T")


@dataclass
class Change:
    connection: Connection
    registry: Registry
    row: ClassRow  # locked, and edited in place
    now: float
    touched: list[Counters] = field(default_factory=list)

    def tell_pupils(self) -> None:
        self.row.revision += 1

    def pupil(self, pupil_id: str) -> PupilRow:
        for pupil in classes.read_pupils(self.connection, self.row.id):
            if pupil.id == pupil_id:
                return pupil
        raise NotFoundError("no_pupil", "the class has no such pupil")

    def lock(self, table_ids: Iterable[str | None]) -> list[str]:
        """Those that exist, locked in the order that moves are saved in, or it could jam."""
        wanted = sorted({table_id for table_id in table_ids if table_id})
        return [each for each in wanted if tables.read_row(self.connection, each, lock=True)]

    @contextmanager
    def table(self, table_id: str) -> Iterator[StoredTable]:
        """A table that `lock` has given, to edit in place."""
        row = tables.read_row(self.connection, table_id)
        assert row is not None
        stored = StoredTable(row, tables.read_seating(self.connection, table_id))
        before = [copy(seat) for seat in stored.seating.seats]
        yield stored
        self.registry.settle(stored)
        tables.save_change(self.connection, stored, before)
        self.touched.append((row.id, row.version, row.revision))

    def delete_table(self, table_id: str) -> None:
        row = tables.read_row(self.connection, table_id)
        assert row is not None
        expiry.delete_table(self.connection, row)
        # Whichever server has a copy looks for this revision, and finds the table gone.
        notify(self.connection, row.id, row.version, row.revision + 1)
        self.touched.append((row.id, row.version, row.revision + 1))


class School:
    """All the classes, as one server has to do with them."""

    def __init__(self, registry: Registry) -> None:
        self.registry, self.store, self.clock = registry, registry.store, registry.clock
        self.watching = Watching(registry)

    async def change(self, class_id: str, edit: Callable[[Change], T], is_use: bool = True) -> T:
        def run(connection: Connection) -> tuple[T, Change]:
            row = classes.read_class(connection, class_id, lock=True)
            if row is None:
                raise no_class()
            change = Change(connection, self.registry, row, now_of(connection))
            result = edit(change)
            row.roster += 1
            row.used_at = change.now if is_use else row.used_at
            classes.save_class(connection, row)
            return result, change

        result, change = await self.store.write(run)
        for counters in change.touched:
            self.registry.hear(*counters)
        row = change.row
        self.watching.hear(classes.Revisions(row.id, row.revision, row.roster, row.round_id))
        return result
