"""The one door to the database. Queries are plain functions of a connection, run in threads."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, func, select
from sqlalchemy.exc import DBAPIError

from ricordo.engine.errors import RicordoError
from ricordo.refusals import UnavailableError
from ricordo.runtime import Clock, P, Runtime, T
from ricordo.store.engines import CONNECTIONS, PATIENCE, open_engine

_LONGEST_WAIT = 10  # seconds in the queue for a thread
_MIGRATION_LOCK = int.from_bytes(b"ricordo")
_log = logging.getLogger(__name__)


def unavailable(cause: object) -> UnavailableError:
    _log.warning("The database failed: %s", _first_line(cause))
    message = "the database can't be read or written just now; try again in a moment"
    return UnavailableError("database_unavailable", message)


def _first_line(cause: object) -> str:
    return str(cause).partition("\n")[0]


def now_of(connection: Connection) -> float:
    """The time by the store's clock, for a query."""
    clock: Clock = connection.info["clock"]
    return clock.now()


class Store:
    def __init__(self, database: str | URL, runtime: Runtime) -> None:
        self._clock = runtime.clock
        self.engine = open_engine(database)
        self.is_postgres = self.engine.dialect.name == "postgresql"
        # Apart, so that writes which wait for a lock leave the reads alone.
        self._readers = runtime.threads(CONNECTIONS // 2, "reader")
        self._writers = runtime.threads(CONNECTIONS // 2 if self.is_postgres else 1, "writer")
        self._turn = threading.Lock()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(False, lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(True, lambda connection: query(connection, *args, **kwargs))

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[Connection]:
        """Commits at the end, or rolls back on an exception. It blocks, so not on the loop."""
        with self.turn(writes), self.engine.begin() as connection:
            connection.info["clock"] = self._clock
            if not self.is_postgres:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection

    @contextmanager
    def turn(self, writes: bool = True) -> Iterator[None]:
        """SQLite takes one writer at a time. Its own way to wait is to sleep and look again."""
        if self.is_postgres or not writes:
            yield
            return
        if not self._turn.acquire(timeout=PATIENCE):
            raise unavailable("another write takes too long")
        try:
            yield
        finally:
            self._turn.release()

    def migrate(self) -> None:
        """Bring the schema up to date. Servers that start together take turns."""
        config = Config()
        folder = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", folder.replace("%", "%%"))
        where = self.engine.url.set(query={}).render_as_string(hide_password=True)
        try:
            with self.transaction() as connection:
                if self.is_postgres:
                    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except DBAPIError as error:
            message = f"the database {where} can't be opened: {_first_line(error.orig)}"
            raise RicordoError("bad_database", message) from error
        except CommandError as error:
            message = f"the database {where} was made by a newer Ricordo: {error}"
            raise RicordoError("bad_database", message) from error

    def close(self) -> None:
        self._readers.close()
        self._writers.close()
        self.engine.dispose()

    async def _run(self, writes: bool, query: Callable[[Connection], T]) -> T:
        deadline = self._clock.steady() + _LONGEST_WAIT

        def run() -> T:
            if self._clock.steady() > deadline:  # behind a stuck database the queue would only grow
                raise unavailable("too many queries are waiting")
            try:
                with self.transaction(writes) as connection:
                    return query(connection)
            except DBAPIError as error:
                raise unavailable(error.orig) from error

        return await (self._writers if writes else self._readers).run(run)
