"""A profile's games. A finished game waits until someone asks, and is then summed up once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, exists, func, select

from ricordo.progress.results import Result
from ricordo.store.records import read_record
from ricordo.store.rows import OVER
from ricordo.store.schema import insert_or_skip, profiles, results, seats, tables


@dataclass(frozen=True)
class PlayedSeat:
    table: str
    seat: int
    played_at: float
    deck: str | None
    record: dict[str, Any]


@dataclass(frozen=True)
class ResultRow:
    table_id: str
    seat: int
    game: str
    played_at: float
    data: str

    @classmethod
    def of(cls, result: Result, played_at: float | None = None) -> "ResultRow":
        """`played_at` can be finer than the result's whole seconds, and keeps games in order."""
        when = played_at or result.played_at.timestamp()
        return cls(result.table, result.seat, result.setting.game, when, result.model_dump_json())


def waiting_games(connection: Connection, profile: str, most: int) -> list[PlayedSeat]:
    """The games that are over and have no result yet, the newest first."""
    summed_up = exists().where(
        results.c.profile == profile,
        results.c.table_id == seats.c.table_id,
        results.c.seat == seats.c.number,
    )
    waiting = (
        select(tables.c.id, seats.c.number, tables.c.updated_at, tables.c.deck_id)
        .join_from(seats, tables)
        .where(seats.c.profile == profile, tables.c.status.in_(OVER), tables.c.version > 0)
        .where(~summed_up)
        .order_by(tables.c.updated_at.desc())
        .limit(most)
    )
    return [
        PlayedSeat(table, seat, played_at, deck, read_record(connection, table))
        for table, seat, played_at, deck in connection.execute(waiting).all()
    ]


def add_results(connection: Connection, profile: str, rows: Sequence[ResultRow]) -> None:
    """A game that is there already is left as it is, and a deleted profile gets nothing."""
    still_there = select(profiles.c.id).where(profiles.c.id == profile).with_for_update()
    if rows and connection.scalar(still_there):
        values = [{"profile": profile, **vars(row)} for row in rows]
        connection.execute(insert_or_skip(connection, results), values)


def count_results(connection: Connection, profile: str) -> int:
    return connection.scalar(select(func.count()).where(results.c.profile == profile)) or 0


def read_results(
    connection: Connection, profile: str, game: str | None = None, last: int | None = None
) -> list[str]:
    """Each result as JSON, in the order they were played."""
    newest_first = (results.c.played_at.desc(), results.c.table_id, results.c.seat)
    query = select(results.c.data).where(results.c.profile == profile).order_by(*newest_first)
    if game is not None:
        query = query.where(results.c.game == game)
    return list(connection.scalars(query.limit(last)))[::-1]


def tables_played(connection: Connection, profile: str) -> list[str]:
    """The tables on this server where the profile has a seat."""
    return list(connection.scalars(select(seats.c.table_id).where(seats.c.profile == profile)))
