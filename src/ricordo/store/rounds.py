"""A class's rounds, and each pupil's place in them. `class_schema` explains the fields."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from ricordo.store.class_schema import places, rounds
from ricordo.store.rows import Status
from ricordo.store.schema import dealt_decks, moves, tables


@dataclass
class RoundRow:
    id: str
    class_id: str
    plan: dict[str, Any]
    deck: str | None
    deck_name: str | None
    size: int
    created_at: float
    until: float | None
    ended_at: float | None
    asked: list[dict[str, Any]] | None


@dataclass
class PlaceRow:
    round_id: str
    pupil_id: str
    number: int = 0
    table_id: str | None = None
    seat: int = 0
    answers: list[int] = field(default_factory=list)
    figures: dict[str, int] | None = None


class Pulse(NamedTuple):
    """How far a table has come."""

    id: str
    class_id: str
    game: str
    status: Status
    version: int
    revision: int
    to_move: int | None
    scores: list[int]
    updated_at: float


_ROUND = select(*(rounds.c[column.name] for column in fields(RoundRow)))
_IDS = bindparam("ids", expanding=True, type_=places.c.round_id.type)
_PLACES = select(places).where(places.c.round_id.in_(_IDS)).order_by(places.c.number, places.c.seat)
_PULSES = select(*(tables.c[name] for name in Pulse._fields)).where(
    tables.c.id.in_(select(places.c.table_id).where(places.c.round_id.in_(_IDS)))
)
_OF_CLASS = _ROUND.where(rounds.c.class_id == bindparam("class_id"))
_ONE_ROUND = _OF_CLASS.where(rounds.c.id == bindparam("id"))
_ALL_ROUNDS = _OF_CLASS.order_by(rounds.c.created_at, rounds.c.id)
_OPEN_ROUNDS = _ALL_ROUNDS.where(rounds.c.ended_at.is_(None))


def read_round(connection: Connection, class_id: str, round_id: str | None) -> RoundRow | None:
    row = connection.execute(_ONE_ROUND, {"class_id": class_id, "id": round_id}).first()
    return None if row is None else RoundRow(*row)


def read_rounds(connection: Connection, class_id: str, only_open: bool = False) -> list[RoundRow]:
    """The oldest first."""
    query = _OPEN_ROUNDS if only_open else _ALL_ROUNDS
    return [RoundRow(*row) for row in connection.execute(query, {"class_id": class_id})]


def overdue(connection: Connection, now: float, begun_before: float) -> list[tuple[str, str]]:
    """The class and the id of each round that is not ended, and should be."""
    is_old = rounds.c.until.is_(None) & (rounds.c.created_at < begun_before)
    query = select(rounds.c.class_id, rounds.c.id).where(rounds.c.ended_at.is_(None))
    return [
        (row[0], row[1]) for row in connection.execute(query.where(is_old | (rounds.c.until < now)))
    ]


def add_round(connection: Connection, row: RoundRow, content: dict[str, Any] | None) -> None:
    connection.execute(insert(rounds), vars(row) | {"content": content})


def mark_ended(connection: Connection, round_id: str, now: float) -> None:
    connection.execute(update(rounds).where(rounds.c.id == round_id).values(ended_at=now))


def delete_round(connection: Connection, round_id: str) -> None:
    connection.execute(delete(rounds).where(rounds.c.id == round_id))


def read_content(connection: Connection, round_id: str) -> dict[str, Any]:
    content: dict[str, Any] = connection.scalar(
        select(rounds.c.content).where(rounds.c.id == round_id)
    )
    return content


def read_deck_text(connection: Connection, name: str | None) -> str | None:
    """Unparsed, since a word list can be long."""
    text: str | None = connection.scalar(
        select(dealt_decks.c.data).where(dealt_decks.c.name == name)
    )
    return text


def read_places(connection: Connection, round_ids: Collection[str]) -> list[PlaceRow]:
    return [PlaceRow(*row) for row in connection.execute(_PLACES, {"ids": list(round_ids)})]


def places_of(connection: Connection, pupil_ids: Collection[str]) -> list[PlaceRow]:
    own = select(places).where(places.c.pupil_id.in_(pupil_ids))
    return [PlaceRow(*row) for row in connection.execute(own)]


def places_at(connection: Connection, table_id: str) -> list[PlaceRow]:
    there = select(places).where(places.c.table_id == table_id).order_by(places.c.seat)
    return [PlaceRow(*row) for row in connection.execute(there)]


def _this(place: PlaceRow) -> ColumnElement[bool]:
    return (places.c.round_id == place.round_id) & (places.c.pupil_id == place.pupil_id)


def put_place(connection: Connection, place: PlaceRow) -> None:
    drop_place(connection, place)
    connection.execute(insert(places), vars(place))


def drop_place(connection: Connection, place: PlaceRow) -> None:
    connection.execute(delete(places).where(_this(place)))


def set_figures(connection: Connection, table_id: str, by_seat: list[dict[str, int]]) -> None:
    for seat, figures in enumerate(by_seat):
        there = update(places).where(places.c.table_id == table_id, places.c.seat == seat)
        connection.execute(there.values(figures=figures))


def read_pulses(connection: Connection, round_ids: Collection[str]) -> dict[str, Pulse]:
    rows = connection.execute(_PULSES, {"ids": list(round_ids)})
    return {row[0]: Pulse(*row) for row in rows}


def disown_moves(connection: Connection, table_id: str, seat: int) -> None:
    """They count as a stand-in's from now on, so no review can tell of whoever made them."""
    own = update(moves).where(moves.c.table_id == table_id, moves.c.seat == seat)
    connection.execute(own.values(by_bot=True))
