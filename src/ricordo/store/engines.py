"""Connecting to SQLite or PostgreSQL, set up so that a commit is on disk when it returns."""

import sqlite3
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from ricordo.engine.errors import RicordoError

PATIENCE = 3  # seconds to wait for a lock or a connection before a request is refused
CONNECTIONS = 8

_FORMS = "the database must be postgresql://user:password@host/name or sqlite:///path/to/file"
_SQLITE_SETTINGS = (
    "journal_mode=WAL",
    "synchronous=FULL",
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


def open_engine(database: str | URL) -> Engine:
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise RicordoError("bad_database", _FORMS) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgres(url)
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return _sqlite(url)
    raise RicordoError("bad_database", _FORMS)


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def _postgres(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        message = "PostgreSQL needs its driver: install Ricordo with its extra 'postgres'"
        raise RicordoError("no_postgres_driver", message)
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    return create_engine(url, pool_size=CONNECTIONS, pool_pre_ping=True, hide_parameters=True)


def _sqlite(url: URL) -> Engine:
    # The driver would begin a transaction only at the first write, so we begin them ourselves.
    arguments = {"timeout": PATIENCE, "isolation_level": None}
    engine = create_engine(url, pool_size=CONNECTIONS, connect_args=arguments, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        for setting in _SQLITE_SETTINGS:
            connection.execute(f"PRAGMA {setting}")

    return engine
