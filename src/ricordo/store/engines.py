"""Connecting to SQLite or PostgreSQL, set up so that a commit is on disk when it returns."""

import sqlite3
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from ricordo.engine.errors import RicordoError

PATIENCE = 3  # seconds to wait for a lock or a connection before a request is refused
CONNECTIONS = 8

_FORMS = "the database must be postgresql://user:password@host/name or sqlite:///path/to/file"
SQLITE_ON_DISK = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # on macOS a plain fsync leaves a commit in the drive's cache
    "foreign_keys=ON",
    "wal_autocheckpoint=8000",  # pages, or 32 MB: each checkpoint holds up the moves behind it
)
_POSTGRES_DEFAULTS = {
    "connect_timeout": str(PATIENCE),
    "application_name": "ricordo",
    # Notice within seconds that a database has vanished without closing its connections.
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    # A frozen server must not keep a table locked for the others.
    "options": f"-c lock_timeout={PATIENCE}s -c idle_in_transaction_session_timeout=30s",
}


def open_engine(database: str | URL, sqlite: Sequence[str] = SQLITE_ON_DISK) -> Engine:
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise RicordoError("bad_database", _FORMS) from None
    is_postgres = url.get_backend_name() in ("postgresql", "postgres")
    if is_postgres and find_spec("psycopg") is None:
        message = "PostgreSQL needs its driver: install Ricordo with its extra 'postgres'"
        raise RicordoError("no_postgres_driver", message)
    if not is_postgres and (url.drivername != "sqlite" or url.database in (None, "", ":memory:")):
        raise RicordoError("bad_database", _FORMS)
    try:
        return _postgres(url) if is_postgres else _sqlite(url, sqlite)
    except Exception as error:  # each of a URL's options fails in a way of its own
        raise bad_database(url, "opened", error) from error


def bad_database(url: URL, cannot_be: str, cause: object) -> RicordoError:
    message = f"the database {public_name(url)} can't be {cannot_be}: {first_line(cause)}"
    return RicordoError("bad_database", message)


def public_name(url: URL) -> str:
    """With no password, which may also be among the options."""
    try:
        return url.set(query={}).render_as_string(hide_password=True)
    except UnicodeError:
        return repr(url.database)


def first_line(cause: object) -> str:
    return str(getattr(cause, "orig", cause)).partition("\n")[0]


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def _postgres(url: URL) -> Engine:
    from psycopg.conninfo import make_conninfo

    # The driver would take an option that PostgreSQL doesn't know for one of its own arguments.
    make_conninfo(**dict.fromkeys(url.query, ""))
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    return create_engine(url, pool_size=CONNECTIONS, pool_pre_ping=True, hide_parameters=True)


def _sqlite(url: URL, settings: Sequence[str]) -> Engine:
    # The driver would begin a transaction only at the first write, so we begin them ourselves.
    arguments = {"timeout": PATIENCE, "isolation_level": None}
    engine = create_engine(url, pool_size=CONNECTIONS, connect_args=arguments, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        if not connection.execute("PRAGMA database_list").fetchone()[2]:
            raise sqlite3.OperationalError("it is not a file, so nothing would be saved")
        for setting in settings:
            connection.execute(f"PRAGMA {setting}")

    return engine
