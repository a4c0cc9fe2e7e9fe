"""A stored table as a record, which `ricordo.replay` and the review read."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from ricordo.engine.record import FORMAT, GameRecord
from ricordo.store.rows import Mode, MoveRow, SeatRow, TableRow
from ricordo.store.tables import read_deck, read_moves, read_row, read_seats


@dataclass(frozen=True)
class Record(GameRecord):
    """A game's record and what its table knows besides."""

    mode: Mode | None
    bots: list[str | None] = field(
        metadata={"description": "Each seat's level, or null for a person."}
    )
    missed: list[list[int]] = field(
        metadata={"description": "For each seat, moves made while it had dropped."}
    )
    stand_ins: list[int] = field(
        metadata={"description": "The moves that a bot made in a person's place."}
    )


def read_record(connection: Connection, table_id: str) -> dict[str, Any]:
    """The record tells the deal, so the caller sees to it that the game is over."""
    table = read_row(connection, table_id)
    if table is None or table.status == "waiting":
        raise LookupError(f"no game was played at table {table_id!r}")
    seats, moves = read_seats(connection, table_id), read_moves(connection, table)
    return record_of(table, seats, moves, read_deck(connection, table.deck))


def record_of(
    table: TableRow, seats: list[SeatRow], moves: list[MoveRow], deck: dict[str, Any] | None
) -> dict[str, Any]:
    assert table.status != "waiting"
    return Record(
        format=FORMAT,
        rules=table.rules,
        game=table.game,
        options=table.options,
        deck=deck,
        names=[seat.name for seat in seats],
        moves=[[move.seat, move.move] for move in moves],
        status=table.status,
        scores=table.scores,
        winners=table.winners,
        mode=table.mode,
        bots=[seat.level if seat.kind == "bot" else None for seat in seats],
        missed=[_missed(seat, moves) for seat in seats],
        stand_ins=[
            number
            for number, move in enumerate(moves)
            if move.by_bot and seats[move.seat].kind != "bot"
        ],
    ).to_dict()


def _missed(seat: SeatRow, moves: list[MoveRow]) -> list[int]:
    runs = seat.missed if seat.dropped_at is None else [*seat.missed, [seat.dropped_at, len(moves)]]
    numbers = sorted({number for first, end in runs for number in range(first, end)})
    # A player's own move is answered, socket or not.
    return [n for n in numbers if moves[n].seat != seat.number or moves[n].by_bot]
