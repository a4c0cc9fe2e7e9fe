"""Servers on one PostgreSQL wake each other with LISTEN and NOTIFY.

A notice only says that a table has reached a version and a revision. What happened is read from
the tables, so a lost notice loses nothing. Only a reaction travels in its notice, and may be lost.
"""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

CHANNEL = "ricordo"
NOTIFY = select(func.pg_notify(bindparam("channel"), bindparam("notice")))


class ReactionNotice(NamedTuple):
    server: str
    table_id: str
    seat: int
    reaction: str


def notice(table_id: str, version: int, revision: int) -> dict[str, str]:
    return {"channel": CHANNEL, "notice": f"{table_id} {version} {revision}"}


def notify(connection: Connection, table_id: str, version: int, revision: int) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(NOTIFY, notice(table_id, version, revision))


def notify_of_reaction(connection: Connection, reaction: ReactionNotice) -> None:
    """A server that knows of no reactions passes over a notice of this length."""
    words = " ".join(map(str, reaction))
    connection.execute(NOTIFY, {"channel": CHANNEL, "notice": f"reaction {words}"})
