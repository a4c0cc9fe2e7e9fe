"""A profile's games. A finished game waits until someone asks, and is then summed up once."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Select, delete, exists, func, select, update

from ricordo.refusals import ConflictError
from ricordo.store import deck_names, seen_deals
from ricordo.store.profiles import lock_profile
from ricordo.store.records import read_record
from ricordo.store.result_rows import PlayedSeat, ResultRow
from ricordo.store.rows import OVER
from ricordo.store.schema import insert_or_skip, profiles, results, seats, tables

PROFILE_MEGABYTES = 100  # some 30,000 games
_GAMES_A_JOB = 20
_MOVES_A_JOB = 5_000


def has_waiting_games(connection: Connection, profile: str) -> bool:
    return connection.execute(_waiting(profile).limit(1)).first() is not None


def waiting_games(connection: Connection, profile: str) -> list[PlayedSeat]:
    """A job's worth of the games that are over and have no result yet."""
    games, moves = [], 0
    for row in connection.execute(_waiting(profile).limit(_GAMES_A_JOB)).all():
        record, name = read_record(connection, row.id), deck_names.name_at(connection, row.id)
        where = (row.id, row.number, row.updated_at, row.deck_id)
        games.append(PlayedSeat(*where, record, name, row.deal, row.seen_before))
        moves += len(record["moves"])
        if moves > _MOVES_A_JOB:
            break
    return games


def _waiting(profile: str) -> Select[*tuple[Any, ...]]:
    summed_up = exists().where(
        results.c.profile == profile,
        results.c.table_id == seats.c.table_id,
        results.c.seat == seats.c.number,
    )
    return (
        select(tables.c.id, seats.c.number, tables.c.updated_at, tables.c.deck_id)
        .add_columns(tables.c.deal, seats.c.seen_before)
        .join_from(seats, tables)
        .where(seats.c.profile == profile, tables.c.status.in_(OVER), tables.c.version > 0)
        .where(~summed_up)
        .order_by(tables.c.updated_at.desc())
    )


def add_results(connection: Connection, profile: str, rows: Sequence[ResultRow]) -> None:
    """A game that is there already is left as it is, and a deleted profile gets nothing."""
    if rows and lock_profile(connection, profile):
        values = [{"profile": profile, **vars(row)} for row in rows]
        connection.execute(insert_or_skip(connection, results), values)
        seen_deals.drop_played(connection, profile, [row.deal_id for row in rows if row.deal_id])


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


def list_results(connection: Connection, profile: str) -> list[tuple[str, int, int]]:
    """The table, the seat and the length of each."""
    query = select(results.c.table_id, results.c.seat, func.length(results.c.data))
    ordered = query.where(results.c.profile == profile).order_by(results.c.played_at)
    return [(table, seat, length) for table, seat, length in connection.execute(ordered)]


def read_results_at(
    connection: Connection, profile: str, places: Sequence[tuple[str, int]]
) -> list[str]:
    query = select(results.c.table_id, results.c.seat, results.c.data).where(
        results.c.profile == profile, results.c.table_id.in_({table for table, _ in places})
    )
    found = {(table, seat): data for table, seat, data in connection.execute(query)}
    return [found[place] for place in places if place in found]


def move_result(connection: Connection, profile: str, old: str, seat: int, new: str) -> None:
    """The game of an imported result has come too, but under another id."""
    this = results.c.profile == profile, results.c.table_id == old, results.c.seat == seat
    if row := connection.execute(delete(results).where(*this).returning(results)).first():
        data = row.data.replace(f'"table":"{old}"', f'"table":"{new}"', 1)
        moved = row._asdict() | {"table_id": new, "data": data}
        connection.execute(insert_or_skip(connection, results), moved)


def read_all_results(connection: Connection, profile: str) -> list[str]:
    check_size(connection, profile)  # joining profiles can make one of any size
    return read_results(connection, profile)


def check_size(connection: Connection, profile: str, more: int = 0) -> None:
    size = select(func.sum(func.length(results.c.data))).where(results.c.profile == profile)
    if (connection.scalar(size) or 0) + more > PROFILE_MEGABYTES * 2**20:
        message = f"one player's progress may hold {PROFILE_MEGABYTES} MB"
        raise ConflictError("progress_too_big", message, most=PROFILE_MEGABYTES)


def count_to_fit(connection: Connection, profile: str) -> int | None:
    """How many results there are, unless the stored spans are from all of them."""
    fitted = connection.scalar(select(profiles.c.fitted).where(profiles.c.id == profile))
    count = count_results(connection, profile)
    return None if count == fitted else count


def set_spans(
    connection: Connection, profile: str, count: int, spans: dict[str, float | None]
) -> None:
    newer = update(profiles).where(profiles.c.id == profile, profiles.c.fitted < count)
    connection.execute(newer.values(spans=spans, fitted=count))


def read_spans(connection: Connection, profile: str) -> dict[str, float | None]:
    return connection.scalar(select(profiles.c.spans).where(profiles.c.id == profile)) or {}


def tables_played(connection: Connection, profile: str) -> list[str]:
    """The tables on this server where the profile has a seat."""
    return list(connection.scalars(select(seats.c.table_id).where(seats.c.profile == profile)))
