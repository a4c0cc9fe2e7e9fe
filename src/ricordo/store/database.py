"""The one door to the database. Queries are plain functions of a connection, run in threads."""

import asyncio
import logging
import math
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate

from sqlalchemy import URL, Connection, delete, func, insert, select, text
from sqlalchemy.exc import DBAPIError

from ricordo.engine.errors import RicordoError
from ricordo.refusals import UnavailableError
from ricordo.runtime import Clock, P, Runtime, T
from ricordo.store.codes import new_id
from ricordo.store.engines import (
    CONNECTIONS,
    PATIENCE,
    SQLITE_ON_DISK,
    bad_database,
    first_line,
    open_engine,
    public_name,
)
from ricordo.store.schema import servers, tables

_LONGEST_WAIT = 10  # seconds in the queue for a thread
_TRIAL_EVERY = 30  # seconds between trial writes while all goes well
_TRIAL_WAIT = 1  # seconds, after which the database counts as busy
_LONGEST_BUSY = 30  # seconds with no write getting through, after which it counts as stuck
_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = int.from_bytes(b"ricordo")
_log = logging.getLogger(__name__)


def unavailable(cause: object) -> UnavailableError:
    _log.warning("The database failed: %s", first_line(cause))
    return _not_now()


def _not_now() -> UnavailableError:
    message = "the database can't be read or written just now; try again in a moment"
    return UnavailableError("database_unavailable", message)


def _trial_read(connection: Connection) -> None:
    connection.execute(select(tables.c.id).limit(1)).all()


def _trial_write(connection: Connection) -> None:
    """It leaves nothing behind, but its commit needs the disk."""
    name = new_id()
    connection.execute(insert(servers).values(id=name, seen_at=0))
    connection.execute(delete(servers).where(servers.c.id == name))


def now_of(connection: Connection) -> float:
    """The time by the store's clock, for a query."""
    clock: Clock = connection.info["clock"]
    return clock.now()


class Store:
    def __init__(
        self, database: str | URL, runtime: Runtime, sqlite: Sequence[str] = SQLITE_ON_DISK
    ) -> None:
        self._clock = runtime.clock
        self.engine = open_engine(database, sqlite)
        self.is_postgres = self.engine.dialect.name == "postgresql"
        # Apart, so that writes which wait for a lock leave the reads alone.
        self._readers = runtime.threads(CONNECTIONS // 2, "reader")
        self._writers = runtime.threads(CONNECTIONS // 2 if self.is_postgres else 1, "writer")
        self._turn = threading.Lock()
        self.failures = (self.engine.dialect.loaded_dbapi.Error, DBAPIError)
        self._next_trial = -math.inf
        self._busy_since = math.inf
        self._is_stopping = self._has_given_up = False

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(False, lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(True, lambda connection: query(connection, *args, **kwargs))

    async def check_health(self) -> None:
        """Refuses unless the database can be read and written."""
        await self.read(_trial_read)
        now = self._clock.steady()
        if now < self._next_trial:
            return
        try:
            async with asyncio.timeout(_TRIAL_WAIT):
                await self.write(_trial_write)
        except TimeoutError:
            self._busy_since = min(self._busy_since, now)
            if now - self._busy_since > _LONGEST_BUSY:
                raise unavailable("no write gets through") from None
        else:
            self._next_trial = now + _TRIAL_EVERY

    def hurry(self) -> None:
        """The server is stopping. Once a write has failed, the rest don't each wait to fail."""
        self._is_stopping = True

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
        """Every write goes through here, so that the store knows how they fare."""
        if not writes:
            yield
            return
        # SQLite takes one writer at a time. Its own way to wait is to sleep and look again.
        if not self.is_postgres and not self._turn.acquire(timeout=PATIENCE):
            raise unavailable("another write takes too long")
        try:
            if self._has_given_up:
                raise _not_now()
            yield
        except self.failures:
            self._next_trial, self._has_given_up = -math.inf, self._is_stopping
            raise
        else:
            self._busy_since = math.inf
        finally:
            if not self.is_postgres:
                self._turn.release()

    def is_up_to_date(self) -> bool:
        """For a start that can't spare the time that loading Alembic takes."""
        newest = max(file.name[:4] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))
        try:
            with self.transaction(writes=False) as connection:
                found: str = connection.scalar(text("SELECT version_num FROM alembic_version"))
        except DBAPIError:
            return False
        return found == newest

    def migrate(self) -> None:
        """Bring the schema up to date, and try a write. Servers that start together take turns."""
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        url = self.engine.url
        try:
            self.engine.connect().close()
        except Exception as error:  # a driver meets some of a URL's options only now
            raise bad_database(url, "opened", error) from error
        try:
            with self.transaction() as connection:
                if self.is_postgres:
                    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
                _trial_write(connection)
        except DBAPIError as error:
            raise bad_database(url, "written", error) from error
        except CommandError as error:
            message = f"the database {public_name(url)} was made by a newer Ricordo: {error}"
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
